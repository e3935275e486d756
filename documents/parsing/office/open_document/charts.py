"""Reads an OpenDocument chart from the table of its figures."""

import re

from openpyxl.utils.cell import column_index_from_string

from documents.parsing.attributes import whole_number
from documents.parsing.blocks import Block, tidy
from documents.parsing.findings import Findings
from documents.parsing.office.archive import Element, attribute, name_of
from documents.parsing.office.chart_numbers import GENERAL, formatted, number_in, with_more_decimals
from documents.parsing.office.chart_tables import NO_FIGURES, Column, Points, chart_table_blocks, name_on_axis
from documents.parsing.office.open_document.styles import Styles

NUMBER_STYLES = ("number-style", "percentage-style", "currency-style", "date-style")
DATE_PARTS = {"year": "yyyy", "month": "mm", "day": "dd"}


def chart_blocks(root: Element, page: int, findings: Findings) -> list[Block]:
    chart = Chart(root)
    tables = [columns for columns in map(chart.columns_of, root.iter("{*}series")) if columns[1].points]
    if not tables:
        findings.warn(NO_FIGURES, page)
    return list(chart_table_blocks(_title_of(root.find(".//{*}chart/{*}chart")), tables, page))


class Chart:
    def __init__(self, root: Element) -> None:
        self.styles = Styles([root])
        self.rows = [row.findall("{*}table-cell") for row in root.iter("{*}table-row")]
        self.axes = {attribute(each, "name"): each for each in root.iter("{*}axis")}
        self.categories = root.find(".//{*}categories")

    def columns_of(self, series: Element) -> list[Column]:
        across, up = self.axes.get("primary-x"), self.axes.get(attribute(series, "attached-axis") or "primary-y")
        name = " ".join(self.points(series, "label-cell-address", GENERAL).values())
        domains = series.findall("{*}domain")
        places = self.points(domains[-1] if domains else self.categories, "cell-range-address", self.pattern_of(across))
        columns = [Column(_title_of(across) or ("X" if domains else "Category"), places)]
        values = self.values(series, up)
        if len(domains) < 2:
            return [*columns, Column(name_on_axis(name, _title_of(up)), values)]
        # A bubble's own values are its sizes.
        heights = self.points(domains[0], "cell-range-address", with_more_decimals(self.pattern_of(up)))
        return [*columns, Column(name_on_axis(name, _title_of(up)), heights), Column(f"{name} (size)".strip(), values)]

    def values(self, series: Element, axis: Element | None) -> Points:
        own, labelled_with = self.pattern_of(series), self.styles.of(series).get("data-label-number", "")
        pattern = with_more_decimals(self.pattern_of(axis)) if own == GENERAL else own
        values = self.points(series, "values-cell-range-address", pattern)
        stored = self.points(series, "values-cell-range-address", GENERAL)
        total = sum(abs(number_in(text)) for text in stored.values())
        if "percentage" not in labelled_with or attribute(series, "class") != "chart:circle" or not total:
            return values
        shares = {index: formatted(str(abs(number_in(text)) / total), "0%") for index, text in stored.items()}
        return {
            index: f"{values[index]} ({each})" if "value" in labelled_with else each for index, each in shares.items()
        }

    def points(self, owner: Element | None, address: str, pattern: str) -> Points:
        cells = self.cells_at((owner is not None and attribute(owner, address)) or "")
        return {index: text for index, cell in enumerate(cells) if (text := _shown(cell, pattern))}

    def cells_at(self, address: str) -> list[Element]:
        """A chart that draws on a table in the text keeps a copy, with each range's address in its first cell."""
        if not address.startswith("local-table."):
            return self.copy_of(address) if address else []
        corners = re.findall(r"\.\$?([A-Z]{1,3})\$?(\d+)", address)
        columns, rows = [column_index_from_string(name) for name, _ in corners], [int(row) for _, row in corners]
        within = self.rows[rows[0] - 1 : rows[-1]] if corners else []
        return [cell for row in within for cell in row[columns[0] - 1 : columns[-1]]]

    def copy_of(self, address: str) -> list[Element]:
        corners = re.findall(r"\.\$?([A-Z]+)\$?(\d+)", address)
        for place, row in enumerate(self.rows if corners else ()):
            for column, cell in enumerate(row):
                if cell.findtext(".//{*}desc") != address:
                    continue
                if corners[0] == corners[-1]:
                    return [cell]
                is_along_a_row = corners[0][1] == corners[-1][1]
                return row[column:] if is_along_a_row else [each[column] for each in self.rows[place:] if each[column:]]
        return []

    def pattern_of(self, owner: Element | None) -> str:
        """Its number style, written as a spreadsheet's number format."""
        name = None if owner is None else self.styles.of(owner).get("data-style-name")
        style = self.styles.named(name, *NUMBER_STYLES)
        for above_zero in () if style is None else style.findall("{*}map")[:1]:
            style = self.styles.named(attribute(above_zero, "apply-style-name"), *NUMBER_STYLES)
        return GENERAL if style is None else "".join(map(_part_of_pattern, style)) or GENERAL


def _shown(cell: Element, pattern: str) -> str:
    value = attribute(cell, "value")
    return _text_of(cell) if value is None else "" if value.lower() == "nan" else formatted(value, pattern)


def _text_of(element: Element) -> str:
    return tidy(" ".join("".join(map(str, each.itertext())) for each in element.iterfind("{*}p")))


def _title_of(owner: Element | None) -> str:
    return "" if owner is None else " ".join(map(_text_of, owner.iterchildren("{*}title", "{*}subtitle")))


def _part_of_pattern(part: Element) -> str:
    name, text = name_of(part), part.text or ""
    if name == "number":
        if (decimals := attribute(part, "decimal-places")) is None:
            return GENERAL
        whole = "#,##0" if attribute(part, "grouping") == "true" else "0"
        return f"{whole}.{'0' * min(whole_number(decimals, 0), 15)}".rstrip(".")
    if name in ("text", "currency-symbol"):
        return text if text.strip() == "%" else f'"{text}"'
    return DATE_PARTS.get(name, "")
