"""The pictures, charts and diagrams of Word and Excel files."""

from collections.abc import Sequence
from contextlib import suppress
from html import escape

from documents.parsing.attributes import whole_number
from documents.parsing.blocks import CELL_GAP, Block
from documents.parsing.findings import Findings
from documents.parsing.office.archive import Element, name_of, paragraphs_in, xml
from documents.parsing.office.charts import chart_blocks
from documents.parsing.pictures import cropped_shares
from documents.viewing.layout import Files
from documents.viewing.pictures import WHOLE, Crop, picture, undrawn
from documents.viewing.tables import table_of

UNITS_IN_A_PIXEL = 9525


def office_figure(element: Element, data: bytes | None, files: Files, description: str = "") -> str:
    """`element` is the one that refers to the part with this data."""
    if data is not None and name_of(element) == "chart":
        return chart_as_figures(chart_blocks(data, 1, Findings()))
    if data is not None and name_of(element) == "relIds":
        return undrawn(" · ".join(paragraphs_in(xml(data))))
    frame = next(element.iterancestors("{*}pic"), element)
    size = frame.find("{*}spPr/{*}xfrm/{*}ext")
    width = 0 if size is None else whole_number(size.get("cx"), 0) // UNITS_IN_A_PIXEL
    return picture(data, files, description, width, _crop_of(element))


def chart_as_figures(blocks: Sequence[Block]) -> str:
    """A chart is not drawn, but its title and figures are given."""
    texts = [block.text for block in blocks]
    titles = "".join(f"<p>{escape(text)}</p>" for text in texts if CELL_GAP not in text)
    rows = [text.split(CELL_GAP) for text in texts if CELL_GAP in text]
    if len({len(row) for row in rows}) > 1:
        # With empty cells left out, a figure would stand under the wrong name.
        return undrawn() + "".join(f"<p>{escape(block.labelled or block.text)}</p>" for block in blocks)
    return undrawn() + titles + table_of(rows)


def _crop_of(element: Element) -> Crop:
    for crop in element.itersiblings("{*}srcRect"):
        with suppress(ValueError):
            return cropped_shares(crop)
    return WHOLE
