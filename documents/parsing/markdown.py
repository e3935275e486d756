"""Parses Markdown and plain text into blocks."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from html import escape

from lxml.html.defs import empty_tags
from lxml.html.defs import tags as html_tags
from markdown_it import MarkdownIt

from documents.parsing.blocks import Block, Piece, tidy
from documents.parsing.web.pages import read_html

FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?=[\w-]+:)(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
TITLE = re.compile(r"^title:[ \t]*[\"']?(.+?)[\"']?[ \t]*$", re.M)
TEMPLATE_TAG = re.compile(r"\{%[^%\n]{0,300}%\}")
TAG = re.compile(r"</?([A-Za-z][\w-]*)(?:\s[^<>]*)?/?>")
NEED_NO_CLOSING = {"br", "hr", "wbr", "p", "li", "dt", "dd", "tr", "td", "th", "div"}
MATHML = {
    "math", "mi", "mn", "mo", "mtext", "mspace", "mrow", "mstyle", "mfrac", "msup", "msub", "msubsup", "msqrt", "mroot",
    "mfenced", "munder", "mover", "munderover", "mtable", "mtr", "mtd", "semantics", "annotation",
}  # fmt: skip
MARKDOWN_SIGNS = re.compile(
    r"^(?:#{1,6} \S|```|\|?[ :]*-{3,}[ :]*\||={3,}\s*$|<(?:table|div|p)\b)|\]\(\S|\*\*\S|~~\S", re.M
)
LIST_ITEM = re.compile(r"\n(?=[ \t]*(?:[-*•]|\d{1,3}[.)])\s)")


def is_markdown(text: str) -> bool:
    return bool(FRONT_MATTER.match(text) or MARKDOWN_SIGNS.search(text))


def read_markdown(text: str) -> Iterator[Piece]:
    return read_html(markdown_as_html(text))


def markdown_as_html(text: str) -> str:
    heading = ""
    if front := FRONT_MATTER.match(text):
        text = text[front.end() :]
        if title := TITLE.search(front[1]):
            heading = f"<h1>{escape(title[1])}</h1>"
    # A site generator's tag inside a link would stop the link from being one, and its address would show as text.
    text = re.sub(rf"\]\({TEMPLATE_TAG.pattern}", "](link", text)
    markup = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)
    return heading + with_placeholders_escaped(markup)


def with_placeholders_escaped(markup: str) -> str:
    """Escapes what only looks like a tag, as in "write <your name>" or "press <select>". Real ones get closed."""
    unclosed: dict[str, list[int]] = defaultdict(list)
    real = set()
    for tag in TAG.finditer(markup):
        name = tag[1].lower()
        if name in NEED_NO_CLOSING or (
            name in html_tags and ("=" in tag[0] or tag[0].endswith("/>")) and name in empty_tags
        ):
            real.add(tag.start())
        elif not tag[0].startswith("</"):
            unclosed[name].append(tag.start())
        elif unclosed[name] and (name in html_tags or name in MATHML):
            real |= {unclosed[name].pop(), tag.start()}
    return TAG.sub(lambda tag: tag[0] if tag.start() in real else escape(tag[0]), markup)


def read_plain(text: str) -> Iterator[Piece]:
    for page, sheet in enumerate(text.split("\f"), 1):
        for paragraph in re.split(r"\n\s*\n", sheet):
            for item in LIST_ITEM.split(paragraph):
                yield from (Block(line, page) for line in map(tidy, _unwrapped(item)) if line)


def _unwrapped(paragraph: str) -> list[str]:
    """Joins the lines that were wrapped at a margin. A line that ends a sentence or stops short stands alone."""
    lines = paragraph.split("\n")
    margin, joined = max(map(len, lines)), [lines[0]]
    for previous, line in itertools.pairwise(lines):
        wrapped = len(previous) > 0.6 * margin > 24 and "\t" not in previous and not previous.rstrip().endswith(".")
        if wrapped or line.lstrip()[:1].islower():
            joined[-1] += " " + line
        else:
            joined.append(line)
    return joined
