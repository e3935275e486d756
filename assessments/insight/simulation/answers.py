"""Right and wrong answers to a field, in words."""

from decimal import Decimal
from random import Random

from babel.numbers import format_decimal

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.boolean import BooleanField
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import PLURAL_UNITS, NumberField
from assessments.engine.fields.term import TermField
from assessments.reading.lexicon import lexicon

OTHER_TERMS = ("the customer", "head office", "a colleague", "the night porter")
OTHER_REASONS = ("Because it saves the company money", "It is only a tradition", "To keep people waiting a bit longer")


def right(field: BaseField, chance: Random, language: str) -> str:
    """Words a right answer to a field. For a field with no key, it is any value that the field can take."""
    match field:
        case NumberField():
            return _quantity(
                field,
                next(each for each in (field.expect, field.min, field.max, Decimal(3)) if each is not None),
                language,
            )
        case BooleanField():
            return "no" if field.expect is False else "yes"
        case ChoiceField():
            return ", ".join(field.key() or [chance.choice(field.options)])
        case TermField() if field.expect:
            return chance.choice(field.expect)
        case ListField() if field.expect:
            return ", ".join(chance.choice(item) for item in field.expect)
        case ExplanationField():
            return " ".join(f"{chance.choice(point).rstrip('.')}." for point in field.expect)
    limits = [str(limit) for name in ("min", "max") if (limit := getattr(field, name, None))]
    return next(filter(None, [*field.key(), *limits, field.example]), '"the usual thing"')


def wrong(field: BaseField, chance: Random, language: str) -> str:
    if near_miss := field.near_miss():
        return near_miss
    match field:
        case NumberField(expect=Decimal() as key):
            others = [key * 2, key + 1, key + 10, key - 1, (key / 2).to_integral_value(), key + field.tolerance + 1]
            return _quantity(field, chance.choice([each for each in others if not field.accepts(each)]), language)
        case BooleanField():
            return "no" if field.expect else "yes"
        case ChoiceField():
            return chance.choice([option for option in field.options if option not in field.key()] or ["none of them"])
        case ExplanationField():
            denial = f"It is not true that {field.key()[0][0].lower()}{field.key()[0][1:].rstrip('.')}"
            return f"{chance.choice([*OTHER_REASONS, denial])}."
    taken = " ".join(
        wording for item in getattr(field, "expect", ()) for wording in ([item] if isinstance(item, str) else item)
    ).lower()
    return chance.choice([term for term in OTHER_TERMS if term.split()[-1] not in taken] or ["something else"])


def _quantity(field: NumberField, amount: Decimal, language: str) -> str:
    unit = f"{field.unit}s" if field.unit in PLURAL_UNITS and amount != 1 else field.unit
    written = format_decimal(amount, locale=lexicon(language).locale, decimal_quantization=False, group_separator=False)
    return f"{written} {unit or ''}".strip()
