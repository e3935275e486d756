"""A document is a name; its editions hold the content, and never change once ready."""

import uuid
from typing import Self

from django.conf import settings
from django.contrib.postgres.search import SearchVector, SearchVectorField
from django.db import models
from pgvector.django import VectorField

from coaching.core.background.leases import Leased
from coaching.core.models import Team
from documents.titles import LONGEST_TITLE

SEARCH_CONFIG = "english"


class Document(models.Model):
    slug = models.SlugField(max_length=100, unique=True)
    title = models.CharField(max_length=LONGEST_TITLE)
    # Until then it follows the editions.
    is_title_edited = models.BooleanField(default=False)
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="documents")
    created_at = models.DateTimeField(auto_now_add=True)

    team_path = "team"

    class Meta:
        ordering = ["title", "slug"]

    def __str__(self) -> str:
        return self.title

    @property
    def latest(self) -> "Edition":
        """The last upload that has not been withdrawn."""
        return max(self.editions.all(), key=lambda edition: (not edition.withdrawn_at, edition.number))


def stored_name(edition: "Edition", filename: str) -> str:
    return f"documents/{uuid.uuid4().hex}"


class EditionQuerySet(models.QuerySet["Edition"]):
    def ready(self) -> Self:
        return self.filter(status=Edition.Status.READY)

    def with_text(self) -> Self:
        """A withdrawn edition keeps its text, for the versions and records that cite it."""
        return self.filter(status__in=[Edition.Status.READY, Edition.Status.WITHDRAWN])

    def unfinished(self) -> Self:
        return self.filter(status__in=[Edition.Status.QUEUED, Edition.Status.PROCESSING])


class Edition(Leased):
    class Status(models.TextChoices):
        QUEUED = "queued"
        PROCESSING = "processing"
        READY = "ready"
        FAILED = "failed"
        WITHDRAWN = "withdrawn"

    document = models.ForeignKey(Document, models.CASCADE, related_name="editions")
    number = models.PositiveIntegerField()
    file = models.FileField(upload_to=stored_name)
    filename = models.CharField(max_length=255)
    own_title = models.CharField(
        max_length=LONGEST_TITLE, blank=True, help_text="What the file calls itself, if anything."
    )
    checksum = models.CharField(max_length=64)
    status = models.CharField(max_length=16, choices=Status, default=Status.QUEUED)
    progress = models.FloatField(default=0)
    warnings = models.JSONField(default=list)
    error = models.TextField(blank=True)
    embedding_model = models.CharField(max_length=300, blank=True)
    search_config = models.CharField(
        max_length=32, blank=True, help_text="For its language. Blank until that is known."
    )
    uploaded_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    withdrawn_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    withdrawn_at = models.DateTimeField(null=True)

    objects = EditionQuerySet.as_manager()

    team_path = "document__team"

    class Meta:
        ordering = ["document_id", "-number"]
        # Two uploads at once can't take one number.
        constraints = [models.UniqueConstraint(fields=["document", "number"], name="one_edition_per_number")]

    def __str__(self) -> str:
        return f"{self.document}, edition {self.number}"

    @property
    def is_unfinished(self) -> bool:
        return self.status in (Edition.Status.QUEUED, Edition.Status.PROCESSING)

    @property
    def has_its_file(self) -> bool:
        """The upload may have gone missing from storage."""
        return self.file.storage.exists(self.file.name or "")


class Page(models.Model):
    edition = models.ForeignKey(Edition, models.CASCADE, related_name="pages", db_index=False)
    number = models.PositiveIntegerField()
    text = models.TextField(blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["edition", "number"], name="one_page_per_number")]

    def __str__(self) -> str:
        return f"page {self.number}"


class Chunk(models.Model):
    edition = models.ForeignKey(Edition, models.CASCADE, related_name="chunks", db_index=False)
    position = models.PositiveIntegerField()
    page = models.PositiveIntegerField()
    heading = models.TextField(blank=True)
    text = models.TextField()
    digest = models.CharField(max_length=64)
    # No fixed length and no vector index: the model is a setting, and search is exact within a few editions.
    embedding = VectorField()
    embedding_model = models.CharField(max_length=300)
    words = models.GeneratedField(
        expression=SearchVector("heading", "text", config=SEARCH_CONFIG),
        output_field=SearchVectorField(),
        db_persist=True,
    )
    # These are filled only where the edition, or someone who uses it, has another language than English.
    own_words = SearchVectorField(null=True)
    multilingual_embedding = VectorField(null=True)
    multilingual_model = models.CharField(max_length=300, blank=True)

    class Meta:
        # Its index is how a search reaches one course's chunks among all the others.
        constraints = [models.UniqueConstraint(fields=["edition", "position"], name="one_chunk_per_position")]

    def __str__(self) -> str:
        return f"chunk {self.position}"


class Drawing(models.Model):
    """A page or a picture of an edition, ready for a browser. It is only a cache: backups leave it out."""

    edition = models.ForeignKey(Edition, models.CASCADE, related_name="drawings", db_index=False)
    # A new release may draw better.
    release = models.CharField(max_length=32)
    name = models.CharField(max_length=64)
    # Null where it could not be drawn.
    content = models.BinaryField(null=True)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["edition", "release", "name"], name="one_drawing_per_name")]

    def __str__(self) -> str:
        return self.name
