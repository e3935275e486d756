"""A question's HTML as plain text that keeps its lines, list numbers, powers and formulas."""

import re
import textwrap
from collections.abc import Callable
from functools import partial
from html import unescape

import lxml.html
from lxml.etree import ParserError

from assessments.engine.base import LONGEST_TEXT
from assessments.studio.banks.building import Item, Skip
from coaching.core.text.notation import lowered
from documents.parsing import css, formulas
from documents.parsing.html import INLINE, labels_in
from documents.parsing.markdown import with_placeholders_escaped

# lxml reads control characters, also as references, and then refuses to write them.
NOT_XML = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|&#(?:0*[12]?\d|0*3[01]|x0*1?[\da-f]|6553[45]|xfff[ef])(?![\da-f]);?",
    re.I,
)
MEDIA = ("img", "svg", "audio", "video", "object", "embed", "iframe", "canvas")
MARKDOWN_PICTURE = re.compile(r"!\[[^\]]*\]\(|@@PLUGINFILE@@")
HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
NEEDS_A_PICTURE = "it depends on a picture, sound or video"
# Stands for a space of a code listing's, which is not to be squeezed.
KEPT_SPACE = "\U000f1000"
# Stands for the bar between cells, which is dropped at a line's end as a bar in the text must not be.
CELL_END = "\U000f1001"


def as_text(text: str, style: str = "") -> str:
    """A text in one of Moodle's formats. Unless it is declared plain, any HTML in it counts, as it does in Moodle."""
    if MARKDOWN_PICTURE.search(text):
        raise Skip(NEEDS_A_PICTURE)
    if style == "html":
        return _from_html(text)
    lines = "\n".join(line.rstrip() for line in textwrap.dedent(text.expandtabs(4)).split("\n") if line.strip())
    if style.startswith("plain") or re.fullmatch(r"\s*(?:</?\w+>|&\w+;)\s*", text):
        return lines.strip()
    escaped = with_placeholders_escaped(lines)
    has_tags = re.search(r"</\w+>|<(?:br|hr|img|embed|p)\b", escaped, re.I)
    return _from_html(escaped if "<pre" in escaped else escaped.replace("\n", "<br>")) if has_tags else _entities(lines)


def feedback_text(item: Item, text: str, style: str = "") -> str:
    return as_feedback(item, partial(as_text, text, style))


def as_feedback(item: Item, read: Callable[[], str]) -> str:
    """Feedback that can't be read is left out with a note, since the question can be asked without it."""
    try:
        if len(text := read()) > LONGEST_TEXT:
            raise Skip(f"it has over {LONGEST_TEXT:,} characters")
    except Skip as skip:
        item.notes.append(f"A feedback text is left out, since {skip}.")
        return ""
    return text


def _entities(text: str) -> str:
    # Only whole ones: "R&D" and "x&para" are text.
    return re.sub(r"&#?\w+;", lambda entity: unescape(entity[0]), text).replace("\xa0", " ").strip()


def _from_html(markup: str) -> str:
    try:
        root = lxml.html.fragment_fromstring(NOT_XML.sub(" ", markup), create_parent="div")
        if next(root.iter(*MEDIA), None) is not None:
            raise Skip(NEEDS_A_PICTURE)
        lines = (" ".join(line.split()).strip(f"{CELL_END} ") for line in _written(root).split("\n"))
    except (ParserError, ValueError, AssertionError, RecursionError):
        raise Skip("its HTML can't be read") from None
    return "\n".join(filter(None, lines)).replace(KEPT_SPACE, " ").replace(CELL_END, "|")


def _written(element: lxml.html.HtmlElement, is_code: bool = False) -> str:
    tag = element.tag
    if not isinstance(tag, str) or tag in ("script", "style"):
        return ""
    if element.get("hidden") is not None or HIDDEN.search(element.get("style", "")):
        return ""
    if tag.rpartition(":")[2] == "math":
        if not formulas.is_faithful(element):
            raise Skip("it has a formula that can't be written on one line")
        return formulas.from_mathml(element)
    is_code = is_code or tag == "pre"

    def own(text: str | None) -> str:
        return re.sub("[ \xa0]", KEPT_SPACE, (text or "").expandtabs(4)) if is_code else (text or "").replace("\n", " ")

    labels = labels_in(element) | dict.fromkeys(element.findall("li") if tag == "ul" else (), "• ")
    inner = own(element.text)
    for child in element:
        text = _written(child, is_code)
        inner += (f"\n{labels[child]}{text.strip()}\n" if child in labels else text) + own(child.tail)
    inner = lowered(inner) if tag == "sub" else css.format_of(element).applied_to(inner)
    if tag in ("td", "th"):
        return f"{' '.join(inner.split())} {CELL_END} "
    return inner if tag in INLINE else f"\n{inner}\n"
