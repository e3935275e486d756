"""Choosing a parser by a file's content. A new format is a module and a line here."""

from collections.abc import Iterator
from pathlib import Path

from documents.parsing.blocks import Piece, Unreadable
from documents.parsing.decoding import decode
from documents.parsing.limits import SUPPORTED
from documents.parsing.markdown import is_markdown, read_markdown, read_plain
from documents.parsing.pdf import read_pdf


def read(path: Path) -> Iterator[Piece]:
    data = path.read_bytes()
    if b"%PDF-" in data[:1024]:
        return read_pdf(path)
    text = decode(data)
    if text is None or data.startswith(b"PK\x03\x04"):
        raise Unreadable(f"This file's format is not supported, or the file is damaged. Save it as {SUPPORTED}.")
    return read_markdown(text) if is_markdown(text) else read_plain(text)
