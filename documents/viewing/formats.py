"""Choosing how to show a file, by its content. It has been read already, so it is of a known format."""

import re
from html import escape
from pathlib import Path
from zipfile import ZipFile

from coaching.core.files.decoding import decode
from documents.parsing import formats
from documents.parsing.delimited import table_in
from documents.parsing.html import parsed
from documents.parsing.markdown import is_markdown
from documents.parsing.office.archive import member_of, open_archive
from documents.viewing import open_document, pdf, sheets, slides, web, word
from documents.viewing.layout import DrawnPage, Files, Layout
from documents.viewing.reflowing import reflowed
from documents.viewing.tables import table_of


def layout_of(path: Path, files: Files, fonts: Path) -> Layout:
    with path.open("rb") as file:
        head = file.read(1024)
    if head.startswith(b"PK\x03\x04"):
        with open_archive(path) as archive:
            return _of_an_archive(archive, files, fonts)
    if re.search(rb"(?:^|[\r\n])(?:\xef\xbb\xbf|\s)*%PDF-\d", head):
        return pdf.layout_of_pdf(path)
    text = formats.COLOUR_CODE.sub("", decode(path.read_bytes()) or "")
    return _of_text(text.replace("\xa0", " ").replace("\0", ""), files)


def _of_an_archive(archive: ZipFile, files: Files, fonts: Path) -> Layout:
    signs = [*archive.namelist(), (member_of(archive, "mimetype") or b"").decode(errors="replace").strip()]
    reader = next(name for sign, name in formats.ARCHIVES.items() if any(re.fullmatch(sign, each) for each in signs))
    match reader.partition(":")[0]:
        case "docx":
            return _continuous(word.from_word(archive, files))
        case "odt":
            return _continuous(open_document.from_open_document(archive, files))
        case "pptx":
            return slides.layout_of_slides(archive, files, fonts)
        case "xlsx":
            return sheets.layout_of_workbook(archive, files)
    return web.layout_of_book(archive, files)


def _of_text(text: str, files: Files) -> Layout:
    has_headings = re.search(r"^#{1,6} \S", text, re.M)
    is_only_tags = formats.OPENING_TAG.match(text) and text.rstrip().endswith(">") and not has_headings
    if formats.WHOLE_PAGE.match(text[:5000]) or is_only_tags:
        return _continuous(web.web_page(text, files))
    if not has_headings and not re.search(r"^\|?[ :]*-{3,}", text, re.M) and (rows := table_in(text)):
        return _continuous(reflowed(parsed(table_of(rows))))
    if is_markdown(text):
        return _continuous(web.from_markdown(text, files))
    pages = enumerate(text.split("\f"), 1)
    return Layout(pages=[DrawnPage(number=number, html=_plain(page)) for number, page in pages if page.strip()])


def _plain(page: str) -> str:
    paragraphs = (each.strip("\r\n") for each in re.split(r"\n\s*\n", page))
    return reflowed(parsed("".join(f'<div class="plain">{escape(each)}</div>' for each in paragraphs)))


def _continuous(html: str) -> Layout:
    return Layout(pages=[DrawnPage(number=1, html=html)], is_continuous=True)
