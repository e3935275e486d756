"""What an Excel sheet has besides its cells: text boxes, diagrams, pictures, charts and notes."""

from collections.abc import Iterator, Sequence
from typing import Any
from zipfile import ZipFile

from coaching.core.files.sheet_layout import Layout
from coaching.core.files.unseen import listed
from coaching.core.files.workbooks import layout_in
from documents.parsing.attributes import is_true, whole_number
from documents.parsing.blocks import Block, ParseWarning, tidy
from documents.parsing.findings import EMBEDDED, Findings, Place
from documents.parsing.office.archive import (
    Element,
    attribute,
    member_of,
    name_of,
    paragraphs_in,
    part_of,
    related_parts,
)
from documents.parsing.office.charts import chart_blocks
from documents.parsing.office.slide_text import spell_out
from documents.parsing.office.xlsx_charts import ChartCells
from documents.parsing.pictures import Pictures

# By the folder that has them.
UNREAD = {
    "xl/chartsheets/": "Sheets that hold only a chart were not read. Move the chart onto a sheet of cells.",
    "xl/richData/": "Pictures within cells were not read. Place them over the cells instead.",
    "xl/ctrlProps/": "Tick boxes, lists and other controls were not read. Type their values into cells.",
    "xl/embeddings/": EMBEDDED,
}


class Drawings:
    def __init__(self, archive: ZipFile, sheets: Sequence[Any]) -> None:
        self.chart_cells = ChartCells(sheets)
        self.archive, self.findings = archive, Findings()
        self.pictures = Pictures(self.findings)
        self.about_notes: list[str] = []

    def blocks_on(self, sheet: Any, page: int) -> Iterator[Block]:
        for name in related_parts(self.archive, sheet._worksheet_path).values():
            root = part_of(self.archive, name) if name.endswith(".xml") and "/worksheets/" not in name else None
            if root is not None and name_of(root) == "comments":
                self._note(root, tidy(sheet.title))
            elif root is not None and name_of(root) == "wsDr":
                yield from self._drawing(root, related_parts(self.archive, name), layout_in(sheet), page)

    def warnings(self) -> Iterator[ParseWarning]:
        folders = [folder for folder in UNREAD if any(name.startswith(folder) for name in self.archive.namelist())]
        yield from map(ParseWarning, [*self.about_notes, *(UNREAD[folder] for folder in folders)])
        yield from self.findings.warnings()
        yield from self.pictures.ocr.warnings()

    def _note(self, comments: Element, title: str) -> None:
        """A note is as often a colleague's doubt as a rule, so it is named and not read."""
        if cells := [tidy(each.get("ref", ""))[:10] for each in comments.iter("{*}comment")]:
            self.about_notes.append(
                f"On the sheet “{title}”, the notes on {listed(cells)} were not read. Put any that count in cells."
            )

    def _drawing(self, root: Element, parts: dict[str, str], layout: Layout, page: int) -> Iterator[Block]:
        spell_out(root)
        for anchor in sorted(root, key=lambda each: (_edge(each, "from", "row"), _edge(each, "from", "col"))):
            if is_folded_away(anchor, layout):
                self.findings.hidden.append(Place(page))
            else:
                yield from self._shapes(anchor, parts, page)

    def _shapes(self, parent: Element, parts: dict[str, str], page: int) -> Iterator[Block]:
        for element in parent[:1] if name_of(parent) == "AlternateContent" else parent:
            if element.find("*/{*}cNvPr//{*}compatExt") is not None:
                # A control, whose label means nothing without its state.
                continue
            if any(is_true(each.get("hidden")) for each in element.iterfind("*/{*}cNvPr")):
                self.findings.hidden.append(Place(page))
                continue
            match name_of(element):
                case "sp":
                    yield from (Block(line, page) for line in paragraphs_in(element))
                case "chart" if data := member_of(self.archive, parts.get(attribute(element, "id") or "", "")):
                    yield from chart_blocks(self.chart_cells.as_drawn(data), page, self.findings)
                case "relIds":
                    diagram = part_of(self.archive, parts.get(attribute(element, "dm") or "", ""))
                    yield from (Block(line, page) for line in ([] if diagram is None else paragraphs_in(diagram)))
                case "blip":
                    data = member_of(self.archive, parts.get(attribute(element, "embed") or "", ""))
                    yield from self.pictures.blocks_in(data, page, parent.find("{*}srcRect"))
                case _:
                    yield from self._shapes(element, parts, page)


def _edge(anchor: Element, corner: str, kind: str) -> int:
    """The row or column of one of its corners, counting from 1. It is 0 if the corner is tied to no cell."""
    return whole_number(anchor.findtext(f"{{*}}{corner}/{{*}}{kind}"), -1) + 1


def is_folded_away(anchor: Element, layout: Layout) -> bool:
    """Whether all the rows or columns that it spans are hidden. It may end at the very edge of the next one."""
    for kind, hidden in (("row", layout.hidden_rows), ("col", layout.hidden_columns)):
        reaches_in = whole_number(anchor.findtext(f"{{*}}to/{{*}}{kind}Off"), 0) > 0
        spanned = range(_edge(anchor, "from", kind), _edge(anchor, "to", kind) + reaches_in)
        if spanned and all(each in hidden for each in spanned):
            return True
    return False
