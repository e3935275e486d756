"""Where an attempt stands: a fold of its events, which never decides anything again."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import pairwise
from typing import Literal

from pydantic import JsonValue

from assessments.engine import events
from assessments.engine.base import Verdict
from assessments.engine.observations import Observations

Status = Literal["active", "awaiting_review", "completed", "cancelled", "expired"]
# The reason of an answer that waits for a person because something in it may be unsafe.
SUSPECT = "may_be_unsafe"


@dataclass
class Visit:
    """One node of the path. A ruling is kept beside the engine's verdict, since that one chose the path."""

    node: str
    progress: events.Progress = field(default_factory=events.Progress)
    asked: str = ""
    # The coach's lines and the learner's messages, which alternate.
    heard: list[str] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    turns: int = 0
    clarifications: int = 0
    excused: int = 0
    # The latest messages in a row that cost nothing: requests to repeat, and corrections of an earlier answer.
    free_turns: int = 0
    similarity: float | None = None
    # A later edition had changed what its key rests on, when it was answered.
    had_changed_key: bool = False
    # Then the last of `said` is the correction.
    is_corrected: bool = False
    judged: events.Judged | None = None
    regraded: events.Regraded | None = None
    reread: events.Reread | None = None
    rejudged: events.Rejudged | None = None
    ruling: events.Ruled | None = None

    @property
    def finding(self) -> events.Judged | events.Rejudged | None:
        """The engine's latest verdict event: the regrade's if there is one. It ignores any ruling."""
        return self.rejudged or self.judged

    @property
    def verdict(self) -> Verdict:
        last_word = self.ruling or self.finding
        return last_word.verdict if last_word else "open"

    @property
    def own_ruling(self) -> events.Ruled | None:
        """The ruling of a person who saw this very answer."""
        return self.ruling if self.ruling and self.ruling.precedent is None else None

    @property
    def precedent(self) -> int | None:
        """The case of another attempt whose ruling gave this answer its verdict."""
        if self.ruling:
            return self.ruling.precedent
        return self.reread.precedent if self.reread and self.verdict != "pending" else None

    @property
    def unsafe(self) -> events.Unsafe | None:
        return self.ruling.unsafe if self.ruling else None

    @property
    def is_suspect(self) -> bool:
        return self.verdict == "pending" and self.finding is not None and self.finding.reason_code == SUSPECT

    @property
    def share(self) -> Fraction:
        return self.finding.share if self.finding else Fraction(0)

    @property
    def answer(self) -> dict[str, JsonValue]:
        return {name: mark.answer for name, mark in self.progress.marks.items() if mark.answer is not None}

    @property
    def usable_answer(self) -> dict[str, JsonValue]:
        return {} if self.judged and self.judged.is_unconfirmed else self.answer


