"""Web pages, Markdown, and the chapters of a book."""

from functools import partial
from html import escape
from urllib.request import DataHandler, Request
from zipfile import ZipFile

from lxml import etree
from lxml.html import HtmlElement

from coaching.core.files.decoding import decode
from documents.parsing.attributes import whole_number
from documents.parsing.html import parsed
from documents.parsing.office import epub
from documents.parsing.office.archive import member_of
from documents.parsing.web import controls, pages
from documents.parsing.web.hiding import Hiding
from documents.parsing.web.pages import Member
from documents.parsing.web.style_sheets import StyleSheets
from documents.viewing.layout import DrawnPage, Files, Layout
from documents.viewing.pictures import picture, undrawn
from documents.viewing.reflowing import LEFT_OUT, reflowed, replace

CANT_BE_DRAWN = ("svg", "iframe", "object", "embed", "video", "audio", "canvas")


def layout_of_book(archive: ZipFile, files: Files) -> Layout:
    chapters = []
    for number, name in enumerate(epub.reading_order(archive), 1):
        data = member_of(archive, name)
        markup = epub.SELF_CLOSED.sub(r"<\1\2></\1>", decode(data or b"") or "")
        html = undrawn() if data is None else web_page(markup, files, partial(epub.linked_from, archive, name))
        chapters += [DrawnPage(number=number, html=html)] if html else []
    return Layout(pages=chapters)


def web_page(markup: str, files: Files, member: Member = lambda _: None) -> str:
    root = parsed(markup)
    sheets = StyleSheets(root, lambda address: None if (data := member(address)) is None else decode(data) or "")
    styles = sheets.styles()
    Hiding(root, sheets, styles).take_out()
    for element, style in styles.items():
        own = element.get("style", "")
        pages.write_in(element, style)
        element.set("style", f"{own};{element.get('style')}")
    etree.strip_elements(root, *LEFT_OUT, with_tail=False)
    _draw_figures(root, files, member)
    return reflowed(root)


def _draw_figures(root: HtmlElement, files: Files, member: Member) -> None:
    """Nothing is ever fetched."""
    for element in root.findall(".//*[@class]"):
        del element.attrib["class"]
    for element in list(root.iter("img", *CANT_BE_DRAWN, *controls.CONTROLS)):
        if element.tag in controls.CONTROLS:
            replace(element, escape(f" {controls.shown_in(element)} "))
        elif element.get("aria-hidden") == "true" or element.get("width") in ("0", "1"):
            element.drop_tree()
        else:
            replace(element, _figure(element, files, member))


def _figure(element: HtmlElement, files: Files, member: Member) -> str:
    if element.tag == "svg" and len(element) == 1 and element[0].tag == "image":
        # A book's cover, as a rule.
        return picture(_data_at(element[0].get("xlink:href") or element[0].get("href", ""), member), files)
    if element.tag == "svg":
        return undrawn(" ".join(" ".join(each.text_content() for each in element.iter("text")).split()))
    description = element.get("alt") or element.get("title", "")
    if element.tag != "img":
        return undrawn(description)
    return picture(
        _data_at(element.get("src", "").strip(), member), files, description, whole_number(element.get("width"), 0)
    )


def _data_at(address: str, member: Member) -> bytes | None:
    if not address.startswith("data:"):
        return member(address)
    try:
        return bytes(DataHandler().data_open(Request(address)).read())
    except ValueError:
        return None
