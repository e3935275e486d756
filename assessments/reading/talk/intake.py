"""Reading a message at an intake: an answer to its last question, or a reply to its summary."""

import re
from dataclasses import dataclass
from functools import cached_property

from assessments.engine.events import Progress
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.number import NumberField
from assessments.engine.nodes.intake import IntakeNode
from assessments.engine.observations import Consent, Observations, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.llm_reader import consult
from assessments.reading.message import Message
from assessments.reading.options import ReadingOptions
from assessments.reading.requests import read_request
from assessments.reading.talk import choices, revisions
from assessments.reading.talk.buttons import read_button
from assessments.reading.talk.changes import Changes
from assessments.reading.talk.consent import parts_of, read_consent
from assessments.reading.talk.naming import named_in
from assessments.reading.talk.revisions import DISPUTED
from assessments.reading.talk.setting import Talk
from assessments.reading.talk.values import FREE_TEXT, read_values
from assessments.reading.typed.node import phrase_spans
from assessments.reading.typed.tokens import stems
from documents.encoders import Models

Readings = dict[str, Reading]

NO_PREFERENCE = re.compile(
    r"\W*(?:no|none|nothing|nope|whatever|any(?:thing)?|you (?:choose|decide)|i don'?t (?:mind|care))\W*"
)
# A reply to a question is its answer, unless it wants a change as surely as this.
SURELY_A_CHANGE = 0.8
# Beside a value that was placed, another field is asked about only if it is meant as surely as this.
SURELY_MEANT = 0.9
# A yes of more words than this is searched for a new value.
FEW_WORDS = 3


def read_intake(node: IntakeNode, progress: Progress, text: str, talk: Talk, options: ReadingOptions) -> Observations:
    message = Message.of(text, talk.language)
    is_at_summary = progress.asked[-1:] == ("",)
    if is_at_summary and (tapped := read_button(node, progress, message)):
        return tapped
    request, rest = read_request(
        message, [span for spans in phrase_spans(node.fields, message).values() for span in spans]
    )
    context = QuestionContext(node.ask, talk.language, today=talk.today)
    reply = Reply(node, progress, rest, context, options.models)
    consent: Consent = "unsure"
    if request:
        readings = reply.values[0]
    elif is_at_summary:
        readings, consent = reply.to_summary()
    else:
        readings = reply.to_question()
        consent = "change" if _is_unplaced(readings) and progress.marks.keys() >= readings.keys() else "unsure"
    if request != "human" and reply.calls_it_off(message, readings):
        request, consent = None, "stop"
    if options.llm and not request and not is_at_summary:
        unread = {
            name: readings.get(name, Reading(doubt="missing")) for name in node.fields if name not in progress.marks
        }
        readings |= consult(options.llm, node.fields, unread, rest, context, options)
    if reply.asked and node.fields[reply.asked].type != "boolean" and NO_PREFERENCE.fullmatch(message.text):
        request, readings = "give_up", {}
    calls = tuple(options.llm.calls) if options.llm else ()
    return Observations(readings=readings, request=request, consent=consent, calls=calls)


def _has_value(reading: Reading) -> bool:
    return reading.value is not None or bool(reading.items)


def _is_unplaced(readings: Readings) -> bool:
    """Whether a value was given that could be for several fields."""
    return any(each.doubt == "unassigned" for each in readings.values())


