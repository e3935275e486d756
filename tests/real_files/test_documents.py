"""Documents that real programs wrote from our own text. `make.sh` says how."""

from pathlib import Path

import pytest

from documents.parsing.blocks import Unreadable

pytestmark = pytest.mark.usefixtures("real_caps")

MADE = Path(__file__).with_name("made")
HEADINGS = ["Loans", "Fines", "The reading room"]
LONG = (
    "A member can hold at most 12 books at a time, and each of them must be brought back to the branch that lent it, "
    "during that branch’s opening hours, in the state in which it was lent."
)
ROWS = ["Item: Novel | Fine: 40 cents | Limit: 8 €", "Item: Café guide | Fine: 75 cents | Limit: 15 €"]


def check_the_prose(parsed):
    assert parsed.lines[0] == "Library rules"
    [loans] = [line for line in parsed.lines if line.startswith("A book may be kept for 21 days.")]
    assert loans.endswith(LONG)
    listed = [line.removeprefix("• ") for line in parsed.lines]
    assert listed[listed.index("The reading room") + 1 :][:2] == [
        "Leave your coat at the desk.",
        "The head librarian’s “quiet hour” starts at noon.",
    ]
    assert parsed.warnings == []


@pytest.mark.parametrize(
    "name",
    [f"rules-pandoc.{ending}" for ending in ("docx", "odt", "epub", "html", "md")]
    + [f"rules-libreoffice.{ending}" for ending in ("docx", "odt", "html", "pdf")],
)
def test_a_handbook_keeps_its_headings_prose_table_and_footnote(read, name):
    parsed = read((MADE / name).read_bytes())
    check_the_prose(parsed)
    assert [block.text for block in parsed.blocks[1:] if block.heading_level] == HEADINGS
    assert [line for line in parsed.lines if line.startswith("Item: ")] == ROWS
    assert sum("A loan can be renewed twice." in line for line in parsed.lines) == 1


@pytest.mark.parametrize("name", ["rules-libreoffice.txt", "rules-libreoffice.epub"])
def test_an_export_that_marks_no_headings_keeps_its_prose(read, name):
    check_the_prose(read((MADE / name).read_bytes()))


def test_the_mark_of_an_ebooks_footnote_is_raised_so_that_it_joins_no_figure(read):
    assert "kept for 21 days.¹ A member" in " ".join(read((MADE / "rules-pandoc.epub").read_bytes()).lines)


@pytest.mark.parametrize("name", ["slides-pandoc.pptx", "slides-libreoffice.pptx"])
def test_slides_keep_their_notes_and_table(read, name):
    parsed = read((MADE / name).read_bytes())
    first = ["Loans", "A book may be kept for 21 days.", "Mention that a loan can be renewed twice."]
    assert parsed.lines == [*first, "Fines", "Item | Fine | Limit", *ROWS]
    assert [block.page for block in parsed.blocks] == [1, 1, 1, 2, 2, 2, 2]


@pytest.mark.parametrize("name", ["fines-libreoffice.xlsx", "fines-libreoffice.csv"])
def test_a_spreadsheet_reads_as_it_is_shown(read, name):
    assert read((MADE / name).read_bytes()).lines[-2:] == [
        "Item: Novel | Fine: $0.40 | Discount: 15.00% | From: 2026-04-03",
        "Item: Café guide | Fine: $1,250.50 | Discount: 5.00% | From: 2026-11-30",
    ]


@pytest.mark.parametrize("name", ["depot-libreoffice.odt", "depot-libreoffice.docx"])
def test_pages_numbered_headings_and_forms_are_read_without_what_is_hidden(read, name):
    parsed = read((MADE / name).read_bytes())
    headings = [(block.page, block.heading_level, block.text) for block in parsed.blocks if block.heading_level]
    assert headings == [(1, 1, "1. Gifts"), (2, 1, "2. Fire"), (2, 2, "2.1 Checks")]
    facts = ["Policy | Gifts", "Declare within | 5 days", "Return within | 14 days"]
    assert parsed.lines[1:5] == ["Declare any gift over 25 euros.", *facts]
    assert parsed.lines[5].endswith("Tax is included.")
    assert parsed.lines[6] == "Depot handbook"
    assert parsed.lines[9:13] == ["Warden: Ada", "Deputy:", "☒ Alarm tested", "Shift: Night"]
    assert (parsed.warnings[0][:6], "watermark" in parsed.warnings[-1]) == ("Hidden", True)


def test_open_documents_own_controls_are_read_and_its_hidden_parts_are_not(read):
    assert read((MADE / "depot-libreoffice.odt").read_bytes()).lines[13:] == [
        "Assembly point: North car park",
        "☐ The lift may be used",
        "Floor: Second",
        "Drills are held twice a year.",
        "Sign the sheet.",
    ]


def test_a_picture_of_a_page_is_read_with_a_warning(read):
    parsed = read((MADE / "scan-libreoffice.pdf").read_bytes())
    assert "A book may be kept for 21 days." in " ".join(parsed.lines)
    assert "pictures on page 1" in parsed.warnings[0]


@pytest.mark.parametrize(
    ("name", "told"), [("locked-libreoffice.pdf", "password"), ("old-libreoffice.doc", "old Office format")]
)
def test_what_cannot_be_read_is_named(read, name, told):
    with pytest.raises(Unreadable, match=told):
        read((MADE / name).read_bytes())
