"""Sharing a message's dates out among date fields, and completing those that were given in part.

Two date fields are taken as the first and the last day of a period only where the learner's words make them so.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property

from assessments.engine.fields.base import BaseField, Mark
from assessments.engine.fields.date import DateField
from assessments.engine.observations import Item, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.languages import can_read
from assessments.reading.message import Message
from assessments.reading.talk.naming import named_in
from assessments.reading.talk.periods import Period, length_given, length_kept
from assessments.reading.talk.relative_dates import Day, days_in
from assessments.reading.typed import stance
from assessments.reading.typed.stance import Mention
from assessments.reading.typed.tokens import stems
from documents.encoders import Models

Said = Mention[Day]

# The English embedder hardly tells tenses apart.
ENGLISH_PAST = re.compile(r"\b(?:did|was|were)\b", re.I)
LEANS_TO_THE_PAST = 0.2
# The entailment model is seldom sure which end of a period is meant, so what counts is the lead of one.
POSSIBLE, CLEAR_LEAD = 0.1, 20


def read_dates(
    fields: Mapping[str, BaseField],
    message: Message,
    context: QuestionContext,
    models: Models,
    asked: str | None,
    held: Mapping[str, Mark],
) -> tuple[dict[str, Reading], Message]:
    """The readings of the date fields and of a period's length, and the message without its dates."""
    wanted = {name: field for name, field in fields.items() if isinstance(field, DateField)}
    if not wanted or not context.today:
        return {}, message
    known = {name: date.fromisoformat(str(held[name].answer)) for name in wanted if name in held}
    # Asked for an option, someone who says no more than "the 2nd" is picking one.
    may_pick = asked is not None and fields[asked].type == "choice" and len(stems(message)) <= 1
    found = days_in(message, context.today, with_bare_days=not may_pick)
    if not found and asked in wanted and (number := re.fullmatch(r"\W*(\d\d?)\W*", message.text)):
        found = [Mention(*number.span(1), Day(day=int(number[1])))]
    dates = Dates(wanted, message, found, known, asked, context.question, context.today, models)
    readings, period = dates.read()
    days = {name: date.fromisoformat(str(each.value)) for name, each in readings.items() if each.value}
    if not all(wanted[name].in_range(day) for name, day in days.items()):
        return readings, dates.rest
    lengths = length_given(fields, period) if period else {}
    return length_kept(fields, held, readings) | lengths | readings, dates.rest


