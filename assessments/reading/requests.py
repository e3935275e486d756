"""Messages that are not answers: giving up, asking to hear it again, and asking for a person."""

import re
from collections.abc import Sequence
from functools import cache

from assessments.engine.observations import Request
from assessments.reading.context import QuestionContext
from assessments.reading.lexicon import Lexicon
from assessments.reading.message import Message, pieces_between, unaccented
from assessments.reading.typed.tokens import stem, stems
from coaching.core.text.plain import Span

BY_PRECEDENCE: tuple[Request, ...] = ("human", "repeat", "give_up")
LONGEST_REQUEST = 200


def read_request(
    message: Message, answers: Sequence[Span] = (), context: QuestionContext | None = None
) -> tuple[Request | None, Message]:
    """The request, and the message without it. A clause that is itself one of `answers` (a "skip") asks nothing."""
    found: dict[Request, list[Span]] = {}
    for start, end in _clauses(message):
        if end - start > LONGEST_REQUEST or any(a <= start and end <= b for a, b in answers):
            continue
        clause = message.text[start:end].strip("\"'*_ ")
        kinds = [kind for kind in BY_PRECEDENCE if _pattern(message.lexicon, kind).fullmatch(clause)]
        if "human" in kinds and not _is_about_this_test(clause, message.lexicon, context):
            kinds.remove("human")
        if kinds:
            found.setdefault(kinds[0], []).append((start, end))
    rest = message.without(span for spans in found.values() for span in spans)
    if "give_up" in found and _goes_on_to_guess(rest, found["give_up"][-1][1]):
        del found["give_up"]
    return next((kind for kind in BY_PRECEDENCE if kind in found), None), rest


def _clauses(message: Message) -> list[Span]:
    joint = re.compile(r" (?=(?:but|and i|maybe|perhaps) )")
    return [(at + a, at + b) for at, end in message.clauses() for a, b in pieces_between(joint, message.text[at:end])]


def _is_about_this_test(clause: str, lexicon: Lexicon, context: QuestionContext | None) -> bool:
    """Whether a person is wanted for the test, and not for the work that it is about, such as checking a harness."""
    wish = lexicon.patterns["reason"].split(clause)[0]
    rest = lexicon.patterns["padding"].sub(" ", lexicon.patterns["person"].sub(" ", wish))
    if lexicon.finds("for_another", wish) or not stems(Message.of(rest, lexicon.code)) <= _test_stems(lexicon):
        return False
    # Where the document itself says to turn to someone, so does a right answer.
    may_be_the_answer = context and lexicon.finds("person", context.cited.text)
    return not may_be_the_answer or lexicon.finds("this_test", wish)


@cache
def _test_stems(lexicon: Lexicon) -> set[str]:
    return {stem(unaccented(word), lexicon.code) for word in lexicon.words["requesting"]}


def _goes_on_to_guess(message: Message, after: int) -> bool:
    return message.lexicon.finds("guessing", message.text[after:])


@cache
def _pattern(lexicon: Lexicon, kind: Request) -> re.Pattern[str]:
    padding = lexicon.sources["padding"]
    return re.compile(rf"(?:(?:{padding}) ){{0,4}}(?:{lexicon.sources[kind]})(?: (?:{padding})){{0,4}}")
