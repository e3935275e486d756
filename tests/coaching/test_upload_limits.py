"""No file, however it is made, costs the service more than the stated limits."""

import io
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from assessments.studio.banks import reading
from assessments.studio.models import Draft
from coaching.accounts import roster
from coaching.core.errors import Invalid
from tests.coaching.pages import NEW_DRAFT, page_after
from tests.documents.samples import zipped

pytestmark = pytest.mark.usefixtures("real_caps")

PEOPLE = [["Name", "Email"], ["Ana", "ana@example.org"]]


def workbook(*sheets, last_row=b""):
    book, saved = Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    parts, end = ZipFile(saved), b"</sheetData>"
    return zipped({name: parts.read(name).replace(end, b"<row>%s</row>" % last_row + end) for name in parts.namelist()})


def test_a_small_archive_of_empty_elements_is_refused_by_their_number(trainer):
    half = "<questestinterop>" + "<a/>" * 510_000 + "</questestinterop>"
    package = zipped({"one.xml": half, "two.xml": half})
    assert "over the limit of 1,000,000 XML elements" in page_after(trainer, NEW_DRAFT, package, way="import")
    assert not Draft.objects.exists()


@pytest.mark.parametrize("root", ["questestinterop", "quiz"])
def test_so_is_a_single_xml_file(root):
    with pytest.raises(Invalid, match="1,000,000 XML elements"):
        reading.read(f"<{root}>{'<a/>' * 1_000_000}</{root}>".encode())


def test_a_bank_that_is_within_every_count_is_stopped_by_its_memory(trainer):
    attributes = "".join(f' {letter}=""' for letter in "abcdefgh")
    package = zipped({"one.xml": "<questestinterop>" + f"<a{attributes}/>" * 400_000 + "</questestinterop>"})
    assert "took over 500 MB of memory" in page_after(trainer, NEW_DRAFT, package, way="import")


def test_a_small_workbook_of_empty_cells_is_refused_by_their_number():
    with pytest.raises(Invalid, match="3,000,000 XML elements"):
        roster.read(workbook(PEOPLE, last_row=b"<c/>" * 3_000_000))


def test_the_text_of_all_sheets_is_counted_together():
    with pytest.raises(Invalid, match="20,000,000 characters"):
        roster.read(workbook(PEOPLE, *[[["word " * 6000]] * 340] * 2))


def test_empty_cells_beyond_the_last_column_are_dropped_and_filled_ones_are_refused():
    wide = b"Name,Email" + b"," * 16_000 + b"\nAna,ana@example.org" + b"," * 16_000
    assert [table.names for table in roster.tables_in(wide)] == [["Name", "Email"]]
    for data in (wide + b"stray", workbook([PEOPLE[0], [*PEOPLE[1], *[None] * 999, "stray"]])):
        with pytest.raises(Invalid, match="Row 2 has over 1,000 columns"):
            roster.read(data)
