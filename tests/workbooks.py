"""Workbooks for tests, with things hidden in them."""

import io
from zipfile import ZipFile

from openpyxl import Workbook


def workbook(rows, change=None, *, hide=(), formats=None, merge=(), xml=None):
    """`hide` has rows' numbers and columns' letters. `xml` is a text of the sheet's XML, and what replaces it."""
    book, saved = Workbook(), io.BytesIO()
    sheet = book.active
    for row in rows:
        sheet.append(row)
    for each in hide:
        (sheet.row_dimensions if isinstance(each, int) else sheet.column_dimensions)[each].hidden = True
    for cell, pattern in (formats or {}).items():
        sheet[cell].number_format = pattern
    for cells in merge:
        sheet.merge_cells(cells)
    if change:
        change(sheet)
    book.save(saved)
    return _with_xml(saved, *xml) if xml else saved.getvalue()


def _with_xml(saved, old, new):
    parts, changed = ZipFile(saved), io.BytesIO()
    assert old.encode() in parts.read("xl/worksheets/sheet1.xml")
    with ZipFile(changed, "w") as archive:
        for name in parts.namelist():
            data = parts.read(name)
            archive.writestr(name, data.replace(old.encode(), new.encode()) if "worksheets/" in name else data)
    return changed.getvalue()
