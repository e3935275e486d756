"""Telling a correction of the last answer from an answer to this question.

Nothing here turns on whether an answer is right, or a learner could use it to try answers for free.
"""

import re

from assessments.engine.fields import FREE_TEXT
from assessments.engine.nodes.strict import StrictNode
from assessments.reading.context import QuestionContext
from assessments.reading.message import TAKEN, Message, pieces_between
from assessments.reading.requests import read_request
from assessments.reading.typed.node import read_typed
from assessments.reading.typed.tokens import content

STARRED = re.compile(r"^\s*\*(?!.*\*)|^[^*]*\w\*\s*$")
LONGEST_BARE_ANSWER = 5


def surely_corrects(message: Message) -> bool:
    meant = message.lexicon.patterns["meant"].search(message.text)
    return meant is not None and not content(_without_markers(message).without([(meant.start(), len(message.text))]))


def may_correct(message: Message) -> bool:
    """Whether it is a word such as "sorry", or a star, and a bare answer."""
    opening = re.sub(rf"^\W*(?:(?:{message.lexicon.sources['no']}|o+h|a+h)\W+)?", "", message.text)
    patterns = message.lexicon.patterns
    is_marked = patterns["slip"].match(opening) or patterns["last_question"].search(message.text)
    is_bare = 0 < len(new_answer(message).split()) <= LONGEST_BARE_ANSWER
    return bool(is_marked or STARRED.match(message.text)) and is_bare and read_request(message)[0] is None


def new_answer(message: Message) -> str:
    """The learner's own words, without those that say that they are a correction."""
    rest = _without_markers(message)
    pieces = [rest.quote(*span).strip(" ,:;*!") for span in pieces_between(re.compile(TAKEN), rest.text)]
    answers = [each for each in reversed(pieces) if re.search(r"\w", each)]
    return re.sub(r"^[.–—-]+\s", "", next(iter(answers), ""))


def could_answer(text: str, node: StrictNode, context: QuestionContext) -> bool:
    """Whether a bare answer is of the kind that the question asks for."""
    message = Message.of(text, context.language)
    readings = read_typed(node.fields, message, context, list(node.fields))
    has_words = any(token.form.isalpha() for token in content(message))
    return any(
        has_words if field.type in FREE_TEXT else readings[name].doubt is None for name, field in node.fields.items()
    )


def _without_markers(message: Message) -> Message:
    """Drops the markers that stand at either end. One in the middle, as in "I meant wait outside", is the answer's."""
    patterns, text = message.lexicon.patterns, message.text
    named = [found.span() for found in patterns["last_question"].finditer(text)]
    meant = patterns["meant"].search(text)
    slips = [
        found.span()
        for found in patterns["slip"].finditer(text)
        if (
            found.end() <= meant.start()
            if meant
            else not content(message.without([*named, (found.start(), len(text))]))
        )
        or not re.search(r"\w", text[found.end() :])
    ]
    return message.without([*named, *slips, *([meant.span()] if meant else [])])
