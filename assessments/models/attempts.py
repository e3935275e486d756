"""Attempts, with their turns and events. The events are the truth, and an attempt's columns only index them."""

import uuid
from typing import Self

from django.conf import settings
from django.db import models

from assessments.engine import events
from assessments.engine.scoring import OutcomeName, outcome_of
from assessments.models.people import display_name
from assessments.models.versions import Assessment, Experiment, Version
from coaching.core.background.leases import Leased

FINAL = ("completed", "expired")
# Practice, which only its learner sees.
PRIVATE = ("practice", "retry")
ON_RECORD = ("real", "update")


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def real(self) -> Self:
        return self.filter(purpose=Attempt.Purpose.REAL)

    def on_record(self) -> Self:
        return self.filter(purpose__in=ON_RECORD)

    def practice(self) -> Self:
        return self.filter(purpose=Attempt.Purpose.PRACTICE)

    def private(self) -> Self:
        return self.filter(purpose__in=PRIVATE)

    def without_practice(self) -> Self:
        """Those that anyone but their learner may see."""
        return self.exclude(purpose__in=PRIVATE)

    def simulated(self) -> Self:
        return self.filter(purpose=Attempt.Purpose.SIMULATED)

    def active(self) -> Self:
        return self.filter(status=Attempt.Status.ACTIVE)

    def not_void(self) -> Self:
        return self.exclude(status__in=FINAL, passed=None)

    def ended(self) -> Self:
        """Those that ran to their end or out of time, and so have a result or wait for one."""
        return self.exclude(status__in=[Attempt.Status.ACTIVE, Attempt.Status.CANCELLED])


class Attempt(models.Model):
    class Purpose(models.TextChoices):
        """Why an attempt was taken.

        Real attempts and updates are on a person's record, and reach reviewers. Only real ones count in figures
        and against `max_attempts`.
        """

        REAL = "real"
        UPDATE = "update"
        PRACTICE = "practice"
        RETRY = "retry"
        TRIAL = "trial"
        SIMULATED = "simulated"

    class Status(models.TextChoices):
        ACTIVE = "active"
        AWAITING_REVIEW = "awaiting_review", "Awaiting review"
        COMPLETED = "completed"
        CANCELLED = "cancelled"
        EXPIRED = "expired"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    assessment = models.ForeignKey(Assessment, models.PROTECT, related_name="attempts")
    version = models.ForeignKey(Version, models.PROTECT, related_name="attempts")
    learner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="attempts")
    purpose = models.CharField(max_length=16, choices=Purpose, default=Purpose.REAL)
    language = models.CharField(
        max_length=20, blank=True, db_default="", default="", help_text="Of its translation, if any."
    )
    status = models.CharField(max_length=20, choices=Status, default=Status.ACTIVE)
    turn = models.PositiveIntegerField(default=0, help_text="Messages stored so far.")
    processing = models.BooleanField(default=False)
    score = models.FloatField(default=0)
    max_score = models.FloatField(default=0)
    passed = models.BooleanField(null=True)
    revision = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(null=True)
    is_reopened = models.BooleanField(
        default=False, db_default=False, help_text="A changed verdict led to more questions."
    )
    time_left = models.DurationField(null=True, help_text="Once reopened, the clock stands until the next message.")
    simulated = models.CharField(max_length=20, blank=True, help_text="The kind of simulated learner, if it was one.")
    experiment = models.ForeignKey(Experiment, models.SET_NULL, null=True, related_name="attempts")
    is_tallied = models.BooleanField(default=False, help_text="Its outcomes are up to date.")
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)
    updated_at = models.DateTimeField(auto_now=True, db_index=True)

    objects = AttemptQuerySet.as_manager()

    team_path = "assessment__team"

    class Meta:
        ordering = ["-created_at"]
        constraints = [
            # Starting twice at once gives one attempt. An earlier one may be reopened beside it.
            models.UniqueConstraint(
                fields=["learner", "assessment", "purpose"],
                condition=models.Q(status="active", is_reopened=False),
                name="one_active_attempt_per_purpose",
            )
        ]
        # Each sweep reads only its own few rows.
        indexes = [
            models.Index(fields=["expires_at"], condition=models.Q(status="active"), name="running_clocks"),
            models.Index(fields=["created_at"], condition=models.Q(is_tallied=False), name="untallied_attempts"),
            # The dashboard.
            models.Index(fields=["assessment", "created_at"], name="attempts_over_time"),
        ]

    def __str__(self) -> str:
        return f"{display_name(self.learner)} on {self.assessment}"

    @property
    def is_real(self) -> bool:
        return self.purpose == self.Purpose.REAL

    @property
    def is_practice(self) -> bool:
        return self.purpose == self.Purpose.PRACTICE

    @property
    def is_retry(self) -> bool:
        return self.purpose == self.Purpose.RETRY

    @property
    def is_private(self) -> bool:
        return self.purpose in PRIVATE

    @property
    def is_on_record(self) -> bool:
        return self.purpose in ON_RECORD

    @property
    def outcome(self) -> OutcomeName:
        return outcome_of(self.status, self.passed, self.max_score)


class ResultChange(models.Model):
    """An ended attempt's result as it stood after a change, or after an appeal that changed nothing."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="result_changes")
    revision = models.PositiveIntegerField()
    status = models.CharField(max_length=20)
    passed = models.BooleanField(null=True)
    score = models.FloatField()
    max_score = models.FloatField()
    is_fanned_out = models.BooleanField(default=False, help_text="Its deliveries have been added.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]
        # The sweep reads only these few rows.
        indexes = [models.Index(fields=["id"], condition=models.Q(is_fanned_out=False), name="changes_to_fan_out")]

    def __str__(self) -> str:
        return f"Change {self.pk}"


class TurnQuerySet(models.QuerySet["Turn"]):
    def unanswered(self) -> Self:
        return self.filter(log_length=None)


class Turn(Leased):
    """A learner's message, stored before anything reads it."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="turns", db_index=False)
    number = models.PositiveIntegerField()
    text = models.TextField()
    log_length = models.PositiveIntegerField(null=True, help_text="Events there were once it was answered.")
    created_at = models.DateTimeField(auto_now_add=True)

    objects = TurnQuerySet.as_manager()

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
