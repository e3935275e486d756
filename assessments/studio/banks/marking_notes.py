"""A key as notes for a person who marks an essay. Notes that were exported are read back as the key that they were."""

import re

from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.items import ListField
from assessments.studio.banks.building import Field, Item

KEY_POINTS, ITEMS, ITEMS_IN_ORDER = "Key points", "Items in any order", "Items in this order"
FIELDS: dict[str, Field] = {
    KEY_POINTS: {"type": "explanation"},
    ITEMS: {"type": "list"},
    ITEMS_IN_ORDER: {"type": "list", "ordered": True},
}
FIRST, OTHER = "• ", "or: "
NOTES = re.compile(
    rf"({'|'.join(FIELDS)}) \((\d{{1,2}}) needed for full marks\):\n({FIRST}.+(?:\n(?:{FIRST}|{OTHER}).+)*)"
)


def written(field: ExplanationField | ListField) -> str:
    heading = KEY_POINTS if isinstance(field, ExplanationField) else ITEMS_IN_ORDER if field.ordered else ITEMS
    lines = (
        (OTHER if place else FIRST) + " ".join(text.split())
        for wordings in field.expect
        for place, text in enumerate(wordings)
    )
    return "\n".join([f"{heading} ({field.needed} needed for full marks):", *lines])


def field_in(item: Item, notes: str) -> Field:
    """The field of an essay with these notes. Without any, it has no key."""
    if not notes.strip():
        return {}
    if not (found := NOTES.fullmatch(notes)):
        item.notes.append("Its notes for graders are taken as the key point. Check that they read as an answer.")
        return {"type": "explanation", "expect": [notes.strip()]}
    parts = [part.split(f"\n{OTHER}") for part in found[3].removeprefix(FIRST).split(f"\n{FIRST}")]
    field = FIELDS[found[1]] | {"expect": [each if each[1:] else each[0] for each in parts]}
    return field | ({"need": found[2]} if int(found[2]) != len(parts) else {})
