"""Where webhooks go, what was sent there, and what came back."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from coaching.core.models import Delivery
from coaching.programmes.models.records import Enrolment


class Endpoint(models.Model):
    url = models.CharField(max_length=1000)
    events = ArrayField(models.CharField(max_length=40))
    sealed_secret = models.TextField()
    sealed_old_secret = models.TextField(blank=True)
    old_secret_until = models.DateTimeField(null=True)
    is_paused = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        verbose_name = "webhook"

    def __str__(self) -> str:
        return f"Webhook {self.pk}"

    @property
    def receiver_queue(self) -> str:
        """That of its deliveries. It is no foreign key, so deleting an endpoint can't fail a learner's turn."""
        return f"webhook-{self.pk}"


class Message(models.Model):
    """What a webhook or an xAPI statement says. It tells of a moment, so it is written when that comes."""

    delivery = models.OneToOneField(Delivery, models.CASCADE, primary_key=True, related_name="message")
    event = models.CharField(max_length=40)
    body = models.TextField()

    def __str__(self) -> str:
        return self.event


class Reply(models.Model):
    message = models.ForeignKey(Message, models.CASCADE, related_name="replies")
    status = models.PositiveSmallIntegerField(null=True, help_text="Null if there was no answer.")
    text = models.TextField(blank=True)
    milliseconds = models.PositiveIntegerField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return str(self.status or "no answer")


class MissedDate(models.Model):
    """A due date whose passing has been announced."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="missed_dates", db_index=False)
    due_on = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["enrolment", "due_on"], name="one_announcement_per_date")]

    def __str__(self) -> str:
        return str(self.due_on)
