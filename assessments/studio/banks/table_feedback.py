"""The feedback in a spreadsheet's row."""

import re

from assessments.studio.banks.building import Item
from assessments.studio.banks.markup import feedback_text
from assessments.studio.banks.placeholders import NO_ANSWER, UNFINISHED
from assessments.studio.banks.table_columns import OF_ONE_OPTION
from coaching.core.files.cells import ERROR
from coaching.core.files.columns import Table
from coaching.core.files.tables import column_name

# For each kind of column, its key in the format.
KEYS = {"feedback": "general", "if_right": "right", "if_wrong": "wrong"}


def on_the_verdict(item: Item, table: Table, cells: list[str]) -> dict[str, str]:
    return {key: _text_of(item, table.cells_of(cells, kind)) for kind, key in KEYS.items()}


def on_each_option(item: Item, table: Table, cells: list[str]) -> dict[str, str]:
    """By the option's words."""
    texts = {}
    for place, (kind, cell) in enumerate(zip(table.kinds, cells, strict=False)):
        if kind == "if_chosen" and cell:
            option = _option_column_for(table, place)
            if option is None or not "".join(cells[option : option + 1]):
                item.notes.append(f"The feedback under “{table.names[place]}” is for no option, and is left out.")
            else:
                texts[cells[option]] = _text_of(item, [cell])
    return texts


def _option_column_for(table: Table, place: int) -> int | None:
    """The option with the letter or number that the heading has, or else the nearest on its left."""
    options = {at: column_name(name) for at, (name, kind) in enumerate(table.named()) if kind == "option"}
    if found := OF_ONE_OPTION.fullmatch(column_name(table.names[place])):
        return next((at for at, name in options.items() if re.fullmatch(rf"\D*{found[1] or found[2]}", name)), None)
    return max((at for at in options if at < place), default=None)


def _text_of(item: Item, cells: list[str]) -> str:
    texts = []
    for cell in dict.fromkeys(filter(None, cells)):
        if ERROR.fullmatch(cell) or UNFINISHED.fullmatch(cell):
            item.notes.append(f"Its feedback “{cell}” is left out.")
        elif len(cell.split()) > 1 or not NO_ANSWER.fullmatch(cell):
            texts.append(cell)
    return feedback_text(item, "\n".join(texts)) if texts else ""
