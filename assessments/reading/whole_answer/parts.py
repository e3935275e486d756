"""Cutting an answer into clauses, and into pieces that a model can read at once."""

import re

from assessments.reading.message import Message, pieces_between
from coaching.core.text.plain import Span, sentence_spans

WORDS_AT_ONCE = 80
WORD = re.compile(r"\S{1,40}")


def clauses_of(text: str, language: str) -> list[Span]:
    """Where each stands in the text. "Or" joins none, since a "never" before it reaches across."""
    message = Message.of(text, language)
    joints = "|".join(message.lexicon.sources[each] for each in ("conjunction", "contrast"))
    joint = re.compile(rf"(?<![\w'])(?:{joints})(?![\w'])")
    return [
        (message.places[at + start][0], message.places[at + end - 1][1])
        for at, stop in message.clauses()
        for start, end in pieces_between(joint, message.text[at:stop])
    ]


def pieces_of(text: str) -> list[str]:
    """Runs of whole sentences. One that is too long is cut with an overlap, so that no act is cut in two."""
    pieces: list[Span] = []
    for start, end in sentence_spans(text):
        words = [found.span() for found in WORD.finditer(text, start, end)]
        if pieces and len(WORD.findall(text, pieces[-1][0], end)) <= WORDS_AT_ONCE:
            pieces[-1] = (pieces[-1][0], end)
            continue
        for first in range(0, max(1, len(words) - WORDS_AT_ONCE // 4), WORDS_AT_ONCE * 3 // 4):
            pieces.append((words[first][0], words[first : first + WORDS_AT_ONCE][-1][1]))
    return list(dict.fromkeys(text[start:end] for start, end in pieces))
