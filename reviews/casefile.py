"""Everything that a reviewer needs to settle a case."""

import re
from fractions import Fraction
from functools import partial
from typing import TypedDict

from django.conf import settings
from pydantic import JsonValue

from assessments.attempts.conversation import transcript
from assessments.attempts.examples import explanations_of, new_wordings
from assessments.attempts.log import Log
from assessments.attempts.records import Line
from assessments.attempts.results import citations_at, in_points
from assessments.engine import checklist, events
from assessments.engine.nodes.base import BaseNode
from assessments.engine.observations import Concern
from assessments.engine.state import SUSPECT, observations_at
from assessments.engine.wording import label
from assessments.models import Attempt, GivenAnswer
from assessments.models.people import display_name, marked_name, public_id
from documents.services.citations import Citation
from reviews import doubts
from reviews.key_warnings import KeyWarning, warning_about
from reviews.models import Case, Ruling

REASONS = {
    "missing": "No answer found",
    "hedged": "Several answers offered",
    "negated": "Says only what it is not",
    "imprecise": "Not exact enough",
    "wrong_unit": "Unit of another kind",
    "not_convertible": "Unit can't be converted exactly",
    "another_rate": "Given per something else",
    "unit_missing": "Unit missing",
    "not_whole": "Not a whole number",
    "padded": "List padded with extras",
    "which_one": "Not clear which value is meant",
    "am_or_pm": "Could be am or pm",
    "day_or_month": "Day and month could be either way",
    "which_days": "Could be working or calendar days",
    "out_of_range": "Out of range",
    "off_topic": "Off topic",
    "incomplete": "Incomplete",
    "order_unknown": "Order not clear",
    "unassigned": "Not clear which value is which",
    "doubtful": "Key point in doubt",
    "unconvincing": "No key point found",
    "reworded": "May be another name for the right answer",
    Case.CHECK: "Pass or fail could turn on it",
    SUSPECT: "May be unsafe or dishonest",
    "key_changed": "The documents have changed the right answer",
    "unclear_correction": "Corrected, but not clearly",
    "other_language": "May be in another language",
    "disagrees": "Disagrees with the documents",
    "forbidden_in_doubt": "May have done something forbidden",
    "intake_incomplete": "A required value is missing",
    "not_confirmed": "Never confirmed",
    "asked_for_human": "Asked for a person",
    "stuck": "Heard it again and again, and gave no answer",
    "reading_failed": "The service could not read it",
    "unsupported_language": "Language not covered",
    "unclear_after_regrade": "Unclear since the right answer was corrected",
    "unsettled": "In doubt after rulings on other answers",
    Case.KEY_CORRECTED: "Ruled on before the right answer was corrected",
    Case.CERTIFICATE: "A ruling on other answers would revoke a certificate",
    "appeal": "Appealed by the learner",
    "audit": "Picked at random for an audit",
}


class CaseFile(TypedDict):
    learner: str | None
    question: str
    exchange: list[Line]
    quotes: list[str]
    doubts: list[str]
    scores: list[str]
    verdict: str | None
    precedent: int | None
    sets_precedent: bool
    same_words: int
    plea: str
    key: dict[str, list[str]]
    # For pages: the lines of the key, and of a newer one, under the labels of their parts.
    right_answer: list[tuple[str, list[str]]]
    newer_answer: list[tuple[str, list[str]]]
    key_warning: KeyWarning | None
    suspect: Concern | None
    checklist: list[checklist.Part]
    passage: Citation | None
    passages: list[Citation]
    answer: dict[str, JsonValue]
    points_so_far: float
    max_points: float
    can_be_example: bool
    new_wordings: list[str]
    rulings: list[Ruling]


def reason_of(case: Case) -> str:
    return REASONS.get(case.reason_code, case.reason_code)


def learner_of(case: Case) -> str | None:
    """For pages, which also say if the account is closed."""
    return name_on(case.attempt) and marked_name(case.attempt.learner)


def name_on(attempt: Attempt) -> str | None:
    """Returns the learner's name, or None where names are hidden from reviewers."""
    is_hidden = settings.HIDE_NAMES or attempt.version.graph.hide_names
    return None if is_hidden else display_name(attempt.learner)


