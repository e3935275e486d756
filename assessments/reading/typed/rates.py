"""What a quantity is given per. "40 hours a day" is not the 40 hours a week that a question asks for."""

import re
from collections.abc import Callable
from functools import cache

from assessments.reading.context import QuestionContext
from assessments.reading.lexicon import Lexicon, table
from assessments.reading.message import Message
from assessments.reading.phrase_patterns import any_of
from assessments.reading.typed import stance, units
from assessments.reading.typed.tokens import stem, tokens
from coaching.core.text.plain import Span

# By their names in the lexicons' tables.
INTERVALS = ("hour", "day", "week", "fortnight", "month", "quarter", "year")
PERIODS = {*INTERVALS, "minute", "second"}


@cache
def frequency(lexicon: Lexicon) -> re.Pattern[str]:
    """Matches what makes the number before it a frequency, as "times a week" does."""
    names = {*INTERVALS, *(name for name, unit in units.everyday_names(lexicon).items() if unit in INTERVALS)}
    words, periods = lexicon.sources, any_of(name for name in names if len(name) > 2)
    intervals = any_of(table("intervals", lexicon.code))
    return re.compile(rf" ?(?:(?:x|{words['times']}) )?(?:(?:(?:{words['per']}) |/ ?)(?:{periods})|{intervals})\b")


def has_another_rate(
    message: Message, span: Span, context: QuestionContext, key_spans: Callable[[], list[Span]]
) -> bool:
    """Whether the learner gives a rate that neither the question has, nor the passage where it states the key."""
    if not (given := set().union(*_rates_at(message, *span))):
        return False
    # A passage may give two rates in one clause, so the one that is next to the key counts.
    stated = [_rates_at(context.cited, *each) for each in key_spans()]
    cited = {rate for attached, nearby in stated for rate in attached or nearby}
    return not given <= _names_in(context.asked) | (cited or _names_in(context.cited))


def _rates_at(message: Message, start: int, end: int) -> tuple[set[str], set[str]]:
    """What directly follows a quantity after "per" or the like, and any period that is given so in the same clause."""
    lexicon, after = message.lexicon, stance.follow_on(message, end)
    per = rf"(?:(?<![\w'])(?:{lexicon.sources['per']}) |/ ?)(?:(?:{lexicon.sources['before_period']}) )?([^\W\d]+)"
    # What comes after another number is that one's rate.
    clause = " . ".join(re.split(r"\d", side)[0] for side in (stance.lead_in(message, start), after))
    attached = [word for word in re.findall(f"^{per}", after) if lexicon.is_content(word) or len(word) == 1]
    named = [*re.findall(per, clause), *set(clause.split()) & table("intervals", lexicon.code).keys()]
    # "A second" is mostly an ordinal.
    periods = [word for word in named if word not in lexicon.words["ordinals"]]
    return {_name_of(word, message) for word in attached}, {_name_of(word, message) for word in periods} & PERIODS


def _names_in(text: Message) -> set[str]:
    return {_name_of(token.word, text) for token in tokens(text)}


def _name_of(word: str, message: Message) -> str:
    others = table("intervals", message.lexicon.code) | table("periods", message.lexicon.code)
    plain = others.get(word) or units.everyday_names(message.lexicon).get(word)
    return plain or (word if word in PERIODS else stem(word, message.lexicon.code))
