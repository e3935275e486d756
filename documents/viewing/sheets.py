"""A workbook's sheets, each as a table with its pictures under it."""

from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from coaching.core.files.cells import shown
from coaching.core.files.unseen import Unseen
from coaching.core.files.workbooks import layout_in, rows_in, sheets_in
from documents.parsing.html import parsed
from documents.parsing.office import slide_visibility, xlsx_drawings
from documents.parsing.office.archive import attribute, member_of, name_of, paragraphs_in, part_of, related_parts
from documents.parsing.office.xlsx_charts import ChartCells
from documents.viewing.layout import DrawnPage, Files, Layout
from documents.viewing.office_figures import office_figure
from documents.viewing.reflowing import reflowed
from documents.viewing.tables import table_of


def layout_of_workbook(archive: ZipFile, files: Files) -> Layout:
    pages = []
    with Path(str(archive.filename)).open("rb") as file:
        charts = ChartCells(sheets := sheets_in(file))
        for number, sheet in enumerate(sheets, 1):
            if sheet.sheet_state == "visible":
                table = table_of([cells for _, cells in rows_in(sheet, shown, Unseen())])
                figures = "".join(f"<div>{each}</div>" for each in _figures_on(sheet, archive, files, charts))
                html = reflowed(parsed(f"<h1>{escape(sheet.title)}</h1>{table}{figures}"))
                pages += [DrawnPage(number=number, html=html)] if table or figures else []
    return Layout(pages=pages)


def _figures_on(sheet: Any, archive: ZipFile, files: Files, charts: ChartCells) -> Iterator[str]:
    for name in related_parts(archive, sheet._worksheet_path).values():
        if not name.startswith("xl/drawings/drawing") or (drawing := part_of(archive, name)) is None:
            continue
        layout = layout_in(sheet)
        drawing[:] = [anchor for anchor in drawing if not xlsx_drawings.is_folded_away(anchor, layout)]
        slide_visibility.take_out_unseen(drawing, None)
        parts = related_parts(archive, name)
        for element in drawing.iter("{*}blip", "{*}chart", "{*}relIds", "{*}txBody"):
            if name_of(element) == "txBody":
                yield "<br>".join(map(escape, paragraphs_in(element)))
            else:
                part = parts.get(
                    next(filter(None, (attribute(element, each) for each in ("embed", "id", "dm"))), ""), ""
                )
                data = member_of(archive, part)
                yield office_figure(
                    element, charts.as_drawn(data) if data and name_of(element) == "chart" else data, files
                )