def casefile(case: Case, *, hide_name: bool = False) -> CaseFile:
    version, log = case.attempt.version, Log.of(case.attempt)
    state = log.state
    node, visit = version.graph.met_in(state).by_id[case.node], state.visits[case.node]
    citations, learner = citations_at(version, visit), None if hide_name else name_on(case.attempt)
    # An audit is worth nothing if the reviewer has seen what the engine made of the answer.
    is_blind = case.kind == Case.Kind.AUDIT and case.status == Case.Status.OPEN
    seen = observations_at(log.events, case.node)
    exchange, unnamed = exchange_at(case.node, log), (lambda text: text) if learner else partial(without_name, case)
    thresholds = version.graph.thresholds_at(case.node)
    why_checked = doubts.why_checked(node, visit) if case.reason_code == Case.CHECK else []
    wordings = list(new_wordings(node, seen).values()) if version.graph.learn else []
    indexed = case.attempt.given_answers.filter(node=case.node).first()
    warning = warning_about(case.attempt, node)
    return {
        "learner": learner,
        "question": unnamed(visit.asked),
        "exchange": [
            line | {"text": unnamed(line["text"])} if line["speaker"] == "coach" else line for line in exchange
        ],
        "quotes": [] if is_blind else doubts.quotes(node, visit, seen),
        "doubts": [] if is_blind else why_checked + doubts.explain(node, visit, seen, thresholds),
        "scores": [] if is_blind else list(doubts.scores(node, visit, seen, thresholds)),
        "verdict": None if is_blind else visit.verdict,
        "precedent": None if is_blind else visit.precedent,
        "sets_precedent": indexed is not None,
        "same_words": GivenAnswer.objects.filter(fingerprint=indexed.fingerprint).count() - 1 if indexed else 0,
        "plea": case.plea,
        "key": key_lines(node),
        "right_answer": _labelled(node, key_lines(node)),
        "newer_answer": _labelled(node, warning["key"]) if warning else [],
        "key_warning": warning,
        "suspect": doubts.suspicion_in(visit),
        "checklist": checklist.parts(node, events.Progress() if is_blind else visit.progress),
        "passage": next(iter(citations), None),
        "passages": citations,
        "answer": {} if is_blind else visit.answer,
        "points_so_far": 0 if is_blind else in_points(Fraction(node.points) * visit.share),
        "max_points": in_points(Fraction(node.points)),
        "can_be_example": bool(explanations_of(node) or wordings)
        and version.graph.learn
        and case.reason_code != "unsupported_language",
        "new_wordings": wordings,
        "rulings": list(
            Ruling.objects.filter(case__attempt=case.attempt, case__node=case.node).select_related("reviewer__identity")
        ),
    }


def key_lines(node: BaseNode) -> dict[str, list[str]]:
    keys = {name: field.key() for name, field in node.captures.items() if field.key()}
    for name, goal in node.goals.items():
        keys[name] = [f"{goal.description} (forbidden)" if goal.is_forbidden else goal.description]
    return keys


def _labelled(node: BaseNode, key: dict[str, list[str]]) -> list[tuple[str, list[str]]]:
    """Only one of several fields needs a label."""
    fields = node.captures if len(key) > 1 else {}
    return [(label(name, fields[name]) if name in fields else "", lines) for name, lines in key.items()]


def exchange_at(node: str, log: Log) -> list[Line]:
    """Returns the transcript of one node. Its first line loses the preface, which is about the node before."""
    lines = [line for line in transcript(log) if line["node"] == node]
    opening = next(reply for event in log.events if (reply := getattr(event, "reply", None)) and reply.node == node)
    return [lines[0] | {"text": opening.text}, *lines[1:]]


def without_name(case: Case, text: str) -> str:
    """Replaces the learner's name with "[name]", since a trainer's line may greet them."""
    learner = case.attempt.learner
    names = [name for name in (*learner.get_full_name().split(), learner.username, public_id(learner)) if len(name) > 2]
    return re.sub(rf"\b(?:{'|'.join(map(re.escape, names))})\b", "[name]", text) if names else text
