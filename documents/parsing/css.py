"""The formatting of an HTML element that changes what its text says."""

import re

from lxml.html import HtmlElement

from coaching.core.text.notation import Format

CLASS_RULE = re.compile(r"(?<![^\s,{}])(?:span)?\.([\w-]+)\s*\{([^{}]*)\}")
MEANINGFUL = re.compile(r"line-through|vertical-align:\s*super|font-family:\W*(?:symbol|w\w+dings)", re.I)


def inline_classes(root: HtmlElement) -> None:
    """Copies such formatting from the page's classes to their elements, as exports from word processors need."""
    rules = (rule for sheet in root.iter("style") for rule in CLASS_RULE.findall(sheet.text or ""))
    classes = {name: ";".join(MEANINGFUL.findall(style)) for name, style in rules if MEANINGFUL.search(style)}
    for element in root.iterfind(".//*[@class]") if classes else ():
        styles = [classes.get(name, "") for name in element.get("class", "").split()]
        element.set("style", ";".join([element.get("style", ""), *styles]))


def format_of(element: HtmlElement) -> Format:
    style = element.get("style", "").lower()
    family = re.search(r"font-family:\W*([\w ]+)", style)
    # An e-book leaves it to its reader to raise these.
    is_note_mark = "noteref" in element.get("epub:type", "").split()
    return Format(
        font=family[1].strip() if family else element.get("face", ""),
        is_struck=element.tag in ("del", "s", "strike") or "line-through" in style,
        is_raised=element.tag == "sup" or is_note_mark or bool(re.search(r"vertical-align:\s*super", style)),
    )
