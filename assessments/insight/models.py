"""The dashboard's kept sums."""

from collections.abc import Iterable
from datetime import UTC, datetime, time
from typing import Any

from django.db import models
from django.dispatch import receiver

from assessments.models.attempts import Attempt
from assessments.models.versions import Assessment


class DaySums(models.Model):
    """The dashboard's sums for the real attempts that began on one day, from midnight UTC."""

    assessment = models.ForeignKey(Assessment, models.CASCADE, related_name="+", db_index=False)
    starts_at = models.DateTimeField()
    cells = models.JSONField(null=True, help_text="Null until the day is over, and whenever it has changed.")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["assessment", "starts_at"], name="one_sum_a_day")]
        indexes = [models.Index(fields=["starts_at"], condition=models.Q(cells__isnull=True), name="unsummed_days")]

    def __str__(self) -> str:
        return f"Sums of {self.starts_at:%Y-%m-%d}"

    @staticmethod
    def outdate(attempts: Iterable[Attempt]) -> None:
        days = {(each.assessment_id, each.created_at.astimezone(UTC).date()) for each in attempts if each.is_real}
        DaySums.objects.bulk_create(
            [DaySums(assessment_id=pk, starts_at=datetime.combine(day, time(), UTC)) for pk, day in sorted(days)],
            update_conflicts=True,
            unique_fields=["assessment", "starts_at"],
            update_fields=["cells"],
        )


@receiver(models.signals.post_delete, sender=Attempt)
def _leave_the_sums(instance: Attempt, **details: Any) -> None:
    DaySums.outdate([instance])
