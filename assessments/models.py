"""An assessment is a name with versions that never change. An attempt is its events; its columns only index them."""

import uuid
from functools import lru_cache

from django.conf import settings
from django.db import models

from assessments.engine import events
from assessments.engine.graph import Graph
from documents.models import Edition

TAKE = "plumbline_assessments.take_assessment"
PUBLISH = "plumbline_assessments.add_assessment"
SEE_ALL_ATTEMPTS = "plumbline_assessments.view_attempt"


class Assessment(models.Model):
    slug = models.SlugField(max_length=100, unique=True)
    title = models.CharField(max_length=200)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["slug"]
        permissions = [("take_assessment", "Can take assessments")]

    def __str__(self) -> str:
        return self.title

    @property
    def latest(self) -> "Version":
        return self.versions.latest("number")


@lru_cache(maxsize=256)
def graph_of(definition: str) -> Graph:
    return Graph.model_validate_json(definition)


class Version(models.Model):
    assessment = models.ForeignKey(Assessment, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    # JSON as text, since jsonb would reorder a node's fields.
    definition = models.TextField()
    source = models.TextField(help_text="The YAML as the trainer wrote it.")
    citations = models.JSONField(default=dict, help_text="For each strict node, the passages that its key rests on.")
    warnings = models.JSONField(default=list)
    editions: "models.ManyToManyField[Edition, Pin]" = models.ManyToManyField(
        Edition, through="Pin", related_name="versions"
    )
    published_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["assessment_id", "-number"]
        constraints = [models.UniqueConstraint(fields=["assessment", "number"], name="one_version_per_number")]

    def __str__(self) -> str:
        return f"{self.assessment.slug}, version {self.number}"

    @property
    def graph(self) -> Graph:
        return graph_of(self.definition)


class Pin(models.Model):
    """Keeps an edition for as long as a version rests on it."""

    version = models.ForeignKey(Version, models.CASCADE, related_name="pins")
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="pins")
    checked_through = models.PositiveIntegerField(default=0, help_text="The last later edition it was compared with.")

    def __str__(self) -> str:
        return str(self.version)


class KeyChange(models.Model):
    """A key that a later edition no longer supports."""

    class Kind(models.TextChoices):
        LOST = "lost", "has lost its support"
        CONTRADICTED = "contradicted", "is contradicted"

    version = models.ForeignKey(Version, models.CASCADE, related_name="key_changes")
    edition = models.ForeignKey(Edition, models.CASCADE, related_name="+")
    node = models.CharField(max_length=64)
    kind = models.CharField(max_length=16, choices=Kind)
    old = models.JSONField()
    new = models.JSONField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]
        verbose_name = "changed key"

    def __str__(self) -> str:
        return f"In “{self.version.assessment}”, the key of “{self.node}” {self.get_kind_display()}."


class Attempt(models.Model):
    class Status(models.TextChoices):
        ACTIVE = "active"
        AWAITING_REVIEW = "awaiting_review", "Awaiting review"
        COMPLETED = "completed"
        CANCELLED = "cancelled"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    assessment = models.ForeignKey(Assessment, models.PROTECT, related_name="attempts")
    version = models.ForeignKey(Version, models.PROTECT, related_name="attempts")
    learner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="attempts")
    status = models.CharField(max_length=20, choices=Status, default=Status.ACTIVE)
    turn = models.PositiveIntegerField(default=0, help_text="Messages stored so far.")
    processing = models.BooleanField(default=False)
    score = models.FloatField(default=0)
    max_score = models.FloatField(default=0)
    passed = models.BooleanField(null=True)
    revision = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)
    updated_at = models.DateTimeField(auto_now=True, db_index=True)

    class Meta:
        ordering = ["-created_at"]
        constraints = [
            # Starting twice at once gives one attempt.
            models.UniqueConstraint(
                fields=["learner", "assessment"], condition=models.Q(status="active"), name="one_active_attempt"
            )
        ]

    def __str__(self) -> str:
        return f"{self.learner} on {self.assessment}"


class Turn(models.Model):
    """A learner's message, stored before anything reads it."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="turns", db_index=False)
    number = models.PositiveIntegerField()
    text = models.TextField()
    tries = models.PositiveIntegerField(default=0)
    held_until = models.DateTimeField(null=True, help_text="Until then a worker has it in hand.")
    log_length = models.PositiveIntegerField(null=True, help_text="Events there were once it was answered.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["attempt", "number"], name="one_message_per_turn")]
        # The sweep reads only these few rows.
        indexes = [models.Index(fields=["created_at"], condition=models.Q(log_length=None), name="unanswered_turns")]

    def __str__(self) -> str:
        return f"turn {self.number}"


class Event(models.Model):
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="events", db_index=False)
    position = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField(default=events.EVENT_FORMAT)
    kind = models.CharField(max_length=20)
    data = models.TextField()
    at = models.DateTimeField()

    class Meta:
        ordering = ["position"]
        # A writer that skipped the attempt's lock fails here rather than forking the log.
        constraints = [models.UniqueConstraint(fields=["attempt", "position"], name="one_event_per_position")]

    def __str__(self) -> str:
        return f"{self.position}: {self.kind}"

    def parsed(self) -> events.Event:
        return events.EVENTS.validate_json(self.data)


class Escalation(models.Model):
    """A node that waits for a person. `reviews` reads these, and hands back rulings."""

    class Status(models.TextChoices):
        OPEN = "open"
        RESOLVED = "resolved"
        WITHDRAWN = "withdrawn"

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="escalations")
    node = models.CharField(max_length=64)
    reason_code = models.CharField(max_length=40)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]
        # The queue, oldest first.
        indexes = [models.Index(fields=["status", "id"], name="escalations_by_status")]

    def __str__(self) -> str:
        return f"Case {self.pk}"


class Example(models.Model):
    """Words that a reviewer ruled on and marked as an example. They go when their ruling or their attempt does."""

    escalation = models.ForeignKey(Escalation, models.CASCADE, related_name="examples")
    assessment = models.ForeignKey(Assessment, models.CASCADE, related_name="examples", db_index=False)
    key_digest = models.CharField(max_length=64)
    key_point = models.TextField()
    text = models.TextField("learner's words")
    made = models.BooleanField("makes the point")
    probability = models.FloatField(help_text="What the grader gave it without examples.")
    in_use = models.BooleanField(default=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]
        # Read for every turn that has an explanation.
        indexes = [models.Index(fields=["assessment", "key_digest"], name="examples_by_key_point")]

    def __str__(self) -> str:
        return f"Example {self.pk}"
