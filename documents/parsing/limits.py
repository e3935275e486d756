"""Limits on one file, all well above real use."""

from documents.parsing.blocks import Unreadable

SUPPORTED = "PDF, Markdown or plain text"
MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 100 * MEGABYTE
MAX_PAGES = 2000
MAX_CHARACTERS = 20_000_000


def check_page_count(count: int) -> None:
    if count > MAX_PAGES:
        raise Unreadable(f"This file has {count:,} pages, and the limit is {MAX_PAGES:,}. Split it into several files.")
