"""Which of the values in a message the learner stands by: not those denied, taken back or offered as one of several."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from assessments.engine.observations import Doubt, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.message import CLAUSE_END, TAKEN, Message
from assessments.reading.typed.tokens import content, stem

T = TypeVar("T")

# How far from a mention its clause is read. It bounds the work on a message with no punctuation.
REACH = 160
# More mentions than this are a list of guesses, whatever stands between them.
MOST_MENTIONS = 60


@dataclass(frozen=True)
class Mention(Generic[T]):
    start: int
    end: int
    value: T
    doubt: Doubt | None = None

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end


def lead_in(message: Message, start: int) -> str:
    """The words of the same clause before a place."""
    return CLAUSE_END.split(message.text[max(0, start - REACH) : start + 1])[-1][:-1]


def follow_on(message: Message, end: int) -> str:
    return CLAUSE_END.split(message.text[end : end + REACH])[0].strip()


def denial(message: Message, start: int) -> str | None:
    """The words between a mention and the negator that governs it, if one does."""
    patterns = message.lexicon.patterns
    before = patterns["not_negation"].sub(" ", lead_in(message, start)) + (
        "0" if message.text[start].isdigit() else "x"
    )
    negators = list(patterns["negator"].finditer(before))
    if not negators:
        return None
    between = before[negators[-1].end() : -1]
    doubted = patterns["doubt"].search(negators[-1][0]) or message.lexicon.opens("doubting", between.lstrip())
    return None if patterns["contrast"].search(between + "0") and not doubted else between


def is_denied(message: Message, mention: Mention[T], context: QuestionContext) -> bool:
    between = denial(message, mention.start)
    if between is not None:
        return not _echoes_a_prohibition(lead_in(message, mention.start), between, context)
    if message.lexicon.lists("what_is", lead_in(message, mention.start).strip()):
        return True
    after = follow_on(message, mention.end)
    if re.match(rf"\s*\?\s*(?:{message.lexicon.sources['refusal']})\b", message.text[mention.end : mention.end + 12]):
        return True
    refusal = rf"\s*[?,]\s*(?:{message.lexicon.sources['no']})\W*$"
    if message.lexicon.code != "en" and re.match(refusal, message.text[mention.end : mention.end + REACH]):
        return True
    return bool(message.lexicon.patterns["denied_after"].match(after)) and not is_negative(context.asked)


def is_negative(message: Message) -> bool:
    patterns = message.lexicon.patterns
    return bool(patterns["negator"].search(patterns["not_negation"].sub(" ", message.text)))


def _echoes_a_prohibition(before: str, between: str, context: QuestionContext) -> bool:
    """Whether a negation only echoes the question: asked what must never be used, "never the lift" names it."""
    lexicon = context.asked.lexicon
    verbs = [word for word in re.findall(r"\w+", between) if word not in lexicon.words["articles"]]
    asked = {stem(word, lexicon.code) for word in re.findall(r"\w+", context.asked.text)}
    if verbs and is_negative(context.asked) and stem(verbs[0], lexicon.code) in asked:
        return True
    only_forbids = not lexicon.finds("negator", lexicon.patterns["prohibition"].sub(" ", f"{before}x"))
    return asks_what_is_forbidden(context) and only_forbids and not lexicon.opens("doubting", between.lstrip())


def asks_what_is_forbidden(context: QuestionContext) -> bool:
    """Whether the question's own clause forbids. "If you can't reach them, who do you call?" does not."""
    asked, patterns = context.asked, context.asked.lexicon.patterns
    clauses = [asked.text[start:end] for start, end in asked.clauses()]
    main = next((each for each in reversed(clauses) if not patterns["condition"].match(each)), "")
    main = patterns["not_negation"].sub(" ", patterns["condition"].split(main)[0])
    return bool(patterns["prohibition"].search(main) or patterns["forbidden"].search(main))


def gap(message: Message, first: Mention[T], second: Mention[T]) -> str:
    # One character more, for patterns that look at what follows them.
    return message.text[first.end : second.start] + ("0" if message.text[second.start].isdigit() else " ")


def stood_by(message: Message, mentions: Sequence[Mention[T]], context: QuestionContext) -> list[Mention[T]]:
    """The mentions that are neither denied nor replaced by a later correction."""
    held: list[Mention[T]] = []
    for mention in mentions:
        if is_denied(message, mention, context):
            held = [earlier for earlier in held if earlier.value != mention.value]
            continue
        if held and is_correction(message, gap(message, held[-1], mention)):
            held.pop()
        held.append(mention)
    return held


def is_correction(message: Message, between: str) -> bool:
    rest, corrections = message.lexicon.patterns["correction"].subn(" ", between)
    return (corrections > 0 or bool(re.search(r"[.,\s]\s*\*.$", between))) and not message.lexicon.finds(
        "alternative", rest
    )


def _is_taken_back(message: Message, mention: Mention[T]) -> bool:
    """Whether the learner withdraws a mention with nothing in its place, as in "30... no wait, that's wrong"."""
    return message.lexicon.finds("withdrawn", message.text[mention.end :])


def single(message: Message, mentions: Sequence[Mention[T]], context: QuestionContext) -> Mention[T] | Doubt:
    """The one value that the learner stands by, or why there is none."""
    if len(mentions) > MOST_MENTIONS:
        return "hedged"
    held = stood_by(message, mentions, context)
    if not held or _is_taken_back(message, held[-1]):
        return "negated" if mentions else "missing"
    if len({mention.value for mention in held}) > 1:
        return "hedged"
    if not message.lexicon.native and not is_bare(message, held, context):
        return "imprecise"
    return next((mention.doubt for mention in held if mention.doubt), None) or held[-1]


def is_bare(message: Message, mentions: Sequence[Mention[T]], context: QuestionContext) -> bool:
    rest = content(message.without(mention.span for mention in mentions))
    return all(stem(token.form, message.lexicon.code) in context.asked_stems for token in rest)


def is_offered_with_another(message: Message, mention: Mention[T]) -> bool:
    """Whether an "or" after a mention makes it one of several, even if the other is nothing that we know."""
    alternative = message.lexicon.patterns["alternative"]
    after = message.text[mention.end : mention.end + REACH].split(TAKEN)[0]
    marker = alternative.match(after.lstrip(" ,.?(-"))
    rest = after.lstrip(" ,.?(-")[marker.end() :] if marker else ""
    return bool(re.search(r"\w", rest)) and not message.lexicon.opens("or_so", rest.lstrip())


def as_reading(message: Message, chosen: "Mention[str] | Mention[bool] | Doubt") -> Reading:
    if isinstance(chosen, str):
        return Reading(doubt=chosen)
    return Reading(value=chosen.value, quote=message.quote(*chosen.span))
