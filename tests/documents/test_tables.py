"""Which names a table's cells get, where tables share a grid and where cells are merged."""

import pytest
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table
from pptx import Presentation

from documents.parsing.blocks import Block
from documents.parsing.formats import read
from tests.documents.samples import saved
from tests.workbooks import workbook

ROOMS = "*Town|*Room / Hull|90 / Bath|110"
PLAIN_ROOMS = ROOMS.replace("*", "")


def grid(table):
    """Rows are parted by slashes. A star makes a cell bold, and < and ^ merge it leftwards and upwards."""
    return [[cell.strip() for cell in row.split("|")] for row in table.split(" /")]


def spans(rows):
    for top, row in enumerate(rows):
        for left, text in enumerate(row):
            if text not in ("<", "^"):
                right, bottom = left, top
                while row[right + 1 : right + 2] == ["<"]:
                    right += 1
                while bottom + 1 < len(rows) and rows[bottom + 1][left : left + 1] == ["^"]:
                    bottom += 1
                yield text.lstrip("*"), text.startswith("*"), (top, left), (bottom, right)


def xlsx(table, **options):
    def fill(sheet):
        for text, is_bold, (top, left), (bottom, right) in spans(grid(table)):
            sheet.cell(top + 1, left + 1, text or None).font = Font(bold=is_bold)
            if (top, left) != (bottom, right):
                sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)

    return workbook([], fill, **options)


def html(table):
    rows = [""] * len(grid(table))
    for text, is_bold, (top, left), (bottom, right) in spans(grid(table)):
        rows[top] += (
            f"<td rowspan={bottom - top + 1} colspan={right - left + 1}>{f'<b>{text}</b>' if is_bold else text}"
        )
    return f"<html><table><tr>{'<tr>'.join(rows)}</table></html>".encode()


def pptx(table):
    rows, deck = grid(table), Presentation()
    made = deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_table(len(rows), max(map(len, rows)), 0, 0, 900, 900)
    for text, is_bold, first, last in spans(rows):
        cell = made.table.cell(*first)
        run = cell.text_frame.paragraphs[0].add_run()
        run.text, run.font.bold = text, is_bold
        if first != last:
            cell.merge(made.table.cell(*last))
    return saved(deck.save)


def csv(table):
    return "\n".join(map(",".join, grid(table))).encode()


@pytest.fixture
def lines(tmp_path):
    def lines_in(data):
        (path := tmp_path / "file").write_bytes(data)
        return [each.labelled for each in read(path) if isinstance(each, Block) and each.labelled]

    return lines_in


@pytest.mark.parametrize("make", [xlsx, html, pptx])
@pytest.mark.parametrize(
    ("table", "last"),
    [
        (f"{ROOMS} / / *Vehicle|*Rate / Van|40", "Vehicle: Van | Rate: 40"),
        (f"{ROOMS} / *Vehicle|*Rate / Van|40", "Vehicle: Van | Rate: 40"),
        (f"{ROOMS} / / *Driving / *Vehicle|*Driver / Van|Ada", "Vehicle: Van | Driver: Ada"),
        (f"{ROOMS} / / *Site|*2030|*2031 / North|4|5", "Site: North | 2030: 4 | 2031: 5"),
        (f"{ROOMS} / / *Zone|*5 kg|*10 kg / Home|4 €|6 €", "Zone: Home | 5 kg: 4 € | 10 kg: 6 €"),
        ("*Owner|Ada / *Site|Hull / / *Vehicle|*Rate / Van|40", "Vehicle: Van | Rate: 40"),
        (f"{ROOMS} / / *Grade|*City|< / ^|*Room|*Meal / A|90|20", "Grade: A | City Room: 90 | City Meal: 20"),
    ],
)
def test_a_second_table_has_its_own_names(lines, make, table, last):
    assert lines(make(table))[-1] == last


