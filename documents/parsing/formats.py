"""Choosing a parser by a file's content. A new format is a module and a line here."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name

from charset_normalizer.utils import any_specified_encoding

from coaching.core.files.decoding import Decoded, decoded
from documents.parsing.blocks import ParseWarning, Piece, Unreadable, needs_password
from documents.parsing.delimited import table_in
from documents.parsing.limits import SUPPORTED
from documents.parsing.markdown import is_markdown, read_markdown, read_plain
from documents.parsing.office.archive import open_archive
from documents.parsing.pdf.reader import read_pdf
from documents.parsing.tables.grid import plain_rows
from documents.parsing.tables.reading import table_blocks
from documents.parsing.web.pages import read_html

# Each is known by a member of the archive or by its declared type, and imported only when it is needed.
ARCHIVES = {
    "docx": r"word/document\d*\.xml",
    "pptx": r"ppt/presentation\.xml",
    "xlsx": r"xl/workbook\.xml",
    "odt": r"application/vnd\.oasis\.opendocument\.text.*",
    "epub": r"META-INF/container\.xml",
}
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
WHOLE_PAGE = re.compile(r"\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(?:!doctype html|html|head|body)\b", re.I | re.S)
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
# Some programs put lines like "# Exported: today" directly above a CSV file's column names.
COMMENTS_ABOVE = re.compile(r"\A(?:#.*\n)+(?=.*\S[,;\t]\S)")
OPENING_TAG = re.compile(r"\s*<(?:!--|[a-z][a-z1-6]*[\s>/])", re.I)


@dataclass(frozen=True)
class Content:
    # "pdf", a key of ARCHIVES, or for a text "html", "csv", "markdown" or "plain".
    format: str
    text: str = ""
    warning: str = ""
    # Of a CSV file, which had to be split to be known for one.
    rows: Sequence[Sequence[str]] = ()


def read(path: Path) -> Iterator[Piece]:
    content = content_of(path)
    match content.format:
        case "pdf":
            yield from read_pdf(path)
        case "html":
            yield from read_html(content.text)
        case "csv":
            yield from table_blocks(plain_rows(content.rows))
        case "markdown":
            yield from read_markdown(content.text)
        case "plain":
            yield from read_plain(content.text)
        case name:
            with open_archive(path) as archive:
                yield from resolve_name(f"documents.parsing.office.{name}:read_{name}")(archive)
    if content.warning:
        yield ParseWarning(content.warning)


def content_of(path: Path) -> Content:
    with path.open("rb") as file:
        head = file.read(1024)
    if head.startswith(b"PK\x03\x04"):
        return Content(_format_of_archive(path))
    if re.search(rb"(?:^|[\r\n])(?:\xef\xbb\xbf|\s)*%PDF-\d", head):
        return Content("pdf")
    data = path.read_bytes()
    if head.startswith(OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise needs_password()
        raise Unreadable(
            "This is an old Office format (.doc, .ppt or .xls). Save it as DOCX, PPTX or XLSX, and upload that."
        )
    found = _as_text(data)
    if found is None or found.text.startswith(("{\\rtf", "%!PS")):
        raise _unsupported()
    text = COLOUR_CODE.sub("", found.text).replace("\xa0", " ").replace("\0", "")
    return _content_of_text(text, found.warning)


def _as_text(data: bytes) -> Decoded | None:
    """A web page that names its code page leaves nothing to guess."""
    found = decoded(data)
    named = any_specified_encoding(data) if found and found.warning and WHOLE_PAGE.match(found.text[:5000]) else None
    if named is None or named.startswith(("utf", "ascii")):
        return found
    # Browsers take the one for the other.
    return decoded(data.decode("cp1252" if named == "latin_1" else named, "replace").encode())


def _unsupported() -> Unreadable:
    return Unreadable(f"This file's format is not supported, or the file is damaged. Save it as {SUPPORTED}.")


def _format_of_archive(path: Path) -> str:
    with open_archive(path) as archive:
        names = archive.namelist()
        signs = [*names, archive.read("mimetype").decode(errors="replace").strip() if "mimetype" in names else ""]
    for name, sign in ARCHIVES.items():
        if any(re.fullmatch(sign, each) for each in signs):
            return name
    raise _unsupported()


def _content_of_text(text: str, warning: str) -> Content:
    has_headings = re.search(r"^#{1,6} \S", text, re.M)
    if WHOLE_PAGE.match(text[:5000]) or (OPENING_TAG.match(text) and text.rstrip().endswith(">") and not has_headings):
        return Content("html", text, warning)
    is_laid_out = len(re.findall(r"^#{1,6} \S|^\|?[ :]*-{3,}", COMMENTS_ABOVE.sub("", text), re.M)) > 0
    if not is_laid_out and (rows := table_in(text)):
        return Content("csv", text, warning, rows)
    return Content("markdown" if is_markdown(text) else "plain", text, warning)
