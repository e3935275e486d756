from io import BytesIO

import pypdfium2 as pdfium
import pytest
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Image, PageBreak, Paragraph, Table

from documents.parsing import limits
from documents.parsing.blocks import Unreadable
from tests.documents.samples import pdf, picture, saved, typeset

BODY = ParagraphStyle("body", spaceAfter=9)
JUSTIFIED = ParagraphStyle("justified", BODY, alignment=4)
TITLE = ParagraphStyle("title", fontSize=18, leading=24, spaceAfter=8)
PARAGRAPHS = [
    f"Rule {n} says that all international representatives must acknowledge the responsibilities that go with "
    f"key number {n}, and hand it back at night."
    for n in range(50)
]


@pytest.mark.parametrize(("columns", "style"), [(1, BODY), (2, BODY), (3, JUSTIFIED)], ids=range(3))
def test_columns_are_read_one_after_another_in_whole_paragraphs(read, columns, style):
    parsed = read(typeset(*(Paragraph(text, style) for text in PARAGRAPHS), columns=columns))
    assert " ".join(parsed.lines) == " ".join(PARAGRAPHS)
    assert len(set(parsed.lines) & set(PARAGRAPHS)) >= 45


@pytest.mark.parametrize("align", ["TOP", "MIDDLE", "BOTTOM"])
def test_a_table_row_keeps_its_column_names_on_every_page(read, align):
    rows = [
        [f"Grade {n}", Paragraph(f"Staff who have served for more than {n} years in one post", BODY), f"{n + 20} days"]
        for n in range(40)
    ]
    table = Table([["Grade", "Who", "Leave"], *rows], [80, 160, 80], style=[("VALIGN", (0, 0), (-1, -1), align)])
    parsed = read(typeset(Paragraph("Leave", TITLE), table))
    assert parsed.blocks[0].heading_level
    assert parsed.blocks[-1].page > 1
    assert parsed.lines[2:] == [
        f"Grade: Grade {n} | Who: Staff who have served for more than {n} years in one post | Leave: {n + 20} days"
        for n in range(40)
    ]


def test_a_running_header_is_kept_once_and_page_numbers_never(read):
    pages = [part for text in PARAGRAPHS[:4] for part in (Paragraph(text, BODY), PageBreak())]
    assert read(typeset(*pages, header="Staff handbook, 2026")).lines == ["Staff handbook, 2026", *PARAGRAPHS[:4]]


def test_a_page_keeps_its_only_line_though_it_counts_with_the_pages(read):
    lines = [f"Open valve {n}." for n in range(1, 6)]
    assert read(pdf(*([line] for line in lines))).lines == lines


def test_a_hyphen_at_the_end_of_a_line_stays_only_in_a_compound(read):
    lines = ["The plan covers every generic and brand-", "name drug that the company's own depart-", "ment has listed."]
    assert read(pdf(lines)).lines == [
        "The plan covers every generic and brand-name drug that the company's own department has listed."
    ]


def test_a_footnote_mark_does_not_join_a_figure(read):
    assert read(typeset(Paragraph("The limit is 30<super>1</super> days.", BODY))).lines == ["The limit is 30¹ days."]


def turned(content, degrees):
    """Stored on its side or its head, as scanners and landscape pages do, and shown upright."""
    source, document = pdfium.PdfDocument(content), pdfium.PdfDocument.new()
    width, height = source[0].get_size()
    page = document.new_page(*((height, width) if degrees % 180 else (width, height)))
    drawing = source.page_as_xobject(0, document).as_pageobject()
    shift = {0: (0, 0), 90: (height, 0), 180: (width, height), 270: (0, width)}[degrees]
    drawing.transform(pdfium.PdfMatrix().rotate(degrees, ccw=True).translate(*shift))
    page.insert_obj(drawing)
    page.gen_content()
    page.set_rotation(degrees)
    return saved(document.save)


def test_a_scan_that_is_stored_on_its_side_is_read_upright(read):
    scan = typeset(Image(BytesIO(picture("First the gate.", "Then the door.")), 400, 88))
    assert " ".join(read(turned(scan, 90)).lines) == "First the gate. Then the door."


@pytest.mark.parametrize("degrees", [0, 90, 270])
def test_pictured_text_is_read_in_its_place(read, degrees):
    pictured = Image(BytesIO(picture("The fee is 45 euros")), 400, 52)
    parsed = read(turned(typeset(Paragraph("Before.", BODY), pictured, Paragraph("After.", BODY)), degrees))
    assert parsed.lines == ["Before.", "The fee is 45 euros", "After."]
    assert "pictures on page 1" in parsed.warnings[0]


def test_a_scan_is_read_and_a_page_without_text_is_named(read):
    parsed = read(
        typeset(
            Image(BytesIO(picture("Visitors sign in at the gate")), 480, 62),
            PageBreak(),
            PageBreak(),
            Paragraph("End.", BODY),
        )
    )
    assert [(block.page, block.text) for block in parsed.blocks] == [(1, "Visitors sign in at the gate"), (3, "End.")]
    assert "No text was found on page 2." in parsed.warnings


def test_a_password_is_named(read):
    with pytest.raises(Unreadable, match="password"):
        read(pdf(["Secret."], encrypt="open sesame"))


def test_too_many_pages_are_refused(read):
    with pytest.raises(Unreadable, match="the limit is"):
        read(pdf(*[[]] * (limits.MAX_PAGES + 1)))
