from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models


class Nudge(models.Model):
    """A trainer's or a manager's request to remind someone. Only a `Reminder` says what became of it."""

    learner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="nudges")
    enrolment_ids = ArrayField(models.BigIntegerField())
    asked_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    is_from_manager = models.BooleanField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Nudge {self.pk}"
