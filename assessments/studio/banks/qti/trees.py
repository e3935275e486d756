"""Parsing a QTI file within limits, into a tree that has the same names in every version."""

import re

from lxml import etree

from coaching.core.files.tables import unreadable
from documents.parsing.office.archive import Element, name_of, xml

MAX_DEPTH = 100
ROOTS = ("questestinterop", "assessmentItem", "assessmentTest", "assessmentSection", "manifest")
COMMENT_OR_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<(?:[\w.-]+:)?([^\W\d][\w.-]*)", re.S)


class Damaged(Exception):
    """The file is not well-formed. The message says where."""


def is_qti(text: str) -> bool:
    first = _first_tag(text) if text.lstrip().startswith("<") else None
    return first is not None and _as_in_version_2(first[1]) in ROOTS


def parse(text: str, name: str) -> Element:
    if (first := _first_tag(text)) and "<!ENTITY" in text[: first.start()]:
        raise unreadable(f"{name} declares XML entities, which are never expanded. Export it again without them.")
    too_deep = unreadable(f"{name} has XML nested over the limit of {MAX_DEPTH} deep.")
    try:
        # The text is decoded already, whatever its declaration says.
        root = xml(re.sub(r"^\s*<\?xml[^>]*\?>", "", text).encode())
    except etree.XMLSyntaxError as fault:
        raise (too_deep if "Excessive depth" in fault.msg else Damaged(fault.msg)) from fault
    if (entity := next(root.iter(etree.Entity), None)) is not None:
        raise Damaged(f"the entity {entity.text} is not defined")
    level = [root]
    for _ in range(MAX_DEPTH):
        for element in level:
            _rename(element)
        level = [child for element in level for child in element]
    if level:
        raise too_deep
    etree.cleanup_namespaces(root)
    return root


def text_in(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).strip()


def _first_tag(text: str) -> re.Match[str] | None:
    return next((found for found in COMMENT_OR_TAG.finditer(text) if found[1]), None)


def _rename(element: Element) -> None:
    name = name_of(element)
    element.tag = _as_in_version_2(name)
    if name.startswith("qti-"):
        for key in [key for key in element.attrib if "-" in key and "{" not in key]:
            element.set(_camel_case(key), element.attrib.pop(key))


def _as_in_version_2(name: str) -> str:
    """Version 3 writes `choiceInteraction` as `qti-choice-interaction`, and otherwise differs little."""
    return _camel_case(name[4:]) if re.match("qti-[a-z]", name) else name


def _camel_case(name: str) -> str:
    return re.sub(r"-([a-z])", lambda letter: letter[1].upper(), name)
