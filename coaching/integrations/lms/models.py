"""Learning platforms, the activities in them that lead here, and record stores."""

from datetime import timedelta
from typing import Self

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from assessments.models import Assessment, Cohort
from coaching.programmes.models.definitions import Programme
from coaching.programmes.models.records import new_code

IN_USE = timedelta(days=90)


class ToolKey(models.Model):
    """What Plumbline signs its messages to platforms with. The newest is used, and all are published."""

    sealed_private = models.TextField()
    public = models.TextField()

    def __str__(self) -> str:
        return f"Key {self.pk}"


class Platform(models.Model):
    """An LMS that is registered for LTI 1.3."""

    name = models.CharField(max_length=40)
    issuer = models.CharField(max_length=490, blank=True, help_text="Blank until it has been set up.")
    client_id = models.CharField(max_length=255, blank=True)
    deployments = ArrayField(models.CharField(max_length=255), default=list, help_text="Empty for any.")
    login_url = models.CharField(max_length=1000, blank=True)
    token_url = models.CharField(max_length=1000, blank=True)
    keys_url = models.CharField(max_length=1000, blank=True)
    token_audience = models.CharField(max_length=1000, blank=True)
    origins = ArrayField(models.CharField(max_length=300), default=list, help_text="Of its pages and its services.")
    domains = ArrayField(models.CharField(max_length=253), default=list, help_text="Whose addresses it is trusted for.")
    is_enabled = models.BooleanField(default=False)
    assessments = models.ManyToManyField(Assessment, related_name="platforms")
    programmes = models.ManyToManyField(Programme, related_name="platforms")
    invitation = models.CharField(max_length=64, blank=True, help_text="The digest of its code for registering itself.")
    invited_until = models.DateTimeField(null=True)
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["name", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["issuer", "client_id"], condition=~Q(issuer=""), name="one_per_client")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def receiver_queue(self) -> str:
        return f"lms-{self.pk}"

    @property
    def people(self) -> str:
        """The issuer of its people's `SignOn`s. An identity provider with the same address has other subjects."""
        return f"lti:{self.issuer}"


class CourseQuerySet(models.QuerySet["Course"]):
    def followed(self) -> Self:
        """Those whose roster is read each day."""
        return self.filter(launched_at__gt=timezone.now() - IN_USE, platform__is_enabled=True).exclude(roster_url="")


class Course(models.Model):
    platform = models.ForeignKey(Platform, models.CASCADE, related_name="courses")
    deployment = models.CharField(max_length=255)
    context = models.CharField(max_length=255)
    title = models.CharField(max_length=200)
    cohort = models.ForeignKey(Cohort, models.PROTECT, related_name="courses")
    roster_url = models.CharField(max_length=2000, blank=True)
    roster_asked_at = models.DateTimeField(null=True)
    learners = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="lms_courses", help_text="Those whom the LMS put in its group."
    )
    teachers = ArrayField(
        models.CharField(max_length=255), default=list, help_text="The LMS's ids of those who launched as teachers."
    )
    launched_at = models.DateTimeField(auto_now=True)

    objects = CourseQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["platform", "deployment", "context"], name="one_per_context")]

    def __str__(self) -> str:
        return self.title


class Link(models.Model):
    """A way in from an LMS: an activity in an LTI course, or else a package. It opens its target to its group."""

    code = models.CharField(max_length=32, unique=True, default=new_code)
    title = models.CharField(max_length=200)
    assessment = models.ForeignKey(Assessment, models.CASCADE, null=True, related_name="links")
    programme = models.ForeignKey(Programme, models.CASCADE, null=True, related_name="links")
    cohort = models.ForeignKey(Cohort, models.PROTECT, related_name="links")
    course = models.ForeignKey(Course, models.CASCADE, null=True, related_name="links")
    resource = models.CharField(max_length=255, blank=True, help_text="The platform's id for the activity.")
    line_item = models.CharField(max_length=2000, blank=True, help_text="Its column in the gradebook.")
    zeroes_fails = models.BooleanField(default=False, help_text="Its gradebook may take any points for a pass.")
    package_origins = ArrayField(models.CharField(max_length=300), default=list)
    is_revoked = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]
        verbose_name = "LMS activity"
        verbose_name_plural = "LMS activities"
        constraints = [
            models.UniqueConstraint(fields=["course", "resource"], name="one_per_resource"),
            models.CheckConstraint(condition=Q(assessment=None) ^ Q(programme=None), name="one_target"),
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def target(self) -> Assessment | Programme:
        found = self.assessment or self.programme
        assert found
        return found

    @property
    def origins(self) -> list[str]:
        return self.course.platform.origins if self.course else self.package_origins

    @property
    def is_open(self) -> bool:
        return not self.is_revoked and (not self.course or self.course.platform.is_enabled)

    @property
    def path(self) -> str:
        return reverse("lms_home", args=[self.code])


class Seat(models.Model):
    """One learner in one activity, and what the LMS was last told of them."""

    link = models.ForeignKey(Link, models.CASCADE, related_name="seats", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats")
    subject = models.CharField(max_length=255, help_text="The LMS's id for them.")
    told = models.JSONField(null=True, help_text="The mark that the LMS has. Null if it has none.")
    told_at = models.DateTimeField(null=True)
    stamped_at = models.DateTimeField(null=True, help_text="The timestamp of the last score that was tried.")
    submitted_at = models.DateTimeField(null=True, help_text="Of the last submission that the LMS was told of.")
    hindrance = models.CharField(max_length=20, blank=True, help_text="Why its package could not record the mark.")
    launched_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["link", "user"], name="one_seat_each")]

    def __str__(self) -> str:
        return f"Seat {self.pk}"


class RecordStore(models.Model):
    """A learning record store, to which xAPI statements are sent."""

    url = models.CharField(max_length=1000)
    username = models.CharField(max_length=255)
    sealed_password = models.TextField()
    sends_answers = models.BooleanField(default=False)
    is_paused = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Record store {self.pk}"

    @property
    def receiver_queue(self) -> str:
        return f"xapi-{self.pk}"
