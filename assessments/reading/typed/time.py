"""Reading time fields. Only the learner's words or the question can tell am from pm: never the key or its passage."""

import re
from dataclasses import replace
from itertools import pairwise

from assessments.engine.fields.time import TimeField, standard
from assessments.engine.observations import Doubt, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message
from assessments.reading.typed import clock, stance
from assessments.reading.typed.registry import FieldReader
from assessments.reading.typed.stance import Mention
from coaching.core.text import Span

BOUNDS = {
    "before": r"\b(?:before|b4|(?<!no )(?:earlier|sooner) than|prior to|almost|nearly|vor|avant|antes de(?: las?)?"
    r"|antes d[ao]s?|przed(?: godzina)?|قبل(?: الساعه)?)|<",
    "after": r"\b(?:after|(?<!no )later than|gone|nach|après|después de(?: las?)?"
    r"|depois d[ao]s?|apos(?: as?)?|po(?: godzinie)?|بعد(?: الساعه)?)|>",
}
# The part of the day must be that of the time asked for, as it is not in "When does a shift end that starts at night?"
ASKS_WITHIN = re.compile(
    r"(?:(?:at|by|from|until) )?(?:when|what time) "
    r"(?:(?:do|does|is|are|must|should|can|will) (?:[\w'-]+ ){1,4}(?=[\w ]+\?$))?"
    r"(?=(?:in the|each|every|at) \w+(?:\?| (?:do|does|is|are|must|should|can|will) ))"
)
SECOND_THOUGHT = re.compile(r"\b(?:and|or|if|that|which|who|for|before|after|when|what)\b|\?.")


def _read(field: TimeField, message: Message, context: QuestionContext) -> tuple[Reading, list[Span]]:
    found = clock.times(message, bare=True)
    message = _without_stops(message, found)
    part = _part_asked_about(context.asked)
    settled = [_settle_am_pm(part, each) for each in found] if part else found
    chosen = stance.single(message, _without_echoes(message, settled, context), context)
    if not isinstance(chosen, str):
        chosen = _doubt_about(chosen, message, found, context) or chosen
    return stance.as_reading(message, chosen), [each.span for each in found]


def _without_stops(message: Message, found: list[Mention[str]]) -> Message:
    """Blanks the full stops in "p.m.", so that they end no clause and "not 5 p.m. or 6 p.m." denies both."""
    chars = list(message.cased)
    for each in found:
        chars[each.start : each.end] = re.sub(r"\.(?!\d)", " ", message.cased[each.start : each.end])
    return replace(message, cased="".join(chars))


def _part_asked_about(question: Message) -> str | None:
    text = question.text.strip()
    opening = ASKS_WITHIN.match(text)
    if not opening or SECOND_THOUGHT.search(re.sub(r"when|what", "", text, count=1)):
        return None
    part = clock.PART.match(text, opening.end())
    return part.lastgroup if part else None


def _settle_am_pm(part: str, mention: Mention[str]) -> Mention[str]:
    """Settles am or pm from the part of the day that the question asks about.

    Asked about the morning, "12:30" may be a guess at lunchtime, so it stays in doubt.
    """
    if not mention.value.endswith(clock.EITHER) or (part == "morning" and mention.value.startswith("12")):
        return mention
    minutes = int(mention.value[:2]) * 60 + int(mention.value[3:5])
    fitting = [time for time in (standard(minutes), standard(minutes + clock.NOON)) if clock.is_in(part, time)]
    return replace(mention, value=fitting[0], doubt=None) if fitting else mention


def _without_echoes(message: Message, found: list[Mention[str]], context: QuestionContext) -> list[Mention[str]]:
    """Drops times that only repeat the question, unless there is a range, a hedge, a correction or no other time."""
    for first, second in pairwise(found):
        between = stance.gap(message, first, second)
        is_joined = re.fullmatch(rf" *{clock.JOINT} *0?", between)
        if is_joined or message.lexicon.finds("alternative", between) or stance.is_correction(message, between):
            return found
    asked = {each.value for each in clock.times(context.asked)}
    return [each for each in found if each.value not in asked] or found


def _doubt_about(
    chosen: Mention[str], message: Message, found: list[Mention[str]], context: QuestionContext
) -> Doubt | None:
    if stance.is_offered_with_another(message, chosen) or stance.lead_in(message, chosen.start).endswith("between "):
        return "hedged"
    # As in "5:30 am/pm", or "5:30 am, sorry, pm".
    rest = message.without(each.span for each in found)
    for part in clock.PART.finditer(rest.text):
        is_a_word = not re.search(r"(?:\w|\bi )$", rest.text[max(0, part.start() - 3) : part.start()])
        is_at_odds = is_a_word and not clock.is_in(str(part.lastgroup), chosen.value)
        if is_at_odds and not stance.is_denied(message, Mention(*part.span(), ""), context):
            return "hedged"
    bound = _bound_on(message, chosen)
    return "imprecise" if bound and not _is_how_it_is_put(bound, context) else None


def _bound_on(message: Message, mention: Mention[str]) -> str | None:
    before = stance.lead_in(message, mention.start)
    return next(
        (name for name, words in BOUNDS.items() if re.search(rf"(?:{words})(?: about| around)? ?$", before)), None
    )


def _is_how_it_is_put(bound: str, context: QuestionContext) -> bool:
    in_passage = any(_bound_on(context.cited, each) == bound for each in clock.times(context.cited))
    return in_passage or bool(re.search(rf"(?:{BOUNDS[bound]}) (?:what|which|when)\b", context.asked.text))


def _stated(field: TimeField, passage: Message) -> set[str]:
    """The key, if the passage states it.

    A document's "10:30" or "8:00" is taken as it stands, on the 24-hour clock.
    """
    # "From 9 to 5 pm" states its end.
    ranges = [each for each in clock.times(passage) if each.doubt == "hedged"]
    passage = passage.without((each.start, each.start + each.value.index("to") + 2) for each in ranges)
    written = {
        each.value.removesuffix(clock.EITHER)
        for each in clock.times(passage)
        if not each.doubt or re.search(r"\d[:.h]\d", passage.text[each.start : each.end])
    }
    return set(field.key()) if field.expect in written else set()


READER = FieldReader(_read, order=15, values=clock.times, stated=_stated)
