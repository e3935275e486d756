"""What the studio's pages ask of the worker that holds the models, and wait for."""

from collections.abc import Callable
from typing import Any

from assessments.models import Draft
from assessments.publishing.records import Grounds
from assessments.studio import checking, coverage, drafts, suggesting, tryouts
from assessments.studio.proposing import bans, keys
from coaching.core.errors import NotFound


def _check(draft_id: int, with_samples: bool) -> dict[str, Any]:
    return checking.check(Draft.objects.get(pk=draft_id), with_samples)


def _ground(definition: str, edition_ids: list[int]) -> Grounds:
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
    raise NotFound("no_key", "The documents don't seem to answer this question. Reword it, or write the key yourself.")


ANSWERS: dict[str, Callable[..., Any]] = {
    "check": _check,
    "passages": _passages,
    "key": _key,
    "coverage": _coverage,
    "sentence": suggesting.propose_from_sentence,
    "say": tryouts.say,
    "ground": _ground,
}
