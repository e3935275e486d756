"""A table on a slide."""

from collections.abc import Iterator

from documents.parsing.attributes import is_true
from documents.parsing.blocks import Block
from documents.parsing.column_names import CellLook, mark_by_style
from documents.parsing.office.archive import Element, paragraphs_in
from documents.parsing.tables.grid import Cell, Row
from documents.parsing.tables.reading import table_blocks


def blocks_of_table(table: Element, page: int) -> Iterator[Block]:
    row, column = (
        any(is_true(each.get(name)) for each in table.iterfind("{*}tblPr")) for name in ("firstRow", "firstCol")
    )
    return table_blocks(_rows_of(table, page), mark_by_style(sets_off_row=row, sets_off_column=column))


def _rows_of(table: Element, page: int) -> Iterator[Row]:
    """A cell that is merged into another may still hold text of its own, which is not shown."""
    above: dict[int, Cell] = {}
    for row in table.iterfind("{*}tr"):
        cells: list[Cell] = []
        for column, cell in enumerate(row.iterfind("{*}tc")):
            if is_true(cell.get("hMerge")) and cells:
                cells[-1] = cells[-1]._replace(stop=max(cells[-1].stop, column + 1))
            elif is_true(cell.get("vMerge")):
                cells += [above[column]._replace(is_from_above=True)] if column in above else []
            else:
                cells.append(Cell(" ".join(paragraphs_in(cell)), column, column + 1, look_of(cell)))
        above = {cell.start: cell for cell in cells}
        yield Row(cells, page)


def look_of(owner: Element) -> CellLook:
    """Of a cell or a shape."""
    runs = [run for run in owner.iter("{*}r") if (run.findtext("{*}t") or "").strip()]
    fills = (fill for each in owner.iterchildren("{*}tcPr", "{*}spPr") for fill in each.iterfind("{*}solidFill"))
    return CellLook(
        is_bold=bool(runs) and all(any(is_true(each.get("b")) for each in run.iterfind("{*}rPr")) for run in runs),
        fill="".join(colour.get("val", "") for fill in fills for colour in fill.iter()),
    )
