"""Rulings that hold for everyone who gives the same words, and the index by which those answers are found."""

from django.conf import settings
from django.db import models

from assessments.models.attempts import Attempt
from assessments.models.cases import Escalation


class GivenAnswer(models.Model):
    """An answer that a precedent can apply to. The log is the truth, and this indexes it."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="given_answers", db_index=False)
    node = models.CharField(max_length=64)
    question = models.CharField(max_length=64, db_index=True, help_text="Shared by answers to one question and key.")
    fingerprint = models.CharField(max_length=64, db_index=True, help_text="Shared by those in the same words.")
    words = models.TextField("learner's words")
    verdict = models.CharField(max_length=16)
    follows = models.PositiveBigIntegerField(null=True, help_text="The case whose ruling gave it that verdict.")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["attempt", "node"], name="one_given_answer_per_node")]

    def __str__(self) -> str:
        return f"Answer {self.pk}"


class Precedent(models.Model):
    """A case's latest ruling. Of several on the same words, the newest holds. It goes when its attempt does."""

    case = models.OneToOneField(Escalation, models.CASCADE, related_name="precedent")
    # It never applies to their own attempts.
    reviewer = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    fingerprint = models.CharField(max_length=64, db_index=True)
    ruling = models.JSONField(help_text="The event, without its comment, which is for one learner.")
    out_of = models.DecimalField(max_digits=11, decimal_places=4, help_text="The question's points at the time.")

    class Meta:
        ordering = ["-pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Precedent of case {self.case_id}"


class PrecedentChange(models.Model):
    """A ruling was made, revised or undone, and is yet to be carried to the question's other answers."""

    question = models.CharField(max_length=64)
    fingerprint = models.CharField(max_length=64)
    taught_since = models.DateTimeField(null=True, help_text="Of a withdrawn ruling: marks since may have leant on it.")
    may_revoke = models.JSONField(default=list, help_text="The ids of the certificates that its reviewer was told of.")

    class Meta:
        ordering = ["pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Change {self.pk}"
