"""Numbers with the units that stand beside them, as values of one field."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from assessments.engine.observations import Doubt
from assessments.reading.lexicon import table
from assessments.reading.message import Message, unaccented
from assessments.reading.phrase_patterns import any_of
from assessments.reading.typed import units
from assessments.reading.typed.field_unit import HOUR, MINUTE, PERCENT, FieldUnit
from assessments.reading.typed.number_words import value_of
from assessments.reading.typed.numerals import Numeral, added_fraction, before_units, numerals
from assessments.reading.typed.rates import frequency
from assessments.reading.typed.shares import percentages
from assessments.reading.typed.stance import Mention, follow_on, lead_in
from assessments.reading.typed.tokens import stem
from assessments.reading.typed.units import Unit

# A month or year this close to the key may well mean it, so it is asked about rather than marked wrong.
CALENDAR_SLACK = Decimal("0.1")


@dataclass(frozen=True)
class Quantity(Mention[Decimal]):
    # Whether the unit typed is the field's or converts to it, is of another kind, or is not there.
    fit: Literal["own", "foreign", "bare"] = "bare"
    # The number and unit as typed.
    amount: Decimal = Decimal(0)
    unit: Unit | None = None


class Scale(FieldUnit):
    """Reads quantities in one field's unit."""

    def quantities(self, message: Message) -> list[Quantity]:
        found: list[Quantity] = []
        shares = list(percentages(message)) if self.unit == PERCENT else []
        rest = message.without(share.span for share in shares)
        ones = self.ones(rest)
        # The article of "an hour and a half" is a number wherever it stands.
        counted = [article for article, one in ones if one.amount != article.value]
        for numeral in sorted([*numerals(rest), *self.unnumbered(rest), *counted], key=lambda n: (n.start, -n.end)):
            if found and numeral.start < found[-1].end:
                continue
            quantity = self.measured(message, self.with_loose_sign(message, numeral))
            if found and (whole := self.compound(message, found[-1], quantity)):
                found[-1] = whole
            else:
                found.append(quantity if found else self.after_one(message, ones, quantity))
        found = [quantity for quantity in found if not self.only_says_once(message, quantity)]
        found += map(self.as_percentage, shares)
        return sorted([*found, *self.implied(message, ones, found)], key=lambda quantity: quantity.start)

    def unnumbered(self, message: Message) -> Iterator[Numeral]:
        """Finds amounts that the lexicon lists: a word for "half" or "a" before a unit, or a unit that counts itself.

        The Arabic for "two weeks" is one word, so its numeral is an empty span at the start of that word.
        """
        alone = [Mention(start, start, count) for start, _, count in self.lexicon.values["alone"].within(message.text)]
        for numeral in [*before_units(message), *alone]:
            quantity, before = self.measured(message, numeral), lead_in(message, numeral.start)
            is_a_rate = numeral.value >= 1 and re.search(rf"\w (?:{self.lexicon.sources['per']}) $", before)
            if quantity.fit != "own" or is_a_rate:
                continue
            # "Next week" is not one week.
            beside = [*before.split()[-1:], *follow_on(message, quantity.end).split()[:1]]
            is_changed = numeral in alone and quantity.amount == numeral.value and any(map(self.is_news, beside))
            yield replace(numeral, doubt="imprecise") if is_changed else numeral

    def is_news(self, word: str) -> bool:
        code = self.lexicon.code
        is_asked = stem(unaccented(word), code) in self.context.asked_stems
        return word.isalpha() and self.lexicon.is_content(word) and value_of(word, code) is None and not is_asked

    def ones(self, message: Message) -> list[tuple[Numeral, Quantity]]:
        """Each "a" or "every" before a measure of the field's kind, and the quantity that they make."""
        articles = [Mention(*each) for each in self.lexicon.values["one_of"].within(message.text, r"(?= \w)")]
        measured = ((article, self.measured(message, article)) for article in articles)
        return [(each, one) for each, one in measured if one.fit == "own" and one.unit and one.unit.kind == "measure"]

    def after_one(self, message: Message, ones: list[tuple[Numeral, Quantity]], quantity: Quantity) -> Quantity:
        """Takes in the hour of "an hour and ten minutes", but not the week of "in a week 40 hours"."""
        for article, one in ones:
            is_article = message.text[article.start : article.end] in self.lexicon.words["articles"]
            is_joined = one.unit == HOUR or message.text[one.end : quantity.start].strip()
            if (
                is_article
                and is_joined
                and one.end <= quantity.start
                and (whole := self.compound(message, one, quantity))
            ):
                return whole
        return quantity

    def with_loose_sign(self, message: Message, numeral: Numeral) -> Numeral:
        """A dash and a space before a number are a minus, or only a bullet. It depends on what is asked for."""
        dash = re.search(r"(?<![\d%])(?<![\d%] )- $", message.text[max(0, numeral.start - 5) : numeral.start])
        if dash and (self.field.expect or 0) < 0:
            return replace(numeral, start=numeral.start - 2, value=-abs(numeral.value))
        is_signed = (self.unit and self.unit.name.startswith("degree_")) or (self.field.min or 0) < 0
        return replace(numeral, doubt="imprecise") if dash and is_signed and numeral.value > 0 else numeral

    def as_percentage(self, share: Numeral) -> Quantity:
        """A third is not quite 33%, and not wrong either."""
        key, value = self.field.expect, round(share.value, 4).normalize()
        is_near = key is not None and not self.field.accepts(value) and abs(value - key) < 1
        return Quantity(*share.span, value, "imprecise" if is_near else None, "own", value, PERCENT)

    def only_says_once(self, message: Message, quantity: Quantity) -> bool:
        """Whether a quantity is just the "once" of a duration: "once every two weeks" is an interval of two weeks."""
        return self.is_a_duration and self.lexicon.lists("once", message.text[quantity.start : quantity.end])

    def implied(self, message: Message, ones: list[tuple[Numeral, Quantity]], stated: list[Quantity]) -> list[Quantity]:
        """Finds quantities that have no numeral, such as "an hour" or "weekly".

        "An hour" is a quantity alone or where it is asserted. In "40 hours a week" it is not.
        """
        found = []
        for _, one in ones:
            is_offered = self.lexicon.closes("asserting", message.text[max(0, one.start - 14) : one.start].rstrip(", "))
            is_free = not any(each.start < one.end and one.start < each.end for each in stated)
            if is_free and (is_offered or not stated):
                found.append(one)
        # "Zweimal täglich" is no interval of a day.
        intervals = {} if self.lexicon.finds("times", message.text) else table("intervals", self.lexicon.code)
        for word in re.finditer(rf"\b(?:{any_of(intervals)})\b", "" if stated else message.text):
            if (value := self.convert(Decimal(1), unit := Unit("measure", intervals[word[0]]))) is not None:
                found.append(Quantity(*word.span(), value, self.calendar_doubt(value, unit), "own", Decimal(1), unit))
        return found

    def measured(self, message: Message, numeral: Numeral) -> Quantity:
        start, end, amount, doubt = numeral.start, numeral.end, numeral.value, numeral.doubt
        if message.text[end : end + 2].rstrip(" .,") == "m" and (self.unit is None or self.unit.kind != "measure"):
            amount, end = amount * 10**6, end + 1
        if (
            self.is_a_duration
            and not self.lexicon.lists("once", message.text[start:end])
            and (rate := frequency(self.lexicon).match(message.text, end))
            and not self.lexicon.finds("how_many", self.context.asked.text)
        ):
            return Quantity(start, rate.end(), amount, doubt or "wrong_unit", "foreign", amount, Unit("noun", "time"))
        named = list(self.names_beside(message, start, end))
        if self.lexicon.code != "en":
            # Where "working" follows "days", the days alone are not the unit.
            named = [each for each in named if self.lexicon.lists("business_day", unaccented(each[0]))] or named
        for words, span in named:
            for unit in self.units_named(words):
                if (value := self.convert(amount, unit)) is not None:
                    if added := added_fraction(message, span[1]):
                        amount, span = amount + added[1], (span[0], added[0])
                        value = self.convert(amount, unit) or value
                        doubt = doubt or self.doubt_of_fraction(message, added[0], unit)
                    return Quantity(*span, value, doubt or self.calendar_doubt(value, unit), "own", amount, unit)
        for words, span in named:
            if foreign := self.foreign_unit(words):
                return Quantity(*span, amount, doubt or "wrong_unit", "foreign", amount, foreign)
        if self.unit == PERCENT and 0 < amount < 1 and self.field.expect == amount * 100:
            doubt = doubt or "unit_missing"
        return Quantity(
            start, end, amount, doubt or ("unit_missing" if self.field.require_unit else None), amount=amount
        )

    def doubt_of_fraction(self, message: Message, end: int, unit: Unit) -> Doubt | None:
        """A fraction may belong to the word after it, as in "2 Stunden und eine halbe Minute"."""
        word = next(iter(follow_on(message, end).split()), "")
        if named := units.everyday_names(self.lexicon).get(unaccented(word)):
            return None if named == unit.name else "imprecise"
        # In English, "an hour and a half rest" is usual.
        is_open = self.lexicon.code != "en" and self.is_news(word) and not self.lexicon.lists("adverb", word)
        return "imprecise" if is_open else None

    def calendar_doubt(self, value: Decimal, given: Unit) -> Doubt | None:
        key = self.field.expect
        if (
            key is None
            or self.unit is None
            or given in self.conversions
            or not units.is_calendar_guess(given, self.unit)
        ):
            return None
        is_near = not self.field.accepts(value) and abs(value - key) <= abs(key) * CALENDAR_SLACK
        return "not_convertible" if is_near else None

    def compound(self, message: Message, first: Quantity, second: Quantity) -> Quantity | None:
        """Joins two quantities that make one, as in "1 hour and 30 minutes", "1h30" or "two euros fifty".

        Else None.
        """
        between, unit_word = (
            message.text[first.end : second.start],
            re.split(r"[\d ]", message.text[first.start : first.end])[-1],
        )
        if between.startswith(".") and units.is_abbreviation(unit_word, self.lexicon):
            between = between[1:]
        is_next = second.fit == "bare" and between in ("", " ") and second.amount < 100
        if is_next and first.fit == "own" and first.unit and first.unit.kind == "currency":
            return replace(first, end=second.end, value=first.value + second.amount / 100)
        joined = between.strip() in ("", self.lexicon.word("and"))
        # "Una hora y veinte" leaves its minutes unnamed, and "2 hours and 3 breaks" has none.
        are_minutes = between in ("", " ") or (joined and not follow_on(message, second.end))
        if first.unit == HOUR and second.fit == "bare" and are_minutes:
            second = replace(second, fit="own", unit=MINUTE, value=self.convert(second.amount, MINUTE) or second.value)
        if not (first.unit and second.unit and first.fit == second.fit == "own"):
            return None
        larger, smaller = self.convert(Decimal(1), first.unit), self.convert(Decimal(1), second.unit)
        if not (joined and larger and smaller and smaller < larger and second.value < larger):
            return None
        return replace(
            first, end=second.end, value=first.value + second.value, unit=second.unit, doubt=first.doubt or second.doubt
        )
