"""Who passed on a fact that a document's new edition has changed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from uuid import UUID

from django.db.models import QuerySet

from assessments.engine import events
from assessments.engine.graph import corrected_node
from assessments.engine.nodes.base import BaseNode
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.state import State
from assessments.models import Attempt, Event, KeyChange, Version

# All that a verdict depends on, and a small part of a log.
OF_VERDICTS = ("entered", "judged", "followed", "corrected", "regraded", "rejudged", "ruled", "unruled")
AT_ONCE = 1000


def passed_on_old_facts(changes: Sequence[KeyChange]) -> dict[int, list[Attempt]]:
    """Returns, by change id, the passed attempts that earned points for the old key on any version that had it."""
    affected: dict[int, list[KeyChange]] = defaultdict(list)
    for version in Version.objects.filter(assessment__in={change.version.assessment_id for change in changes}):
        affected[version.pk] += [change for change in changes if _had_the_key(version, change)]
    passed = Attempt.objects.on_record().filter(version__in=[pk for pk in affected if affected[pk]], passed=True)
    found: dict[int, list[Attempt]] = {change.pk: [] for change in changes}
    for attempt, earned in earned_in(passed.select_related("assessment")):
        for change in affected[attempt.version_id]:
            if change.node in earned:
                found[change.pk].append(attempt)
    return found


def earned_in(attempts: QuerySet[Attempt]) -> Iterator[tuple[Attempt, dict[str, StrictNode]]]:
    """Each attempt with the questions that it earned points for, by id, and with the keys that marked them."""
    every = list(attempts.select_related("learner__identity").prefetch_related("version"))
    for start in range(0, len(every), AT_ONCE):
        some, states = every[start : start + AT_ONCE], defaultdict[UUID, State](State)
        rows = Event.objects.filter(attempt__in=some, kind__in=OF_VERDICTS).values_list("attempt", "data")
        for attempt_id, data in rows:
            states[attempt_id].apply(events.EVENTS.validate_json(data))
        for attempt in some:
            questions, visits = attempt.version.graph.questions, states[attempt.pk].visits
            yield (
                attempt,
                {
                    name: corrected_node(visit.regraded.definition) if visit.regraded else questions[name]
                    for name, visit in visits.items()
                    if name in questions and visit.verdict in ("correct", "partial")
                },
            )


def _had_the_key(version: Version, change: KeyChange) -> bool:
    if version.assessment_id != change.version.assessment_id or change.node not in version.graph.by_id:
        return False
    # A later version may have carried the question over, on the passage that it rested on.
    is_old = version.number <= change.version.number or change.old in version.citations.get(change.node, ())
    return is_old and key_of(version.graph.by_id[change.node]) == key_of(change.question)


def key_of(node: BaseNode) -> dict[str, list[str]]:
    return {name: field.key() for name, field in node.captures.items()}
