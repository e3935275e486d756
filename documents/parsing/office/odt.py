"""Parses OpenDocument text, by way of HTML. Tracked changes are read as accepted."""

from collections.abc import Iterator
from html import escape
from zipfile import ZipFile

from documents.parsing.blocks import Piece, needs_password
from documents.parsing.html import html_blocks, whole_number
from documents.parsing.office.archive import Element, attribute, name_of, xml

TAGS = {"p": "p", "list": "ul", "list-item": "li", "table": "table", "table-row": "tr", "text-box": "div"}
SPACES = {"s", "tab", "line-break"}
LEFT_OUT = {"tracked-changes", "annotation", "note-citation", "covered-table-cell", "binary-data", "title", "desc"}


def read_odt(archive: ZipFile) -> Iterator[Piece]:
    if "META-INF/manifest.xml" in archive.namelist() and b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise needs_password()
    asides: list[str] = []
    body = "".join(_as_html(each, asides) for each in xml(archive.read("content.xml")).iterfind("{*}body"))
    if "styles.xml" in archive.namelist():
        asides += [_as_html(each, []) for each in xml(archive.read("styles.xml")).iter("{*}header", "{*}footer")]
    yield from html_blocks(body + "".join(dict.fromkeys(asides)))


def _as_html(element: Element, notes: list[str]) -> str:
    """Converts an element to HTML. Its notes go into `notes`, for the end, so that none cuts a sentence in two."""
    name = name_of(element)
    if name in SPACES or name in LEFT_OUT or name == "page-number":
        return " " * (name in SPACES)
    inner = escape(element.text or "") + "".join(_as_html(child, notes) + escape(child.tail or "") for child in element)
    if name == "note":
        notes.append(inner)
        return ""
    if name == "table-cell":
        columns, rows, times = (
            whole_number(attribute(element, f"number-{kind}"), 1)
            for kind in ("columns-spanned", "rows-spanned", "columns-repeated")
        )
        return f'<td colspan="{columns}" rowspan="{rows}">{inner}</td>' * min(times, 100)
    tag = f"h{min(max(whole_number(attribute(element, 'outline-level'), 1), 1), 6)}" if name == "h" else TAGS.get(name)
    return f"<{tag}>{inner}</{tag}>" if tag else inner
