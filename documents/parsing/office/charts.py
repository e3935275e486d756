"""Reads a chart in a PowerPoint, Word or Excel file as a table, with its figures as the chart shows them."""

import re
from collections.abc import Iterator

from documents.parsing.attributes import is_true, whole_number
from documents.parsing.blocks import Block, tidy
from documents.parsing.findings import Findings, Place
from documents.parsing.office.archive import Element, name_of, paragraphs_in, xml
from documents.parsing.office.chart_numbers import GENERAL, formatted, number_in, with_more_decimals
from documents.parsing.office.chart_tables import NO_FIGURES, Column, Points, chart_table_blocks, name_on_axis

ROUND_CHARTS = ("pieChart", "pie3DChart", "doughnutChart", "ofPieChart")


def chart_blocks(data: bytes, page: int, findings: Findings) -> list[Block]:
    """`data` is the XML of a chart's part."""
    root = xml(data)
    chart = Chart(root)
    tables = list(chart.tables()) if root.find("{*}chartData") is None else list(_tables_of_a_newer_chart(root))
    if any(name_of(each).startswith("filtered") and name_of(each).endswith("Series") for each in root.iter()) or (
        root.find(".//{*}series[@hidden='1']") is not None
    ):
        findings.hidden.append(Place(page))
    if not tables:
        findings.warn(NO_FIGURES, page)
    return list(chart_table_blocks(_title_of(root.find("{*}chart")), tables, page))


class Chart:
    def __init__(self, root: Element) -> None:
        self.plots = root.findall("{*}chart/{*}plotArea/*")
        self.axes = {_setting(each, "axId"): each for each in self.plots if name_of(each).endswith("Ax")}
        self.counts_from_1904 = is_true(_setting(root, "date1904"))

    def tables(self) -> Iterator[list[Column]]:
        """For each series that is drawn, its categories and then its figures."""
        for plot in self.plots:
            across, up, *_ = [*(self.axes.get(each.get("val")) for each in plot.iterfind("{*}axId")), None, None]
            for series in plot.iterfind("{*}ser"):
                if not (values := self.values(series, plot, up)):
                    continue
                name, is_scatter = _text_of(series.find("{*}tx")), series.find("{*}yVal") is not None
                categories = self.categories(series.find("{*}xVal" if is_scatter else "{*}cat"), across)
                columns = [
                    Column(_title_of(across) or ("X" if is_scatter else "Category"), categories),
                    Column(name_on_axis(name, _title_of(up)), values),
                ]
                if sizes := self.points(series.find("{*}bubbleSize"), ""):
                    columns.append(Column(f"{name} (size)" if name else "Size", sizes))
                yield columns

    def categories(self, source: Element | None, axis: Element | None) -> Points:
        if source is not None and (levels := source.findall("*/*/{*}lvl") or source.findall("*/{*}lvl")):
            return _under_their_groups([_stored(level) for level in levels])
        if axis is not None and name_of(axis) == "valAx":
            return self.points(source, with_more_decimals(_own_pattern(axis)), _linked_pattern(axis))
        pattern = _own_pattern(axis)
        if axis is not None and name_of(axis) == "dateAx" and not pattern and _stored_pattern(source) == GENERAL:
            pattern = "yyyy-mm-dd"
        return self.points(source, pattern)

    def points(self, source: Element | None, pattern: str, linked: str = "") -> Points:
        """Formatted by the pattern, or else as in the cells that they came from.

        Some programs store the cells' format only with the axis or labels that are `linked` to them.
        """
        if source is None or next(source.iter("{*}numCache", "{*}numLit"), None) is None:
            return _stored(source)
        usual = linked if linked and _stored_pattern(source) == GENERAL else _stored_pattern(source)
        return {
            _index_of(point): formatted(
                text, pattern or point.get("formatCode") or usual, counts_from_1904=self.counts_from_1904
            )
            for point in source.iter("{*}pt")
            if (text := tidy(point.findtext("{*}v") or "")) not in ("", "#N/A")
        }

    def values(self, series: Element, plot: Element, axis: Element | None) -> Points:
        source = next(series.iterchildren("{*}val", "{*}yVal"), None)
        # Such an axis shows other numbers than the stored ones: shares of the whole, or thousands.
        is_scaled = axis is not None and axis.find("{*}dispUnits") is not None
        is_rescaled = is_scaled or _setting(plot, "grouping") == "percentStacked"
        labels = next((each for owner in (series, plot) for each in owner.iterfind("{*}dLbls")), None)
        linked = _linked_pattern(labels) or ("" if is_rescaled else with_more_decimals(_linked_pattern(axis)))
        on_axis = self.points(source, "" if is_rescaled else with_more_decimals(_own_pattern(axis)), linked)
        if labels is None:
            return on_axis
        own_labels = {whole_number(_setting(each, "idx"), 0): each for each in labels.iterfind("{*}dLbl")}
        stored, from_cells = _stored(source), _stored(series.find(".//{*}datalabelsRange"))
        total = sum(abs(number_in(text)) for text in stored.values()) if name_of(plot) in ROUND_CHARTS else 0
        values = {}
        for index, plain in on_axis.items():
            label = own_labels.get(index, labels)
            pattern = "" if is_scaled else _own_pattern(label) or _own_pattern(labels)
            is_share_shown = bool(total) and is_true(_setting(label, "showPercent"))
            parts = []
            if is_true(_setting(label, "showVal")):
                is_for_the_share = is_share_shown and "%" in pattern
                parts.append(formatted(stored[index], pattern) if pattern and not is_for_the_share else plain)
            if is_share_shown:
                parts.append(formatted(str(abs(number_in(stored[index])) / total), pattern if "%" in pattern else "0%"))
            values[index] = _with_words(parts or [plain], _typed_in(label) or from_cells.get(index, ""))
        return values


