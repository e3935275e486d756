"""Parses EPUB books. Each part of the reading order is a page."""

import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote
from zipfile import ZipFile

from coaching.core.files.decoding import decoded
from documents.parsing.blocks import PageDone, ParseWarning, Piece, Unreadable
from documents.parsing.findings import Findings
from documents.parsing.limits import check_page_count
from documents.parsing.office.archive import member_of, name_from, xml
from documents.parsing.web.pages import WebPages

GUESSED_ENCODING = "The text {where} is not in UTF-8, so its encoding was guessed. Check its accented letters."
# HTML has no self-closing elements, so an XHTML `<title/>` would swallow the chapter.
SELF_CLOSED = re.compile(
    r"<(title|script|style|textarea|iframe|a|span|div|select|object|canvas|video|audio)\b([^<>]*)/>"
)


def read_epub(archive: ZipFile) -> Iterator[Piece]:
    parts, names = reading_order(archive), set(archive.namelist())
    check_page_count(len(parts))
    locks = (
        xml(archive.read("META-INF/encryption.xml")).iter("{*}CipherReference")
        if "META-INF/encryption.xml" in names
        else ()
    )
    if {unquote(lock.get("URI", "")) for lock in locks} & set(parts):
        raise Unreadable("This book is locked with a password or DRM. Upload a copy that is not protected.")
    chapters = WebPages(Findings())
    for number, name in enumerate(parts, 1):
        if name in names:
            text = decoded(archive.read(name))
            if text and text.warning:
                chapters.findings.warn(GUESSED_ENCODING, number)
            markup = SELF_CLOSED.sub(r"<\1\2></\1>", text.text if text else "")
            yield from chapters.blocks(markup, number, partial(linked_from, archive, name))
        else:
            yield ParseWarning(f"Part {number} of the book is missing from the file.")
        yield PageDone(number, len(parts))
    yield from chapters.warnings()


def linked_from(archive: ZipFile, chapter: str, address: str) -> bytes | None:
    return member_of(archive, name_from(chapter, address))


def reading_order(archive: ZipFile) -> list[str]:
    location = next(xml(archive.read("META-INF/container.xml")).iter("{*}rootfile")).get("full-path", "")
    package = xml(archive.read(location))
    files = {item.get("id"): item.get("href", "") for item in package.iter("{*}item")}
    return [name_from(location, files.get(entry.get("idref"), "")) for entry in package.iter("{*}itemref")]
