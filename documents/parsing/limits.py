"""Limits on one file, all well above real use."""

from coaching.core.files.capped import ADVICE
from documents.parsing.blocks import Unreadable

SUPPORTED = "PDF, DOCX, PPTX, XLSX, ODT, EPUB, HTML, Markdown, CSV or plain text"
MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 100 * MEGABYTE
MAX_UNZIPPED_BYTES = 500 * MEGABYTE
MAX_PAGES = 5000
# After this, further pictures are left unread and named in a warning.
OCR_SECONDS = 1200
MAX_CHARACTERS = 20_000_000


def check_characters(count: int) -> None:
    if count > MAX_CHARACTERS:
        raise Unreadable(f"This file holds over {MAX_CHARACTERS:,} characters of text, which is the limit. {ADVICE}")


def check_page_count(count: int) -> None:
    if count > MAX_PAGES:
        raise Unreadable(f"This file has {count:,} pages, and the limit is {MAX_PAGES:,}. Split it into several files.")
