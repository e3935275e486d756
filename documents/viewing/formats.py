"""Choosing how to show a file, by its content. It has been read already, so it is of a known format."""

import re
from html import escape
from pathlib import Path
from zipfile import ZipFile

from documents.parsing.formats import content_of
from documents.parsing.html import parsed
from documents.parsing.markdown import markdown_as_html
from documents.parsing.office.archive import open_archive
from documents.viewing import open_document, pdf, sheets, slides, web, word
from documents.viewing.layout import DrawnPage, Files, Layout
from documents.viewing.reflowing import reflowed
from documents.viewing.tables import table_of


def layout_of(path: Path, files: Files, fonts: Path) -> Layout:
    content = content_of(path)
    match content.format:
        case "pdf":
            return pdf.layout_of_pdf(path)
        case "html":
            return _continuous(web.web_page(content.text, files))
        case "csv":
            return _continuous(reflowed(parsed(table_of(content.rows))))
        case "markdown":
            return _continuous(web.web_page(markdown_as_html(content.text), files))
        case "plain":
            pages = enumerate(content.text.split("\f"), 1)
            return Layout(pages=[DrawnPage(number=number, html=_plain(page)) for number, page in pages if page.strip()])
    with open_archive(path) as archive:
        return _of_an_archive(content.format, archive, files, fonts)


def _of_an_archive(name: str, archive: ZipFile, files: Files, fonts: Path) -> Layout:
    match name:
        case "docx":
            return _continuous(word.from_word(archive, files))
        case "odt":
            return _continuous(open_document.from_open_document(archive, files))
        case "pptx":
            return slides.layout_of_slides(archive, files, fonts)
        case "xlsx":
            return sheets.layout_of_workbook(archive, files)
    return web.layout_of_book(archive, files)


def _plain(page: str) -> str:
    paragraphs = (each.strip("\r\n") for each in re.split(r"\n\s*\n", page))
    return reflowed(parsed("".join(f'<div class="plain">{escape(each)}</div>' for each in paragraphs)))


def _continuous(html: str) -> Layout:
    return Layout(pages=[DrawnPage(number=1, html=html)], is_continuous=True)
