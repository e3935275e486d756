"""What answers are read against: a published version, or a draft that is being tried out."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from assessments.engine.graph import Graph
from assessments.models import Pin, Version
from assessments.publishing.records import Citations
from coaching.core.database.compiled import compiled


@compiled
def _pinned(version_id: int) -> QuerySet[Pin, int]:
    return Pin.objects.filter(version=version_id).values_list("edition_id", flat=True)


@dataclass(frozen=True)
class Basis:
    graph: Graph
    citations: Citations
    edition_ids: Sequence[int]
    # Whose reviewers' examples apply.
    assessment_id: int | None = None

    @classmethod
    def of(cls, version: Version) -> "Basis":
        editions = _pinned(version.pk)
        return cls(version.graph, version.citations, editions, version.assessment_id)
