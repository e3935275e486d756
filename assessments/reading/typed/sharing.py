"""Which value in a message is meant for which field, where a node has several. The keys play no part in it."""

import re
from collections.abc import Mapping, Sequence

from assessments.engine.fields.base import BaseField
from assessments.engine.wording import label
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message, pieces_between
from assessments.reading.typed.places import places_named, places_of
from assessments.reading.typed.rivals import news_in
from assessments.reading.typed.tokens import stems, tokens
from coaching.core.text.plain import Span

LONGEST_PART = 400


def share_out(
    message: Message,
    claims: Mapping[Span, Sequence[str]],
    fields: Mapping[str, BaseField],
    wanted: Sequence[str],
    context: QuestionContext,
) -> dict[Span, str | None]:
    """Assigns each value to a field, or to None if it stays ambiguous.

    `claims` gives the fields that each could be for.
    """
    owners = {
        span: names[0] if len(names) == 1 else named_nearby(message, span, names, fields)
        for span, names in claims.items()
    }
    loose = sorted(span for span, owner in owners.items() if owner is None)
    free = [name for name in fields if name not in owners.values() and any(name in claims[span] for span in loose)]
    if len(loose) < len(free):
        free = [name for name in free if name in wanted]
    hedged = bool(loose) and message.lexicon.finds("alternative", message.text[loose[0][1] : loose[-1][0]])
    if len(free) == 1:
        return owners | dict.fromkeys(loose, free[0])
    # Words of the learner's own may be saying which is which, in which case order proves nothing.
    is_glossed = bool(news_in(tokens(message.without(claims)), message, context))
    is_in_order = len(free) == len(loose) and not hedged and not is_glossed
    return owners | dict(zip(loose, free, strict=True)) if is_in_order else owners


def named_nearby(message: Message, span: Span, names: Sequence[str], fields: Mapping[str, BaseField]) -> str | None:
    """The one field whose place, or a word of whose label, is in the part of the message that holds the value."""
    part_end = re.compile(rf"[;!?\n]|[,.](?!\d)|\b(?:{message.lexicon.sources['new_part']})\b")
    parts = [(start, end) for start, end in pieces_between(part_end, message.text) if start < span[1] and span[0] < end]
    around = message.text[parts[0][0] : span[0]] + " " + message.text[span[1] : parts[-1][1]] if parts else ""
    said = _stem_prefixes(around[:LONGEST_PART], message)
    places = places_of(fields)
    labels = {name: label(name, fields[name]).removesuffix(places.get(name, "")) for name in names}
    cues = {name: _stem_prefixes(f"{name.replace('_', ' ')} {labels[name]}", message) for name in names}
    cued = [name for name in names if said & cues[name].difference(*(cues[other] for other in names if other != name))]
    placed = {
        name
        for (at, _), name in places_named(message.without([span]), fields).items()
        if name in names and any(start <= at < end for start, end in parts)
    }
    named = placed.union(cued)
    return named.pop() if len(named) == 1 else None


def _stem_prefixes(text: str, message: Message) -> set[str]:
    limits = {word[:3] for word in re.findall(r"\b(?:min|max)(?:imum)?\b", text.lower())}
    return {stem[:5] for stem in stems(Message.of(text, message.lexicon.code))} | limits
