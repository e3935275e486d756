"""What is on one person's record in a programme."""

import secrets
from datetime import datetime
from typing import Self
from uuid import UUID

from django.conf import settings
from django.db import models
from django.urls import reverse

from assessments.models import Attempt, Version
from coaching.core.models import Issuer
from coaching.programmes.models.definitions import Programme
from documents.models import Edition


class Enrolment(models.Model):
    """A person's place in a programme. It outlives their leaving, and serves every renewal."""

    programme = models.ForeignKey(Programme, models.CASCADE, related_name="enrolments", db_index=False)
    learner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="enrolments")
    assigned_at = models.DateTimeField()
    due_on = models.DateField(help_text="For the first certificate, before any extension.")
    time_zone = models.CharField(max_length=64, blank=True)
    left_at = models.DateTimeField(null=True)
    not_before = models.DateField(null=True, help_text="Nothing is due before this day, since work is new to them.")
    restarted_at = models.DateTimeField(
        null=True, help_text="A trainer revoked their certificate: nothing earlier counts."
    )

    team_path = "programme__team"

    class Meta:
        constraints = [models.UniqueConstraint(fields=["programme", "learner"], name="one_enrolment")]

    def __str__(self) -> str:
        return f"Enrolment {self.pk}"


class Concession(models.Model):
    """An exemption, or a later due date."""

    class Kind(models.TextChoices):
        EXEMPTION = "exemption"
        EXTENSION = "extension"

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="concessions")
    kind = models.CharField(max_length=16, choices=Kind)
    until = models.DateField(null=True, help_text="The last day. Null for an exemption with no end.")
    reason = models.TextField()
    granted_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True, help_text="When a trainer ended or replaced it.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.pk}"


class Reading(models.Model):
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="readings")
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="readings")
    acknowledgement = models.TextField(blank=True, help_text="The words that they agreed to.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Reading {self.pk}"


def new_code() -> str:
    return secrets.token_hex(16)


class Certificate(models.Model):
    """Nothing in it changes once it is issued, except that it may be revoked."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="certificates")
    code = models.CharField(max_length=32, unique=True, default=new_code)
    title = models.CharField(max_length=200)
    grounds = models.JSONField(help_text="Each reading and pass that it rests on, with version and editions.")
    issuer = models.ForeignKey(
        Issuer, models.PROTECT, null=True, related_name="+", help_text="Null if no organisation had been named."
    )
    issued_at = models.DateTimeField()
    completed_on = models.DateField()
    expires_on = models.DateField(null=True, help_text="The last day on which it is valid.")
    expires_at = models.DateTimeField(null=True)
    renews_at = models.DateTimeField(null=True)
    revoked_at = models.DateTimeField(null=True)
    revoked_because = models.TextField(blank=True)
    revoked_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    trainers_reason = models.TextField(
        blank=True, help_text="Why a trainer revoked it. Its public page leaves this out."
    )

    team_path = "enrolment__programme__team"

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Certificate {self.pk}"

    @property
    def path(self) -> str:
        return reverse("verify", args=[self.code])

    @property
    def attempt_ids(self) -> list[UUID]:
        return [UUID(ground["attempt"]) for ground in self.grounds if ground["attempt"]]

    @property
    def assessment_ids(self) -> list[int]:
        return [ground["assessment"] for ground in self.grounds if ground["attempt"]]

    def status_at(self, moment: datetime) -> str:
        return "revoked" if self.revoked_at else "expired" if self.expires_at and self.expires_at <= moment else "valid"


class UpdateQuerySet(models.QuerySet["Update"]):
    def pending(self) -> Self:
        return self.filter(passed_by=None, replaced_at=None, rests_on__passed=True)


class Update(models.Model):
    """The changed questions of an assessment, sent to someone who passed on the old facts."""

    learner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="updates")
    rests_on = models.ForeignKey(Attempt, models.CASCADE, related_name="updates")
    version = models.ForeignKey(Version, models.PROTECT, related_name="updates")
    changes = models.JSONField(help_text="Each question's id, with the old passage and the new.")
    due_on = models.DateField()
    sent_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    passed_by = models.ForeignKey(Attempt, models.SET_NULL, null=True, related_name="+")
    replaced_at = models.DateTimeField(
        null=True, help_text="When a later one took its place, or its edition was withdrawn."
    )

    objects = UpdateQuerySet.as_manager()

    team_path = "version__assessment__team"

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Update {self.pk}"

    @property
    def is_open(self) -> bool:
        return self.passed_by_id is None and self.replaced_at is None


class Reminder(models.Model):
    """One thing that an e-mail reminded a person of, or was meant to. It is written after the try."""

    class Outcome(models.TextChoices):
        SENT = "sent"
        REFUSED = "refused"
        NO_MAIL_SERVER = "no_mail_server"
        # Releases up to 0.4.0 noted a reminder whether or not there was a mail server.
        UNKNOWN = "unknown"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reminders", db_index=False)
    key = models.CharField(max_length=80)
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, null=True, related_name="reminders")
    update = models.ForeignKey(Update, models.CASCADE, null=True, related_name="reminders")
    about = models.CharField(max_length=300)
    address = models.CharField(max_length=254, blank=True)
    outcome = models.CharField(max_length=16, choices=Outcome)
    tried_at = models.DateTimeField()
    asked_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["user", "key"], name="reminders_by_person")]

    def __str__(self) -> str:
        return self.about

    @property
    def has_failed(self) -> bool:
        return self.outcome in (self.Outcome.REFUSED, self.Outcome.NO_MAIL_SERVER)
