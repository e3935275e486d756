"""What an intake has understood so far: values, assumptions and ambiguities, and how it says them back."""

from collections.abc import Mapping
from datetime import date

from pydantic import JsonValue

from assessments.engine.capture import capture, given_value
from assessments.engine.events import Ambiguity, Observed, Progress
from assessments.engine.extraction import is_quoted
from assessments.engine.fields.base import BaseField, Mark, in_words
from assessments.engine.fields.number import NumberField
from assessments.engine.observations import BY_MEANING
from assessments.engine.wording import label
from coaching.core.text.lines import day, quoted, say, speaking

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
            progress = _with_assumed_value(progress, name, field, value, say("as last time"))
    return progress


def _with_value(progress: Progress, name: str, mark: Mark, assumption: str = "") -> Progress:
    with speaking("en"):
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
            why, guessed = "", tuple(other for other in progress.guessed if other != name)
            if reading and reading.reader == BY_MEANING:
                source = say("from “{said}”", said=mark.quote)
                why = "" if mark.answer == mark.quote else f"{_described(name, field, mark.answer)} ({source})"
                guessed += (name,)
            progress = _with_value(progress, name, mark, why).model_copy(update={"guessed": guessed})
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
            progress = _with_assumed_value(
                progress, name, field, value, say("my reading of “{said}”", said=unclear.text)
            )
        elif field.default is not None and name not in progress.refused:
            progress = _with_assumed_value(progress, name, field, given_value(field, field.default), say("the default"))
    return progress


def said_back(field: BaseField, value: JsonValue) -> str:
    if field.type == "date":
        return day(date.fromisoformat(str(value)), with_weekday=True)
    if isinstance(field, NumberField):
        return field.with_unit(in_words(value))
    return quoted(value) if field.type == "text" else in_words(value)


def title(name: str, field: BaseField) -> str:
    words = label(name, field)
    return words[0].upper() + words[1:]


def _described(name: str, field: BaseField, value: JsonValue) -> str:
    return f"{title(name, field)}: {said_back(field, value)}"


def _listed(fields: Fields, progress: Progress) -> str:
    held = progress.marks
    lines = (
        progress.assumptions.get(name) or _described(name, fields[name], held[name].answer)
        for name in fields
        if name in held
    )
    return "".join(f"\n- {line}" for line in lines)


def just_heard(fields: Fields, earlier: Progress, progress: Progress) -> str:
    """Says back what the last message added, so that a misread date or option is noticed at once."""
    new = [
        said_back(fields[name], value)
        for name, value in values(progress).items()
        if name not in earlier.marks and fields[name].type not in ("boolean", "text")
    ]
    if new:
        return say("Got it: {values}.", values=", ".join(dict.fromkeys(new)))
    return say("Thanks.") if progress.marks.keys() - earlier.marks.keys() else ""


def so_far(fields: Fields, progress: Progress) -> str:
    return say("So far I have:") + _listed(fields, progress) if progress.marks else ""


def summary(fields: Fields, progress: Progress) -> str:
    return (
        say("Here is what I have:") + _listed(fields, progress)
        if progress.marks
        else say("You have no particular wishes.")
    )
