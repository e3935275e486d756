from django.conf import settings
from django.db import models

from coaching.core.background.leases import Leased

BUSY = ("queued", "processing")


class Run(Leased):
    """Work that a trainer has asked for and that takes too long for a request."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        PROCESSING = "processing"
        READY = "ready"
        FAILED = "failed"

    kind = models.CharField(max_length=20)
    subject = models.PositiveBigIntegerField(help_text="The id of the draft or assessment that it is about.")
    arguments = models.JSONField(default=dict)
    status = models.CharField(max_length=16, choices=Status, default=Status.QUEUED)
    progress = models.FloatField(default=0)
    result = models.JSONField(null=True)
    error = models.TextField(blank=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [
            # Of two starts at the same moment, one fails.
            models.UniqueConstraint(
                fields=["kind", "subject"], condition=models.Q(status__in=BUSY), name="one_busy_run"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"

    @property
    def is_busy(self) -> bool:
        return self.status in BUSY
