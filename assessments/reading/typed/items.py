"""Reading list fields."""

import itertools
import re
from collections.abc import Sequence

from assessments.engine.fields.items import ListField
from assessments.engine.observations import Item, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message
from assessments.reading.phrase_patterns import any_of
from assessments.reading.typed import stance
from assessments.reading.typed.phrases import find_phrases
from assessments.reading.typed.registry import FieldReader
from assessments.reading.typed.rivals import heaped_words, rivals
from assessments.reading.typed.stance import Mention
from assessments.reading.typed.term import qualified
from assessments.reading.typed.word_forms import only_lacks_marks
from coaching.core.text.plain import Span

MOST_HEAPED_WORDS = 4
LAST = 99


def mentions(field: ListField, message: Message) -> list[Mention[str]]:
    return find_phrases(message, {item[0]: item for item in (*field.expect, *field.reject)}, field.exact)


def _read(field: ListField, message: Message, context: QuestionContext) -> tuple[Reading, list[Span]]:
    known = mentions(field, message)
    spans = [mention.span for mention in known]
    if len(known) > stance.MOST_MENTIONS or heaped_words(message, known, context) > max(
        MOST_HEAPED_WORDS, field.needed
    ):
        return Reading(doubt="padded"), spans
    others = [Mention(*other.span, message.quote(*other.span)) for other in rivals(message, known, context)]
    if any(only_lacks_marks(other.value, wording) for other in others for item in field.expect for wording in item):
        return Reading(doubt="imprecise"), spans
    named = sorted(
        [*(mention for mention in known if not qualified(message, mention, context).doubt), *others],
        key=lambda each: each.start,
    )
    held = _without_denied_run(message, stance.stood_by(message, named, context), named)
    if not known and all(
        word in message.lexicon.words["vague"]
        for other in others
        for word in other.value.lower().split()
        if message.lexicon.is_content(word)
    ):
        return Reading(doubt="missing"), spans
    if not held:
        return Reading(doubt="negated" if named else "missing"), spans
    # "Never in chat or e-mail" rules out both.
    is_forbidding = stance.asks_what_is_forbidden(context) and stance.denial(message, held[0].start) is not None
    if not is_forbidding and _has_alternatives(field, message, held):
        return Reading(doubt="hedged"), spans
    if not message.lexicon.native and not stance.is_bare(message, held, context):
        return Reading(doubt="imprecise"), spans
    ordered = _in_stated_order(message, held) if field.ordered else held
    return Reading(items=tuple(Item(value=each.value, quote=message.quote(*each.span)) for each in ordered)), spans


def _without_denied_run(
    message: Message, held: Sequence[Mention[str]], named: Sequence[Mention[str]]
) -> list[Mention[str]]:
    """Drops every item where one denial runs on through the list, as in "never gloves, boots or a hat"."""
    joints = [message.text[a.end : b.start] for a, b in itertools.pairwise(named)]
    articles = any_of(message.lexicon.words["articles"])
    link = rf",? (?:(?:{message.lexicon.sources['nor']}) )?(?:(?:{articles}) )?"
    if joints and named[0] not in held and all(re.fullmatch(link, joint) for joint in joints):
        return [] if message.lexicon.finds("nor", joints[-1]) else list(held)
    return list(held)


def _has_alternatives(field: ListField, message: Message, held: Sequence[Mention[str]]) -> bool:
    """Whether the learner hedges by putting "or" between items.

    "Or" between two wordings of an item is harmless, and so is one between right items where any will do.
    """
    for first, second in itertools.pairwise(held):
        both_do = {first.value, second.value} <= set(field.key()) and field.needed < len(field.expect)
        if (
            first.value != second.value
            and not both_do
            and message.lexicon.finds("or", stance.gap(message, first, second))
        ):
            return True
    return False


def _in_stated_order(message: Message, held: Sequence[Mention[str]]) -> list[Mention[str]]:
    """Sorts the items into the order that the learner means.

    "Rinse after you wash" puts washing first, and "after that" changes nothing.
    """
    ranks = {mention: _rank_of(message, mention) for mention in held}
    if None not in ranks.values():
        return sorted(held, key=lambda mention: ranks[mention] or 0)
    ordered = list(held)
    for place in range(1, len(held)):
        between = stance.gap(message, held[place - 1], held[place])
        is_inverted = message.lexicon.finds("done_after", between)
        if is_inverted or message.lexicon.opens("done_before", stance.lead_in(message, held[place - 1].start).strip()):
            ordered.insert(place - 1, ordered.pop(place))
    return sorted(ordered, key=lambda mention: -1 if ranks[mention] == 0 else 1 if ranks[mention] == LAST else 0)


def _rank_of(message: Message, mention: Mention[str]) -> int | None:
    """The place that a word such as "first" or "last" gives an item."""
    lexicon, ordinals = message.lexicon, message.lexicon.words["ordinals"]
    beside = [*stance.lead_in(message, mention.start).split()[-2:], *stance.follow_on(message, mention.end).split()[:1]]
    for word in beside:
        if lexicon.lists("last", word):
            return LAST
        for place, ordinal in enumerate(ordinals):
            if word == ordinal or (word.startswith(ordinal) and lexicon.lists("adverb", word)):
                return place
    return None


def _stated_items(field: ListField, passage: Message) -> set[str]:
    return {item[0] for item in field.expect if find_phrases(passage, {item[0]: item}, exact=field.exact)}


READER = FieldReader(_read, order=50, phrases=mentions, stated=_stated_items)
