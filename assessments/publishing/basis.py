"""What answers are read against: a published version, or a draft that is being tried out."""

from collections.abc import Sequence
from dataclasses import dataclass

from assessments.engine.graph import Graph
from assessments.models import Pin, Version
from assessments.publishing.records import Citations


@dataclass(frozen=True)
class Basis:
    graph: Graph
    citations: Citations
    edition_ids: Sequence[int]
    # Whose reviewers' examples apply.
    assessment_id: int | None = None

    @classmethod
    def of(cls, version: Version) -> "Basis":
        editions = list(Pin.objects.filter(version=version).values_list("edition_id", flat=True))
        return cls(version.graph, version.citations, editions, version.assessment_id)
