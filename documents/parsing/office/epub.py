"""Parses EPUB books. Each part of the reading order is a page."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote
from zipfile import ZipFile

from coaching.core.files.decoding import decode
from documents.parsing.blocks import PageDone, ParseWarning, Piece, Unreadable
from documents.parsing.html import html_blocks
from documents.parsing.limits import check_page_count
from documents.parsing.office.archive import xml

# HTML has no self-closing elements, so an XHTML `<title/>` would swallow the chapter.
SELF_CLOSED = re.compile(r"<(title|script|style|textarea|iframe|a|span|div)\b([^<>]*)/>")


def read_epub(archive: ZipFile) -> Iterator[Piece]:
    parts, names = _reading_order(archive), set(archive.namelist())
    check_page_count(len(parts))
    locks = (
        xml(archive.read("META-INF/encryption.xml")).iter("{*}CipherReference")
        if "META-INF/encryption.xml" in names
        else ()
    )
    if {unquote(lock.get("URI", "")) for lock in locks} & set(parts):
        raise Unreadable("This book is locked with a password or DRM. Upload a copy that is not protected.")
    for number, name in enumerate(parts, 1):
        if name in names:
            data = archive.read(name)
            yield from html_blocks(SELF_CLOSED.sub(r"<\1\2></\1>", decode(data) or ""), number)
        else:
            yield ParseWarning(f"Part {number} of the book is missing from the file.")
        yield PageDone(number, len(parts))


def _reading_order(archive: ZipFile) -> list[str]:
    location = next(xml(archive.read("META-INF/container.xml")).iter("{*}rootfile")).get("full-path", "")
    package = xml(archive.read(location))
    files = {item.get("id"): unquote(item.get("href", "")) for item in package.iter("{*}item")}
    return [
        posixpath.normpath(posixpath.join(posixpath.dirname(location), files.get(entry.get("idref"), "")))
        for entry in package.iter("{*}itemref")
    ]
