"""Reading a whole PDF."""

import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

import pypdfium2 as pdfium

from documents.parsing.blocks import Block, PageDone, ParseWarning, Piece, Unreadable, needs_password
from documents.parsing.limits import check_page_count
from documents.parsing.ocr import Ocr
from documents.parsing.pdf.findings import Finding, Findings
from documents.parsing.pdf.fragments import Sheet
from documents.parsing.pdf.layout import Layout, body_height
from documents.parsing.pdf.margins import drop_running_lines
from documents.parsing.pdf.order import in_turn
from documents.parsing.pdf.page import PageReader

# PDFium keeps what it has parsed until the document is closed.
PAGES_PER_OPENING = 200
# The share of a page's words that may begin with a vowel sign, as no word does that is stored in reading order.
STRAY_SIGNS = 0.02


def read_pdf(path: Path) -> Iterator[Piece]:
    with _opened(path) as pdf:
        count = len(pdf)
        if pdf.get_formtype() == pdfium.raw.FORMTYPE_XFA_FULL:
            raise Unreadable("This form shows only in Adobe's programs. Print it to a new PDF there, and upload that.")
    check_page_count(count)
    pages, findings, ocr = list[list[Sheet]](), Findings(), Ocr()
    for first in range(0, count, PAGES_PER_OPENING):
        with _opened(path) as pdf:
            pdf.init_forms()
            for index in range(first, min(count, first + PAGES_PER_OPENING)):
                try:
                    pages.append(PageReader(page := pdf[index], index + 1, findings).sheets(ocr))
                    page.close()
                except pdfium.PdfiumError:
                    pages.append([Sheet([], 1)])
                    yield ParseWarning(f"Page {index + 1} is damaged.")
                yield PageDone(index + 1, count)
    fragments = [fragment for sheets in pages for sheet in sheets for fragment in sheet.fragments]
    drop_running_lines([sheet for sheets in pages for sheet in sheets if sheet.is_main], body_height(fragments))
    layout = Layout(fragments)
    for number, sheets in enumerate(pages, 1):
        blocks = [block for part in in_turn(sheets) for block in layout.blocks(part, number)]
        if _is_scrambled(blocks):
            findings.note(Finding.SCRAMBLED, number)
        yield from blocks
    yield from ocr.warnings()
    yield from findings.warnings()


def _is_scrambled(blocks: Sequence[Block]) -> bool:
    """Whether letters are stored as they are drawn. In Hindi or Tamil, some vowels are drawn before their consonant."""
    words = [word for block in blocks for word in block.text.split()]
    return sum(unicodedata.category(word[0]) == "Mc" for word in words) > STRAY_SIGNS * len(words)


def _opened(path: Path) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(path)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise needs_password() from error
        raise Unreadable("This PDF is damaged or cut short. Export it again, and upload the new copy.") from error
