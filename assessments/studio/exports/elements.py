"""Building XML in which a trainer's text can only ever be text."""

import re

from lxml import etree

from coaching.core.text.plain import as_xml_text
from documents.parsing.office.archive import Element


def add(parent: Element, tag: str, text: str | None = None, **attributes: str) -> Element:
    """Adds a child in its parent's namespace."""
    values = {name: as_xml_text(value) for name, value in attributes.items()}
    child = etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, tag), values)
    child.text = text and as_xml_text(text)
    return child


def add_paragraphs(parent: Element, text: str) -> None:
    for line in filter(str.strip, text.split("\n")):
        # HTML would squeeze the spaces of a code listing.
        add(parent, "pre" if re.search(r"^\s|\s\s|\t", line.rstrip()) else "p", line.rstrip())


def as_html(text: str) -> str:
    add_paragraphs(holder := etree.Element("div"), text)
    return "".join(etree.tostring(each, encoding="unicode") for each in holder)


def as_file(root: Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
