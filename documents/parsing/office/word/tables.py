"""What mammoth drops from a Word table: where its rows begin, and how its cells are set apart."""

import re

from lxml import etree

from documents.parsing import marks
from documents.parsing.attributes import is_true, whole_number
from documents.parsing.column_names import NO_FILL, mark_by_style
from documents.parsing.html_tables import MAX_SPAN
from documents.parsing.office.archive import Element
from documents.parsing.office.word.bookmarks import bookmark
from documents.parsing.office.word.styles import Styles, W, value_at

# Older files pack the switches of a table's style into one number.
LOOK_BITS = {"firstRow": 0x20, "firstColumn": 0x80}


def prepare(root: Element, styles: Styles) -> None:
    for table in list(root.iter(f"{W}tbl")):
        mark = mark_by_style(
            sets_off_row=_style_sets_off(table, styles, "firstRow", "firstRow"),
            sets_off_column=_style_sets_off(table, styles, "firstColumn", "firstCol"),
        )
        for row in _own(table, "tr", "tbl"):
            for cell in _own(row, "tc", "tr"):
                _mark_look(cell, styles)
            # A row may begin in a later column, which mammoth would move to the first.
            for _ in range(min(whole_number(value_at(row, "trPr/gridBefore"), 0), MAX_SPAN)):
                row.insert(0, etree.Element(f"{W}tc"))
            for cell in _own(row, "tc", "tr")[:1]:
                cell.append(bookmark(marks.FIRST_ROW, mark.name))


def _own(owner: Element, tag: str, owner_tag: str) -> list[Element]:
    """Those within a content control too, but none of an inner table's."""
    return [each for each in owner.iter(W + tag) if next(each.iterancestors(W + owner_tag)) is owner]


def _mark_look(cell: Element, styles: Styles) -> None:
    runs = [run for run in cell.iter(f"{W}r") if (run.findtext(f"{W}t") or "").strip()]
    is_bold = all(styles.is_on(run, "b") or styles.is_on(run, "bCs") for run in runs)
    fill = next((each.get(f"{W}fill", "") for each in cell.iterfind(f"{W}tcPr/{W}shd")), "")
    if runs and (is_bold or fill.lower() not in NO_FILL):
        cell.append(bookmark(marks.CELL_LOOK, f"{is_bold:d} {fill}"))


def _style_sets_off(table: Element, styles: Styles, switch: str, part: str) -> bool:
    """The switch is on in every new table, but does nothing unless the table's style has a look for that part."""
    look = table.find(f"{W}tblPr/{W}tblLook")
    if look is None:
        is_on = switch == "firstRow"
    elif W + switch in look.attrib:
        is_on = is_true(look.get(W + switch))
    else:
        packed = look.get(f"{W}val", "")
        is_on = bool(re.fullmatch("[0-9a-fA-F]+", packed) and int(packed, 16) & LOOK_BITS[switch])
    lineage = styles.lineage(value_at(table, "tblPr/tblStyle"))
    return is_on and any(style.find(f"{W}tblStylePr[@{W}type='{part}']/*/*") is not None for style in lineage)
