from typing import Self

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.db.models.functions import Coalesce

from coaching.core.background.leases import Leased


class Team(models.Model):
    """A part of the organisation, with its own documents, assessments, programmes and learners."""

    name = models.CharField(max_length=100, unique=True)
    invited = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="invited_by", help_text="The accounts that its trainers made."
    )

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Post(models.Model):
    """Limits a member of staff to one team."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="post")
    # Losing their team would give someone everything.
    team = models.ForeignKey(Team, models.PROTECT, related_name="posts")

    def __str__(self) -> str:
        return f"{self.user} in {self.team}"


class Logo(models.Model):
    """A picture as `branding.logos` made it. It never changes, so browsers may keep it."""

    digest = models.CharField(max_length=64, primary_key=True)
    png = models.BinaryField()
    uploaded_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"Logo {self.digest}"


class Letterhead(models.Model):
    name = models.CharField(max_length=100, blank=True)
    logo = models.ForeignKey(Logo, models.PROTECT, null=True)
    colour = models.CharField(max_length=7, blank=True)
    signatory = models.CharField(max_length=100, blank=True)
    signatory_title = models.CharField(max_length=100, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


class Organisation(Letterhead):
    """What has been set for a team, or with no team for the whole service. A team's blanks are the service's."""

    team = models.OneToOneField(Team, models.CASCADE, null=True, related_name="organisation")

    team_path = "team"

    class Meta:
        verbose_name_plural = "organisation"
        # Two first saves at once would otherwise give the service two rows.
        constraints = [models.UniqueConstraint(Coalesce("team", 0), name="one_organisation_each")]


class Issuer(Letterhead):
    """An organisation as it was when it issued certificates. It is never edited."""


class DeliveryQuerySet(models.QuerySet["Delivery"]):
    def waiting(self) -> Self:
        return self.filter(status=Delivery.Status.WAITING)

    def mail(self) -> Self:
        return self.filter(receiver_queue="")

    def failed(self) -> Self:
        return self.filter(status=Delivery.Status.FAILED)


class Delivery(Leased):
    """One message for one receiver. Its content is made when it is sent, so no link or result is stored here."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"
        # There was no mail server to give it to.
        NOT_SENT = "not_sent"
        # It failed, and when it was to be sent again there was nothing left to say.
        NO_LONGER_NEEDED = "no_longer_needed"

    class Priority(models.IntegerChoices):
        URGENT = 0
        NORMAL = 1
        BULK = 2

    kind = models.CharField(max_length=40)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="deliveries")
    receiver_queue = models.CharField(
        max_length=40, blank=True, db_column="lane", help_text="Blank for e-mail. No queue waits for another."
    )
    subject = models.CharField(max_length=100, blank=True, help_text="The id of what it is about, such as an attempt.")
    priority = models.PositiveSmallIntegerField(choices=Priority, default=Priority.NORMAL)
    status = models.CharField(max_length=16, choices=Status, default=Status.WAITING)
    error = models.TextField("last error", blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)
    is_repeat = models.BooleanField(default=False, help_text="An operator has asked for it to be sent again.")

    objects = DeliveryQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]
        verbose_name_plural = "deliveries"
        constraints = [
            # Asking twice before it has gone gives one message. One that is being sent may be out of date already.
            models.UniqueConstraint(
                fields=["kind", "user", "subject"],
                condition=models.Q(status="waiting", tries=0),
                name="one_untried_delivery",
            )
        ]
        indexes = [
            models.Index(
                fields=["receiver_queue", "priority", "id"], condition=models.Q(status="waiting"), name="next_to_send"
            ),
            models.Index(fields=["receiver_queue", "-id"], name="deliveries_by_lane"),
        ]

    def __str__(self) -> str:
        return f"Delivery {self.pk}"

    @property
    def person(self) -> User:
        """Whom an e-mail is for. A webhook may be about no one."""
        assert self.user
        return self.user
