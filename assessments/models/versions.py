"""Assessments and their published versions, which never change."""

from copy import copy
from functools import lru_cache
from typing import Self

from django.conf import settings
from django.db import models
from django.utils.text import Truncator

from assessments.engine.graph import Graph
from assessments.engine.nodes.base import BaseNode
from coaching.core.models import Team
from documents.models import Edition


class Assessment(models.Model):
    slug = models.SlugField(max_length=100, unique=True)
    title = models.CharField(max_length=200)
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="assessments")
    is_closed = models.BooleanField(default=False, help_text="Learners can take it only through a programme.")
    created_at = models.DateTimeField(auto_now_add=True)

    team_path = "team"

    class Meta:
        ordering = ["slug"]
        permissions = [("take_assessment", "Can take assessments")]

    def __str__(self) -> str:
        return self.title

    @property
    def latest(self) -> "Version":
        return self.versions.latest("number")

    @property
    def invited_group_name(self) -> str:
        """Of the group that an invitation puts people in. A number is added to it if it is taken."""
        return f"Invited to {' '.join(self.title.split())}"[:90].strip()


@lru_cache(maxsize=256)
def graph_of(definition: str) -> Graph:
    return Graph.model_validate_json(definition)


class VersionQuerySet(models.QuerySet["Version"]):
    def newest(self) -> Self:
        """Keeps only the newest version of each assessment."""
        later = Version.objects.filter(assessment=models.OuterRef("assessment"), number__gt=models.OuterRef("number"))
        return self.filter(~models.Exists(later))


class Version(models.Model):
    assessment = models.ForeignKey(Assessment, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    # JSON as text, since jsonb would reorder a node's fields.
    definition = models.TextField()
    source = models.TextField(help_text="The YAML as the trainer wrote it.")
    citations = models.JSONField(default=dict, help_text="For each strict node, the passages that its key rests on.")
    warnings = models.JSONField(default=list)
    editions: "models.ManyToManyField[Edition, Pin]" = models.ManyToManyField(
        Edition, through="Pin", related_name="versions"
    )
    published_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    objects = VersionQuerySet.as_manager()

    class Meta:
        ordering = ["assessment_id", "-number"]
        constraints = [models.UniqueConstraint(fields=["assessment", "number"], name="one_version_per_number")]

    def __str__(self) -> str:
        return f"{self.assessment}, version {self.number}"

    @classmethod
    def published(cls, pk: int) -> "Version":
        """A version never changes and may be large, so each process reads it once."""
        return copy(_stored(pk))

    @property
    def graph(self) -> Graph:
        return graph_of(self.definition)


@lru_cache(maxsize=256)
def _stored(pk: int) -> Version:
    return Version.objects.get(pk=pk)


class Pin(models.Model):
    """Links a version to an edition that it rests on, which keeps the edition from being deleted."""

    version = models.ForeignKey(Version, models.CASCADE, related_name="pins")
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="pins")
    checked_through = models.PositiveIntegerField(default=0, help_text="The last later edition it was compared with.")

    def __str__(self) -> str:
        return str(self.version)


class KeyChangeQuerySet(models.QuerySet["KeyChange"]):
    def outstanding(self, assessment_id: int | None) -> Self:
        waiting = self.filter(version__assessment=assessment_id, status=KeyChange.Status.OUTSTANDING)
        return waiting.select_related("version__assessment")


class KeyChange(models.Model):
    """A key that a later edition no longer supports."""

    class Kind(models.TextChoices):
        LOST = "lost", "has lost its support"
        CONTRADICTED = "contradicted", "is contradicted"

    class Status(models.TextChoices):
        OUTSTANDING = "outstanding"
        CORRECTED = "corrected"
        DISMISSED = "dismissed"
        # The key has been compared with a still later edition.
        SUPERSEDED = "superseded"
        # The edition that raised it has been.
        WITHDRAWN = "withdrawn"

    version = models.ForeignKey(Version, models.CASCADE, related_name="key_changes")
    edition = models.ForeignKey(Edition, models.CASCADE, related_name="+")
    node = models.CharField(max_length=64)
    kind = models.CharField(max_length=16, choices=Kind)
    old = models.JSONField()
    new = models.JSONField(null=True)
    is_in_question = models.BooleanField(default=False, help_text="What changed is in the question's wording.")
    proposed = models.JSONField(null=True)
    status = models.CharField(max_length=16, choices=Status, default=Status.OUTSTANDING)
    was_flagged = models.BooleanField(default=True, help_text="If not, it was found only as its correction came out.")
    dismissed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    objects = KeyChangeQuerySet.as_manager()

    team_path = "version__assessment__team"

    class Meta:
        ordering = ["-pk"]
        verbose_name = "answer to recheck"
        verbose_name_plural = "answers to recheck"

    def __str__(self) -> str:
        part = "wording of" if self.is_in_question else "right answer to"
        words = Truncator(self.question.words).chars(80)
        return f"In “{self.version.assessment}”, the {part} “{words}” {self.get_kind_display()}."

    @property
    def question(self) -> BaseNode:
        """Or the note, for a figure that one quotes."""
        return self.version.graph.by_id[self.node]

    @property
    def is_outstanding(self) -> bool:
        return self.status == self.Status.OUTSTANDING


class ExperimentQuerySet(models.QuerySet["Experiment"]):
    def running(self) -> Self:
        return self.filter(ended_at=None)


class Experiment(models.Model):
    """An A/B test. While it runs, new attempts are split between two versions."""

    assessment = models.ForeignKey(Assessment, models.CASCADE, related_name="experiments")
    a = models.ForeignKey(Version, models.CASCADE, related_name="+")
    b = models.ForeignKey(Version, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True)

    objects = ExperimentQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["assessment"], condition=models.Q(ended_at=None), name="one_running_experiment"
            )
        ]

    def __str__(self) -> str:
        return f"Version {self.a.number} against version {self.b.number}"