@dataclass
class State:
    context: dict[str, JsonValue] = field(default_factory=dict)
    remembered: dict[str, JsonValue] = field(default_factory=dict)
    visits: dict[str, Visit] = field(default_factory=dict)
    carried: dict[str, dict[str, JsonValue]] = field(default_factory=dict)
    seed: int = 0
    times_asked: dict[str, int] = field(default_factory=dict)
    only: tuple[str, ...] = ()
    is_practice: bool = False
    language: str = ""
    turn: int = 0
    reply: events.Reply | None = None
    ended: Literal["finished", "cancelled", "expired"] | None = None
    weighed: events.Weighed | None = None
    is_cut_short: bool = False
    is_reopened: bool = False
    rerouted_to: str | None = None

    def copy(self, node: str = "") -> "State":
        """One to decide an input on, which can change only the current visit and the one at its `node`."""
        visits = dict(self.visits)
        for name in visits.keys() & {node, next(reversed(visits), "")}:
            visits[name] = replace(visits[name], heard=[*visits[name].heard], said=[*visits[name].said])
        return replace(self, visits=visits)

    @property
    def current(self) -> Visit:
        return next(reversed(self.visits.values()))

    @property
    def is_retry(self) -> bool:
        """Whether it takes up a role-play from another attempt."""
        return bool(self.carried)

    @property
    def last_answered(self) -> Visit | None:
        """The latest visit before the current one at which the learner said something."""
        return next((visit for visit in reversed(self.visits.values()) if visit.said and visit.judged), None)

    @property
    def status(self) -> Status:
        if self.ended is None:
            return "active"
        if self.ended == "cancelled":
            return "cancelled"
        if self.waits_for:
            return "awaiting_review"
        return "expired" if self.ended == "expired" else "completed"

    @property
    def waits_for(self) -> tuple[str, ...]:
        """The nodes on which a person must rule before there is a result."""
        if self.ended in (None, "cancelled"):
            return ()
        pending = tuple(name for name, visit in self.visits.items() if visit.verdict == "pending")
        return self.weighed.waits_for if self.weighed else pending

    @property
    def known(self) -> dict[str, JsonValue]:
        """By field name, what the context and earlier nodes hold. An unconfirmed intake holds nothing."""
        settled = [visit for visit in self.visits.values() if visit.judged and visit.judged.verdict != "pending"]
        return self.context | {name: value for visit in settled for name, value in visit.usable_answer.items()}

    def apply(self, event: events.Event) -> None:
        match event:
            case events.Started():
                self.context, self.remembered, self.seed = event.context, event.remembered, event.seed
                self.only, self.is_practice, self.language = event.only, event.is_practice, event.language
                self.times_asked, self.carried = event.times_asked, event.carried
            case events.Entered():
                self.visits[event.node] = Visit(event.node)
            case events.Observed() if event.observations.correction:
                # It is no answer to the current question.
                self.turn += 1
                self.visits[event.node].free_turns += 1
            case events.Corrected():
                self.visits[event.node].said.append(event.text)
                self.visits[event.node].is_corrected = True
                self.visits[event.node].ruling = None
            case events.Reopened():
                self.ended, self.weighed, self.is_reopened = None, None, True
            case events.Rerouted():
                self.rerouted_to = event.to
            case events.Observed():
                self.turn += 1
                visit, seen = self.visits[event.node], event.observations
                visit.turns += 1
                visit.free_turns = visit.free_turns + 1 if seen.request == "repeat" else 0
                visit.said.append(event.text)
                visit.similarity, visit.had_changed_key = seen.similarity, bool(seen.changed_key)
            case events.Progressed():
                self.visits[event.node].progress = event.progress
            case events.Clarified(excused=True):
                self.visits[event.node].excused += 1
            case events.Clarified():
                self.visits[event.node].clarifications += 1
            case events.Judged():
                self.visits[event.node].judged = event
            case events.Regraded():
                visit = self.visits[event.node]
                # A precedent holds only for the key that it was set under.
                visit.regraded, visit.reread, visit.ruling = event, None, visit.own_ruling
            case events.Reread():
                self.visits[event.node].reread = event
            case events.Rejudged():
                self.visits[event.node].rejudged, self.visits[event.node].progress = event, event.progress
            case events.Ruled():
                self.visits[event.node].ruling = event
            case events.Followed():
                self.visits[event.node].ruling = event.ruling
            case events.Unruled():
                self.visits[event.node].ruling = None
            case events.Weighed():
                self.weighed = event
            case events.Prompted():
                self.reply = event.reply
                if event.reply.node:
                    self.current.asked = self.current.asked or event.reply.text
                    self.current.heard.append(event.reply.text)
            case events.Phrased() if self.reply:
                coaching = "" if event.answers_question else self.reply.coaching
                self.reply = self.reply.model_copy(update={"text": event.text, "coaching": coaching})
                self.current.heard[-1:] = [event.text]
            case events.Finished():
                self.ended, self.is_cut_short = "finished", event.is_cut_short
            case events.Cancelled():
                self.ended = "cancelled"
            case events.Expired():
                self.ended = "expired"


def fold(log: Iterable[events.Event]) -> State:
    state = State()
    for event in log:
        state.apply(event)
    return state


def observations_at(log: Iterable[events.Event], node: str) -> list[Observations]:
    """The observations of each message at a node, from the latest regrade or rereading if there is one."""
    seen: list[Observations] = []
    for before, event in pairwise(log):
        if isinstance(event, events.Observed) and event.node == node and not event.observations.correction:
            seen.append(event.observations)
        elif isinstance(event, events.Corrected) and event.node == node and isinstance(before, events.Observed):
            seen.append(before.observations)
        elif isinstance(event, events.Regraded | events.Reread) and event.node == node:
            seen = list(event.seen)
    return seen
