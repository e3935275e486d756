"""Marking a passage, in a page of HTML or over the picture of one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, fragment_fromstring, tostring

from documents.parsing.pdf.fragments import Box, union
from documents.viewing.layout import Word
from documents.viewing.locating import WORD, locate, span_with_signs, squeezed
from documents.viewing.sanitising import sanitised

HEADINGS = ("h2", "h3", "h4", "h5", "h6")
# Of a long section, on either side of the passage.
BLOCKS_AROUND = 6


@dataclass(frozen=True)
class Text:
    """Where lxml keeps a stretch of text: within an element, or after it."""

    element: HtmlElement
    is_tail: bool

    @property
    def value(self) -> str:
        return (self.element.tail if self.is_tail else self.element.text) or ""


class MarkedHtml:
    def __init__(self, html: str, passage: str, heading: str = "") -> None:
        """`heading` tells which is meant, where the same words stand twice."""
        self.root = _parsed(html)
        wanted = squeezed(heading)
        # A long heading is stored without its beginning.
        named = (
            each for each in self.root.iter(*HEADINGS) if wanted and squeezed(each.text_content()).endswith(wanted)
        )
        self.heading = min(named, key=lambda each: len(each.text_content()), default=None)
        self.marks = self._mark(passage)

    def whole(self) -> str:
        return _html_of(self.root.text, list(self.root))

    def section(self) -> str:
        """From the heading over the passage to the next. Blank if neither the passage nor its heading was found."""
        anchors = self.marks or ([] if self.heading is None else [self.heading])
        blocks = list(self.root)
        places = [blocks.index(self._block_of(each)) for each in anchors]
        if not places:
            return ""
        starts = [at for at, block in enumerate(blocks) if block.tag in HEADINGS]
        start = max((at for at in starts if at <= min(places)), default=0)
        end = min((at for at in starts if at > max(places)), default=len(blocks))
        if not self.marks:
            return _html_of("", blocks[start:end])
        first = max(start, min(places) - BLOCKS_AROUND)
        title = [blocks[start]] if start < first and start in starts else []
        return _html_of("", [*title, *blocks[first : min(end, max(places) + BLOCKS_AROUND + 1)]])

    def _block_of(self, element: HtmlElement) -> HtmlElement:
        return next(each for each in (element, *element.iterancestors()) if each.getparent() is self.root)

    def _mark(self, passage: str) -> list[HtmlElement]:
        texts = list(_texts_in(self.root))
        words = [(at, word) for at, text in enumerate(texts) for word in WORD.finditer(text.value)]
        after = next((at for at, text in enumerate(texts) if text.element is self.heading), 0)
        under_heading = [each for each in words if each[0] >= after]
        spans: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for searched in [under_heading, words] if after else [words]:
            for run in locate(passage, [word[0] for _, word in searched]):
                edges: dict[int, tuple[int, int]] = {}
                for at, word in searched[run.start : run.stop]:
                    span = span_with_signs(word)
                    edges[at] = (edges.get(at, span)[0], span[1])
                for at, span in edges.items():
                    spans[at].append(span)
            if spans:
                break
        return [mark for at in sorted(spans) for mark in _wrap(texts[at], spans[at])]


def words_in(html: str) -> list[str]:
    return [word for text in _texts_in(_parsed(html)) for word in WORD.findall(text.value)]


def _parsed(html: str) -> HtmlElement:
    return fragment_fromstring(f"<div>{html}</div>", parser=HTMLParser(huge_tree=True))


def _texts_in(root: HtmlElement) -> Iterator[Text]:
    for event, element in etree.iterwalk(root, events=("start", "end")):
        yield Text(element, is_tail=event == "end")


def _wrap(text: Text, spans: list[tuple[int, int]]) -> list[HtmlElement]:
    value, marks = text.value, []
    for start, end in sorted(spans, reverse=True):
        mark = text.element.makeelement("mark", {"class": "cited"})
        mark.text, mark.tail, value = value[start:end], value[end:], value[:start]
        if text.is_tail:
            text.element.tail = None
            text.element.addnext(mark)
            text.element.tail = value
        else:
            text.element.insert(0, mark)
            text.element.text = value
        marks.append(mark)
    return marks


def _html_of(opening: str | None, blocks: Sequence[HtmlElement]) -> str:
    # Again, since it has been through a parser that is not a browser's.
    return sanitised(escape(opening or "") + "".join(tostring(block, encoding="unicode") for block in blocks))


def boxes_over(passage: str, words: Sequence[Word]) -> list[Box]:
    """One for each line of the passage, or two where they must pass over what is struck out."""
    boxes: list[Box] = []
    read = [at for at, word in enumerate(words) if word.is_read]
    for run in locate(passage, [words[at].text for at in read]):
        line: Box | None = None
        for word in words[read[run[0]] : read[run[-1]] + 1]:
            if line and not (word.is_read and _goes_on(line, word.box)):
                boxes.append(line)
                line = None
            if word.is_read:
                line = union([line or word.box, word.box])
        boxes += [line] if line else []
    return [box for box in boxes if box[0] < 1 and box[1] < 1 and box[2] > 0 and box[3] > 0]


def _goes_on(line: Box, word: Box) -> bool:
    return line[1] < (word[1] + word[3]) / 2 < line[3]
