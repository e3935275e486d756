"""Working days and calendar days, which no fixed factor converts."""

from dataclasses import replace
from decimal import Decimal

from assessments.reading.message import Message, unaccented
from assessments.reading.typed.quantities import Quantity, Scale
from assessments.reading.typed.units import Unit
from coaching.core.text.lines import say_count, speaking

DAY, WEEK, WORKING_DAY = Unit("measure", "day"), Unit("measure", "week"), Unit("noun", "business day")


def told_apart(message: Message, quantity: Quantity, scale: Scale) -> Quantity:
    """Says what is really wrong with days of the other kind, or of no stated kind."""
    if quantity.fit == "own":
        return quantity
    if scale.is_a_duration and quantity.unit == WORKING_DAY:
        return replace(quantity, doubt="not_convertible")
    if scale.unit != WORKING_DAY:
        return quantity
    nearby = unaccented(message.text[quantity.start : quantity.end + 20])
    if named := message.lexicon.patterns["calendar_day"].search(nearby):
        # The learner has chosen. Only so many as could hold the key's working days are still in doubt.
        working, key = quantity.amount * 5 // 7, scale.field.expect
        may_be_right = key is None or scale.field.accepts(working) or (quantity.amount > key >= working - 1)
        end = max(quantity.end, min(quantity.start + named.end(), len(message.text)))
        return replace(quantity, end=end, value=working, fit="own", doubt="not_convertible" if may_be_right else None)
    if quantity.unit == DAY:
        return replace(quantity, doubt="which_days")
    return replace(quantity, doubt="not_convertible") if quantity.unit == WEEK else quantity


def both_kinds(amount: Decimal, language: str) -> list[str]:
    if amount != int(amount):
        return []
    with speaking(language):
        return [
            say_count("{count} working day", "{count} working days", int(amount)),
            say_count("{count} calendar day", "{count} calendar days", int(amount)),
        ]
