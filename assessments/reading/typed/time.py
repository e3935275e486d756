"""Reading time fields. Only the learner's words or the question can tell am from pm: never the key or its passage."""

import re
from dataclasses import replace
from itertools import pairwise

from assessments.engine.fields.time import TimeField, standard
from assessments.engine.observations import Doubt, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message
from assessments.reading.typed import clock, day_parts, stance
from assessments.reading.typed.clock_notation import uses_24_hours
from assessments.reading.typed.registry import FieldReader
from assessments.reading.typed.stance import Mention
from coaching.core.text.plain import Span

BOUNDS = {"earlier": "<", "later": ">"}


def _read(field: TimeField, message: Message, context: QuestionContext) -> tuple[Reading, list[Span]]:
    found = clock.times(message, bare=True)
    message = _without_stops(message, found)
    part = _part_asked_about(context.asked)
    settled = [_settle_am_pm(part, each) for each in found] if part else found
    settled = [_doubt_if_asked_later(message, each, context.asked, field) for each in settled]
    chosen = stance.single(message, _without_echoes(message, settled, context), context)
    spans, held = [each.span for each in found], stance.stood_by(message, settled, context)
    if chosen == "imprecise" and held and held[-1].value.endswith(clock.EITHER):
        return Reading(doubt="am_or_pm", suggestions=_both_ways(held[-1].value, message)), spans
    if not isinstance(chosen, str):
        chosen = _doubt_about(chosen, message, found, context) or chosen
    return stance.as_reading(message, chosen), spans


def _both_ways(time: str, message: Message) -> tuple[str, str]:
    hour, minute = int(time[:2]) % 12, time[3:5]
    if message.lexicon.code == "en":
        return f"{hour or 12}:{minute} am", f"{hour or 12}:{minute} pm"
    return f"{hour:02}:{minute}", f"{hour + 12}:{minute}"


def _without_stops(message: Message, found: list[Mention[str]]) -> Message:
    """Blanks the full stops in "p.m.", so that they end no clause and "not 5 p.m. or 6 p.m." denies both."""
    chars = list(message.cased)
    for each in found:
        chars[each.start : each.end] = re.sub(r"\.(?!\d)", " ", message.cased[each.start : each.end])
    return replace(message, cased="".join(chars))


def _part_asked_about(question: Message) -> str | None:
    text, lexicon = question.text.strip(), question.lexicon
    opening = re.match(lexicon.sources["asks_within"], text)
    # The question's own "when" is one of these words.
    if not opening or len(lexicon.patterns["second_thought"].findall(text)) > 1 or "?" in text[:-1]:
        return None
    part = day_parts.pattern(lexicon).match(text, opening.end())
    return part.lastgroup if part else None


def _settle_am_pm(part: str, mention: Mention[str]) -> Mention[str]:
    """Settles am or pm from the part of the day that the question asks about.

    Asked about the morning, "12:30" may be a guess at lunchtime, so it stays in doubt.
    """
    if not mention.value.endswith(clock.EITHER) or (part == "morning" and mention.value.startswith("12")):
        return mention
    minutes = int(mention.value[:2]) * 60 + int(mention.value[3:5])
    fitting = [time for time in (standard(minutes), standard(minutes + clock.NOON)) if day_parts.is_in(part, time)]
    return replace(mention, value=fitting[0], doubt=None) if fitting else mention


def _doubt_if_asked_later(message: Message, mention: Mention[str], question: Message, field: TimeField) -> Mention[str]:
    """A learner may mean 18:00 by "6 Uhr", even where the 24-hour clock is usual.

    So it is asked about, whatever its hour, wherever the question or the key is about the later half of the day.
    """
    if mention.doubt or not uses_24_hours(message.lexicon) or not "01" <= mention.value < "12":
        return mention
    words = message.text[mention.start : mention.end]
    if re.match(r"\D*0", words) or day_parts.pattern(message.lexicon).search(words):
        return mention
    later, parts = str(int(mention.value[:2]) + 12), [str(part.lastgroup) for part in day_parts.within(question)]
    is_open = any(day_parts.is_in(part, later) for part in parts) or (field.expect or "") >= "13"
    return replace(mention, value=mention.value + clock.EITHER, doubt="imprecise") if is_open else mention


def _without_echoes(message: Message, found: list[Mention[str]], context: QuestionContext) -> list[Mention[str]]:
    """Drops times that only repeat the question, unless there is a range, a hedge, a correction or no other time."""
    for first, second in pairwise(found):
        between = stance.gap(message, first, second)
        is_joined = re.fullmatch(rf" *{clock.joint(message.lexicon)} *0?", between)
        if is_joined or message.lexicon.finds("alternative", between) or stance.is_correction(message, between):
            return found
    asked = {each.value for each in clock.times(context.asked)}
    return [each for each in found if each.value not in asked] or found


def _doubt_about(
    chosen: Mention[str], message: Message, found: list[Mention[str]], context: QuestionContext
) -> Doubt | None:
    opens_a_range = message.lexicon.closes("between", stance.lead_in(message, chosen.start))
    if opens_a_range or stance.is_offered_with_another(message, chosen):
        return "hedged"
    # As in "5:30 am/pm", or "5:30 am, sorry, pm".
    rest = message.without(each.span for each in found)
    for part in day_parts.within(rest):
        is_at_odds = not day_parts.is_in(str(part.lastgroup), chosen.value)
        if is_at_odds and not stance.is_denied(message, Mention(*part.span(), ""), context):
            return "hedged"
    bound = _bound_on(message, chosen)
    return "imprecise" if bound and not _is_how_it_is_put(bound, context) else None


def _bound_on(message: Message, mention: Mention[str]) -> str | None:
    before = stance.lead_in(message, mention.start)
    signed = before.rstrip()[-1:]
    return next((name for name, sign in BOUNDS.items() if signed == sign or message.lexicon.closes(name, before)), None)


def _is_how_it_is_put(bound: str, context: QuestionContext) -> bool:
    in_passage = any(_bound_on(context.cited, each) == bound for each in clock.times(context.cited))
    words = context.asked.lexicon.sources
    return in_passage or bool(re.search(rf"\b(?:{words[bound]}) (?:{words['which']})\b", context.asked.text))


def _stated(field: TimeField, passage: Message) -> set[str]:
    """The key, if the passage states it.

    A document's "10:30" or "8:00" is taken as it stands, on the 24-hour clock.
    """
    # "From 9 to 5 pm" states its end.
    ranges = [each for each in clock.times(passage) if each.doubt == "hedged"]
    joints = ((each, passage.lexicon.patterns["through"].search(each.value)) for each in ranges)
    passage = passage.without((each.start, each.start + joint.end()) for each, joint in joints if joint)
    written = {
        each.value.removesuffix(clock.EITHER)
        for each in clock.times(passage)
        if not each.doubt
        or uses_24_hours(passage.lexicon)
        or re.search(r"\d(?:[:.]| ?h ?)\d", passage.text[each.start : each.end])
    }
    return set(field.key()) if field.expect in written else set()


READER = FieldReader(_read, order=15, values=clock.times, stated=_stated)
