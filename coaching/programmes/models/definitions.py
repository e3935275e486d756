"""Programmes as a trainer sets them up: what is to be done, by whom and by when."""

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models

from assessments.models import Assessment, Cohort
from assessments.models.people import marked_name
from coaching.core.models import Team
from documents.models import Document

DAYS_BEFORE, DAYS_AFTER = (7, 1), (1, 7, 14, 28)


class Programme(models.Model):
    slug = models.SlugField(max_length=100, unique=True)
    title = models.CharField(max_length=200)
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="programmes")
    description = models.TextField(blank=True)
    requires = models.ManyToManyField("self", symmetrical=False, related_name="required_by")
    valid_months = models.PositiveSmallIntegerField(null=True, help_text="Null if a certificate never expires.")
    renew_days = models.PositiveSmallIntegerField(default=30, help_text="How long before expiry renewal opens.")
    counts_earlier_passes = models.BooleanField(default=True)
    remind_before = ArrayField(models.PositiveSmallIntegerField(), default=list)
    remind_after = ArrayField(models.PositiveSmallIntegerField(), default=list)
    revision = models.PositiveIntegerField(default=0)

    team_path = "team"

    class Meta:
        ordering = ["title", "pk"]

    def __str__(self) -> str:
        return self.title


class Step(models.Model):
    """A document to read, or an assessment to pass."""

    programme = models.ForeignKey(Programme, models.CASCADE, related_name="steps")
    position = models.PositiveSmallIntegerField()
    document = models.ForeignKey(Document, models.PROTECT, null=True, related_name="steps")
    assessment = models.ForeignKey(Assessment, models.PROTECT, null=True, related_name="steps")
    acknowledgement = models.TextField(blank=True, help_text="What a reader must agree to.")
    waits = models.BooleanField(default=True, help_text="It opens once the steps before it are done.")

    class Meta:
        ordering = ["position"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(document=None) ^ models.Q(assessment=None), name="step_reads_or_passes"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind.capitalize()} “{self.title}”"

    @property
    def kind(self) -> str:
        return "read" if self.document_id else "pass"

    @property
    def slug(self) -> str:
        subject = self.document or self.assessment
        assert subject
        return subject.slug

    @property
    def title(self) -> str:
        subject = self.document or self.assessment
        assert subject
        return subject.title


class ProgrammeAssignment(models.Model):
    """Gives a programme to a group or to one person, with a fixed date or a number of days from joining."""

    programme = models.ForeignKey(Programme, models.CASCADE, related_name="assignments")
    cohort = models.ForeignKey(Cohort, models.PROTECT, null=True, related_name="programme_assignments")
    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="programme_assignments"
    )
    due_on = models.DateField(null=True)
    due_days = models.PositiveSmallIntegerField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)
    redated_at = models.DateTimeField(null=True, help_text="When its date or number of days was last changed.")

    team_path = "programme__team"

    class Meta:
        ordering = ["cohort__name", "pk"]
        constraints = [
            # Assigning again changes the date in place.
            models.UniqueConstraint(fields=["programme", "cohort"], name="one_date_per_group"),
            models.UniqueConstraint(fields=["programme", "learner"], name="one_date_per_person"),
            models.CheckConstraint(condition=models.Q(cohort=None) ^ models.Q(learner=None), name="group_or_person"),
            models.CheckConstraint(condition=models.Q(due_on=None) ^ models.Q(due_days=None), name="date_or_days"),
        ]

    def __str__(self) -> str:
        return marked_name(self.learner) if self.learner else str(self.cohort)
