"""Who holds a case, how it was ruled, and who followed up an unsafe answer."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from assessments.models.cases import Escalation, UnsafeAnswer

SEE_CASES = "plumbline_reviews.view_case"
RULE = "plumbline_reviews.change_case"


class Case(Escalation):
    """A case with the reviewers' permissions and pages."""

    class Meta:
        proxy = True

    @property
    def live_claim(self) -> "Claim | None":
        claim: Claim | None = getattr(self, "claim", None)
        return claim if claim and claim.expires_at > timezone.now() and self.status == self.Status.OPEN else None


class Claim(models.Model):
    """A reviewer's hold on a case. It expires, so that one who walks away doesn't keep a learner waiting."""

    case = models.OneToOneField(Escalation, models.CASCADE, related_name="claim")
    reviewer = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.case}, held by {self.reviewer}"


class Ruling(models.Model):
    """The record of who ruled on a case, and how. The ruling takes effect as an event in the attempt's log."""

    case = models.ForeignKey(Escalation, models.CASCADE, related_name="rulings")
    reviewer = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    verdict = models.CharField(max_length=16)
    points = models.DecimalField(max_digits=11, decimal_places=4, null=True)
    comment = models.TextField(blank=True)
    met = models.JSONField(null=True, help_text="What was ticked.")
    unsafe_words = models.TextField(blank=True, default="", help_text="Those that were found unsafe or dishonest.")
    example = models.BooleanField(default=False)
    precedent = models.BooleanField(default=False, help_text="It held for others who gave the same words.")
    is_undone = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.case}: {self.verdict}"

    @property
    def unsafe(self) -> bool:
        return bool(self.unsafe_words)


class FollowUp(models.Model):
    """A trainer's word that an unsafe answer has been dealt with."""

    answer = models.OneToOneField(UnsafeAnswer, models.CASCADE, related_name="follow_up")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Follow-up of {self.answer}"


class Digest(models.Model):
    """When a reviewer was last told of the waiting cases."""

    reviewer = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="digest")
    sent_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Digest for {self.reviewer}"
