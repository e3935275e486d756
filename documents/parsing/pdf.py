"""PDF."""

import re
from collections.abc import Iterator
from pathlib import Path

import pypdfium2 as pdfium

from documents.parsing.blocks import Block, PageDone, Piece, Unreadable, tidy
from documents.parsing.limits import check_page_count
from documents.parsing.markdown import unwrapped


def read_pdf(path: Path) -> Iterator[Piece]:
    with opened(path) as pdf:
        check_page_count(len(pdf))
        for number, page in enumerate(pdf, 1):
            # PDFium marks a hyphen that ends a line with one of these two characters.
            text = re.sub("[\ufffe\x02]\\s*", "", page.get_textpage().get_text_range()).replace("\r\n", "\n")
            yield from (Block(line, number) for line in map(tidy, unwrapped(text)) if line)
            yield PageDone(number, len(pdf))


def opened(path: Path) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(path)
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower():
            raise Unreadable("This PDF needs a password. Save a copy without one, and upload that.") from error
        raise Unreadable("This PDF is damaged or cut short. Export it again, and upload the new copy.") from error
