"""The only HTML that a document may put on a page."""

import nh3

MATHML = {
    "math", "mi", "mn", "mo", "mtext", "mspace", "mrow", "mstyle", "mfrac", "msup", "msub", "msubsup", "msqrt", "mroot",
    "munder", "mover", "munderover", "mtable", "mtr", "mtd",
}  # fmt: skip
TAGS = {
    "a", "abbr", "b", "bdi", "bdo", "blockquote", "br", "caption", "cite", "code", "dd", "dfn", "div", "dl", "dt", "em",
    "figcaption", "figure", "h2", "h3", "h4", "h5", "h6", "hr", "i", "img", "kbd", "li", "mark", "ol", "p", "pre", "q",
    "rp", "rt", "ruby", "s", "samp", "small", "span", "strong", "sub", "sup", "table", "tbody", "td", "tfoot", "th",
    "thead", "tr", "u", "ul", "var", *MATHML,
}  # fmt: skip
ATTRIBUTES = {
    "*": {"dir", "lang", "id", "style"},
    "a": {"href", "target"},
    "div": {"tabindex"},
    "img": {"src", "alt", "width", "height", "loading"},
    "li": {"value"},
    "ol": {"start", "type", "reversed"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan", "scope"},
}
# None of these can hide text, move it over the page or fetch anything.
STYLES = {
    "font-style", "font-weight", "list-style-type", "padding-inline-start", "text-align", "text-decoration",
    "text-decoration-line", "vertical-align",
}  # fmt: skip
CLASSES = {"span": {"undrawn"}, "div": {"wide", "plain", "margin"}, "mark": {"cited"}}


def sanitised(html: str) -> str:
    return nh3.clean(
        html,
        tags=TAGS,
        clean_content_tags={"script", "style", "annotation", "annotation-xml"},
        attributes=ATTRIBUTES,
        allowed_classes=CLASSES,
        attribute_filter=_own_pictures_only,
        filter_style_properties=STYLES,
        url_schemes={"http", "https", "mailto", "tel", "picture"},
    )


def _own_pictures_only(tag: str, attribute: str, value: str) -> str | None:
    return None if attribute == "src" and not value.startswith("picture:") else value
