"""A question with a key: its answer is extracted as JSON and marked in code."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from assessments.engine import saying_back, verdict_feedback, wording
from assessments.engine.base import MustNot, Name, Text, as_list
from assessments.engine.cascade import escalation
from assessments.engine.chances import Shares, summed, unless
from assessments.engine.events import Observed, Progress
from assessments.engine.extraction import is_quoted, mark_reading
from assessments.engine.fields import AnyField
from assessments.engine.fields.base import UNANSWERED, BaseField, FieldWithFeedback, Mark
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.follow_ups import follow_ups
from assessments.engine.nodes.base import (
    MAX_CLARIFICATIONS,
    Ask,
    AskingNode,
    Outcome,
    Points,
    Scene,
    Settle,
    Step,
    Unclear,
)
from assessments.engine.observations import Concern, Observations
from assessments.engine.state import SUSPECT, Visit
from assessments.engine.verdict_feedback import VerdictFeedback
from coaching.core.text.lines import own


class StrictNode(AskingNode):
    has_key = True

    type: Literal["strict"]
    ask: Text
    fields: Annotated[dict[Name, AnyField], Field(min_length=1, max_length=20)]
    source: Annotated[tuple[Text, ...], BeforeValidator(as_list), Field(max_length=20)] = ()
    clarify: Annotated[tuple[Text, ...], BeforeValidator(as_list), Field(max_length=2)] = ()
    must_not: MustNot = ()
    points: Points = Decimal(1)
    derived: bool = False
    on_wrong: Literal["mark", "clarify"] = "mark"
    feedback: VerdictFeedback = Field(default=VerdictFeedback(), exclude_if=lambda given: not given.texts)

    @model_validator(mode="after")
    def can_be_marked(self) -> Self:
        for name, field in self.fields.items():
            if field.type == "text" or field.ask or field.default is not None or field.remember or not field.required:
                raise ValueError(
                    f"field “{name}”: `text`, `ask`, `default`, `required` and `remember` are for intake and beats"
                )
            if not field.key():
                raise ValueError(f"field “{name}” has no `expect`")
            if self.on_wrong == "clarify" and field.type in ("boolean", "choice"):
                raise ValueError(f"`on_wrong: clarify` would let a learner guess the {field.type} field “{name}”")
        if sum(isinstance(field, ChoiceField) for field in self.fields.values()) > 1:
            raise ValueError("a letter could pick from either of two choice fields; give each a node of its own")
        if self.derived and not self.source:
            raise ValueError("`derived` needs the `source` that the key follows from")
        if len(set(self.clarify)) < len(self.clarify):
            raise ValueError("the two `clarify` wordings are the same")
        return self

    @property
    def captures(self) -> Mapping[str, BaseField]:
        return self.fields

    def lines(self) -> list[str]:
        return [self.ask, *self.clarify]

    def feedback_texts(self) -> list[str]:
        fields = [field for field in self.fields.values() if isinstance(field, FieldWithFeedback)]
        return [*(text for field in fields for text in field.feedback.values()), *self.feedback.texts]

    def feedback_on(self, visit: Visit) -> list[str]:
        return verdict_feedback.fitting(self.feedback, self.fields, visit)

    def key_lines(self) -> list[str]:
        return [line for field in self.fields.values() for line in field.key()]

    def json_schema(self) -> dict[str, Any]:
        """The strict JSON Schema of an answer: every field is required, and one that was not answered is null."""
        fields = {name: {"anyOf": [field.json_schema(), {"type": "null"}]} for name, field in self.fields.items()}
        return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}

    def wanted(self, progress: Progress) -> list[str]:
        return [name for name in self.fields if not progress.marks.get(name, UNANSWERED).final]

    def open(self, scene: Scene) -> Step:
        return Step(Ask(scene.fill(self.ask), self.options(scene.visit.progress)))

    def respond(self, scene: Scene, message: Observed) -> Step:
        marks = dict(scene.visit.progress.marks)
        for name in self.wanted(scene.visit.progress):
            marks[name] = self.mark(name, marks.get(name, UNANSWERED), scene, message)
        progress = Progress(marks=marks, concern=_gravest(scene.visit.progress.concern, message))
        if progress.concern and progress.concern.probability >= scene.thresholds.unsafe:
            return Step(escalation(SUSPECT, Fraction(0)), progress)
        outcome = self.outcome(scene, progress, gave_up=message.observations.request == "give_up")
        is_lost = any(marks[name].final and marks[name].share < 1 for name in self.wanted(scene.visit.progress))
        # Asking again would be a second guess for anyone who adds a foreign word.
        if is_lost and message.observations.is_other_language:
            outcome = escalation("other_language", self.share(progress))
        if _rests_on_a_changed_key(outcome, scene, message.observations):
            outcome = escalation("key_changed", Fraction(0))
        return Step(outcome, progress)

    def mark(self, name: str, earlier: Mark, scene: Scene, message: Observed) -> Mark:
        reading = message.observations.readings.get(name)
        # A follow-up is read together with what came before, so its quotes may be from there. So may a yes's.
        said = "\n".join(scene.visit.said) if reading and (reading.points or earlier.suggestions) else message.text
        mark = mark_reading(self.fields[name], reading, said, earlier, scene.thresholds)
        if reading and is_quoted(reading, said):
            mark = self.fields[name].examined(mark, reading, earlier, scene.visit.clarifications < MAX_CLARIFICATIONS)
        if self.on_wrong == "clarify" and mark.final and mark.share < 1 and not message.observations.changed_key:
            return mark.in_doubt("disagrees")
        return mark

    def share(self, progress: Progress) -> Fraction:
        return sum((mark.share for mark in progress.marks.values()), Fraction(0)) / len(self.fields)

    def likely_shares(self, progress: Progress) -> Shares:
        if not (progress.concern or any(mark.chances for mark in progress.marks.values())):
            return {}
        total = summed(
            self.fields[name].likely_shares(mark) if mark.chances else {mark.share: 1.0}
            for name, mark in progress.marks.items()
        )
        shares = {share / len(self.fields): chance for share, chance in total.items()}
        return unless(shares, progress.concern.probability) if progress.concern else shares

    def outcome(self, scene: Scene, progress: Progress, gave_up: bool) -> Outcome:
        marks, share = progress.marks, self.share(progress)
        doubts = {name: mark.doubt for name, mark in marks.items() if mark.doubt}
        if doubts and not gave_up:
            return self.unclear(scene, progress, doubts, share)
        reason = wording.reason(scene.fill(self.ask), self.fields, marks)
        if doubts:
            return Settle("partial" if share else "skipped", share, "gave_up", reason)
        if share == 1:
            return Settle("correct", share, "matches_key", reason)
        if share:
            return Settle("partial", share, "partly_matches_key", reason)
        contradicted = any(mark.contradicted for mark in marks.values())
        return Settle("incorrect", share, "contradicts_key" if contradicted else "differs_from_key", reason)

    def unclear(self, scene: Scene, progress: Progress, doubts: Mapping[str, str], share: Fraction) -> Outcome:
        if set(doubts.values()) == {"unsupported_language"}:
            return escalation("unsupported_language", share)
        name, doubt = next(iter(doubts.items()))
        # A tap answers one field, and which that is must be plain.
        taps = self.fields[name].to_tap(progress.marks[name]) if len(doubts) == 1 else ()
        if taps:
            first, second = saying_back.questions(scene.fill(self.ask), self.fields, name, doubt, taps)
        else:
            first, second = self.clarifications(scene, progress, doubts)
        given = [scene.fill(line) for line in self.clarify]
        wordings = (given[0] if given else first, given[1] if len(given) > 1 else second)
        return Unclear(doubt, wordings, self.options(progress), share, suggestions=taps)

    def clarifications(self, scene: Scene, progress: Progress, doubts: Mapping[str, str]) -> tuple[str, str]:
        question, name = scene.fill(self.ask), next(iter(doubts))
        field, mark = self.fields[name], progress.marks[name]
        is_explained = len(doubts) == 1 and isinstance(field, ExplanationField) and mark.chances
        usual = wording.clarifications(question, self.fields, progress.marks)
        # Beside other fields, words that were meant for those are no explanation yet.
        if is_explained and (len(self.fields) == 1 or mark.parts or mark.doubt == "doubtful"):
            assert isinstance(field, ExplanationField)
            return follow_ups(question, field, mark) or usual
        return usual

    def options(self, progress: Progress) -> tuple[str, ...]:
        fields = [self.fields[name] for name in self.wanted(progress)]
        return next((tuple(map(own, field.options)) for field in fields if isinstance(field, ChoiceField)), ())


def _gravest(earlier: Concern | None, message: Observed) -> Concern | None:
    concern = message.observations.concern
    if concern is None or not concern.quote.strip() or concern.quote not in message.text:
        return earlier
    return earlier if earlier and earlier.probability >= concern.probability else concern


def _rests_on_a_changed_key(outcome: Outcome, scene: Scene, seen: Observations) -> bool:
    """A key that is contradicted can give no mark. One that has only lost its support can still give credit."""
    if isinstance(outcome, Unclear):
        # The new name would never be recognised, however often it was asked for.
        return seen.changed_key == "contradicted" and outcome.doubt == "reworded" and not outcome.suggestions
    if not isinstance(outcome, Settle) or (outcome.verdict == "skipped" and scene.visit.turns <= 1):
        return False
    return seen.changed_key == "contradicted" or (seen.changed_key == "lost" and outcome.share < 1)
