"""Earlier versions that must not reach learners again, since the documents have moved on."""

from collections.abc import Iterator

from assessments.engine.nodes.base import BaseNode
from assessments.models import Assessment, KeyChange, Version
from assessments.publishing import stale_keys
from assessments.publishing.changed_facts import ChangedFacts, Editions, in_force_for
from coaching.core.errors import Conflict

IN_DOUBT = (KeyChange.Status.OUTSTANDING, KeyChange.Status.CORRECTED)


def reasons_in(assessment: Assessment) -> dict[int, str]:
    """Why each is out of date, by its number."""
    newest, *earlier = assessment.versions.defer("source")
    facts, in_force = ChangedFacts(newest), in_force_for(assessment)
    flags = KeyChange.objects.filter(version__assessment=assessment, status__in=IN_DOUBT).select_related("version")
    reasons = {}
    for version in earlier:
        flagged = (stale_keys.still_in(change, version.graph.steps) for change in flags)
        if node := next(filter(None, flagged), None) or next(_unsupported(version, facts, in_force), None):
            what = "its right answer to" if node.has_key else "its note"
            reasons[version.number] = f"the documents have changed, and no longer back {what} “{node.words}”"
    return reasons


def _unsupported(version: Version, facts: ChangedFacts, in_force: Editions) -> Iterator[BaseNode]:
    """Only the newest version is compared with a new edition, so a question that it lacks has no flag to go by."""
    for name, node in version.graph.questions.items():
        kept = facts.newest.graph.questions.get(name)
        if kept and kept.ask == node.ask and stale_keys.keys_of(kept) == stale_keys.keys_of(node):
            continue
        moved = [each for each in version.citations[name] if not facts.is_in(each, in_force)]
        if not all(facts.is_in(each, in_force) for each in facts.carrying(node, moved)):
            yield node


def check_is_fit(version: Version) -> None:
    if reason := reasons_in(version.assessment).get(version.number):
        raise Conflict("version_outdated", f"Version {version.number} can't be given to learners: {reason}.")
