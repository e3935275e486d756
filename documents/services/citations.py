"""Where a passage stands: under which heading, and on which page.

A stored citation has only a page's number. The rest is looked up when it is shown, so old ones read like new ones.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import PurePath
from typing import Literal, NotRequired, TypedDict

from django.db.models import Max, Q

from coaching.core.text.lines import line, say
from coaching.core.text.plain import sentences
from documents.models import Chunk, Edition
from documents.parsing.blocks import CELL_GAP
from documents.services.search import Hit

PageName = Literal["page", "slide", "sheet", "part"]
PAGE_NAMES: dict[str, PageName] = {".pptx": "slide", ".xlsx": "sheet", ".epub": "part"}
NUMBERED = {
    "page": line("page {page}"),
    "slide": line("slide {page}"),
    "sheet": line("sheet {page}"),
    "part": line("part {page}"),
}
HEADING_GAP = " > "


class Citation(TypedDict):
    document: str
    edition: int
    page: int
    text: str
    # `Places` adds these three, which are never stored.
    title: NotRequired[str]
    # The headings over it, which may be blank.
    section: NotRequired[str]
    # None where the file has only one page.
    page_name: NotRequired[PageName | None]


def place_of(cited: Citation, *, with_edition: bool = False) -> str:
    """As in "Staff handbook, Returns > Late returns, page 4". plumbline/citations.js words it alike."""
    edition = say("edition {edition}", edition=cited["edition"]) if with_edition else ""
    page = say(NUMBERED[name], page=cited["page"]) if (name := cited.get("page_name")) else ""
    title = cited.get("title") or cited["document"]
    # A document's top heading is often its title.
    section = HEADING_GAP.join(each for each in cited.get("section", "").split(HEADING_GAP) if each != title)
    return ", ".join(filter(None, [title, edition, section, page]))


def page_name_of(edition: Edition) -> PageName:
    return PAGE_NAMES.get(PurePath(edition.filename).suffix.lower(), "page")


@dataclass(frozen=True)
class Headed:
    heading: str
    text: str


class Places:
    """Adds their places to citations. It reads each edition and page once, so keep one for a whole response."""

    def __init__(self) -> None:
        self.titles: dict[str, str] = {}
        self.page_names: dict[tuple[str, int], PageName | None] = {}
        self.chunks: dict[tuple[str, int, int], list[Headed]] = defaultdict(list)

    def added_to(self, cited: Citation) -> Citation:
        return self.added_to_all([cited])[0]

    def of_hit(self, hit: Hit, text: str) -> Citation:
        """For words from a search's hit, whose heading is known."""
        cited = Citation(document=hit.document, edition=hit.edition, page=hit.page, text=text)
        return self.added_to(cited) | {"section": hit.heading}

    def added_to_all(self, citations: Iterable[Citation]) -> list[Citation]:
        """One that has its place already keeps it, since its heading may have been withheld."""
        citations = list(citations)
        self.load(each for each in citations if "page_name" not in each)
        return [each if "page_name" in each else self._placed(each) for each in citations]

    def load(self, citations: Iterable[Citation]) -> None:
        """Reads in two queries what would otherwise take two for each citation."""
        pages = {_page_of(each) for each in citations if each["document"]} - self.chunks.keys()
        if unknown := {(slug, number) for slug, number, _ in pages} - self.page_names.keys():
            wanted = Q(*(Q(document__slug=slug, number=number) for slug, number in unknown), _connector=Q.OR)
            for edition in (
                Edition.objects.filter(wanted).select_related("document").annotate(last=Max("pages__number"))
            ):
                self.titles[edition.document.slug] = edition.document.title
                has_pages = (edition.last or 0) > 1
                self.page_names[edition.document.slug, edition.number] = page_name_of(edition) if has_pages else None
        if pages:
            each_page = (Q(edition__document__slug=slug, edition__number=n, page=page) for slug, n, page in pages)
            rows = Chunk.objects.filter(Q(*each_page, _connector=Q.OR)).order_by("position")
            self.chunks.update({page: [] for page in pages})
            for slug, number, page, heading, text in rows.values_list(
                "edition__document__slug", "edition__number", "page", "heading", "text"
            ):
                self.chunks[slug, number, page].append(Headed(heading, text))

    def _placed(self, cited: Citation) -> Citation:
        section = heading_over(cited["text"], self.chunks[_page_of(cited)])
        page_name = self.page_names.get((cited["document"], cited["edition"]))
        return cited | {"title": self.titles.get(cited["document"], ""), "section": section, "page_name": page_name}


def _page_of(cited: Citation) -> tuple[str, int, int]:
    return cited["document"], cited["edition"], cited["page"]


def heading_over(text: str, chunks: Sequence[Headed]) -> str:
    """Words that stand under several headings get only what those share, since either could be the wrong one."""
    for words in filter(None, [text, *reversed(sentences(text))]):
        holders = [each for each in chunks if _holds(each.text, words)]
        holders = holders or [each for each in chunks if _holds_a_row(each.text, words)]
        if holders:
            trails = zip(*(each.heading.split(HEADING_GAP) for each in holders), strict=False)
            return HEADING_GAP.join(names[0] for names in takewhile(lambda names: len(set(names)) == 1, trails))
    return ""


def _holds(chunk: str, words: str) -> bool:
    return words in chunk and bool(re.search(rf"(?<![0-9A-Za-z]){re.escape(words)}(?![0-9A-Za-z])", chunk))


def _holds_a_row(chunk: str, words: str) -> bool:
    """A chunk has a table's row with its column names, and a page has it without."""
    cells = words.split(CELL_GAP)
    rows = chunk.split("\n") if len(cells) > 1 else []
    return any(all(_holds(row, cell) for cell in cells) for row in rows)
