"""What an intake has understood so far: values, assumptions and ambiguities, and how it says them back."""

from collections.abc import Mapping

from pydantic import JsonValue

from assessments.engine.capture import capture, given_value
from assessments.engine.events import Ambiguity, Observed, Progress
from assessments.engine.extraction import is_quoted
from assessments.engine.fields.base import BaseField, Mark
from assessments.engine.placeholders import in_words
from assessments.engine.wording import label

Fields = Mapping[str, BaseField]


def values(progress: Progress) -> dict[str, JsonValue]:
    return {name: mark.answer for name, mark in progress.marks.items()}


def open_ambiguities(progress: Progress) -> dict[str, Ambiguity]:
    return {each.field: each for each in progress.ambiguities if each.resolution is None}


def already_known(fields: Fields, known: Mapping[str, JsonValue], remembered: Mapping[str, JsonValue]) -> Progress:
    progress = Progress()
    for name, field in fields.items():
        if (value := given_value(field, known.get(name))) is not None:
            progress = _with_value(progress, name, Mark(answer=value))
        elif field.remember and (value := given_value(field, remembered.get(name))) is not None:
            progress = _with_assumed_value(progress, name, field, value, "as last time")
    return progress


def _with_value(progress: Progress, name: str, mark: Mark, assumption: str = "") -> Progress:
    resolved = {"resolution": in_words(mark.answer)}
    ambiguities = tuple(
        each.model_copy(update=resolved) if each.field == name and each.resolution is None else each
        for each in progress.ambiguities
    )
    assumptions = {other: text for other, text in progress.assumptions.items() if other != name} | (
        {name: assumption} if assumption else {}
    )
    return progress.model_copy(
        update={"marks": progress.marks | {name: mark}, "ambiguities": ambiguities, "assumptions": assumptions}
    )


def _with_assumed_value(progress: Progress, name: str, field: BaseField, value: JsonValue, why: str) -> Progress:
    return _with_value(progress, name, Mark(answer=value), f"{_described(name, field, value)} ({why})")


def updated(fields: Fields, progress: Progress, message: Observed) -> Progress:
    for name, field in fields.items():
        reading = message.observations.readings.get(name)
        if (mark := capture(field, reading, message.text)).answer is not None:
            progress = _with_value(progress, name, mark)
        elif reading and reading.doubt == "hedged" and len(reading.items) > 1 and is_quoted(reading, message.text):
            new = Ambiguity(field=name, text=reading.quote, readings=tuple(item.value for item in reading.items))
            kept = tuple(each for each in progress.ambiguities if each.field != name or each.resolution is not None)
            progress = _without_value(progress, name).model_copy(update={"ambiguities": (*kept, new)})
        elif (
            reading
            and reading.doubt == "negated"
            and any(given_value(field, item.value) == values(progress).get(name) for item in reading.items)
        ):
            # What the learner has ruled out must not come back as the default.
            progress = _without_value(progress, name).model_copy(update={"refused": (*progress.refused, name)})
    return progress


def _without_value(progress: Progress, name: str) -> Progress:
    marks = {other: mark for other, mark in progress.marks.items() if other != name}
    return progress.model_copy(
        update={
            "marks": marks,
            "assumptions": {other: text for other, text in progress.assumptions.items() if other != name},
        }
    )


def next_to_ask(fields: Fields, progress: Progress) -> str | None:
    """The field to ask about next, ambiguous ones first.

    One with a fallback is asked only if it has an `ask`, and once.
    """

    def is_due(name: str, field: BaseField) -> bool:
        can_do_without = (field.default is not None and name not in progress.refused) or not field.required
        if can_do_without:
            return bool(field.ask) and name not in progress.asked and name not in progress.waived
        return name not in progress.waived

    unclear = [name for name in open_ambiguities(progress) if name not in progress.waived]
    return next(
        iter(
            [*unclear, *(name for name, field in fields.items() if name not in progress.marks and is_due(name, field))]
        ),
        None,
    )


def with_fallbacks(fields: Fields, progress: Progress) -> Progress:
    for name, field in fields.items():
        if name in progress.marks:
            continue
        if (unclear := open_ambiguities(progress).get(name)) and (
            value := given_value(field, unclear.readings[0])
        ) is not None:
            progress = _with_assumed_value(progress, name, field, value, f"my reading of “{unclear.text}”")
        elif field.default is not None and name not in progress.refused:
            progress = _with_assumed_value(progress, name, field, given_value(field, field.default), "the default")
    return progress


def _described(name: str, field: BaseField, value: JsonValue) -> str:
    words = (
        f"“{value}”"
        if field.type == "text"
        else " ".join(filter(None, [in_words(value), getattr(field, "unit", None)]))
    )
    return f"{label(name, field)} is {words}"


def _listed(fields: Fields, progress: Progress) -> str:
    held = progress.marks
    return _join_with_and(
        [_described(name, field, held[name].answer) for name, field in fields.items() if name in held]
    )


def _join_with_and(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def so_far(fields: Fields, progress: Progress) -> str:
    return f"So far, {_listed(fields, progress)}." if progress.marks else ""


def summary(fields: Fields, progress: Progress) -> str:
    return f"As I understand it, {_listed(fields, progress) or 'you have no particular wishes'}."


def statement(progress: Progress) -> str:
    """The summary, and every assumption."""
    assumed = (
        f" I have assumed that {_join_with_and(list(progress.assumptions.values()))}." if progress.assumptions else ""
    )
    return progress.summary + assumed
