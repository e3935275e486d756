"""Everything that publishing would say of a draft, node by node, so that one fault hides no other."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from assessments import authoring
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import BaseNode
from assessments.engine.part_names import MADE_UP
from assessments.models import KeyChange
from assessments.publishing import grounding, stale_keys, versions
from assessments.publishing.basis import Basis
from assessments.publishing.records import Grounds
from assessments.reading.lexicon import locale_of
from assessments.studio import changes, drafts, moved_sources, naming, samples, workload
from assessments.studio.form_wording import by_node, findings
from assessments.studio.models import Draft
from coaching.core.errors import Invalid
from documents.services.citations import Places


def check(draft: Draft, with_samples: bool = False) -> dict[str, Any]:
    data = moved_sources.followed(draft.assessment, drafts.data_in(draft.source))
    faults, warnings, citations = list(filter(None, [drafts.slug_fault(draft, data)])), list[str](), dict[str, Any]()
    graph, edition_ids = None, []
    try:
        graph = authoring.parse(data) if data.get("nodes") else None
        if graph is None:
            faults.append("It has no questions yet.")
    except Invalid as refusal:
        faults += refusal.causes
    faults += _newly_unnamed_parts(draft, data)
    readable = [graph.only(node) for node in graph.steps] if graph else list(_readable_nodes(data))
    carried = stale_keys.carried_over(draft.assessment, readable)
    for alone in readable:
        node = alone.steps[0]
        try:
            edition_ids = versions.editions_for(alone)
            if node.id in carried:
                grounds = grounding.ground(alone, edition_ids, {node.id: carried[node.id]})
            else:
                grounds = grounds_of(alone.frozen_json(), tuple(edition_ids))
        except Invalid as refusal:
            faults += [*refusal.causes, *_about_a_dismissal(draft, node)]
        else:
            warnings, citations = warnings + grounds["warnings"], citations | grounds["citations"]
    places = Places()
    places.load(cited for passages in citations.values() for cited in passages)
    found = {"faults": findings(faults, data), "warnings": findings(warnings, data)}
    names = naming.Names(drafts.nodes_in(data))
    report = {
        "revision": draft.revision,
        "faults": by_node(found["faults"]),
        "warnings": by_node(found["warnings"]),
        "findings": found,
        "titles": {node: names.title(node) for node in names.nodes},
        "stale": _stale_keys(draft, [node for alone in readable for node in alone.steps], places),
        "citations": {node: places.added_to_all(passages) for node, passages in citations.items()},
    }
    if with_samples and graph and not faults:
        report["samples"] = samples.rerun(Basis(graph, citations, edition_ids, draft.assessment_id), draft)
        estimates = workload.estimates(graph, draft.assessment_id)
        report["reviewing"] = {node: asdict(estimate) for node, estimate in estimates.items()}
    return report


def _about_a_dismissal(draft: Draft, node: BaseNode) -> Iterator[str]:
    """Nothing else would tell a trainer why a question that was found still right is refused, or the way round it."""
    dismissed = KeyChange.objects.filter(version__assessment=draft.assessment_id, status=KeyChange.Status.DISMISSED)
    if node.has_key and any(stale_keys.still_in(change, [node]) for change in dismissed.select_related("version")):
        yield f"node “{node.id}”: its change was dismissed, but its key must still rest on the documents"


def _newly_unnamed_parts(draft: Draft, data: drafts.Data) -> list[str]:
    """Those that are published already must not hold up a correction."""
    published = set(_unnamed_parts(changes.data_of(draft.assessment.latest.graph))) if draft.assessment else set()
    return [fault for fault in _unnamed_parts(data) if fault not in published]


def _unnamed_parts(data: drafts.Data) -> Iterator[str]:
    """Where learners are told which part is meant, one with no label would go by its place, as "the second part"."""
    for node in drafts.nodes_in(data):
        parts = naming.parts_of(node)
        for name, part in parts.items() if len(parts) > 1 or node.get("type") == "intake" else ():
            if MADE_UP.fullmatch(name) and not part.get("label"):
                yield f"node “{node.get('id')}”: field “{name}” has no `label`"


def _stale_keys(draft: Draft, nodes: list[BaseNode], places: Places) -> dict[str, list[dict[str, Any]]]:
    found: dict[str, list[dict[str, Any]]] = {}
    for change in KeyChange.objects.outstanding(draft.assessment_id):
        if node := stale_keys.still_in(change, nodes):
            found.setdefault(node.id, []).append(
                {name: getattr(change, name) for name in ("id", "proposed", "is_in_question")}
                | {"old": places.added_to(change.old), "new": change.new and places.added_to(change.new)}
            )
    return found


def _readable_nodes(data: drafts.Data) -> Iterable[Graph]:
    setting = {"format": 1, "slug": "draft", "title": "Draft", "documents": drafts.documents_in(data)}
    for node in drafts.nodes_in(data):
        with suppress(ValueError):
            alone = Graph.model_validate(setting | {"language": data.get("language") or "en", "nodes": [node]})
            if isinstance(alone.nodes[0], BaseNode) and locale_of(alone.language):
                yield alone


@lru_cache(maxsize=2000)
def grounds_of(definition: str, edition_ids: tuple[int, ...]) -> Grounds:
    """Finds a graph's keys in the documents, with a cache. Editions never change, so only an edited node is redone."""
    return grounding.ground(Graph.model_validate_json(definition), edition_ids)
