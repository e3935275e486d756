"""Reading one page into fragments, as its reader would see it."""

import re
from collections import Counter
from collections.abc import Sequence

import pypdfium2 as pdfium

from documents.parsing.ocr import Ocr
from documents.parsing.pdf import charts, pictures, right_to_left, rulings, spacing, strikes, watermarks
from documents.parsing.pdf.annotations import read_annotations
from documents.parsing.pdf.drawing import Drawn, Stroke, objects_on, strokes_in
from documents.parsing.pdf.findings import Finding, Findings
from documents.parsing.pdf.fragments import Box, Frame, Sheet, Stack, extent
from documents.parsing.pdf.order import in_page_order
from documents.parsing.pdf.tick_boxes import drawn_boxes
from documents.parsing.pdf.unseen import unseen_words
from documents.parsing.pdf.values import with_values
from documents.parsing.pdf.view import View
from documents.parsing.pdf.words import PageText, Word

MOST_VALUES = 2000
LONGEST_COLUMN_NAME = 6


class PageReader:
    def __init__(self, page: pdfium.PdfPage, number: int, findings: Findings) -> None:
        self.page, self.number, self.findings = page, number, findings
        self.objects: list[Drawn] = []
        self.strokes: list[Stroke] = []
        self.values: list[tuple[str, Box]] = []

    def sheets(self, ocr: Ocr) -> list[Sheet]:
        """One for each direction in which text runs on the page, in the order of drawing."""
        words = self.seen_words()
        counts = Counter(word.quarter_turns for word in words)
        upright = -self.page.get_rotation() // 90 % 4
        main = max(counts, key=counts.__getitem__, default=upright)
        placed = {turns: self.placed([w for w in words if w.quarter_turns == turns], turns) for turns in counts}
        main_frame = Frame(self.page.get_bbox(), main)
        for turns in counts.keys() - {main}:
            if names := _column_names(placed[turns], Frame(main_frame.box, turns), placed[main], main_frame):
                placed[main][:0] = names
                del placed[turns]
        placed.setdefault(main, [])
        sheets = {
            turns: self.sheet(own, Frame(main_frame.box, turns), turns == main, ocr) for turns, own in placed.items()
        }
        for turns in sheets.keys() - {upright} if upright in sheets else ():
            turned = [word for word in words if word.quarter_turns == turns]
            sheets[turns].among_upright = extent(self.placed(turned, upright))
        return list(sheets.values())

    def seen_words(self) -> list[Word]:
        self.objects, said = watermarks.remove(self.page, objects_on(self.page))
        self.findings.note_watermarks(self.number, said)
        annotations, text, view = read_annotations(self.page), PageText(self.page), View(self.page)
        self.note(Finding.UNREAD_MARKS, annotations.has_unread)
        self.strokes = strokes_in(self.objects)
        words = text.words()
        if pictures.is_garbled(word.text for word in words):
            words = []
        if right_to_left.LETTER.search(text.characters):
            words = list(right_to_left.as_they_stand(words, text))
        unseen = unseen_words(words, text, self.objects, view)
        self.note(Finding.HIDDEN, any(re.search(r"[^\W_]", word.text) for word in unseen))
        words = [word for word in words if word not in unseen]
        boxes, ticks = drawn_boxes(words, self.objects, text, self.page)
        self.values = _without_repeats([*annotations.values, *boxes][:MOST_VALUES], words)
        words = [word for word in words if word not in ticks]
        struck = strikes.find_strikes(words, [*self.strokes, *annotations.strokes], text, view)
        self.note(Finding.STRUCK, bool(struck.places))
        self.note(Finding.CROSSED, struck.is_in_doubt)
        words = list(strikes.without(words, struck.places, text))
        text.close()
        return words

    def note(self, finding: Finding, is_found: bool) -> None:
        if is_found:
            self.findings.note(finding, self.number)

    def placed(self, words: Sequence[Word], turns: int) -> Stack:
        frame = Frame(self.page.get_bbox(), turns)
        return [word.placed(frame) for word in words]

    def sheet(self, words: Stack, frame: Frame, is_main: bool, ocr: Ocr) -> Sheet:
        values = [frame.place(right_to_left.as_shown(text), *box) for text, box in self.values if is_main]
        words = with_values(words, values)
        if self.strokes and (scales := charts.scales_among(words)):
            self.findings.note(Finding.CHART, self.number)
            words = [word for word in words if word not in scales]
        rulings.mark_cells(words, self.strokes, frame)
        fragments = spacing.joined(words)
        # OCR would only read again a page whose words are all struck out.
        if is_main and (fragments or not words):
            pictures.add_pictured_text(self.page, self.number, self.objects, fragments, frame, ocr)
        fragments = spacing.close_false_gaps(fragments)
        if any(right_to_left.LETTER.search(each.text) for each in fragments):
            fragments = spacing.with_markers_joined(right_to_left.in_reading_order(fragments, frame.width))
        return Sheet(in_page_order(fragments), frame.height, is_main)


def _without_repeats(values: Sequence[tuple[str, Box]], words: Sequence[Word]) -> list[tuple[str, Box]]:
    """A form may print the box, or the value, that its field then shows again."""
    frame = Frame((0, 0, 0, 0), 0)
    middles = [(word.text, word.placed(frame).middle) for word in words] if values else []
    kept: list[tuple[str, Box]] = []
    taken: list[tuple[float, float]] = []
    for value, box in values:
        area = frame.place("", *box)
        printed = " ".join(text for text, middle in middles if area.holds(*middle))
        if printed != value and not any(area.holds(*middle) for middle in taken):
            kept.append((value, box))
            taken.append(area.middle)
    return kept


def _column_names(turned: Stack, own: Frame, upright: Stack, main: Frame) -> Stack:
    """Turned text in the frame of the rest, if it is the names of narrow columns. Otherwise nothing."""
    lines = spacing.joined(turned)
    if len(lines) < 2 or any(line.words > LONGEST_COLUMN_NAME for line in lines):
        return []
    names = [main.place(line.text, *own.box_of(line)) for line in lines]
    row = extent(names)
    is_one_row = all(name.shares_a_line_with(names[0]) for name in names)
    beneath = [word for word in upright if 0 < word.middle[1] - row.bottom < 4 * word.height]
    if not is_one_row or not any(name.overlap_across(word) > 0 for name in names for word in beneath):
        return []
    for name in names:
        name.top, name.bottom = row.bottom - beneath[0].height, row.bottom
    return names