def _with_words(figures: list[str], typed: str) -> str:
    """What an author has typed over a label is what the chart says, but words alone leave the figure standing."""
    if re.search(r"\d", typed):
        return typed
    first, *rest = dict.fromkeys(filter(None, [*figures, typed]))
    return f"{first} ({', '.join(rest)})" if rest else first


def _typed_in(label: Element) -> str:
    return "" if label.find("{*}tx//{*}fld") is not None else _text_of(label.find("{*}tx"))


def _tables_of_a_newer_chart(root: Element) -> Iterator[list[Column]]:
    """Waterfalls, funnels, treemaps and the like are stored in another way."""
    sources = {each.get("id"): each for each in root.iterfind("{*}chartData/{*}data")}
    for series in root.iter("{*}series"):
        source = sources.get(_setting(series, "dataId"))
        if source is None or is_true(series.get("hidden")):
            continue
        categories = _under_their_groups([_stored(level) for level in source.iterfind("{*}strDim/{*}lvl")])
        for level in source.iterfind("{*}numDim/{*}lvl"):
            pattern = _own_pattern(series.find("{*}dataLabels")) or level.get("formatCode", GENERAL)
            values = {index: formatted(text, pattern) for index, text in _stored(level).items()}
            yield [Column("Category", categories), Column(_text_of(series.find("{*}tx")) or "Value", values)]


def _under_their_groups(levels: list[Points]) -> Points:
    """The innermost level comes first. A group is stored only at its first member."""
    named, groups = {}, [""] * len(levels)
    for index in sorted({index for level in levels for index in level}):
        groups = [level.get(index, group) for level, group in zip(levels, groups, strict=True)]
        named[index] = ", ".join(filter(None, [*reversed(groups[1:]), levels[0].get(index, "")]))
    return named


def _setting(owner: Element, name: str) -> str | None:
    """A switch without a value is on."""
    return next((each.get("val", "1") for each in owner.iterfind(f"{{*}}{name}")), None)


def _own_pattern(owner: Element | None) -> str:
    """The number format of an axis or of labels, unless they take it from the cells."""
    own = None if owner is None or is_true(_setting(owner, "delete")) else owner.find("{*}numFmt")
    pattern = "" if own is None or is_true(own.get("sourceLinked")) else own.get("formatCode", "")
    return "" if pattern == GENERAL else pattern


def _linked_pattern(owner: Element | None) -> str:
    """Labels that show shares have the format of those, and not of the cells."""
    own = None if owner is None or is_true(_setting(owner, "showPercent")) else owner.find("{*}numFmt")
    pattern = own.get("formatCode", "") if own is not None and is_true(own.get("sourceLinked")) else ""
    return "" if pattern == GENERAL else pattern


def _stored_pattern(source: Element | None) -> str:
    return (source is not None and source.findtext(".//{*}formatCode")) or GENERAL


def _stored(source: Element | None) -> Points:
    points = () if source is None else source.iter("{*}pt")
    return {_index_of(point): tidy("".join(map(str, point.itertext()))) for point in points}


def _index_of(point: Element) -> int:
    return whole_number(point.get("idx"), 0)


def _title_of(owner: Element | None) -> str:
    return "" if owner is None else _text_of(owner.find("{*}title/{*}tx"))


def _text_of(text: Element | None) -> str:
    """Text that is typed into the chart, or taken from a cell."""
    if text is None:
        return ""
    return " ".join(paragraphs_in(text)) or tidy(" ".join(each.text or "" for each in text.iter("{*}v")))
