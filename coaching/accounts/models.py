from django.conf import settings
from django.contrib.auth.models import User
from django.db import models

from assessments.models import Assessment
from assessments.models.people import Cohort, marked_name


class Token(models.Model):
    """An API token. Only a digest is stored. The token is long and random, so a fast hash is enough."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField(null=True)
    seat = models.ForeignKey(
        "Seat", models.CASCADE, null=True, related_name="tokens", help_text="For a launch from an LMS."
    )

    class Meta:
        verbose_name = "API token"
        permissions = [("view_metrics", "Can read the service's metrics")]

    def __str__(self) -> str:
        return f"Token {self.pk} of {self.user}"


class Learner(User):
    """Users as trainers see them."""

    class Meta:
        proxy = True

    def __str__(self) -> str:
        return marked_name(self)


class Invitation(models.Model):
    """When a link for choosing a password was last asked for from the sign-in page."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="invitation")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Invitation for {self.user}"


class Newcomer(models.Model):
    """An account whose link trainers may see until it has been used, such as one that an invitation made."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="newcomer")

    def __str__(self) -> str:
        return str(self.user)


class AssignmentNotice(models.Model):
    """That an assessment reached someone, so that they are told of it only once."""

    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="assignment_notices", db_index=False
    )
    assessment = models.ForeignKey(Assessment, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    is_settled = models.BooleanField(default=False, help_text="They have been told, or need not be.")
    told_at = models.DateTimeField(null=True, help_text="When the mail server took the e-mail.")

    team_path = "assessment__team"

    class Meta:
        constraints = [models.UniqueConstraint(fields=["learner", "assessment"], name="one_notice_per_assessment")]

    def __str__(self) -> str:
        return f"Notice {self.pk}"


class Profile(models.Model):
    """Whom a person reports to, and where they are."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="profile")
    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports")
    time_zone = models.CharField(max_length=64, blank=True, help_text="Blank for the service's own.")
    language = models.CharField(max_length=20, blank=True, help_text="Blank until it is known.")

    def __str__(self) -> str:
        return f"Profile of {self.user}"


class Membership(models.Model):
    """A stretch of time that someone spent in a group. The group's `members` say only who is in it now."""

    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    since = models.DateTimeField()
    until = models.DateTimeField(null=True)

    class Meta:
        # A request and the sweep may both notice the same joining.
        constraints = [
            models.UniqueConstraint(fields=["cohort", "user"], condition=models.Q(until=None), name="one_membership")
        ]

    def __str__(self) -> str:
        return f"{self.user} in {self.cohort}"
