"""A chart's series as the rows of a table, whatever format the chart came in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from documents.parsing.blocks import Block, row_block

NO_FIGURES = "A chart {where} does not hold its figures, and was not read. Open the file, save it, and upload it again."
# By a point's index.
Points = dict[int, str]


@dataclass(frozen=True)
class Column:
    name: str
    points: Points


def chart_table_blocks(title: str, series: Sequence[list[Column]], page: int) -> Iterator[Block]:
    """Each series is its categories and then its figures. Those that share their categories make one table."""
    if title:
        yield Block(title, page)
    for categories, group in groupby(series, key=lambda columns: columns[0]):
        figures = [column for columns in group for column in columns[1:]]
        names = [column.name for column in (categories, *figures)]
        yield row_block(names, (), page)
        for index in sorted({index for column in figures for index in column.points}):
            yield row_block([column.points.get(index, "") for column in (categories, *figures)], names, page)


def name_on_axis(name: str, axis_title: str) -> str:
    """The axis often has the unit, which must stay with each figure."""
    if not name or not axis_title or name in axis_title:
        return axis_title or name or "Value"
    return f"{name} ({axis_title})"
