"""What the studio's pages ask of the worker that holds the models, and wait for."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from celery import shared_task

from assessments.engine.graph import Graph
from assessments.publishing import grounding
from assessments.publishing.records import Citations, Grounds
from assessments.reading.languages import models_for
from assessments.studio import checking, coverage, drafts, samples, suggesting, tryouts
from assessments.studio.models import Draft
from assessments.studio.proposing import bans, keys
from coaching.core.background import remote
from coaching.core.errors import NotFound
from documents.encoders import model_queue

GROUNDING_SECONDS = 110


def _check(draft_id: int, with_samples: bool) -> dict[str, Any]:
    return checking.check(Draft.objects.get(pk=draft_id), with_samples)


def _ground(definition: str, edition_ids: list[int], carried: Citations) -> Grounds:
    if carried:
        return grounding.ground(Graph.model_validate_json(definition), edition_ids, carried)
    return checking.grounds_of(definition, tuple(edition_ids))


def _coverage(draft_id: int, page: int) -> dict[str, Any]:
    draft = Draft.objects.get(pk=draft_id)
    examiner, citations = suggesting.examiner_for(drafts.data_in(draft.source)), checking.check(draft)["citations"]
    return {
        "rules": coverage.rules_on_page(examiner.edition_ids, examiner.language, page),
        "cited": {node: [each["text"] for each in passages] for node, passages in citations.items()},
    }


def _passages(setting: drafts.Data, question: str, source: str) -> dict[str, list[dict[str, Any]]]:
    edition_ids = suggesting.examiner_for(setting).edition_ids
    passages = keys.passages_for(question, edition_ids)
    cited = source or "".join(each["text"] for each in passages[:1])
    return {"passages": passages, "bans": bans.bans_near(f"{question} {cited}", edition_ids)}


def _key(setting: drafts.Data, question: str, options: list[str]) -> dict[str, Any]:
    if keyed := keys.with_a_key(
        {"id": "q", "type": "strict", "ask": question}, options, suggesting.examiner_for(setting)
    ):
        return {"fields": keyed["fields"], "source": keyed["source"]}
    raise NotFound(
        "no_key", "The documents don't seem to answer this question. Reword it, or write the right answer yourself."
    )


ANSWERS: dict[str, Callable[..., Any]] = {
    "check": _check,
    "passages": _passages,
    "key": _key,
    "coverage": _coverage,
    "sentence": suggesting.propose_from_sentence,
    "say": tryouts.say,
    "ground": _ground,
}


@shared_task(name="assessments.studio")
def answer_studio(address: str, request: str, *arguments: Any) -> None:
    with model_queue.shared(address):
        remote.answer(address, lambda: ANSWERS[request](*arguments))


def ask_studio(request: str, *arguments: Any) -> Any:
    return remote.ask(answer_studio, request, *arguments, timeout=GROUNDING_SECONDS)


def ground_for_trying(graph: Graph, edition_ids: Sequence[int], carried: Citations) -> Grounds:
    """Has the worker find a graph's keys in the documents, without rerunning the samples."""
    return cast(Grounds, ask_studio("ground", graph.frozen_json(), list(edition_ids), carried))


@shared_task(name="assessments.ground")
def answer_grounding(address: str, definition: str, edition_ids: list[int], carried: Citations | None = None) -> None:
    with model_queue.shared(address):
        remote.answer(
            address, lambda: samples.ground_and_rerun(Graph.model_validate_json(definition), edition_ids, carried)
        )


def ground_in_worker(graph: Graph, edition_ids: Sequence[int], carried: Citations | None = None) -> Grounds:
    # The first use of another language downloads a model.
    seconds = GROUNDING_SECONDS * (3 if models_for(graph.language).is_multilingual else 1)
    return cast(Grounds, remote.ask(answer_grounding, graph.frozen_json(), list(edition_ids), carried, timeout=seconds))
