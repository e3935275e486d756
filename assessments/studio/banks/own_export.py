"""The lines that an export adds to a question for what other systems lack, and reading them back as what they were."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile

from django.utils.text import slugify

from assessments.studio.banks.building import BLANK, Field, Item, written

PART = "Answer only this part: {}."
UNIT = "Give only the number (unit: {})."
YES_OR_NO = "Answer True for yes, or False for no."
SEVERAL = "Tick all that apply."
BLANKS = "Give one in each blank, in order."

PART_LINE = re.compile(r"\nAnswer only this part: (.+)\.\Z")
# Exports of earlier releases have the second wording.
UNIT_LINE = re.compile(r"\nGive only the number(?: \(unit: (.+)\)|\. The unit is: (.+))\.\Z")
BLANK_LINES = re.compile(rf"\n{re.escape(BLANKS)}(?:\n\d+\. {BLANK})+\n.+\Z")


def restored(items: Iterable[Item]) -> Iterator[Item]:
    parts: list[Item] = []
    for item in items:
        if item.field and not item.skipped:
            _take_back_lines(item, item.field)
        if parts and not _is_another_part(item, parts):
            yield from _joined(parts)
            parts = []
        if _label_of(item):
            parts.append(item)
        else:
            yield item
    yield from _joined(parts)


def _take_back_lines(item: Item, field: Field) -> None:
    kind = field.get("type")
    if kind in ("number", "integer") and (found := UNIT_LINE.search(item.ask)):
        item.ask = item.ask[: found.start()]
        field.setdefault("unit", found[1] or found[2])
    elif kind == "boolean" and item.ask.endswith(f"\n{YES_OR_NO}"):
        item.ask = item.ask.removesuffix(f"\n{YES_OR_NO}").removeprefix(item.opening)
    elif kind == "choice":
        item.ask = item.ask.removesuffix(f"\n{SEVERAL}")
    elif kind == "list":
        item.ask = BLANK_LINES.sub("", item.ask)


def _label_of(item: Item) -> str:
    found = PART_LINE.search(item.ask) if item.field and not item.skipped and not item.is_keyless else None
    return found[1] if found else ""


def _is_only_its_name(part: Item, name: str) -> bool:
    """Then it had no label, and learners are given a better one than "value 2"."""
    return _label_of(part).replace("-", " ") == re.sub("[_-]", " ", name)


def _question_of(part: Item) -> str:
    return PART_LINE.sub("", part.ask)


def _is_another_part(item: Item, parts: list[Item]) -> bool:
    return _label_of(item) not in ("", *map(_label_of, parts)) and _question_of(item) == _question_of(parts[0])


def _joined(parts: list[Item]) -> list[Item]:
    """One question with a field for each part. An export names each part by the node's id and the field's name."""
    if len(parts) < 2:
        return parts
    pieces = zip(*(part.name.split("-")[:-1] for part in parts), strict=False)
    shared = "-".join(alike[0] for alike in takewhile(lambda alike: len(set(alike)) == 1, pieces))
    names = [slugify(part.name.removeprefix(shared), allow_unicode=True)[:64] for part in parts]
    if not all(names) or len(set(names)) < len(names):
        names = [f"part_{number}" for number in range(1, len(parts) + 1)]
    fields = {
        name: (part.field or {}) | ({} if _is_only_its_name(part, name) else {"label": _label_of(part)})
        for name, part in zip(names, parts, strict=True)
    }
    # Each part's share was rounded.
    points = round(sum((Decimal(part.extras.get("points", 1)) for part in parts), Decimal(0)), 5)
    whole = replace(parts[0], name=shared, ask=_question_of(parts[0]), parts=fields)
    whole.extras = {} if points == 1 else {"points": written(points)}
    whole.notes = [note for part in parts for note in part.notes]
    whole.feedback = {when: text for part in parts for when, text in part.feedback.items() if text}
    return [whole]
