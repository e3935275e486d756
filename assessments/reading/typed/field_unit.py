"""Which unit the words beside a number name, given the unit that a field asks for."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property

from assessments.engine.fields.number import NumberField
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message, unaccented
from assessments.reading.typed import units
from assessments.reading.typed.numerals import numerals
from assessments.reading.typed.phrases import is_typo, is_word
from assessments.reading.typed.signs import prime_after
from assessments.reading.typed.tokens import stem
from assessments.reading.typed.units import Unit

UNIT_WORD = re.compile(r"\+?[ -]?(/ ?)?((?:°\s?)?[^\W\d_]+(?:\^?[23](?!\d))?|[%‰°$€£¥₹])")
UNIT_BEFORE = re.compile(r"(?:[$€£¥₹]|\b[A-Z]{3}|\b(?:eur|usd|gbp)) ?-?$")
MOST_UNIT_WORDS = 4
SYMBOLS_THAT_ARE_WORDS = ("v", "w", "k", "kw", "mph", "psi", "bar", "amp", "amps", "gb", "mb", "hz", "db")
HOUR, MINUTE, PERCENT = (Unit("measure", name) for name in ("hour", "minute", "percent"))


class FieldUnit:
    def __init__(self, field: NumberField, context: QuestionContext) -> None:
        self.field, self.context, self.lexicon = field, context, context.asked.lexicon
        self.unit = units.declared(field.unit, self.lexicon) if field.unit else None
        self.conversions = units.parse_conversions(field.conversions, self.lexicon)

    def convert(self, amount: Decimal, given: Unit) -> Decimal | None:
        return units.convert(amount, given, self.unit, self.conversions) if self.unit else None

    @cached_property
    def cited_unit(self) -> set[str]:
        """The unit as the passage spells it after the key, such as "GB" for gigabytes."""
        cited = self.context.cited
        keys = [each for each in numerals(cited) if each.value == self.field.expect]
        named = [words for each in keys for words, _ in self.names_beside(cited, *each.span) if " " not in words]
        one = Decimal(1)
        return {
            words
            for words in named
            if any(self.convert(one, unit) == 1 for unit in units.readings(words, self.lexicon))
        }

    @property
    def is_a_duration(self) -> bool:
        return self.convert(Decimal(1), HOUR) is not None

    def names_beside(self, message: Message, start: int, end: int) -> Iterator[tuple[str, tuple[int, int]]]:
        """What may be the unit, longest first, with the span of number and unit together."""
        if mark := prime_after(message, end):
            larger, smaller = ("minute", "second") if self.is_a_duration else ("foot", "inch")
            yield larger if mark[0] == "'" else smaller, (start, mark.end())
        ends: list[int] = []
        link = re.match(rf" (?:{self.lexicon.sources['after_scale']})", message.text[end : end + 9])
        at = first = end + link.end() if link and message.text[end - 1].isalpha() else end
        while len(ends) < MOST_UNIT_WORDS and (word := UNIT_WORD.match(message.cased, at)):
            ends.append(at := word.end())
        for last in reversed(ends):
            words = message.cased[first:last].strip("+ -")
            if words == "a" and self.lexicon.code != "en" and re.match(r" \w", message.text[last : last + 2]):
                # The "to" of "14 a 21", and not Pint's symbol for a year.
                continue
            # "30 in total" is not in inches, though "30 in" is.
            if (
                self.lexicon.is_content(words.lower())
                or (len(words) == 1 and words.lower() != "a")
                or len(ends) == 1
                or words.lower() == "min"
            ):
                yield words, (start, last)
        if before := UNIT_BEFORE.search(message.cased[max(0, start - 6) : start]):
            yield before[0].strip(" -"), (start - len(before[0]), end)

    def units_named(self, words: str) -> Iterator[Unit]:
        if self.unit is None:
            return
        plain, own = unaccented(words), unaccented(self.field.unit or "")
        if self.unit.kind == "currency" and units.names_currency(words, self.unit.name, self.lexicon):
            yield self.unit
        if self.unit.name.startswith("degree") and (plain == "°" or self.lexicon.lists("degrees", plain)):
            yield self.unit
        # "5 MW" is not 5 mW, but nobody means megagrams by "5 MG".
        if (
            words != words.lower()
            and (exact := units.pint_name(words))
            and not re.fullmatch(r"mega(?:gram|liter|meter|second)", exact)
        ):
            yield Unit("measure", exact)
        if words in self.cited_unit or (words.islower() and words.removesuffix("s") in map(str.lower, self.cited_unit)):
            yield self.unit
        if plain == own or all(self.lexicon.lists("people", each) for each in (plain, own)):
            yield self.unit
        yield from (known := units.readings(words, self.lexicon))
        if plain == "m":
            yield MINUTE
        if not known and all(self.lexicon.is_content(word) for word in plain.split()):
            yield units.noun(words, self.lexicon)
            if any(is_typo(plain, name, self.lexicon.code) for name in (own, own + "s")):
                yield self.unit
            for name in units.everyday_names(self.lexicon) if len(plain) > 3 else ():
                if len(name) > 3 and is_typo(plain, name, self.lexicon.code):
                    yield from units.readings(name, self.lexicon)

    def foreign_unit(self, words: str) -> Unit | None:
        plain, lexicon = unaccented(words), self.lexicon
        if not (lexicon.is_content(plain) or plain in ("m", "s", "d")) or len(plain.split()) > 2:
            return None
        known = [
            unit for unit in units.readings(words, lexicon) if unit.kind != "measure" or self.is_plainly(plain, unit)
        ]
        is_counted = self.unit is None or self.unit.kind == "noun"
        if known:
            # In "3 times a day", days are not what is counted.
            rate = rf"\b(?:{lexicon.sources['per']}) \w+"
            stated = re.sub(rate, "", f"{self.context.asked.cased} {self.context.cited.cased}")
            is_expected = self.unit is None and any(
                known[0] in units.readings(word, lexicon) for word in re.findall(r"[^\W\d]+|[%$€£]", stated)
            )
            return None if is_expected or (self.unit is None and not self.context.question) else known[0]
        is_plural_noun = lexicon.code == "en" and re.fullmatch(r"[a-z]{3,}(?<![su])s|people", plain)
        if is_plural_noun and self.unit and not (is_counted and stem(plain, lexicon.code) in self.context.asked_stems):
            return units.noun(plain, lexicon)
        return units.noun(plain, lexicon) if self.unit and self.is_an_unknown_unit(words) else None

    def is_an_unknown_unit(self, words: str) -> bool:
        """Whether what follows a number is a symbol or an abbreviation, and so a unit that could not be read."""
        plain = words.lower()
        if " " in words or "/" in words or self.lexicon.finds("padding", plain) or plain in ("x", "ish"):
            return False
        is_odd = words[1:] != plain[1:] or not is_word(plain, self.lexicon.code)
        return not words.isalpha() or (len(words) <= 4 and is_odd and plain not in self.context.asked_stems)

    def is_plainly(self, plain: str, unit: Unit) -> bool:
        """Whether the words really name this unit.

        Pint finds one in many ordinary words, such as "am" for attometres.
        """
        word = plain.split()[-1]
        is_everyday = (
            not units.everyday_names(self.lexicon).keys().isdisjoint({plain, word, stem(word, self.lexicon.code)})
        )
        is_spelt_out = len(word) > 3 and stem(word, "en").replace("metr", "meter") == stem(unit.name, "en")
        is_a_symbol = not is_word(word, self.lexicon.code) and not self.lexicon.finds("padding", word)
        return is_everyday or is_spelt_out or is_a_symbol or word in SYMBOLS_THAT_ARE_WORDS