@pytest.mark.parametrize("make", [xlsx, html])
@pytest.mark.parametrize(
    ("table", "last"),
    [
        (f"{ROOMS} / / Signed by|Ada Byrne / Issue|3", "Issue | 3"),
        (f"{ROOMS} / / / Issue|3 / Signed by|Ada Byrne", "Signed by | Ada Byrne"),
        (f"{ROOMS} / / Ask before you book.", "Ask before you book."),
        (f"{ROOMS} / Ask before you book.|<", "Ask before you book."),
        ("*Role|*Deputy / Lead|Senior / / Signed by:|Ada", "Signed by: | Ada"),
        ("*Role|*Deputy / Lead|Senior / / / Signed by|Ada", "Signed by | Ada"),
        ("*Role|*Deputy|*Site / Lead|Senior|Hull / / Signed by|Ada", "Signed by | Ada"),
        ("*Role|*Deputy / Lead|Senior / *Sign-off|< / *Signed by|Ada / *Checked by|Bo", "Checked by | Bo"),
        # The bold row may be names, or a row that matters.
        ("*Role|*Deputy / Lead|Senior / *Chef|*Cook / Porter|Guard", "Porter | Guard"),
    ],
)
def test_what_is_no_part_of_a_table_gets_no_names(lines, make, table, last):
    assert lines(make(table))[-1] == last


@pytest.mark.parametrize("make", [xlsx, html])
@pytest.mark.parametrize(
    ("table", "last"),
    [
        (f"{ROOMS} / / York|95", "Town: York | Room: 95"),
        (f"{ROOMS} / / / York|95 / Ely|80", "Town: Ely | Room: 80"),
        (f"{ROOMS} / / York|n/a / Ely|80", "Town: Ely | Room: 80"),
        (f"{ROOMS} / *Total|*200", "Town: Total | Room: 200"),
        (f"{ROOMS} / / *Total|*2000 / Ely|80", "Town: Ely | Room: 80"),
        (f"{ROOMS} / *Abroad|< / Rome|At cost / Oslo|150", "Town: Oslo | Room: 150"),
        (f"{ROOMS} / / *Abroad / Oslo|150", "Town: Oslo | Room: 150"),
        ("*Town|*Room / / Hull|90", "Town: Hull | Room: 90"),
        ("*Role|*Deputy / Lead|Senior / / Chef|Cook / Porter|Guard", "Role: Porter | Deputy: Guard"),
        ("*Name|*Role||*Mon|*Tue / Ada|Lead||8|6 / Bo|Cook||4|5", "Name: Bo | Role: Cook | Mon: 4 | Tue: 5"),
        (
            "*Name|*Role||*Site|*Hours / Ada|Lead||Hull|6 / Bo|Cook||Hull|5",
            "Name: Bo | Role: Cook | Site: Hull | Hours: 5",
        ),
    ],
)
def test_spacers_subheadings_and_totals_keep_the_names(lines, make, table, last):
    assert lines(make(table))[-1] == last


@pytest.mark.parametrize(
    ("table", "last"),
    [
        (f"{PLAIN_ROOMS} / / Vehicle|Fee / Van|40 / Bike|20", "Vehicle: Bike | Fee: 20"),
        (f"{PLAIN_ROOMS} / | / Signed by|Ada Byrne / Issue|3", "Issue | 3"),
        (f"{PLAIN_ROOMS} / / York|95 / Ely|80", "Town: Ely | Room: 80"),
        (
            "Town|Room / / Hull|90 / / Bath|110 / / Rome|At cost / / Ely|80 / / York|95 / / Rye|70",
            "Town: Rye | Room: 70",
        ),
        ("Role|Deputy|Site / Lead|Senior|Hull / / Room|Floor|Key / Store|Ground|Brass", "Store | Ground | Brass"),
        ("Town|Room||Vehicle|Fee / Hull|90||Van|40 / Bath|110||Bike|20", "Vehicle: Bike | Fee: 20"),
        (
            "|City||Country| / Grade|Room|Meal|Room|Meal / A|9|2|7|1",
            "Grade: A | City Room: 9 | City Meal: 2 | Country Room: 7 | Country Meal: 1",
        ),
    ],
)
@pytest.mark.parametrize("make", [csv, xlsx])
def test_where_nothing_is_marked_the_cells_decide(lines, make, table, last):
    assert lines(make(table))[-1] == last


def test_tables_side_by_side_are_read_one_after_the_other(lines):
    table = "*Rates|<|<|<|< / *Town|*Room||*Vehicle|*Rate / Hull|90||Van|40 / Bath|110"
    assert lines(xlsx(table)) == [
        *("Rates", "Town | Room", "Town: Hull | Room: 90", "Town: Bath | Room: 110"),
        *("Vehicle | Rate", "Vehicle: Van | Rate: 40"),
    ]


