"""Typed dicts that describe an attempt and its result to other packages. The API sends these as they are."""

from datetime import datetime
from typing import Literal, NotRequired, TypedDict

from pydantic import JsonValue

from assessments.engine.base import Verdict
from assessments.engine.mood import Mood
from assessments.engine.scoring import OutcomeName
from documents.services.citations import Citation


class Briefing(TypedDict):
    role: str
    situation: str
    practises: list[str]


class Reply(TypedDict):
    node: str | None
    kind: str
    text: str
    options: list[str]
    several: bool
    yes_no: list[str]
    to_confirm: str | None
    more_to_type: bool
    separator: str
    suggestions: list[str]
    preface: str
    in_role: bool
    coaching: str
    mood: Mood | None
    briefing: Briefing | None
    parting: str


class Part(TypedDict):
    voice: Literal["coach", "character", "coaching"]
    text: str


class Line(TypedDict):
    speaker: Literal["coach", "learner"]
    node: str | None
    text: str
    options: NotRequired[tuple[str, ...]]
    # The options that a learner's bare letters stood for.
    picked: NotRequired[list[str]]
    # In practice, on the line that tells it.
    verdict: NotRequired[Verdict]
    # In and just after a role-play: the text by who says it, the briefing, and the mood if it has changed.
    parts: NotRequired[list[Part]]
    briefing: NotRequired[Briefing]
    mood: NotRequired[Mood]
    at: datetime


class AttemptView(TypedDict):
    language: str
    id: str
    assessment: str
    title: str
    version: int
    status: str
    turn: int
    processing: bool
    progress: dict[str, int]
    expires_at: datetime | None
    reply: Reply
    turns_remaining: NotRequired[int]
    readiness: NotRequired[str]
    practice: NotRequired[bool]
    retry: NotRequired[bool]
    transcript: NotRequired[list[Line]]


class Intent(TypedDict):
    is_ready: bool
    readiness: str
    is_confirmation: bool
    clarification_questions: list[str]
    intent: dict[str, JsonValue]


class TurnAnswer(TypedDict):
    attempt: AttemptView
    # Only for a message that was said at an intake.
    intent: Intent | None


class Grounding(TypedDict):
    similarity: float | None
    citation: Citation | None
    citations: list[Citation]


class Missed(TypedDict):
    name: str
    description: str
    example: str | None
    unsure: str | None
    citation: Citation | None


class UnsafeWords(TypedDict):
    words: str
    rule: str | None


class MomentMark(TypedDict):
    kind: Literal["shown", "also", "unsure", "missed", "risky", "conduct", "forbidden"]
    text: str


class Moment(TypedDict):
    turn: int
    heard: str
    said: str
    marks: list[MomentMark]
    # The character's after the message, if that changed it.
    mood: Mood | None


class NodeResult(TypedDict):
    """The result for one node. A node type may add keys of its own: see `BaseNode.result_details`."""

    node: str
    type: str
    question: str
    said: list[str]
    must_pass: bool
    missed: list[Missed]
    points: float
    max_points: float
    verdict: Verdict
    reason_code: str
    reason: str
    feedback: list[str]
    comment: str
    unsafe: UnsafeWords | None
    decided_by: Literal["engine", "reviewer"]
    precedent: int | None
    clarifications: int
    answer: dict[str, JsonValue]
    quotes: dict[str, str | dict[str, str]]
    grounding: Grounding | None
    appeal: str | None
    probability: float | None
    checked: bool
    holds_result: bool
    moments: NotRequired[list[Moment]]
    can_retry: NotRequired[bool]


AppealOutcome = Literal["raised", "stands", "lowered", "void"]


class AppealRuling(TypedDict):
    question: str
    outcome: AppealOutcome
    text: str
    comment: str


class Result(TypedDict):
    status: str
    score: float | None
    max_score: float | None
    passed: bool | None
    outcome: OutcomeName
    appeals: dict[str, str]
    appeal_rulings: dict[str, AppealRuling]
    waiting: str | None
    outcome_risk: float | None
    revision: int
    updated_at: datetime
    nodes: list[NodeResult]
    unreached: int
    pass_mark: float
    withheld: str | None
