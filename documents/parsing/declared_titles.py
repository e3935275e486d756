"""The titles that a file declares for itself. Many are left over from a template, so none is taken on trust."""

import zlib
from pathlib import Path
from zipfile import BadZipFile, is_zipfile

import pypdfium2 as pdfium
from lxml import etree

from documents.parsing.blocks import Unreadable, tidy
from documents.parsing.office.archive import open_archive, xml

DUBLIN_CORE_TITLE = "{http://purl.org/dc/elements/1.1/}title"
PROPERTIES = ("docProps/core.xml", "meta.xml")
IN_WORDS_TITLE_STYLE = "(//*[local-name()='pStyle'][@*='Title'])[1]/../..//*[local-name()='t']/text()"


def titles_declared_in(path: Path) -> list[str]:
    """Damaged properties are no reason to refuse it."""
    try:
        found = _in_archive(path) if is_zipfile(path) else _in_pdf(path)
    except (Unreadable, BadZipFile, zlib.error, etree.XMLSyntaxError, pdfium.PdfiumError, UnicodeError):
        return []
    return list(filter(None, map(tidy, found)))


def _in_pdf(path: Path) -> list[str]:
    with pdfium.PdfDocument(path) as pdf:
        return [pdf.get_metadata_value("Title")]


def _in_archive(path: Path) -> list[str]:
    found: list[str] = []
    with open_archive(path) as archive:
        for name in archive.namelist():
            if name == "word/document.xml":
                found.insert(0, "".join(xml(archive.read(name)).xpath(IN_WORDS_TITLE_STYLE)))
            elif name in PROPERTIES or name.endswith(".opf"):
                found.append(xml(archive.read(name)).findtext(f".//{DUBLIN_CORE_TITLE}") or "")
    return found
