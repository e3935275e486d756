"""Reading a yes or a no that is said outright. One that is only implied is for `meaning.yes_or_no`."""

import itertools
import re
from collections.abc import Iterator

from assessments.engine.fields.boolean import BooleanField
from assessments.engine.observations import Reading
from assessments.reading.context import QuestionContext
from assessments.reading.lexicon import Lexicon
from assessments.reading.message import Message
from assessments.reading.typed import stance
from assessments.reading.typed.registry import FieldReader
from assessments.reading.typed.stance import Mention
from coaching.core.text.plain import Span


def _read(field: BooleanField, message: Message, context: QuestionContext) -> tuple[Reading, list[Span]]:
    found = list(outright(message))
    spans = [mention.span for mention in found]
    rest = message.without(spans)
    if message.lexicon.finds("unsure", rest.text) and (not spans or _is_wavering(rest)):
        return Reading(doubt="hedged"), spans
    corrected = [
        later
        for earlier, later in itertools.pairwise(found)
        if stance.is_correction(message, stance.gap(message, earlier, later))
    ]
    held = found[found.index(corrected[-1]) :] if corrected else found
    if len({mention.value for mention in held}) > 1 or (held and _mentions_the_other(rest, held[0].value)):
        return Reading(doubt="hedged"), spans
    return stance.as_reading(message, held[0] if held else "missing"), spans


def _any_of(lexicon: Lexicon, *names: str) -> str:
    return "|".join(lexicon.sources[name] for name in names)


def _is_wavering(rest: Message) -> bool:
    """Whether the message has a clause of nothing but doubt, as in "yes, maybe". "Not sure" takes nothing back."""
    lexicon = rest.lexicon
    opening = "|".join([_any_of(lexicon, "or", "contrast"), *lexicon.words["pronouns"]])
    doubt = rf"(?:(?:{opening}) )*(?:{lexicon.sources['unsure']})(?: (?:{lexicon.sources['negator']}))?"
    clauses = (rest.text[start:end] for start, end in rest.clauses())
    return any(re.fullmatch(doubt, clause) and not lexicon.finds("certain", clause) for clause in clauses)


def _mentions_the_other(rest: Message, value: bool) -> bool:
    """Whether the other answer is joined on, as in "yes or no" and "yes it looks fine but no"."""
    lexicon = rest.lexicon
    joints, other = (
        _any_of(lexicon, "alternative", "conjunction", "contrast"),
        lexicon.sources["no" if value else "yes"],
    )
    is_left_open = re.search(
        rf"\x01,? (?:{lexicon.sources['or']})(?: (?:{lexicon.sources['negator']}))?\W*$", rest.text
    )
    ending = rf"\s*(?:[.,!?\x01]|$|(?:{_any_of(lexicon, 'yes', 'no')})\b)"
    return bool(is_left_open or re.search(rf"(?:\b(?:{joints}) |[/\x01] ?)(?:{other}){ending}", rest.text))


def outright(message: Message) -> Iterator[Mention[bool]]:
    """Finds each yes or no that opens a clause. "No" before a noun is not one: "no exceptions"."""
    lexicon = message.lexicon
    joints = _any_of(lexicon, "contrast", "alternative", "conjunction", "padding", "correction")
    follower = "|".join(
        [*lexicon.words["pronouns"], *lexicon.words["articles"], joints, _any_of(lexicon, "yes", "no", "negator")]
    )
    opening = rf"(?:(?:{_any_of(lexicon, 'padding', 'before_an_answer')}) ){{0,4}}?"
    for start, end in message.clauses():
        clause = message.text[start:end]
        for value, name in ((False, "no"), (True, "yes")):
            match = re.match(
                rf"[\"'*_ ]*{opening}({lexicon.sources[name]})(?=\W*$| (?:{follower})\b(?<!no one))", clause
            )
            if match and not (value and lexicon.opens("negator", clause[match.end() + 1 :] + " x")):
                yield Mention(start + match.start(1), start + match.end(1), value)
                break


READER = FieldReader(_read, order=30)
