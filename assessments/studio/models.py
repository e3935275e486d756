"""Drafts, with their proposals, samples and tryouts. None of it is seen by learners or counted in any figure."""

from django.conf import settings
from django.db import models

from assessments.models.versions import Assessment
from coaching.core.models import Team


class Draft(models.Model):
    assessment = models.OneToOneField(Assessment, models.CASCADE, null=True, related_name="draft")
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="drafts")
    based_on = models.PositiveIntegerField(default=0, help_text="The version that it was opened from or published as.")
    title = models.CharField(max_length=200)
    source = models.TextField(help_text="YAML that can be read, though it may not be a sound assessment.")
    revision = models.PositiveIntegerField(default=0)
    updated_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    updated_at = models.DateTimeField(auto_now=True)

    team_path = "team"

    class Meta:
        ordering = ["-updated_at"]

    def __str__(self) -> str:
        return self.title


class DraftState(models.Model):
    """A draft's source as it once was."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="history")
    source = models.TextField()
    saved_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    saved_at = models.DateTimeField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.draft} at {self.saved_at}"


class Proposal(models.Model):
    """A question that is no part of the draft until a trainer accepts it."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="proposals")
    # JSON as text, since jsonb would reorder its keys.
    node = models.TextField()
    note = models.TextField(blank=True)
    translations = models.JSONField(default=dict, help_text="Of its texts, as in the format.")
    dropped = models.BooleanField(default=False, help_text="Kept so that it is not proposed again.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Proposal {self.pk}"


class Sample(models.Model):
    """An answer with the verdict that it should get."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="samples")
    node = models.CharField(max_length=64)
    texts = models.JSONField()
    verdict = models.CharField(max_length=16)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Sample {self.pk}"


class Tryout(models.Model):
    """A trainer's conversation with a draft as it stood."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="tryouts")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    revision = models.PositiveIntegerField()
    definition = models.TextField()
    citations = models.JSONField()
    edition_ids = models.JSONField()
    log = models.JSONField(help_text="Each event as JSON text.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["draft", "user"], name="one_tryout_each")]

    def __str__(self) -> str:
        return f"Tryout of {self.draft}"
