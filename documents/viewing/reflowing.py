"""A tree of HTML made fit to read on any screen: with its own pictures, and with no layout of its own."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from lxml import etree
from lxml.html import HtmlElement, fragment_fromstring, tostring

from coaching.core.text.notation import SYMBOL_FONT, in_font
from documents.parsing import css, formulas
from documents.parsing.html import UNSEEN
from documents.viewing.locating import runs_leftwards
from documents.viewing.sanitising import sanitised

LEFT_OUT = (*UNSEEN, "del")
AS_A_BLOCK = (
    "address", "article", "aside", "center", "details", "dialog", "fieldset", "footer", "form", "header", "legend",
    "main", "section", "summary",
)  # fmt: skip
WITH_A_DIRECTION = ("p", "div", "ul", "ol", "dl", "blockquote", "h2", "h3", "h4", "h5", "h6")
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
DEEPEST_INDENT = 5
# So that no name in a document can stand in for one of the page around it.
ID_PREFIX = "in-document-"


@dataclass(frozen=True)
class Look:
    """Of a word processor's paragraph."""

    runs_leftwards: bool = False
    is_centred: bool = False
    # In a list, from 1.
    depth: int = 0
    has_a_bullet: bool = False

    def apply_to(self, paragraph: HtmlElement) -> None:
        is_heading = paragraph.tag in HEADINGS
        styles = ["text-align: center"] if self.is_centred else []
        styles += (
            [f"padding-inline-start: {min(self.depth, DEEPEST_INDENT)}em"] if self.depth and not is_heading else []
        )
        paragraph.set("style", ";".join(styles))
        if self.runs_leftwards:
            paragraph.set("dir", "rtl")
        if self.has_a_bullet and not is_heading and paragraph.text_content().strip():
            paragraph.text = f"• {paragraph.text or ''}"


def margin_of(lines: Iterable[str]) -> str:
    """A file's headers and footers, once."""
    shown = "".join(f"<p>{escape(line)}</p>" for line in dict.fromkeys(lines) if not line.isdigit())
    return f'<div class="margin">{shown}</div>' if shown else ""


def replace(element: HtmlElement, html: str) -> None:
    """Puts some HTML in an element's place."""
    holder = fragment_fromstring(html, create_parent="span")
    holder.tail = element.tail
    if (parent := element.getparent()) is not None:
        parent.replace(element, holder)
        holder.drop_tag()


def reflowed(root: HtmlElement) -> str:
    """Its pictures must have been drawn already."""
    if (body := root.find("body")) is None:
        return ""
    etree.strip_elements(body, *LEFT_OUT, etree.Comment, with_tail=False)
    for element in list(body.iterdescendants("*")):
        _keep_the_meaning(element)
    for table in list(body.iter("table")):
        table.addprevious(scroller := table.makeelement("div", {"class": "wide", "tabindex": "0"}))
        scroller.tail, table.tail = table.tail, None
        scroller.append(table)
    _unwrap(body)
    for block in [each for each in body.iter(*WITH_A_DIRECTION) if not _has_a_direction(each)]:
        # A browser's `auto` goes by the first letter, which may be that of a name or a list's label.
        block.set("dir", "rtl" if runs_leftwards(block.text_content()[:2000]) else "ltr")
    return sanitised(escape(body.text or "") + "".join(tostring(each, encoding="unicode") for each in body)).strip()


def _has_a_direction(element: HtmlElement) -> bool:
    return any(each.get("dir") in ("ltr", "rtl") for each in (element, *element.iterancestors()))


def _keep_the_meaning(element: HtmlElement) -> None:
    formatting = css.format_of(element)
    if SYMBOL_FONT.fullmatch(formatting.font):
        element.text = in_font(element.text or "", formatting.font)
    if element.tag in HEADINGS:
        # The page's own title is the first level.
        element.tag = HEADINGS[min(HEADINGS.index(element.tag) + 1, len(HEADINGS) - 1)]
    elif element.tag in AS_A_BLOCK:
        element.tag = "div"
    elif element.tag in ("strike", "font"):
        element.tag = "s" if element.tag == "strike" else "span"
    elif element.tag == "img":
        element.set("loading", "lazy")
    elif str(element.tag).endswith(":math") or (element.tag == "math" and element.find(".//mfenced") is not None):
        replace(element, escape(formulas.from_mathml(element)))
    if name := element.get("id") or (element.tag == "a" and element.get("name")):
        element.set("id", ID_PREFIX + name)
    if (address := element.attrib.pop("href", "")).startswith("#"):
        element.set("href", f"#{ID_PREFIX}{address[1:]}")
    elif address.startswith(("http://", "https://", "mailto:", "tel:")):
        element.attrib.update({"href": address, "target": "_blank"})


def _unwrap(body: HtmlElement) -> None:
    """Brings headings and paragraphs to the top, with their direction, so that a section can be cut out."""
    _hand_down(body)
    for wrapper in list(body.iter("div")):
        holds_only_blocks = wrapper.xpath("(p | div) and not(text()[normalize-space()])")
        is_a_wrapper = holds_only_blocks or wrapper.xpath(".//h2 | .//h3 | .//h4")
        if wrapper.getparent() is body and is_a_wrapper and not wrapper.get("class"):
            _hand_down(wrapper)
            wrapper.drop_tag()


def _hand_down(parent: HtmlElement) -> None:
    for name in ("dir", "lang"):
        if value := next(filter(None, (each.get(name) for each in (parent, *parent.iterancestors()))), None):
            for child in parent:
                child.set(name, child.get(name) or value)
