"""Which of an assessment's questions may be practised now, and which are kept for the real sitting."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from assessments.engine.nodes.strict import StrictNode
from assessments.engine.placeholders import PLACEHOLDER
from assessments.models import Assessment, KeyChange, Version
from assessments.practice.models import Practice
from assessments.publishing import stale_keys
from coaching.core.web.stale_pages import digest


def wording_of(node: StrictNode) -> str:
    """A digest of what is asked. An id may be reused, so a tick holds only while this stays the same."""
    fields = sorted((each.label or name, sorted(getattr(each, "options", ()))) for name, each in node.fields.items())
    return digest(" ".join(node.ask.casefold().split()), fields)


def key_of(node: StrictNode) -> str:
    return digest(wording_of(node), sorted(field.key() for field in node.fields.values()))


def stands_alone(node: StrictNode) -> bool:
    return not any(PLACEHOLDER.search(line) for line in node.lines())


@dataclass(frozen=True)
class Offer:
    """An assessment's practice, as it applies to the newest version."""

    version: Version
    practice: Practice
    changes: Sequence[KeyChange]

    def is_ticked(self, node: StrictNode) -> bool:
        return bool(self.practice.questions.get(node.id) == wording_of(node))

    def is_stale(self, node: StrictNode) -> bool:
        return any(stale_keys.still_in(change, [node]) for change in self.changes)

    @cached_property
    def questions(self) -> dict[str, StrictNode]:
        """Those that a set may ask."""
        every = self.version.graph.questions
        return {name: node for name, node in every.items() if self.is_ticked(node) and not self.is_stale(node)}

    @cached_property
    def kept(self) -> list[tuple[Version, StrictNode]]:
        """Those kept for the real sitting, which in an A/B test may be of an older version."""
        running = self.version.assessment.experiments.running().select_related("a", "b")
        versions = dict.fromkeys([self.version, *(side for each in running for side in (each.a, each.b))])
        return [(each, node) for each in versions for node in each.graph.questions.values() if not self.is_ticked(node)]


def among(assessments: QuerySet[Assessment]) -> list[Offer]:
    newest = Version.objects.newest().filter(assessment__in=assessments).select_related("assessment__practice")
    versions = list(newest.defer("source").order_by("assessment__title", "pk"))
    changes = KeyChange.objects.filter(
        version__assessment__in=[each.assessment_id for each in versions], status=KeyChange.Status.OUTSTANDING
    ).select_related("version")
    return [
        Offer(
            version,
            getattr(version.assessment, "practice", None) or Practice(assessment=version.assessment),
            [change for change in changes if change.version.assessment_id == version.assessment_id],
        )
        for version in versions
    ]


def of(assessment_id: int) -> Offer:
    [offer] = among(Assessment.objects.filter(pk=assessment_id))
    return offer
