"""The words around a typed answer. "45 days is a myth" holds the key, and yet doesn't give it as the answer.

A model reads such a message beside the key's passage. It can put an answer in doubt, but never mark one.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from assessments.engine.fields.base import BaseField, Mark
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import NumberField
from assessments.engine.observations import Reading
from assessments.engine.thresholds import Thresholds
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.evidence import lead_of
from assessments.reading.explanation.languages import is_covered
from assessments.reading.message import Message
from assessments.reading.typed.quantities import Scale
from assessments.reading.typed.tokens import stem, tokens
from documents.encoders import entailer

# Of the messages that do give the key, nearly all get under a third of this.
CONTRADICTED = 0.15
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
    quotes, lexicon = [quote for each in readings.values() for quote in _quotes(each)], message.lexicon
    said = _after_corrections(message, quotes)
    known = {stem(token.form, lexicon.code) for text in (context.asked, context.cited) for token in tokens(text)}
    # The readers have weighed every other number already.
    is_left_over = any(
        (lexicon.is_content(token.word) or token.word in lexicon.words["weighty"])
        and not token.form[0].isdigit()
        and stem(token.form, lexicon.code) not in known
        for token in tokens(Message.of(_replaced(said, dict.fromkeys(quotes, " ")), context.language))
    )
    return said * is_left_over


def speaks_against(
    fields: Mapping[str, BaseField], readings: Mapping[str, Reading], said: str, context: QuestionContext
) -> bool:
    """Whether the passage contradicts what was said, though it doesn't contradict the bare answer."""
    # The model knows no conversions and no options' letters, so it is given the answers in the key's own words.
    plain: dict[str, str] = {}
    for name, reading in readings.items():
        plain |= _quotes(reading, fields[name], context)
    whole = Message.of(_replaced(said, plain), context.language)
    # Among the right items of a list, one remark weighs too little: "card and diary. A text is fine".
    last = whole.quote(*[(0, 0), *whole.clauses()][-1])
    is_a_remark = len(plain) > 1 and any(
        words in last and len(last.split()) > len(words.split()) + 2 for words in plain.values()
    )
    if all(
        _contradiction(context, text) < CONTRADICTED for text in dict.fromkeys([whole.original, *[last] * is_a_remark])
    ):
        return False
    return _contradiction_of_the_key(context, ", ".join(plain.values())) < CONTRADICTED


def _after_corrections(message: Message, quotes: list[str]) -> str:
    """The message without an opening that the learner took back or denied, as in "not 14, it's 28"."""
    first = min(message.original.rfind(quote) for quote in quotes)
    before, patterns = message.text[: sum(start < first for start, _ in message.places)], message.lexicon.patterns
    # One character more, for patterns that look at what follows them.
    ends = [found.end() for found in patterns["correction"].finditer(f"{before}0")]
    ends += [end for start, end in message.clauses() if end < len(before) and patterns["negator"].match(before, start)]
    return message.quote(max(ends, default=0), len(message.text))


def _is_right(field: BaseField, reading: Reading) -> bool:
    if reading.doubt:
        return False
    if isinstance(field, ListField):
        named = _quotes(reading).values()
        return set(named) <= set(field.key()) and (not field.ordered or field.in_order(dict.fromkeys(named, "")))
    return field.mark(reading, Mark(), Thresholds()).share == 1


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


def _contradiction(context: QuestionContext, answer: str) -> float:
    return entailer().judge([(context.passage, f"{lead_of(context.question)} {answer}")])[0].contradicts


_contradiction_of_the_key = lru_cache(maxsize=5000)(_contradiction)
