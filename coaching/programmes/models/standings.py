"""How each person stands in each programme, now and at every earlier moment."""

from datetime import date, datetime
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Case, F, Q, Value, When
from django.utils import timezone

from coaching.core.text.lines import line
from coaching.programmes.models.definitions import Programme
from coaching.programmes.models.records import Certificate, Enrolment

STATUSES = {
    "compliant": line("Compliant"),
    "renewal_due": line("Renewal due"),
    "update_due": line("Update due"),
    "not_started": line("Not started"),
    "in_progress": line("In progress"),
    "waiting": line("Waiting for a reviewer"),
    "out_of_tries": line("Out of tries"),
    "revoked": line("Revoked"),
    "overdue": line("Overdue"),
    "expired": line("Expired"),
    "exempt": line("Exempt"),
    "left": line("Left"),
}
COMPLIANT = ("compliant", "renewal_due", "update_due")
LATE = ("overdue", "expired")
NOT_COMPLIANT = ("not_started", "in_progress", "waiting", "out_of_tries", "revoked", *LATE)
# These still need seeing to when a date has taken their place as the status.
LASTING = {
    "update_due": Q(status__in=["update_due", "overdue"], update_due_on__isnull=False),
    "out_of_tries": Q(stage="out_of_tries") & ~Q(status__in=["compliant", "exempt"]),
    "revoked": Q(stage="revoked") & ~Q(status="exempt"),
}


def held_at(moment: datetime | None) -> Q:
    """For rows with `since` and `until`: those that held at that moment, or that hold now."""
    return Q(until=None) if moment is None else (Q(until=None) | Q(until__gt=moment)) & Q(since__lte=moment)


def has_missed_a_date() -> Q:
    """For standings with their `status`. Someone whose certificate has expired may have been given longer."""
    return Q(status="overdue") | Q(status="expired", due_at__lte=timezone.now())


class StandingQuerySet(models.QuerySet["Standing"]):
    def at(self, moment: datetime | None = None) -> models.QuerySet[Any]:
        """The standings that held at that moment, or that hold now, each with its `status`."""
        return self.filter(held_at(moment)).with_status(moment)

    def with_status(self, moment: datetime | None = None) -> models.QuerySet[Any]:
        rows: models.QuerySet[Any] = self.annotate(status=_status_at(moment or timezone.now()))
        return rows

    def late(self) -> models.QuerySet[Any]:
        return self.at().filter(has_missed_a_date())

    def required(self) -> models.QuerySet[Any]:
        """The present standings of those who have neither left nor are exempt."""
        return self.filter(until=None).exclude(stage="left").exclude(_is_exempt_at(timezone.now()))


def _is_exempt_at(moment: datetime) -> Q:
    return Q(is_exempt=True) & (Q(exempt_until=None) | Q(exempt_until__gt=moment))


def _status_at(moment: datetime) -> Case:
    is_valid = Q(certificate__isnull=False) & (Q(expires_at=None) | Q(expires_at__gt=moment))
    first_that_fits = [
        ("left", Q(stage="left")),
        ("compliant", is_valid & Q(update_due_on=None) & (Q(renews_at=None) | Q(renews_at__gt=moment))),
        ("exempt", _is_exempt_at(moment)),
        ("overdue", is_valid & Q(update_due_at__lte=moment)),
        ("update_due", is_valid & Q(update_due_on__isnull=False)),
        ("renewal_due", is_valid),
        # That wait is ours, and so is not held against them.
        ("waiting", Q(stage="waiting")),
        ("expired", Q(certificate__isnull=False)),
        ("overdue", Q(due_at__lte=moment)),
    ]
    return Case(*(When(test, then=Value(status)) for status, test in first_that_fits), default=F("stage"))


class Standing(models.Model):
    """A stretch of time in which nothing changed but the clock. A change ends it, and begins the next.

    It holds dates and not the status, so becoming overdue or expired needs no worker to notice.
    """

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="standings")
    # Copies of the enrolment's, which spare the matrix a join. The enrolment's own constraints cover them.
    programme = models.ForeignKey(Programme, models.DO_NOTHING, related_name="+", db_constraint=False, db_index=False)
    learner = models.ForeignKey(settings.AUTH_USER_MODEL, models.DO_NOTHING, related_name="+", db_constraint=False)
    since = models.DateTimeField()
    until = models.DateTimeField(null=True)
    stage = models.CharField(max_length=16, help_text="The status, were there no dates and no certificate.")
    due_on = models.DateField(null=True)
    due_at = models.DateTimeField(null=True)
    certificate = models.ForeignKey(Certificate, models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField(null=True)
    renews_at = models.DateTimeField(null=True)
    update_due_on = models.DateField(null=True)
    update_due_at = models.DateTimeField(null=True, help_text="Null while a reviewer has the update.")
    is_exempt = models.BooleanField(default=False)
    exempt_until = models.DateTimeField(null=True)

    objects = StandingQuerySet.as_manager()
    # Set by `objects.at`.
    status: str
    # Set by annotating with `has_missed_a_date`.
    is_late: bool | None

    team_path = "programme__team"

    class Meta:
        verbose_name = verbose_name_plural = "compliance"
        constraints = [
            # A writer that skipped the enrolment's lock fails here rather than forking the history.
            models.UniqueConstraint(
                fields=["programme", "learner"], condition=Q(until=None), name="one_current_standing"
            )
        ]

    def __str__(self) -> str:
        return f"Standing {self.pk}"

    @property
    def is_compliant(self) -> bool | None:
        """None for someone who need not be."""
        return self.status in COMPLIANT if self.status in (*COMPLIANT, *NOT_COMPLIANT) else None

    @property
    def label(self) -> str:
        return STATUSES[self.status]

    @property
    def cause(self) -> str | None:
        """What keeps them from being done, where a date has taken its place as the status."""
        if self.status == "overdue" and self.update_due_on:
            return "update_due"
        return self.stage if self.stage in LASTING and self.status not in (self.stage, "compliant", "exempt") else None

    @property
    def cause_label(self) -> str:
        return STATUSES[self.cause] if self.cause else ""

    @property
    def next_date(self) -> date | None:
        """The day by which this person has to do something, if they have to."""
        if self.status in ("compliant", "exempt", "left"):
            return None
        return self.update_due_on if self.status in ("update_due", "overdue") and self.certificate_id else self.due_on
