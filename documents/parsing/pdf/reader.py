"""Reading a whole PDF."""

from collections.abc import Iterator
from pathlib import Path

import pypdfium2 as pdfium

from documents.parsing.blocks import PageDone, ParseWarning, Piece, Unreadable, needs_password, page_list
from documents.parsing.limits import check_page_count
from documents.parsing.ocr import Ocr
from documents.parsing.pdf import pictures
from documents.parsing.pdf.fragments import read_fragments
from documents.parsing.pdf.layout import Layout, body_height
from documents.parsing.pdf.margins import Sheet, drop_running_lines
from documents.parsing.pdf.spacing import close_false_gaps

# PDFium keeps what it has parsed until the document is closed.
PAGES_PER_OPENING = 200


def read_pdf(path: Path) -> Iterator[Piece]:
    with _opened(path) as pdf:
        count = len(pdf)
    check_page_count(count)
    sheets, struck, ocr = [], [], Ocr()
    for first in range(0, count, PAGES_PER_OPENING):
        with _opened(path) as pdf:
            for index in range(first, min(count, first + PAGES_PER_OPENING)):
                try:
                    if _has_strikeouts(page := pdf[index]):
                        struck.append(index + 1)
                    sheets.append(_read_sheet(page, index + 1, ocr))
                except pdfium.PdfiumError:
                    sheets.append(Sheet([], 1))
                    yield ParseWarning(f"Page {index + 1} is damaged.")
                yield PageDone(index + 1, count)
    fragments = [fragment for sheet in sheets for fragment in sheet.fragments]
    drop_running_lines(sheets, body_height(fragments))
    layout = Layout(fragments)
    for number, sheet in enumerate(sheets, 1):
        yield from layout.blocks(sheet.fragments, number)
    yield from ocr.warnings()
    if struck:
        yield ParseWarning(f"Text that is struck out on {page_list(struck)} is read as if it still held.")


def _has_strikeouts(page: pdfium.PdfPage) -> bool:
    kinds = set()
    for place in range(pdfium.raw.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.raw.FPDFPage_GetAnnot(page, place)
        kinds.add(pdfium.raw.FPDFAnnot_GetSubtype(annotation))
        pdfium.raw.FPDFPage_CloseAnnot(annotation)
    return pdfium.raw.FPDF_ANNOT_STRIKEOUT in kinds


def _read_sheet(page: pdfium.PdfPage, number: int, ocr: Ocr) -> Sheet:
    fragments, frame = read_fragments(page)
    if pictures.is_garbled(fragments):
        fragments = []
    for top, found in list(pictures.pictured_text(page, number, fragments, frame, ocr)):
        # After the last line above the picture, in its own column where it has one.
        above = [place for place, each in enumerate(fragments, 1) if each.bottom <= top + 2]
        above = [
            place for place in above if any(fragments[place - 1].overlap_across(line) > 0 for line in found)
        ] or above
        at = max(above, key=lambda place: fragments[place - 1].bottom, default=0)
        fragments[at:at] = found
    page.close()
    return Sheet(close_false_gaps(fragments), frame.height)


def _opened(path: Path) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(path)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise needs_password() from error
        raise Unreadable("This PDF is damaged or cut short. Export it again, and upload the new copy.") from error
