"""Opening an archive safely, and reading its XML."""

import posixpath
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote
from zipfile import BadZipFile, ZipFile

from lxml import etree

from documents.parsing.blocks import Unreadable, needs_password, tidy
from documents.parsing.limits import MAX_UNZIPPED_BYTES, MEGABYTE

Element = etree._Element
# Word's "Strict" files have the same elements under another name.
STRICT_WORD = b'"http://purl.oclc.org/ooxml/wordprocessingml/main"'
USUAL_WORD = b'"http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def open_archive(path: Path) -> ZipFile:
    try:
        archive = ZipFile(path)
    except BadZipFile as fault:
        raise Unreadable("This file is damaged or cut short. Open it, save a new copy, and upload that.") from fault
    # The sizes can be trusted: zipfile stops reading a member at the size that it declares.
    if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED_BYTES:
        raise Unreadable(f"Unzipped, this file is over the limit of {MAX_UNZIPPED_BYTES // MEGABYTE} MB. Split it.")
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise needs_password()
    return archive


def xml(data: bytes) -> Element:
    data = data.replace(STRICT_WORD, USUAL_WORD)
    return etree.fromstring(
        data, etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    )


def member_of(archive: ZipFile, name: str) -> bytes | None:
    try:
        return archive.read(name)
    except KeyError:
        return None


def part_of(archive: ZipFile, name: str) -> Element | None:
    return None if (data := member_of(archive, name)) is None else xml(data)


def name_from(origin: str, address: str) -> str:
    """The name of the member that an address in another member leads to."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(origin), unquote(address))).lstrip("/")


def related_parts(archive: ZipFile, part: str) -> dict[str, str]:
    """The names of the parts that an Office part refers to, by the ids that it uses for them."""
    folder, name = posixpath.split(part)
    links = part_of(archive, f"{folder}/_rels/{name}.rels")
    return {
        link.get("Id", ""): name_from(part, link.get("Target", ""))
        for link in (() if links is None else links)
        if link.get("TargetMode") != "External"
    }


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element, name: str) -> str | None:
    """The value of an element's attribute, whatever its namespace."""
    return next((str(value) for key, value in element.items() if str(key).rpartition("}")[2] == name), None)


def paragraphs_in(root: Element) -> list[str]:
    """The paragraphs of a small Office part, such as a header or a diagram."""
    texts = (tidy("".join(_own_words(paragraph))) for paragraph in root.iter("{*}p"))
    return [text for text in texts if text]


def _own_words(paragraph: Element) -> Iterator[str]:
    """Those in a text box within it belong to the box's paragraphs."""
    for run in paragraph.iter("{*}t", "{*}tab", "{*}br"):
        if next(run.iterancestors("{*}p")) is paragraph:
            yield run.text or ("" if name_of(run) == "t" else " ")
