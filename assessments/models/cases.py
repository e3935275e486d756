"""Review cases, and the examples that their rulings teach the grader."""

from typing import Any, Self

from django.db import models
from django.db.models import Count, F, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce

from assessments.models.attempts import Attempt
from assessments.models.versions import Assessment

# The audits that count in any figure of agreement, and those of them that agree. A void one says nothing of the engine.
AUDITED = Q(kind="audit", resolved_at__isnull=False) & ~Q(ruled_verdict="void")
AGREED = AUDITED & Q(engine_verdict=F("ruled_verdict"))


class CaseQuerySet(models.QuerySet[Any]):
    def open(self) -> Self:
        return self.filter(status="open")

    def ruled(self) -> Self:
        """Those that a person has ruled on, and so not those that a precedent settled."""
        return self.filter(resolved_at__isnull=False)

    def in_queue_order(self) -> Self:
        """Orders cases that hold a result first, then those whose ruling will settle most, and then the oldest."""
        same = self.model.objects.open().filter(fingerprint=OuterRef("fingerprint")).exclude(fingerprint="")
        count = same.order_by().values("fingerprint").annotate(count=Count("pk")).values("count")
        return self.annotate(same_words=Coalesce(Subquery(count), 1)).order_by(
            "-holds_result", (F("same_words") + Coalesce("alike", 0.0)).desc(), "pk"
        )

    def withdraw(self) -> None:
        self.open().update(status="withdrawn", holds_result=False)


class Escalation(models.Model):
    """An answer that is put before a person. Use it as `Case`: this name is that of its table and permissions."""

    # The reason of a case that checks a mark on which pass or fail could turn.
    CHECK = "decides_outcome"
    # The reason of a case that asks for a ruling to be made again under a corrected key.
    KEY_CORRECTED = "key_corrected"
    # The reason of a case in place of a precedent, which would revoke a certificate that no reviewer was told of.
    CERTIFICATE = "decides_certificate"

    class Status(models.TextChoices):
        OPEN = "open"
        RESOLVED = "resolved"
        WITHDRAWN = "withdrawn"

    class Kind(models.TextChoices):
        ESCALATION = "escalation"
        APPEAL = "appeal"
        AUDIT = "audit"

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="cases")
    node = models.CharField(max_length=64)
    reason_code = models.CharField(max_length=40)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.ESCALATION)
    holds_result = models.BooleanField(default=False, help_text="It is open, and a result waits for its ruling.")
    plea = models.TextField(blank=True, help_text="What the learner wrote with an appeal.")
    fingerprint = models.CharField(max_length=64, blank=True, help_text="Shared by identical answers to a question.")
    alike = models.FloatField(null=True, help_text="About how many differently worded cases its ruling bears on.")
    settled_by = models.PositiveBigIntegerField(null=True, help_text="The case whose ruling settled this one too.")
    engine_verdict = models.CharField(max_length=16, default="pending")
    ruled_verdict = models.CharField(max_length=16, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    resolved_at = models.DateTimeField(null=True)

    objects = CaseQuerySet.as_manager()

    team_path = "attempt__assessment__team"

    class Meta:
        ordering = ["pk"]
        # For the queue's order and filters, and the latest audits.
        indexes = [
            models.Index(fields=["status", "id"], name="escalations_by_status"),
            models.Index(fields=["-holds_result", "id"], condition=models.Q(status="open"), name="open_by_urgency"),
            models.Index(fields=["fingerprint"], condition=models.Q(status="open"), name="open_by_fingerprint"),
            models.Index(fields=["resolved_at"], condition=models.Q(kind="audit"), name="audits_by_time"),
        ]

    def __str__(self) -> str:
        return f"Case {self.pk}"


Case = Escalation


class UnsafeAnswer(models.Model):
    """An answer whose latest ruling found it unsafe or dishonest. The log is the truth, and this indexes it."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="unsafe_answers", db_index=False)
    node = models.CharField(max_length=64)
    question = models.TextField()
    words = models.TextField("learner's words")
    rule = models.TextField(blank=True, help_text="The one that they break, if there is one.")
    created_at = models.DateTimeField("confirmed", auto_now_add=True)

    team_path = "attempt__assessment__team"

    class Meta:
        ordering = ["-pk"]
        default_permissions = ["view"]
        constraints = [models.UniqueConstraint(fields=["attempt", "node"], name="one_unsafe_answer_per_node")]

    def __str__(self) -> str:
        return f"Unsafe answer {self.pk}"


class Example(models.Model):
    """Words that a reviewer ruled on, which teach the grader. They go when their ruling or their attempt does."""

    case = models.ForeignKey(Escalation, models.CASCADE, related_name="examples", db_column="escalation_id")
    assessment = models.ForeignKey(Assessment, models.CASCADE, related_name="examples", db_index=False)
    key_digest = models.CharField(max_length=64)
    key_point = models.TextField()
    text = models.TextField("learner's words")
    made = models.BooleanField("makes the point")
    probability = models.FloatField(help_text="What the grader gave it without examples.")
    grader = models.CharField(max_length=100, blank=True, help_text="The one that gave the probability.")
    in_use = models.BooleanField(default=True)
    created_at = models.DateTimeField(auto_now_add=True)

    team_path = "assessment__team"

    class Meta:
        ordering = ["-pk"]
        # Read for every turn that has an explanation.
        indexes = [models.Index(fields=["assessment", "key_digest"], name="examples_by_key_point")]

    def __str__(self) -> str:
        return f"Example {self.pk}"
