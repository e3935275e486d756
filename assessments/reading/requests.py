"""Messages that are not answers: giving up, asking to hear it again, and asking for a person."""

import re
from collections.abc import Sequence
from functools import cache

from assessments.engine.observations import Request
from assessments.reading.lexicon import Lexicon
from assessments.reading.message import Message, pieces_between
from coaching.core.text import Span

BY_PRECEDENCE: tuple[Request, ...] = ("human", "repeat", "give_up")
LONGEST_REQUEST = 200


def read_request(message: Message, answers: Sequence[Span] = ()) -> tuple[Request | None, Message]:
    """The request, and the message without it. A clause that is itself one of `answers` (a "skip") asks nothing."""
    found: dict[Request, list[Span]] = {}
    for start, end in _clauses(message):
        if end - start > LONGEST_REQUEST or any(a <= start and end <= b for a, b in answers):
            continue
        clause = message.text[start:end].strip("\"'*_ ")
        if kind := next((kind for kind in BY_PRECEDENCE if _pattern(message.lexicon, kind).fullmatch(clause)), None):
            found.setdefault(kind, []).append((start, end))
    rest = message.without(span for spans in found.values() for span in spans)
    if "give_up" in found and _goes_on_to_guess(rest, found["give_up"][-1][1]):
        del found["give_up"]
    return next((kind for kind in BY_PRECEDENCE if kind in found), None), rest


def _clauses(message: Message) -> list[Span]:
    joint = re.compile(r" (?=(?:but|and i|maybe|perhaps) )")
    return [(at + a, at + b) for at, end in message.clauses() for a, b in pieces_between(joint, message.text[at:end])]


def _goes_on_to_guess(message: Message, after: int) -> bool:
    return message.lexicon.finds("guessing", message.text[after:])


@cache
def _pattern(lexicon: Lexicon, kind: Request) -> re.Pattern[str]:
    padding = lexicon.sources["padding"]
    return re.compile(rf"(?:(?:{padding}) ){{0,4}}(?:{lexicon.sources[kind]})(?: (?:{padding})){{0,4}}")
