"""Who passed on a fact that a document's new edition has changed."""

from assessments.attempts import log
from assessments.engine.nodes.base import BaseNode
from assessments.models import Attempt, KeyChange


def passed_on_old_fact(change: KeyChange) -> list[Attempt]:
    """Passed attempts that earned points for this key, on this version or an earlier one that had the same key."""
    key = key_of(change.version.graph.by_id[change.node])
    earlier = change.version.assessment.versions.filter(number__lte=change.version.number)
    versions = [
        each for each in earlier if change.node in each.graph.by_id and key_of(each.graph.by_id[change.node]) == key
    ]
    passed = (
        Attempt.objects.real()
        .filter(version__in=versions, passed=True)
        .select_related("learner", "version")
        .prefetch_related("events")
    )
    visits = ((attempt, log.state_of(attempt).visits.get(change.node)) for attempt in passed.iterator(200))
    return [attempt for attempt, visit in visits if visit and visit.verdict in ("correct", "partial")]


def key_of(node: BaseNode) -> dict[str, list[str]]:
    return {name: field.key() for name, field in node.captures.items()}
