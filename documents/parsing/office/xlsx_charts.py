"""An Excel chart is drawn from the cells. The copy of their figures that it stores may lack what they say."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from lxml import etree
from openpyxl.utils import range_boundaries

from coaching.core.files.workbooks import layout_in, number_formats_in
from documents.parsing.attributes import is_true, whole_number
from documents.parsing.office.archive import Element, xml
from documents.parsing.office.chart_numbers import GENERAL

AREA = re.compile(r"(?:'((?:[^']|'')+)'|([^'!,()]+))!([A-Z]{1,3}\d{1,7}(?::[A-Z]{1,3}\d{1,7})?)")
SOURCES = ("{*}cat", "{*}val", "{*}xVal", "{*}yVal", "{*}bubbleSize")
MOST_CELLS = 100_000
# A sheet's title, a row and a column.
Address = tuple[str, int, int]


class ChartCells:
    def __init__(self, sheets: Sequence[Any]) -> None:
        self.sheets = {sheet.title: sheet for sheet in sheets}
        self.layout_of = cache(lambda title: layout_in(self.sheets[title]))
        self.formats_in = cache(lambda title: number_formats_in(self.sheets[title]))

    def as_drawn(self, data: bytes) -> bytes:
        """A chart's XML with its cells' number formats, and without the points of cells that it does not plot."""
        root = xml(data)
        skips_hidden = any(is_true(each.get("val", "1")) for each in root.iterfind("{*}chart/{*}plotVisOnly"))
        for source in list(root.iter(*SOURCES)):
            points = self.points_of(source)
            shown = [cells for cells in points if not all(map(self.is_hidden, cells))]
            stored = whole_number(next((each.get("val") for each in source.iter("{*}ptCount")), None), 0)
            # Some programs store only the points that show.
            if stored in (len(points), len(shown)):
                self.mend(source, points if stored == len(points) else shown, skips_hidden)
        return etree.tostring(root)

    def mend(self, source: Element, points: list[list[Address]], skips_hidden: bool) -> None:
        lacks_format = source.find("*/{*}numCache") is not None and source.findtext(".//{*}formatCode") in (
            None,
            GENERAL,
        )
        for level in list(source.iter("{*}numCache", "{*}strCache", "{*}lvl")):
            # An outer level names a group at its first member, which the others still need.
            is_a_group = next(level.itersiblings("{*}lvl", preceding=True), None) is not None
            for point in [] if is_a_group else level.findall("{*}pt"):
                if (index := whole_number(point.get("idx"), 0)) >= len(points):
                    continue
                title, row, column = points[index][0]
                if skips_hidden and all(map(self.is_hidden, points[index])):
                    level.remove(point)
                elif lacks_format and (pattern := self.formats_in(title).get((row, column))):
                    point.set("formatCode", pattern)

    def points_of(self, source: Element) -> list[list[Address]]:
        """The cells of each point. Categories in several levels have several."""
        points: list[list[Address]] = []
        levels = len(source.findall(".//{*}lvl")) or 1
        for quoted, bare, area in AREA.findall((source.findtext("*/{*}f") or "").replace("$", "")):
            title = bare or quoted.replace("''", "'")
            left, top, right, bottom = (edge or 0 for edge in range_boundaries(area))
            rows, columns = range(top, bottom + 1), range(left, right + 1)
            if title not in self.sheets or len(points) + len(rows) * len(columns) > MOST_CELLS:
                return []
            if len(columns) == levels:
                points += [[(title, row, column) for column in columns] for row in rows]
            else:
                points += [[(title, row, column) for row in rows] for column in columns]
        return points

    def is_hidden(self, cell: Address) -> bool:
        title, row, column = cell
        return row in self.layout_of(title).hidden_rows or column in self.layout_of(title).hidden_columns
