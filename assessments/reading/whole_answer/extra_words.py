"""The words around a typed answer. "45 days is a myth" holds the key, and yet doesn't give it as the answer.

The models read such a message beside the key's passage. They can put an answer in doubt, but never mark one.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from assessments.engine.fields.base import BaseField, Mark
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import NumberField
from assessments.engine.observations import Reading
from assessments.engine.thresholds import Thresholds
from assessments.reading.claims import lead_of
from assessments.reading.context import QuestionContext
from assessments.reading.languages import is_covered
from assessments.reading.message import Message
from assessments.reading.scoring import heads
from assessments.reading.scoring.chances import log_odds
from assessments.reading.typed.quantities import Scale
from assessments.reading.typed.stance import is_negative
from assessments.reading.typed.tokens import stem, tokens
from assessments.reading.whole_answer.evidence import close_readings
from assessments.reading.whole_answer.parts import pieces_of
from assessments.reading.whole_answer.weighing import FaultFinder
from coaching.core.text.plain import sentences
from documents.encoders import Models

# From this chance that the words around a right answer undo it, the answer is unclear.
MISLEADING = 0.15
# A yes or no is read from the whole message already.
CHECKED = ("number", "integer", "date", "time", "term", "list", "choice")


def unaccounted(
    fields: Mapping[str, BaseField], readings: Mapping[str, Reading], message: Message, context: QuestionContext
) -> str:
    """The message, if it gives only right answers and also says something that nothing accounts for. Else empty."""
    if not (readings and context.passage and is_covered(context.language)):
        return ""
    if not all(fields[name].type in CHECKED and _is_right(fields[name], each) for name, each in readings.items()):
        return ""
    quotes = [quote for each in readings.values() for quote in _quotes(each)]
    said = _after_corrections(message, quotes)
    rest = _replaced(said, dict.fromkeys(quotes, " "))
    if any(isinstance(field, ListField) and field.ordered for field in fields.values()):
        # The list's reader has weighed these words already.
        rest = message.lexicon.patterns["done_after"].sub(" ", rest)
    return said if words_left_over(rest, context) else ""


def words_left_over(text: str, context: QuestionContext, key: Sequence[str] = ()) -> list[str]:
    """The telling words that are not the question's, the key's or the passage's. A ban's words account for nothing."""
    lexicon = context.asked.lexicon
    cited = (Message.of(each, context.language) for each in sentences(context.passage))
    stated = [context.asked, *(each for each in cited if not is_negative(each))]
    stated += [Message.of(line, context.language) for line in key]
    known = {stem(token.form, lexicon.code) for each in stated for token in tokens(each)}
    # The readers have weighed every other number already.
    return [
        token.word
        for token in tokens(Message.of(text, context.language))
        if (lexicon.is_content(token.word) or token.word in lexicon.words["weighty"])
        and not token.form[0].isdigit()
        and stem(token.form, lexicon.code) not in known
    ]


def mark_of(field: BaseField, reading: Reading) -> Mark:
    return field.mark(reading, Mark(), Thresholds())


def earns_credit(field: BaseField, reading: Reading) -> bool:
    return not reading.doubt and mark_of(field, reading).share > 0


def chance_of_misleading(
    fields: Mapping[str, BaseField],
    readings: Mapping[str, Reading],
    said: str,
    context: QuestionContext,
    models: Models,
) -> float:
    """The chance that a person would not credit the answer, for the words around it."""
    # The models know no conversions and no options' letters, so they are given the answers in the key's own words.
    plain: dict[str, str] = {}
    for name, reading in readings.items():
        plain |= _quotes(reading, fields[name], context)
    key, finder = ", ".join(plain.values()), FaultFinder(heads.shipped("whole_answers"), "misleading")
    return max(
        finder.chance(
            close_readings(context.question, piece, sentences(context.passage), models),
            **against(context, piece, key, models),
        )
        for piece in pieces_of(_replaced(said, plain))
    )


def against(context: QuestionContext, said: str, key: str, models: Models) -> dict[str, float]:
    """The log-odds that the passage contradicts what was said, and the bare key, which a model may well misread."""
    return {
        "against_the_answer": log_odds(_contradiction(context, said, models), 1e-4),
        "against_the_key": log_odds(_contradiction(context, key, models), 1e-4),
    }


def _after_corrections(message: Message, quotes: list[str]) -> str:
    """The message without an opening that the learner took back or denied, as in "not 14, it's 28"."""
    first = min(message.original.rfind(quote) for quote in quotes)
    before, patterns = message.text[: sum(start < first for start, _ in message.places)], message.lexicon.patterns
    # One character more, for patterns that look at what follows them.
    ends = [found.end() for found in patterns["correction"].finditer(f"{before}0")]
    ends += [end for start, end in message.clauses() if end < len(before) and patterns["negator"].match(before, start)]
    return message.quote(max(ends, default=0), len(message.text))


def _is_right(field: BaseField, reading: Reading) -> bool:
    # A term in other words was weighed with all that stands around it.
    if reading.doubt or reading.meaning:
        return False
    if isinstance(field, ListField):
        named = _quotes(reading).values()
        return set(named) <= set(field.key()) and (not field.ordered or field.in_order(dict.fromkeys(named, "")))
    return mark_of(field, reading).share == 1


def _quotes(reading: Reading, field: BaseField | None = None, context: QuestionContext | None = None) -> dict[str, str]:
    """The learner's words for each thing that was read, with the key's words for it."""
    if reading.items:
        return {item.quote: item.value for item in reading.items}
    words = str(reading.value) if field and field.type == "term" else reading.quote
    if isinstance(field, NumberField) and context:
        cited = (each for each in Scale(field, context).quantities(context.cited) if field.accepts(each.value))
        words = next((context.cited.quote(*each.span) for each in cited), words)
    return {reading.quote: words}


def _replaced(text: str, words: Mapping[str, str]) -> str:
    quotes = "|".join(map(re.escape, sorted(filter(None, words), key=len, reverse=True)))
    return re.sub(rf"(?<![^\W\d])(?:{quotes})(?![^\W\d])", lambda found: words[found[0]], text) if quotes else text


@lru_cache(maxsize=5000)
def _contradiction(context: QuestionContext, answer: str, models: Models) -> float:
    return models.entailer.judge([(context.passage, f"{lead_of(context.question)} {answer}")])[0].contradicts
