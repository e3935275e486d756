import datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from pptx import Presentation

from documents.parsing import limits
from documents.parsing.blocks import Unreadable
from tests.documents.samples import docx, odt, picture, saved, zipped

PRICES = ["Item | Price", "Item: Crème, large | Price: 4 €", "Item: Tea | Price: 2 €"]


def run(text, tag="t"):
    return f'<w:r><w:{tag} xml:space="preserve">{text}</w:{tag}></w:r>'


def test_word_is_read_with_changes_accepted_and_notes_and_headers(read):
    changed = f"{run('Within ')}<w:del>{run('14', 'delText')}</w:del><w:ins>{run('30')}</w:ins>"
    moved = f"<w:moveFrom>{run(' weeks')}</w:moveFrom><w:moveTo>{run(' days')}</w:moveTo>"
    body = f'<w:p>{changed}<w:r><w:footnoteReference w:id="1"/></w:r>{moved}</w:p>'
    notes = ("footnotes", f'<w:footnote w:id="1"><w:p>{run("From delivery.")}</w:p></w:footnote>')
    lines = read(docx(body, footnotes=notes, header1=("hdr", f"<w:p>{run('Returns policy')}</w:p>"))).lines
    assert lines == ["Within 30 days", "1. From delivery.", "Returns policy"]


def test_slides_are_pages_with_their_groups_tables_pictures_and_notes(read):
    deck = Presentation()
    deck.slides.add_slide(deck.slide_layouts[6])
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    slide.shapes.title.text = "Prices"
    slide.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text = "In a group"
    table = slide.shapes.add_table(2, 2, 0, 0, 900, 900).table
    for place, text in enumerate(["Item", "Price", "Tea", "2 €"]):
        table.cell(*divmod(place, 2)).text = text
    slide.shapes.add_picture(BytesIO(picture("Cash only")), 0, deck.slide_height // 2)
    slide.notes_slide.notes_text_frame.text = "Say this aloud"
    parsed = read(saved(deck.save))
    assert parsed.lines == ["Prices", "In a group", PRICES[0], PRICES[2], "Cash only", "Say this aloud"]
    assert {block.page for block in parsed.blocks} == {2}
    assert "No text was found on page 1." in parsed.warnings


def test_a_spreadsheet_reads_as_it_is_shown(read):
    book = Workbook()
    for row in (
        ["Rates for 2026"],
        [],
        ["Code", "Share", "Fee", "From", "Sum"],
        [51, 0.15, 1250.5, datetime.date(2026, 4, 3), "=1+1"],
    ):
        book.active.append(row)
    for cell, pattern in zip(book.active[4], ["000", "0%", "[$€-407]#,##0.00"], strict=False):
        cell.number_format = pattern
    book.create_sheet("Drafts").sheet_state = "hidden"
    parsed = read(saved(book.save))
    assert parsed.lines[-1] == "Code: 051 | Share: 15% | Fee: €1,250.50 | From: 2026-04-03"
    assert ("hidden" in parsed.warnings[0], "formulas" in parsed.warnings[1]) == (True, True)


@pytest.mark.parametrize(
    "content",
    [
        'Item,Price\r\n"Crème, large",4 €\r\nTea,2 €\r\n'.encode("utf-8-sig"),
        "sep=;\nItem;Price\nCrème, large;4 €\n;\nTea;2 €".encode("cp1252"),
        "Item\tPrice\nCrème, large\t4 €\nTea\t2 €".encode("utf-16"),
        "| Item | Price |\n|---|---|\n| Crème, **large** | 4 € |\n| Tea | 2 € |",
        "<html><script>x()</script><table><tr><th>Item<th>Price"
        "<tr><td>Crème, large<td>4 €<tr><td>Tea<td>2&nbsp;€</table>".encode("cp1252"),
        odt(
            "<table:table>"
            + "".join(
                "<table:table-row>"
                + "".join(f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>" for cell in row)
                + "</table:table-row>"
                for row in (["Item", "Price"], ["Crème, large", "4 €"], ["Tea", "2<text:s/>€"])
            )
            + "</table:table>"
        ),
    ],
    ids=range(6),
)
def test_a_table_reads_the_same_in_any_format(read, content):
    assert read(content).lines == PRICES


def test_titles_and_group_headings_above_a_table_do_not_name_its_columns(read):
    lines = read("Menu for May,,\nDetails,,Values\nItem,Size,Price\nTea,large,2\n").lines
    assert lines[-1] == "Item: Tea | Size: large | Price: 2"


def test_prose_with_commas_is_no_table(read):
    lines = ["If it rains, stay in.", "If it snows, go out.", "If it hails, run."]
    assert read("\n".join(lines)).lines == lines


def test_markdown_keeps_placeholders_and_drops_what_is_struck_out(read):
    text = (
        "---\ntitle: Rules\n---\nWrite <your name> within ~~14~~ 30 days. See [this]({% page '/a b' %}). 10<sup>2</sup>"
    )
    assert read(text).lines == ["Rules", "Write <your name> within 30 days. See this. 10²"]


def test_a_book_is_read_in_its_own_order(read):
    package = '<package><item id="a" href="one%20a.xhtml"/><item id="b" href="two.xhtml"/>'
    package += '<itemref idref="b"/><itemref idref="a"/></package>'
    chapters = {
        f"book/{name}.xhtml": f"<html><head><title/></head><body><p>{name}</p></body></html>"
        for name in ("one a", "two")
    }
    book = zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/p.opf"/></container>',
            "book/p.opf": package,
            **chapters,
        }
    )
    assert [(block.page, block.text) for block in read(book).blocks] == [(1, "two"), (2, "one a")]


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"PK\x03\x04\x14", "damaged"),
        (zipped({"word/document.xml": "<broken"}), "damaged"),
        (zipped({"notes.txt": "hello"}), "not supported"),
        (picture("A photo"), "not supported"),
        (b"{\\rtf1 hello}", "not supported"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "old Office format"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_named(read, content, told):
    with pytest.raises(Unreadable, match=told):
        read(content)


def test_an_archive_that_unzips_past_the_limit_is_refused(real_caps, read):
    out = BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED, compresslevel=1) as archive, archive.open("word/document.xml", "w") as member:
        for _ in range(limits.MAX_UNZIPPED_BYTES // limits.MEGABYTE + 1):
            member.write(bytes(limits.MEGABYTE))
    with pytest.raises(Unreadable, match="Unzipped"):
        read(out.getvalue())


def test_the_largest_box_is_the_title_of_a_slide_that_has_none(read):
    deck = Presentation()
    shapes = deck.slides.add_slide(deck.slide_layouts[6]).shapes
    for text, size in (("Never lend your fob", 18), ("Who can drive", 40)):
        run = shapes.add_textbox(0, 0, 100, 100).text_frame.paragraphs[0].add_run()
        run.text, run.font.size = text, size * 12700
    assert [(block.text, block.heading_level) for block in read(saved(deck.save)).blocks] == [
        ("Who can drive", 1),
        ("Never lend your fob", 0),
    ]
