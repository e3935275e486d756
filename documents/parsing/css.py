"""The formatting of an HTML element that changes what its text says."""

import re

from lxml.html import HtmlElement

from coaching.core.text.notation import Format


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
