"""An attempt as staff read it: each answer with its conversation, its appeal and its rulings."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from django.db.models import Q

from assessments.attempts import conversation
from assessments.attempts.records import Line, NodeResult, Result
from assessments.models import Attempt, Case
from assessments.models.people import display_name

APPEAL_STATES = {"open": "Waiting for a reviewer", "withdrawn": "Withdrawn"}
APPEAL_OUTCOMES = {
    "raised": "Upheld: the mark went up",
    "stands": "Heard: the mark stands",
    "lowered": "Heard: the mark went down",
    "void": "Heard: the question no longer counts",
}


@dataclass(frozen=True)
class Happening:
    kind: Literal["appeal", "ruling", "audit", "precedent"]
    at: datetime
    # The learner's plea, or the reviewer's comment.
    words: str = ""
    # An appeal's, or what has become of a ruling.
    state: str = ""
    reviewer: str = ""
    verdict: str = ""


@dataclass(frozen=True)
class Answer:
    result: NodeResult
    # From the question on.
    lines: list[Line]
    history: list[Happening]
    # An open case on it, but never an audit, which has to be ruled on blind.
    open_case: int | None

    @property
    def options(self) -> Sequence[str]:
        return self.lines[0].get("options", ()) if self.lines else ()

    @property
    def verdict(self) -> str:
        return "unsafe" if self.result["unsafe"] else self.result["verdict"]

    @property
    def needs_a_look(self) -> bool:
        return self.verdict != "correct" or bool(self.history)


def transcript_of(attempt: Attempt) -> list[Line]:
    return conversation.describe(attempt, with_transcript=True)["transcript"]


def answers_in(attempt: Attempt, result: Result, lines: list[Line]) -> list[Answer]:
    followed = [node["precedent"] for node in result["nodes"] if node["precedent"]]
    related = Case.objects.filter(Q(attempt=attempt) | Q(pk__in=followed))
    cases = {case.pk: case for case in related.prefetch_related("rulings__reviewer__identity")}
    own = defaultdict(list)
    for case in cases.values():
        if case.attempt_id == attempt.pk:
            own[case.node].append(case)
    return [
        Answer(
            node,
            [line for line in lines if line["node"] == node["node"]],
            _history_of(own[node["node"]], cases.get(node["precedent"] or 0), result),
            next((case.pk for case in own[node["node"]] if case.status == "open" and case.kind != "audit"), None),
        )
        for node in result["nodes"]
        if node["type"] != "info"
    ]


def _history_of(cases: list[Case], precedent: Case | None, result: Result) -> list[Happening]:
    appeals = [_appeal(case, result) for case in cases if case.kind == Case.Kind.APPEAL]
    rulings = sorted(((ruling, case) for case in cases for ruling in case.rulings.all()), key=lambda each: each[0].pk)
    standing = next((ruling for ruling, _ in reversed(rulings) if not ruling.is_undone), None)
    ruled = [
        Happening(
            "audit" if case.kind == Case.Kind.AUDIT else "ruling",
            ruling.created_at,
            ruling.comment,
            "Since undone" if ruling.is_undone else "" if ruling == standing else "Since revised",
            display_name(ruling.reviewer),
            _verdict_of(ruling),
        )
        for ruling, case in rulings
    ]
    # Its comment was written to another learner.
    followed = [
        Happening("precedent", ruling.created_at, reviewer=display_name(ruling.reviewer), verdict=_verdict_of(ruling))
        for ruling in (precedent.rulings.all() if precedent else ())
        if not ruling.is_undone
    ]
    return sorted([*appeals, *ruled, *followed[-1:]], key=lambda each: each.at)


def _appeal(case: Case, result: Result) -> Happening:
    state = APPEAL_STATES.get(case.status) or APPEAL_OUTCOMES[result["appeal_rulings"][case.node]["outcome"]]
    return Happening("appeal", case.created_at, case.plea, state)


def _verdict_of(ruling: Any) -> str:
    return "unsafe" if ruling.unsafe else str(ruling.verdict)