@dataclass(frozen=True)
class Dates:
    fields: Mapping[str, DateField]
    message: Message
    found: Sequence[Said]
    known: Mapping[str, date]
    asked: str | None
    opening: str
    today: date
    models: Models

    @cached_property
    def rest(self) -> Message:
        return self.message.without(each.span for each in self.found)

    @cached_property
    def meant(self) -> list[Said]:
        """The dates that are neither ruled out nor taken back."""
        kept: list[Said] = []
        for each in self.found:
            if self.is_ruled_out(each):
                continue
            if kept and stance.is_correction(self.message, stance.gap(self.message, kept[-1], each)):
                kept.pop()
            kept.append(each)
        # In "from the 8th to the 9th", a first date that a field has now may be the one to replace.
        only = [*self.fields][-1:] if len(self.fields) == 1 else named_in(self.rest, self.fields)
        return kept[1:] if len(kept) == 2 and len(only) == 1 and only[0] in self.holding(kept[0]) else kept

    def is_ruled_out(self, said: Said) -> bool:
        """As in "not on Monday", and unlike "I can't work on Monday"."""
        between = stance.denial(self.message, said.start)
        is_close = between is not None and not stems(Message.of(between, self.message.lexicon.code))
        return is_close and not any(said.start - len(between or "") <= each.start < said.start for each in self.found)

    def holding(self, said: Said) -> list[str]:
        return [name for name, day in self.known.items() if said.value.fits(day)]

    def read(self) -> tuple[dict[str, Reading], Period | None]:
        if not self.meant:
            return self.ending_as_it_began()
        first, *others = self.meant
        if others and self.message.lexicon.finds("alternative", stance.gap(self.message, first, others[0])):
            return self.in_doubt([first, others[0]]), None
        if first.doubt == "day_or_month":
            turned = replace(first.value, month=first.value.day, day=first.value.month)
            return self.in_doubt([first, replace(first, value=turned)]), None
        return self.several(first, others[0]) if others else self.single(first)

    def in_doubt(self, either: Sequence[Said]) -> dict[str, Reading]:
        name, quote = self.takers(either[0])[0], self.message.quote
        items = tuple(
            Item(value=day.isoformat(), quote=quote(*each.span)) for each in either if (day := self.whole(each, name))
        )
        return {name: Reading(doubt="hedged", items=items, quote=quote(either[0].start, either[-1].end))}

    def single(self, said: Said) -> tuple[dict[str, Reading], Period | None]:
        names, takers = list(self.fields), self.takers(said)
        ends_a_period = self.asked in names[1:] and names[0] in self.known
        # A period of one day moves as a whole.
        moves_one_day = len(takers) == len(self.known) == 2 and len(set(self.known.values())) == 1
        if len(names) <= 2 and (moves_one_day or (self.is_the_only_day(said) and not ends_a_period)):
            day, quote = self.whole(said, names[0]), self.message.quote(*said.span)
            return self.readings(dict.fromkeys(names, (said, day))), Period(day, day, quote) if day else None
        if takers[1:]:
            return dict.fromkeys(takers, Reading(doubt="unassigned")), None
        return self.readings({takers[0]: (said, self.whole(said, takers[0]))}), None

    def several(self, first: Said, second: Said) -> tuple[dict[str, Reading], Period | None]:
        likeliest = sorted(self.fields, key=lambda name: (name != self.asked, name in self.known))[:2]
        names = [name for name in self.fields if name in likeliest]
        start = self.whole(first, names[0])
        if second.value.year or (second.value.month and not first.value.month and first.value.day):
            # The end says more, as in "28 to 3 March" and "4 to 8 March 2030".
            end = self.whole(second, names[-1])
            start = first.value.first_from(end, is_past=True) if end and first.value.day else start
        elif start:
            end = second.value.first_from(start + timedelta(first.value == second.value and not first.value.day))
        else:
            end = self.whole(second, names[-1])
        readings = self.readings(dict(zip(names, [(first, start), (second, end)], strict=False)))
        between, lexicon = self.message.text[first.end : second.start].strip(), self.message.lexicon
        is_listed = lexicon.opens("conjunction", between) and not lexicon.finds("between", self.message.text)
        is_a_range = between == "-" or lexicon.opens("through", between) or lexicon.opens("period_end", between)
        quote = self.message.quote(first.start, second.end)
        return readings, Period(start, end, quote) if start and end and is_a_range and not is_listed else None

    def ending_as_it_began(self) -> tuple[dict[str, Reading], Period | None]:
        """Reads "the same day" as the answer about a last day."""
        same = self.message.lexicon.patterns["same_day"].search(self.message.text)
        if not (same and self.asked and (day := self.day_before_field(self.asked))):
            return {}, None
        quote = self.message.quote(*same.span())
        return {self.asked: Reading(value=day.isoformat(), quote=quote)}, Period(day, day, quote)

    def readings(self, days: Mapping[str, tuple[Said, date | None]]) -> dict[str, Reading]:
        return {
            name: Reading(value=day.isoformat(), quote=self.message.quote(*said.span))
            for name, (said, day) in days.items()
            if day
        }

    def is_led_by(self, entry: str, said: Said) -> bool:
        words = self.message.lexicon.sources
        # A word or two, such as "on the", may come between.
        return bool(re.search(rf"\b(?:{words[entry]}) (?:\w{{1,3}} ){{0,2}}$", self.message.text[: said.start]))

    def is_the_only_day(self, said: Said) -> bool:
        is_only = self.is_led_by("only", said) or self.message.lexicon.lists(
            "only", stance.follow_on(self.message, said.end)
        )
        return is_only and not (self.is_led_by("period_start", said) or self.is_led_by("period_end", said))

    def takers(self, said: Said) -> list[str]:
        """The field that a date is for, or those that it could be for."""
        names = list(self.fields)
        replaced = [name for each in self.found if each not in self.meant for name in self.holding(each)]
        clues = (
            named_in(self.rest, self.fields),
            replaced,
            names[1:] if self.is_led_by("period_end", said) else [],
            names[:1] if self.is_led_by("period_start", said) and len(names) == 2 else [],
            [name for name in names if name == self.asked],
            [name for name in names if name not in self.known][:1],
            self.holding(said)[:1],
        )
        return next((clue for clue in clues if len(clue) == 1), None) or self.end_meant() or names

    def end_meant(self) -> list[str]:
        """The first or the last day, as in "I'd like to finish on the 4th"."""
        if len(self.fields) != 2 or not stems(self.rest) or not can_read(self.models, self.message.lexicon.code):
            return []
        claims = [(self.message.cased, f"This says when it {verb}.") for verb in ("starts", "ends")]
        judged = (self.models.second_reader or self.models.entailer).judge(claims)
        (second, _), (best, name) = sorted(zip((each.entails for each in judged), self.fields, strict=True))
        return [name] if best >= max(POSSIBLE, CLEAR_LEAD * second) else []

    def day_before_field(self, name: str) -> date | None:
        """The value of the date field before this one."""
        names = list(self.fields)
        return self.known.get(names[names.index(name) - 1]) if name in names[1:] else None

    def whole(self, said: Said, name: str) -> date | None:
        """Completes a date. It lies near the one that it corrects, or follows that of the field before."""
        part, start = said.value, self.day_before_field(name)
        if part.year:
            return part.first_from(self.today)
        if old := self.known.get(name):
            earliest = min(start or self.today, old) if start or old > self.today else date.min
            near = [day for day in (part.first_from(old), part.first_from(old, True)) if day and day >= earliest]
            return min(near, key=lambda day: abs(day - old), default=None)
        field = self.fields[name]
        if (field.max and field.max <= self.today) or self.asks_about_the_past(field.ask or self.opening):
            return part.first_from(self.today, is_past=True)
        # Said on a Friday, "Friday" is a week away.
        return part.first_from(start or self.today + timedelta(part.weekday is not None))

    def asks_about_the_past(self, question: str) -> bool:
        code, vector = self.message.lexicon.code, self.models.vector
        if code == "en" and ENGLISH_PAST.search(question):
            return True
        lean = vector(question) @ (vector("When did it happen?") - vector("When will it be?"))
        return can_read(self.models, code) and bool(lean >= LEANS_TO_THE_PAST)
