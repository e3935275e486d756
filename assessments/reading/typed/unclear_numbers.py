"""What an unclear answer with numbers in it may have meant."""

import itertools
from collections.abc import Sequence
from decimal import Decimal

from assessments.engine.fields.number import PLURAL_UNITS
from assessments.engine.observations import Doubt, Item, Reading
from assessments.reading.message import Message
from assessments.reading.typed import days
from assessments.reading.typed.quantities import Quantity, Scale
from assessments.reading.typed.tokens import content

MOST_TO_OFFER = 3


def unclear(doubt: Doubt, held: Sequence[Quantity], message: Message, scale: Scale) -> Reading:
    """Several numbers that are not offered as guesses become `items`, for the models to choose from."""
    if doubt == "which_days":
        return Reading(doubt=doubt, suggestions=tuple(days.both_kinds(held[-1].amount, scale.context.language)))
    held = [each for each in held if each.fit != "foreign"]
    gaps = [message.text[first.end : second.start] for first, second in itertools.pairwise(held)]
    if (
        doubt not in ("hedged", "imprecise")
        or not 0 < len(held) <= MOST_TO_OFFER
        or any(is_a_range(message, gap) for gap in gaps)
    ):
        return Reading(doubt=doubt)
    words = [_in_full(each, message, scale) for each in held]
    if any(_value_of(each, scale) != quantity.value for each, quantity in zip(words, held, strict=True)):
        return Reading(doubt=doubt)
    found = Reading(doubt=doubt, quote=message.quote(*held[0].span), suggestions=tuple(words))
    is_guessing = any(message.lexicon.finds("or", gap) for gap in gaps) or not content(
        message.without(each.span for each in held)
    )
    if not gaps or is_guessing:
        return found
    items = tuple(Item(value="" if each.doubt else f"{each.value:f}", quote=message.quote(*each.span)) for each in held)
    return found.model_copy(update={"doubt": "which_one", "items": items})


def _in_full(quantity: Quantity, message: Message, scale: Scale) -> str:
    """The learner's words, with the field's unit where they gave none and its plural is known."""
    said = message.quote(*quantity.span)
    if quantity.fit != "bare" or scale.field.unit not in PLURAL_UNITS or not said.isdecimal():
        return said
    return scale.field.with_unit(said)


def _value_of(words: str, scale: Scale) -> Decimal | None:
    """What these words would be read as, were they the whole answer."""
    found = scale.quantities(Message.of(words, scale.context.language))
    return found[0].value if len(found) == 1 and not found[0].doubt else None


def is_a_range(message: Message, between: str) -> bool:
    return between.strip() in ("-", "/") or message.lexicon.lists("through", between.strip())