@dataclass(frozen=True)
class Reply:
    """A message, with all that is needed to read it. A model runs only when its reading is first wanted."""

    node: IntakeNode
    progress: Progress
    message: Message
    context: QuestionContext
    models: Models

    @property
    def asked(self) -> str | None:
        return (self.progress.asked[-1] or None) if self.progress.asked else None

    @cached_property
    def values(self) -> tuple[Readings, Message]:
        return self.values_in(self.message, self.asked)

    @cached_property
    def changes(self) -> Changes:
        return revisions.changes_in(self.message, self.node.fields, self.progress, self.models)

    @cached_property
    def only_restates(self) -> bool:
        return revisions.only_restates(self.message, self.node.fields, self.progress)

    def values_in(self, message: Message, asked: str | None) -> tuple[Readings, Message]:
        fields, progress = self.node.fields, self.progress
        return read_values(fields, message, self.context, self.models, asked, not progress.asked, progress.marks)

    def to_summary(self) -> tuple[Readings, Consent]:
        readings, leftover = self.values
        consent = read_consent(leftover, self.models)
        # A value that can't be used, such as one in another unit, is still a wish for a change.
        is_unplaced = any(each.doubt not in (None, "missing", "negated", "disagrees") for each in readings.values())
        consent = "change" if is_unplaced else consent
        is_short = not parts_of(leftover.text)[1:] and len(leftover.text.split()) <= FEW_WORDS
        is_bare = is_short if consent in ("yes", "stop") else not stems(leftover)
        if is_bare and (consent != "unsure" or readings):
            return readings, consent
        was_asked_what = self.progress.readiness != "awaiting_confirmation"
        wants_change = was_asked_what or self.changes.is_wanted
        if consent in ("yes", "stop"):
            # Only a new value outweighs these.
            revised = self.revised(None) if wants_change else {}
            return readings | {name: each for name, each in revised.items() if _has_value(each)}, consent
        readings = self.revised(None) if wants_change else readings | self.options_in(readings, leftover, ())
        is_placed = any(_has_value(each) or each == DISPUTED for each in readings.values())
        if not is_placed and not self.only_restates and (wants_change or consent == "no"):
            named = named_in(self.message, self.node.fields)
            readings |= {name: DISPUTED for name in named if len(named) == 1}
        return readings, "change" if self.changes.is_wanted and not self.only_restates else consent

    def to_question(self) -> Readings:
        (readings, leftover), asked, held = self.values, self.asked, self.progress.marks
        if asked and self.node.fields[asked].type in FREE_TEXT:
            return self.to_open_question(asked)
        # With every value known beforehand, the opening line too asks what to change.
        may_correct = bool(asked and held) or held.keys() == self.node.fields.keys()
        if may_correct and stems(leftover) and self.changes.wish >= SURELY_A_CHANGE:
            return self.revised(asked)
        unset = [name for name, field in self.node.fields.items() if name not in held and field.default is None]
        return readings | self.options_in(readings, leftover, (asked,) if asked else tuple(unset))

    def to_open_question(self, asked: str) -> Readings:
        """Any words could be the answer here, so those that are something else have to be told apart first."""
        readings, field, held = self.values[0], self.node.fields[asked], self.progress.marks
        if '"' in self.message.text:
            return readings
        if asked in held and self.keeps_old_value():
            return {}
        if " " not in self.message.text.strip():
            return readings
        if held and self.changes.wish >= SURELY_A_CHANGE:
            revised = {name: each for name, each in self.revised(None).items() if name in held}
            is_aside = asked not in self.changes.fields and (
                _is_unplaced(revised) or any(map(_has_value, revised.values()))
            )
            restates = asked in revised and _has_value(revised[asked]) and self.takes_back(asked)
            if is_aside or restates:
                return revised
        if field.type != "list" and (span := revisions.without_echo(self.message, asked, field, self.changes)):
            return readings | {asked: Reading(value=self.message.quote(*span), quote=self.message.quote(*span))}
        return readings

    def keeps_old_value(self) -> bool:
        """ "Never mind" and "it's fine" are no new value, but "it won't start" may be, though it sounds like a no."""
        consent = read_consent(self.message, self.models)
        return consent in ("yes", "stop") or (consent == "no" and not stems(self.message))

    def takes_back(self, name: str) -> bool:
        """Whether an answer is worded as a correction, as "not Priya, Tom" is, and so is more than the value."""
        lexicon, text = self.message.lexicon, self.message.text
        old = stems(Message.of(str(self.progress.marks[name].answer), lexicon.code))
        return lexicon.opens("correction", text) or (lexicon.finds("negator", text) and old <= stems(self.message))

    def revised(self, asked: str | None) -> Readings:
        """The readings of a message that wants a change."""
        fields, message = self.node.fields, self.message
        by_rule, untyped = self.values_in(message, asked)
        by_rule = {
            name: each for name, each in by_rule.items() if fields[name].type in FREE_TEXT and self.is_plain(each)
        }
        spans = revisions.new_texts(message, untyped, fields, self.progress, self.changes)
        spans = {name: span for name, span in spans.items() if name not in by_rule}
        # A name such as April, or the number in an address, is no value of another field.
        readings, leftover = self.values_in(message.without(spans.values()), asked)
        readings = {name: each for name, each in readings.items() if fields[name].type not in FREE_TEXT}
        readings |= by_rule | {name: revisions.as_reading(message, span) for name, span in spans.items()}
        readings |= self.options_in(readings, leftover, (*self.changes.fields, asked or ""))
        if disputed := self.disputed(readings, asked):
            # In "start a day later" the number is about the date.
            strays = [
                name for name in readings if isinstance(fields[name], NumberField) and name not in self.changes.fields
            ]
            readings = {name: each for name, each in readings.items() if name not in strays}
        return readings | dict.fromkeys(disputed, DISPUTED)

    def disputed(self, readings: Readings, asked: str | None) -> list[str]:
        """The field, if there is just one, that the message is about and gives no value."""
        fields = self.node.fields
        placed = [name for name, each in readings.items() if _has_value(each) or each.doubt == "unassigned"]
        # The model can't tell a first day from a last, so a value that was placed answers for all of its type.
        kinds = {fields[name].type for name in placed}
        unmet = {name: each.chance for name, each in self.changes.fields.items() if fields[name].type not in kinds}
        if self.only_restates:
            return []
        if placed:
            return [name for name in unmet if name != asked and unmet[name] >= SURELY_MEANT][:1]
        # Nor can it tell which is meant in "the date is right, but not the place".
        named = named_in(self.message, fields)
        return [name for name in list(unmet)[:1] if name != asked and len(named) <= 1]

    def is_plain(self, reading: Reading) -> bool:
        """Whether what follows a field's label is its value, unlike in "the reason is wrong" or "… is X, not Y"."""
        words = Message.of(reading.quote, self.message.lexicon.code)
        is_in_quotes = f'"{words.text}"' in self.message.text
        return is_in_quotes or not (
            words.lexicon.finds("negator", words.text) or read_consent(words, self.models) == "no"
        )

    def options_in(self, readings: Readings, rest: Message, due: tuple[str, ...]) -> Readings:
        """Options that were not named in full. A model guesses only for the fields that are `due`."""
        found: Readings = {}
        for name, field in self.node.fields.items():
            if not isinstance(field, ChoiceField) or (name in readings and _has_value(readings[name])):
                continue
            reading = choices.named_in_part(field, rest, self.context)
            if (
                not reading
                and name in due
                and (name not in readings or readings[name].doubt in ("missing", "off_topic"))
            ):
                reading = choices.meant(field, rest, field.ask or self.node.ask, self.models)
            if reading:
                found[name] = reading
        return found

    def calls_it_off(self, whole: Message, readings: Readings) -> bool:
        """Whether a reply to a question ends the intake. Where "forget it" could be an answer, it does not."""
        if not self.asked or self.asked in self.progress.marks or any(map(_has_value, readings.values())):
            return False
        field = self.node.fields[self.asked]
        could_answer = field.type in (*FREE_TEXT, "boolean") or not field.required or field.default is not None
        return not could_answer and read_consent(whole, self.models) == "stop"
