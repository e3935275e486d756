"""Versions in words: what one holds, and what it changed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from assessments.engine.graph import Graph
from assessments.engine.outline import outline_of
from assessments.models import Assessment, Version
from assessments.studio import changes
from assessments.studio.changes import Change
from coaching.core.text.plain import counted
from documents.models import Edition


@dataclass(frozen=True)
class Note:
    version: Version
    changes: Sequence[Change]


def summary_of(graph: Graph) -> str:
    """As in "10 questions · 80% to pass · 2 tries"."""
    outline, most = outline_of(graph), graph.max_attempts
    fewest = f"{outline.fewest_questions} to " if outline.fewest_questions < outline.most_questions else ""
    written = sum(node.takes_an_answer for node in graph.steps)
    parts = [
        fewest + counted(outline.most_questions, "question") + (f", drawn from {written}" if graph.pools else ""),
        f"{(graph.pass_mark * 100).normalize():f}% to pass" if any(node.points for node in graph.steps) else "",
        f"{most} {'try' if most == 1 else 'tries'}" if most else "",
        f"{graph.time_limit_minutes.normalize():f} min allowed" if graph.time_limit_minutes else "",
    ]
    return " · ".join(filter(None, parts))


def sets_in(graph: Graph) -> dict[str, str]:
    """For each question of a random set, by its id, the words that mark it as one."""
    return {
        node.id: f"Random set{f' {number}' if graph.pools[1:] else ''}: {pool.draw} of {len(pool.nodes)} asked"
        for number, pool in enumerate(graph.pools, 1)
        for node in pool.nodes
    }


def since(previous: Version, graph: Graph, edition_ids: Collection[int]) -> list[Change]:
    editions = Edition.objects.filter(pk__in=edition_ids).select_related("document")
    return _between(previous, graph, list(editions))


def latest_of(assessment: Assessment, count: int) -> list[Note]:
    """The newest first."""
    theirs = assessment.versions.select_related("published_by").prefetch_related("editions__document")
    found: list[Version] = list(theirs.defer("source", "citations")[: count + 1])
    return [
        Note(version, _between(previous, version.graph, _editions_of(version)) if previous else [])
        for version, previous in zip_longest(found[:count], found[1:])
    ]


def _editions_of(version: Version) -> list[Edition]:
    return list(version.editions.all())


def _between(previous: Version, graph: Graph, editions: Sequence[Edition]) -> list[Change]:
    then = {each.document_id: each.pk for each in _editions_of(previous)}
    return changes.between(changes.data_of(previous.graph), changes.data_of(graph)) + [
        Change("edition", f"Now rests on edition {each.number} of “{each.document}”")
        for each in editions
        if then.get(each.document_id, each.pk) != each.pk
    ]
