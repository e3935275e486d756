"""Opening an archive safely, and reading its XML."""

from pathlib import Path
from zipfile import BadZipFile, ZipFile

from lxml import etree

from documents.parsing.blocks import Unreadable, needs_password, tidy
from documents.parsing.limits import MAX_UNZIPPED_BYTES, MEGABYTE

Element = etree._Element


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
    return etree.fromstring(
        data, etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    )


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element, name: str) -> str | None:
    """The value of an element's attribute, whatever its namespace."""
    return next((str(value) for key, value in element.items() if str(key).rpartition("}")[2] == name), None)


def paragraphs_in(root: Element) -> list[str]:
    """The paragraphs of a small Office part, such as a header or a diagram."""
    texts = (
        tidy("".join(run.text or ("" if name_of(run) == "t" else " ") for run in each.iter("{*}t", "{*}tab", "{*}br")))
        for each in root.iter("{*}p")
    )
    return [text for text in texts if text]
