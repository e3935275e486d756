"""What a trainer is told about a PDF's pages."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum

from documents.parsing.blocks import ParseWarning, page_list, tidy

MOST_WORDINGS, LONGEST_WORDING = 3, 60


class Finding(Enum):
    STRUCK = "Text that is struck out on {pages} was left out."
    CROSSED = "A line runs through some text on {pages}. The text was read, so check that it is not struck out."
    HIDDEN = "Text on {pages} is hidden, as by its colour or by something that covers it, and was left out."
    WATERMARK = "A watermark on {pages} ({wordings}) was left out."
    UNREAD_MARKS = "Stamps, pen strokes or editing marks on {pages} were not read. Check that they change nothing."
    CHART = "A chart on {pages} was read only as loose labels. Check them before you rest a question on it."
    SCRAMBLED = "Some letters on {pages} are stored out of order. Upload the file that the PDF was made from."


class Findings:
    def __init__(self) -> None:
        self.pages: dict[Finding, set[int]] = defaultdict(set)
        self.watermarks: dict[str, None] = {}

    def note(self, finding: Finding, page: int) -> None:
        self.pages[finding].add(page)

    def note_watermarks(self, page: int, wordings: Sequence[str]) -> None:
        for wording in wordings:
            self.note(Finding.WATERMARK, page)
            self.watermarks[f"“{tidy(wording)[:LONGEST_WORDING]}”"] = None

    def warnings(self) -> Iterator[ParseWarning]:
        wordings = ", ".join(list(self.watermarks)[:MOST_WORDINGS])
        for finding, pages in self.pages.items():
            yield ParseWarning(finding.value.format(pages=page_list(pages), wordings=wordings))
