"""An edition as HTML for a page: as it looks, or else as the text that was read. Callers decide who may see it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.text import get_text_list

from coaching.core.text.lines import say
from documents import signed_files
from documents.models import Edition
from documents.parsing.pdf.fragments import Box
from documents.services import drawings, stored_text
from documents.services.citations import HEADING_GAP, NUMBERED, page_name_of
from documents.viewing.layout import DrawnPage, picture_name
from documents.viewing.locating import locate
from documents.viewing.marking import MarkedHtml, boxes_over, words_in

PICTURE = re.compile(r'(<img [^<>]*?src=")picture:([\w.-]+)"')
UNDRAWN = '<span class="undrawn">'


@dataclass
class ShownPage:
    drawn: DrawnPage
    # The page itself, or the text of one that is a picture.
    html: str
    boxes: list[Box] = field(default_factory=list)
    is_marked_in_html: bool = False

    @property
    def is_marked(self) -> bool:
        return bool(self.boxes) or self.is_marked_in_html

    def holds_any(self, passages: Iterable[str]) -> bool:
        """Even in part."""
        words = words_in(self.html)
        return any(locate(passage, words) for passage in passages)


class Viewer:
    def __init__(self, edition: Edition, *, offers_original: bool) -> None:
        self.edition, self.has_its_file = edition, edition.has_its_file
        self.layout = drawings.layout_of(edition) if self.has_its_file else None
        self.offers_original = offers_original and self.has_its_file

    @property
    def original(self) -> str | None:
        return signed_files.address_of(self.edition, signed_files.ORIGINAL) if self.offers_original else None

    @property
    def lacks_something(self) -> bool:
        return self.layout is None or any(page.is_incomplete or UNDRAWN in page.html for page in self.layout.pages)

    @cached_property
    def why_learners_lack_the_original(self) -> str:
        """For a trainer. Empty if learners get the file, or have no need of it."""
        if not (self.has_its_file and self.lacks_something):
            return ""
        if (hidden := drawings.hidden_in(self.edition)) is None:
            return "it could not be checked for hidden content"
        return f"it holds {get_text_list([*hidden], 'and')}" if hidden else ""

    @property
    def is_continuous(self) -> bool:
        return bool(self.layout and self.layout.is_continuous)

    @cached_property
    def pages(self) -> list[DrawnPage]:
        if self.layout:
            return self.layout.pages
        return [DrawnPage(number=number) for number in self.edition.pages.values_list("number", flat=True)]

    @property
    def numbers(self) -> range:
        """With those of hidden pages between, so that pages are counted as the file counts them."""
        return range(1, max((page.number for page in self.pages), default=1) + 1)

    def shown(self, numbers: Sequence[int]) -> list[ShownPage]:
        pages = [page for page in self.pages if page.number in numbers]
        texts = stored_text.as_html(self.edition, [page.number for page in pages if not page.html])
        return [ShownPage(page, page.html or texts.get(page.number, "")) for page in pages]

    def at_passage(self, number: int, passage: str, section: str, *, only_its_section: bool = False) -> list[ShownPage]:
        """The page with the passage marked, if it can be found. There is none if the page is hidden."""
        pages = self.shown([1 if self.is_continuous else number])
        for page in pages:
            marked = MarkedHtml(page.html, passage, section.rpartition(HEADING_GAP)[2])
            is_cut = only_its_section and not page.drawn.size
            page.html, page.is_marked_in_html = marked.section() if is_cut else marked.whole(), bool(marked.marks)
            if page.drawn.size and passage:
                page.boxes = boxes_over(passage, drawings.words_on(self.edition, number))
        return [page for page in pages if page.html or page.drawn.size]

    def html_of(self, pages: Sequence[ShownPage]) -> str:
        context = {
            "pages": [self._context_of(page) for page in pages],
            "is_only_text": self.layout is None,
            "has_pictured_pages": any(page.drawn.size for page in pages),
            "has_several": len(self.numbers) > 1,
            "original": self.original,
        }
        return render_to_string("plumbline/viewer.html", context)

    def _context_of(self, page: ShownPage) -> dict[str, object]:
        number = page.drawn.number
        return {
            "name": say(NUMBERED[page_name_of(self.edition)], page=number),
            "html": self._completed(page.html),
            "size": page.drawn.size,
            "picture": page.drawn.size and signed_files.address_of(self.edition, picture_name(number)),
            "marks": list(map(_style_of, page.boxes)),
            "is_incomplete": page.drawn.is_incomplete,
            "shows_its_text": page.drawn.is_incomplete
            or page.drawn.has_a_chart
            or (page.is_marked_in_html and not page.boxes),
        }

    def _completed(self, html: str) -> str:
        """Fills in what differs from one reader to the next: the pictures' addresses, and the language."""
        notice = render_to_string("plumbline/undrawn.html", {"original": self.original})
        html = PICTURE.sub(lambda found: f'{found[1]}{escape(signed_files.address_of(self.edition, found[2]))}"', html)
        return html.replace(UNDRAWN, UNDRAWN + notice)


class LearnersViewer(Viewer):
    """The file would give away all that is hidden in it, so it is offered only where it is needed and hides nothing."""

    @property
    def original(self) -> str | None:
        if self.offers_original and self.lacks_something and not self.why_learners_lack_the_original:
            return super().original
        return None


def _style_of(box: Box) -> str:
    left, top, right, bottom = box
    return f"left: {left:.2%}; top: {top:.2%}; width: {right - left:.2%}; height: {bottom - top:.2%}"