def test_labels_and_values_beside_a_table_are_no_columns_of_it(lines):
    table = "*Town|*Room||Tax|20% / Hull|90||Tip|10% / Bath|110"
    assert lines(xlsx(table))[-3:] == ["Town: Bath | Room: 110", "Tax | 20%", "Tip | 10%"]


def test_hidden_rows_and_columns_part_no_tables(lines):
    table = "*Town|*Room|*Was|*Inn|*Meal / Hull|90|1|Ship|20 / a|1 / b|2 / Bath|At cost|1|Bell|25 / Ely|80|1|Swan|22"
    assert lines(xlsx(table, hide=["C", 3, 4]))[-1] == "Town: Ely | Room: 80 | Inn: Swan | Meal: 22"


def test_a_range_that_is_formatted_as_a_table_has_names(lines):
    def declare(sheet):
        sheet.add_table(Table(displayName="Roles", ref="A1:B2"))
        sheet.add_table(Table(displayName="Keys", ref="A4:B5"))

    found = lines(workbook([["Role", "Deputy"], ["Lead", "Senior"], [], ["Room", "Key"], ["Store", "Brass"]], declare))
    assert found[1::2] == ["Role: Lead | Deputy: Senior", "Room: Store | Key: Brass"]


@pytest.mark.parametrize("make", [xlsx, html, pptx])
@pytest.mark.parametrize(
    ("head", "names"),
    [
        (
            "*Grade|*City|<|*Country|< / ^|*Room|*Meal|*Room|*Meal",
            "Grade,City Room,City Meal,Country Room,Country Meal",
        ),
        ("|City|<|Country|< / Grade|Room|Meal|Room|Meal", "Grade,City Room,City Meal,Country Room,Country Meal"),
        ("|*City|<|| / *Grade|*Room|*Meal|*Taxi|*Tip", "Grade,City Room,City Meal,Taxi,Tip"),
        ("*Rates|<|<|<|< / *Grade|*Room|*Meal|*Taxi|*Tip", "Grade,Room,Meal,Taxi,Tip"),
        ("*Owner|Ada|<|<|< / *Grade|*Room|*Meal|*Taxi|*Tip", "Grade,Room,Meal,Taxi,Tip"),
        ("*Grade|*2030|<|*2031|< / ^|*H1|*H2|*H1|*H2", "Grade,2030 H1,2030 H2,2031 H1,2031 H2"),
        (
            "*Grade|*UK|<|<|< / ^|*In|<|*Out|< / ^|*Bed|*Tea|*Bed|*Tea",
            "Grade,UK In Bed,UK In Tea,UK Out Bed,UK Out Tea",
        ),
        ("*Grade|*Room|*Meal|*Taxi|*Tip / |*(€)|*(€)|*(km)|*(%)", "Grade,Room (€),Meal (€),Taxi (km),Tip (%)"),
    ],
)
def test_a_heading_of_several_rows_gives_whole_names(lines, make, head, names):
    expected = " | ".join(f"{name}: {cell}" for name, cell in zip(names.split(","), "B5678", strict=True))
    assert lines(make(f"{head} / A|1|2|3|4 / B|5|6|7|8"))[-1] == expected


@pytest.mark.parametrize("make", [xlsx, html, pptx])
def test_the_body_beneath_a_merged_name_is_no_second_row_of_names(lines, make):
    found = lines(make("*Role|*Name|< / Lead|Ada|Byrne / Cook|Bo|Marsh"))
    assert found[1:] == ["Role: Lead | Name: Ada | Name: Byrne", "Role: Cook | Name: Bo | Name: Marsh"]


@pytest.mark.parametrize("make", [xlsx, html, pptx])
def test_a_cell_that_is_merged_sideways_holds_for_each_column_unless_it_is_a_label_or_a_note(lines, make):
    table = "*Leave|*Staff|*Temps|*Agency / Sick|Paid|<|Unpaid / Ask the lead first|<|<|< / Days in all|<|<|12"
    assert lines(make(table))[1:] == [
        "Leave: Sick | Staff: Paid | Temps: Paid | Agency: Unpaid",
        "Ask the lead first",
        "Leave: Days in all | Agency: 12",
    ]


def test_a_border_that_is_out_of_line_gives_no_neighbours_name(lines):
    assert lines(html("*Town|*Room|<|*Meal / Hull|90|20|<"))[-1] == "Town: Hull | Room: 90 | Meal: 20"
