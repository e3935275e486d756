"""Intake: helping someone say what they want, and turning it into values that they have confirmed."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from assessments.engine import intent
from assessments.engine.base import Name, Verdict
from assessments.engine.capture import check_keyless
from assessments.engine.events import Observed, Progress
from assessments.engine.fields import AnyField
from assessments.engine.fields.base import UNANSWERED, BaseField
from assessments.engine.nodes.base import Ask, Scene, Settle, Step, TalkingNode
from assessments.engine.revision import Revision
from assessments.engine.wording import ESCALATED, label, needing
from coaching.core.text.lines import line, own, say

WHAT_TO_CHANGE = line("What would you like to change? Or say “stop” to call it off.")
# The buttons, and the word that WHAT_TO_CHANGE names. The reader knows each by its very text.
YES, CHANGE, NOTHING, STOP = line("Yes"), line("Change"), line("Nothing"), line("stop")
DECLINED = line("You chose not to go ahead.")
GO_AHEAD = (line("Shall I go ahead?"), line("Please say yes to go ahead, or tell me what to change."))


class IntakeNode(TalkingNode):
    gathers_intent = True

    type: Literal["intake"]
    fields: Annotated[dict[Name, AnyField], Field(min_length=1, max_length=20)]
    risk: Literal["high", "low"] = "high"
    max_questions: Annotated[int, Field(ge=0, le=50)] = 4

    @model_validator(mode="after")
    def fields_are_gathered(self) -> Self:
        check_keyless(self.fields)
        if self.risk == "high" and self.max_turns < 2:
            raise ValueError("at high risk `max_turns` must be at least 2, since confirming takes a turn")
        return self

    @property
    def captures(self) -> Mapping[str, BaseField]:
        return self.fields

    @property
    def may_go_unasked(self) -> bool:
        return self.risk == "low"

    def result_details(self, progress: Progress) -> dict[str, object]:
        return {
            "readiness": progress.readiness,
            "summary": progress.summary,
            "assumptions": list(progress.assumptions.values()),
            "ambiguities": [each.model_dump(mode="json") for each in progress.ambiguities],
        }

    def lines(self) -> list[str]:
        return [*super().lines(), *(field.ask for field in self.fields.values() if field.ask)]

    def open(self, scene: Scene) -> Step:
        progress = intent.already_known(self.fields, scene.known, scene.remembered)
        if any(name not in progress.marks for name in self.fields) or progress.assumptions:
            return Step(Ask(scene.fill(self.ask)), progress)
        if self.risk == "low":
            return self.ready(self.summed_up(progress))
        return Step(
            Ask(say("Is there anything to add or change?"), preface=intent.so_far(self.fields, progress)), progress
        )

    def respond(self, scene: Scene, message: Observed) -> Step:
        earlier, seen = scene.visit.progress, message.observations
        progress = _changed(intent.updated(self.fields, earlier, message), turns=earlier.turns + 1)
        turn = Revision.of(self.fields, earlier, progress, message)
        if seen.request == "human":
            return self.unready("pending", "asked_for_human", "", progress)
        if earlier.readiness == "awaiting_confirmation" and turn.wants_nothing and seen.consent == "yes":
            return self.ready(self.summed_up(progress))
        is_refusal = turn.wants_nothing and turn.follows_summary and seen.consent in ("no", "stop")
        progress = _changed(progress, noes=earlier.noes + is_refusal if turn.wants_nothing else 0)
        if (turn.wants_nothing and seen.consent == "stop") or progress.noes > 1:
            return self.unready("skipped", "declined", say(DECLINED), progress)
        if seen.request == "give_up" and not earlier.asked and not intent.values(progress):
            progress = _changed(progress, waived=tuple(self.fields))
        elif seen.request == "give_up":
            progress = _changed(progress, waived=(*progress.waived, *earlier.asked[-1:]))
        wants_change = seen.consent == "change" or (is_refusal and earlier.readiness == "awaiting_confirmation")
        return _opening_with(turn.notice(), self.next_step(scene, progress, turn, wants_change))

    def next_step(self, scene: Scene, progress: Progress, turn: Revision, wants_change: bool) -> Step:
        # At high risk the last turn is kept for confirming.
        has_turns = progress.turns < (self.max_turns - 1 if self.risk == "high" else self.max_turns)
        due = intent.next_to_ask(self.fields, progress)
        if has_turns and (name := turn.to_ask_again(due)):
            return self.question(scene, progress, turn, name, is_repeat=True)
        if has_turns and wants_change and turn.wants_nothing:
            return self.what_to_change(progress)
        if has_turns and due and scene.visit.clarifications < self.max_questions:
            return self.question(scene, progress, turn, due)
        again = turn.wants_nothing and scene.visit.progress.readiness == "awaiting_confirmation"
        return self.sum_up(scene, intent.with_fallbacks(self.fields, progress), again)

    def what_to_change(self, progress: Progress) -> Step:
        buttons = (*(intent.title(name, field) for name, field in self.fields.items()), say(NOTHING))
        return Step(
            Ask(say(WHAT_TO_CHANGE), kind="clarification", suggestions=buttons),
            _changed(progress, readiness="needs_clarification", asked=(*progress.asked, "")),
        )

    def question(self, scene: Scene, progress: Progress, turn: Revision, name: str, is_repeat: bool = False) -> Step:
        field = self.fields[name]
        text = (
            scene.fill(field.ask) if field.ask else say("What would you like for “{label}”?", label=label(name, field))
        )
        options, buttons = tuple(map(own, getattr(field, "options", ()))), field.to_tap(UNANSWERED)
        if ambiguity := intent.open_ambiguities(progress).get(name):
            either = tuple(intent.said_back(field, each) for each in ambiguity.readings)
            readings = (" " + say("or") + " ").join(either)
            text = say("You said “{said}”. Do you mean {readings}?", said=ambiguity.text, readings=readings)
            buttons = either if field.type == "date" else ()
        elif (name,) == progress.asked[-1:] and turn.wants_nothing:
            text = " ".join(
                [say("I didn't catch that."), text, needing(say("a date") if field.type == "date" else field.wanted())]
            )
        heard = "" if turn.follows_summary else intent.just_heard(self.fields, scene.visit.progress, progress)
        return Step(
            Ask(text, options, "clarification", heard, is_repeat, buttons),
            _changed(
                progress,
                readiness="needs_clarification",
                asked=(*progress.asked, name),
                summary=intent.so_far(self.fields, progress),
            ),
        )

    def sum_up(self, scene: Scene, progress: Progress, again: bool) -> Step:
        if lacking := [
            label(name, field) for name, field in self.fields.items() if field.required and name not in progress.marks
        ]:
            reason = say(
                "It did not become clear what is wanted for {labels}, so a reviewer takes over.",
                labels=", ".join(lacking),
            )
            return self.unready("pending", "intake_incomplete", reason, progress)
        progress = _changed(self.summed_up(progress), readiness="awaiting_confirmation", asked=(*progress.asked, ""))
        if self.risk == "low" and not progress.guessed:
            return self.ready(progress, f"{progress.summary}\n" + say("I'll go ahead with that."))
        if progress.turns >= self.max_turns:
            return Step(
                Settle("pending", Fraction(0), "not_confirmed", say("It was not confirmed, so a reviewer takes over.")),
                progress,
            )
        text = f"{progress.summary}\n{say(GO_AHEAD[again])}"
        return Step(Ask(text, kind="confirmation", suggestions=(say(YES), say(CHANGE))), progress)

    def unready(self, verdict: Verdict, reason_code: str, reason: str, progress: Progress) -> Step:
        settled = Settle(
            verdict, Fraction(0), reason_code, reason, say("All right.") if reason_code == "declined" else ""
        )
        return Step(settled, _changed(progress, readiness="needs_clarification"))

    def summed_up(self, progress: Progress) -> Progress:
        return _changed(progress, summary=intent.summary(self.fields, progress))

    def ready(self, progress: Progress, words: str = "") -> Step:
        said = words or (say("Confirmed.") if self.risk == "high" or progress.guessed else progress.summary)
        return Step(
            Settle("correct", Fraction(1), "ready", progress.summary, said), _changed(progress, readiness="ready")
        )


def _opening_with(notice: str, step: Step) -> Step:
    outcome = step.outcome
    if notice and isinstance(outcome, Ask):
        return replace(step, outcome=replace(outcome, preface=f"{outcome.preface} {notice}".strip()))
    if notice and isinstance(outcome, Settle):
        return replace(step, outcome=replace(outcome, say=f"{notice} {outcome.say or say(ESCALATED)}"))
    return step


def _changed(progress: Progress, **changes: Any) -> Progress:
    return progress.model_copy(update=changes)
