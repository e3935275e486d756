"""Who passed on a fact that a document's new edition has changed."""

from collections import defaultdict
from collections.abc import Sequence

from assessments.engine.nodes.base import BaseNode
from assessments.engine.state import fold
from assessments.models import Attempt, KeyChange, Version


def passed_on_old_facts(changes: Sequence[KeyChange]) -> dict[int, list[Attempt]]:
    """Returns, by change id, the passed attempts that earned points for the old key on any version that had it."""
    affected: dict[int, list[KeyChange]] = defaultdict(list)
    for version in Version.objects.filter(assessment__in={change.version.assessment_id for change in changes}):
        affected[version.pk] += [change for change in changes if _had_the_key(version, change)]
    passed = Attempt.objects.real().filter(version__in=[pk for pk in affected if affected[pk]], passed=True)
    passed = passed.select_related("learner__identity", "version", "assessment").prefetch_related("events")
    found: dict[int, list[Attempt]] = {change.pk: [] for change in changes}
    for attempt in passed.iterator(200):
        visits = fold(row.parsed() for row in attempt.events.all()).visits
        for change in affected[attempt.version_id]:
            if change.node in visits and visits[change.node].verdict in ("correct", "partial"):
                found[change.pk].append(attempt)
    return found


def _had_the_key(version: Version, change: KeyChange) -> bool:
    is_earlier = version.assessment_id == change.version.assessment_id and version.number <= change.version.number
    node = version.graph.by_id.get(change.node)
    return is_earlier and node is not None and key_of(node) == key_of(change.version.graph.by_id[change.node])


def key_of(node: BaseNode) -> dict[str, list[str]]:
    return {name: field.key() for name, field in node.captures.items()}
