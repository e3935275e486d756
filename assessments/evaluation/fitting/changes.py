"""Fitting the heads that read what a message wants changed, for the English models and the multilingual ones."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assessments.evaluation.fitting import labelled_lines, regression
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.regression import Recipe, Row
from assessments.evaluation.fitting.remembering import remembering
from assessments.reading.message import Message
from assessments.reading.scoring.heads import Evidence, Head, Weights
from assessments.reading.talk import changes
from assessments.reading.talk.changes import Changes, Slot, SlotEvidence
from assessments.reading.typed.tokens import stems
from coaching.core.text.plain import Span
from documents import encoders
from documents.encoders import Models

RECIPE = Recipe(feature_scale=1, state_scale=0.1)
OUTCOMES = ("taken", "asked about", "missed", "wrong words", "wrong field")
MARKED = re.compile(r"(?:\[(?P<value>[^\]]+)\])?\((?P<field>\w+)\)")


@dataclass(frozen=True)
class Example:
    intake: str
    kind: str
    message: Message
    # The fields that it is about, each with its new value if it gives one.
    meant: dict[str, Span | None]
    wish: Evidence
    slots: dict[str, SlotEvidence]


def examples_for(models: Models) -> Iterator[Example]:
    for name, intake in labelled_lines("changes").items():
        language = intake["language"]
        for kind in ("changes", "others", "answers") if models.is_multilingual or language == "en" else ():
            slots = {field: Slot(*each[: 2 if kind == "answers" else 3]) for field, each in intake["fields"].items()}
            for marked in intake[kind]:
                message = Message.of(MARKED.sub(r"\g<value>", marked), language)
                meant = {each["field"]: _span_of(each["value"], message) for each in MARKED.finditer(marked)}
                yield Example(name, kind, message, meant, *changes.evidence_of(message, slots, models))


def _span_of(value: str | None, message: Message) -> Span | None:
    if not value:
        return None
    plain = Message.of(value, message.lexicon.code).cased
    return message.cased.index(plain), message.cased.index(plain) + len(plain)


def _heads(examples: Sequence[Example], models: Models) -> dict[str, Head]:
    rows: dict[str, list[Row]] = {name: [] for name in changes.HEADS}
    for each in examples:
        rows["wish"].append(Row(each.wish, each.kind == "changes"))
        for field, slot in each.slots.items():
            start, end = each.meant.get(field) or (0, 0)
            rows["field"].append(Row(slot.whole, field in each.meant))
            words = zip(slot.words, changes.words_in(each.message), strict=True)
            rows["word"] += [Row(evidence, start <= at < end) for evidence, (at, _) in words]
    return {name: regression.fit(rows[name], RECIPE, name, *changes.names_of(models)) for name in rows}


def held_out(examples: Sequence[Example], models: Models) -> Iterator[tuple[Example, Changes]]:
    """Each example, as read by heads that saw nothing of its intake."""
    for seen, unseen in regression.splits([Row(each.wish, each.kind, each.intake) for each in examples]):
        fitted = _heads([examples[place] for place in seen], models)
        for each in (examples[place] for place in unseen):
            yield each, changes.weighed(each.message, each.wish, each.slots, fitted)


def outcome(example: Example, read: Changes) -> str:
    """How a message that gives new values is read. Small words at a value's ends don't count."""
    wanted, found = (
        {name: stems(Message.of(example.message.quote(*span), example.message.lexicon.code)) for name, span in spans}
        for spans in (
            [(name, span) for name, span in example.meant.items() if span],
            [(name, each.span) for name, each in read.fields.items() if each.span and read.is_wanted],
        )
    )
    if found.keys() - wanted.keys():
        return "wrong field"
    if any(found[name] != wanted[name] for name in found):
        return "wrong words"
    return "taken" if found == wanted else "asked about" if read.is_wanted else "missed"


def fit(models: Models, figures: Figures) -> Weights:
    fitted = fit_to(models, "English", figures)
    if (multilingual := remembering(encoders.multilingual())).is_multilingual:
        fitted += fit_to(multilingual, "other languages", figures)
    return regression.named("changes", fitted)


def fit_to(models: Models, source: str, figures: Figures) -> list[Head]:
    """The multilingual models learn from the English examples too, and are measured on the rest."""
    examples = list(examples_for(models))
    read = [
        pair for pair in held_out(examples, models) if (pair[0].message.lexicon.code != "en") == models.is_multilingual
    ]
    outcomes = [outcome(each, found) for each, found in read if each.kind == "changes" and any(each.meant.values())]
    strays = [
        found.is_wanted and any(meant.span for meant in found.fields.values())
        for each, found in read
        if each.kind == "others"
    ]
    shares = {name: [each == name for each in outcomes] for name in OUTCOMES}
    figures.add_shares(source, shares | {"others taken as a change": strays})
    return list(_heads(examples, models).values())
