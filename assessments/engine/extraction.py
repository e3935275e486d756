"""Turns a reading into a mark, unless it does not quote the learner or its value fails the field's schema."""

from jsonschema import Draft202012Validator

from assessments.engine.fields.base import BaseField, Mark
from assessments.engine.observations import Reading
from assessments.engine.thresholds import Thresholds


def mark_reading(field: BaseField, reading: Reading | None, text: str, earlier: Mark, thresholds: Thresholds) -> Mark:
    earlier = earlier.model_copy(update={"suggestions": ()}) if earlier.suggestions else earlier
    if reading is None or not is_quoted(reading, text):
        return earlier.in_doubt("missing")
    if reading.doubt and reading.suggestions:
        earlier = earlier.model_copy(update={"suggestions": reading.suggestions, "closest": reading.quote})
    if reading.doubt:
        return earlier.in_doubt(reading.doubt)
    mark = field.mark(reading, earlier, thresholds)
    if mark.answer is not None and not Draft202012Validator(field.json_schema()).is_valid(mark.answer):
        return earlier.in_doubt("missing")
    return mark


def is_quoted(reading: Reading, text: str) -> bool:
    quotes = [item.quote for item in reading.items] + [point.quote for point in reading.points]
    if reading.value is not None:
        quotes.append(reading.quote)
    return all(quote.strip() and quote in text for quote in quotes)
