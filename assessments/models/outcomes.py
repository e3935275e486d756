from django.contrib.postgres.fields import ArrayField
from django.db import models

from assessments.models.attempts import Attempt
from assessments.models.versions import Assessment


class Outcome(models.Model):
    """How one node of an ended attempt went. It is worked out from the log, so that figures need not read logs."""

    # The verdict of a question that an early end left unasked. Its points were at stake, but it is no answer.
    UNREACHED = "unreached"

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="outcomes")
    assessment = models.ForeignKey(Assessment, models.CASCADE, related_name="+", db_index=False)
    version_number = models.PositiveIntegerField()
    is_simulated = models.BooleanField()
    started_at = models.DateTimeField()
    node = models.CharField(max_length=64)
    verdict = models.CharField(max_length=16)
    by_reviewer = models.BooleanField()
    points = models.FloatField()
    max_points = models.FloatField()
    share = models.FloatField(null=True, help_text="Null while it is with a reviewer, or if it is void.")
    clarifications = models.PositiveIntegerField()
    escalated = models.BooleanField()
    similarity = models.FloatField(null=True)
    covered = ArrayField(models.CharField(max_length=64))
    said = models.TextField()
    wrong_answer = models.CharField(max_length=200, blank=True)
    llm_calls = models.PositiveIntegerField()
    llm_tokens = models.PositiveIntegerField()
    llm_milliseconds = models.PositiveIntegerField()

    class Meta:
        indexes = [models.Index(fields=["assessment", "is_simulated", "started_at"], name="outcomes_over_time")]

    def __str__(self) -> str:
        return f"{self.node}: {self.verdict}"
