"""A workbook reads as it looks to someone who opens it."""

import datetime
from io import BytesIO

import pytest
import xlsxwriter
from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill

from coaching.core.files.cells import entered
from tests.documents.samples import picture
from tests.workbooks import workbook

LIMITS = [["Item", "Was", "Limit"], ["Lunch", 9, 14], ["Taxi", 20, 30], ["Hotel", 80, 120]]


def texts(parsed):
    return [block.text for block in parsed.blocks[1:]]


def written(write):
    """As Excel writes a file, with drawings that openpyxl can't make."""
    with xlsxwriter.Workbook(out := BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet("Limits")
        for number, row in enumerate(LIMITS):
            sheet.write_row(number, 0, row)
        write(book, sheet)
    return out.getvalue()


@pytest.mark.parametrize("mark", ['hidden="1"', 'hidden="true" outlineLevel="1"', 'ht="0" customHeight="1"'])
def test_a_row_that_does_not_show_is_left_out_and_named(read, mark):
    parsed = read(workbook(LIMITS, xml=('<row r="3"', f'<row r="3" {mark}')))
    assert texts(parsed) == ["Item | Was | Limit", "Lunch | 9 | 14", "Hotel | 80 | 120"]
    assert parsed.warnings == ["On the sheet “Sheet”, row 3 is hidden or filtered out, and was left out."]


@pytest.mark.parametrize("mark", ['hidden="1" width="9"', 'width="0"'])
def test_a_range_of_hidden_columns_moves_no_name(read, mark):
    rows = [[row[0], row[1], *row[1:]] for row in LIMITS]
    parsed = read(workbook(rows, xml=("<sheetData>", f'<cols><col min="2" max="3" {mark}/></cols><sheetData>')))
    assert parsed.lines[2] == "Item: Lunch | Limit: 14"
    assert parsed.warnings == ["On the sheet “Sheet”, columns B and C are hidden, and were left out."]


def test_hiding_only_what_is_empty_needs_no_warning(read):
    def write(book, sheet):
        sheet.set_default_row(hide_unused_rows=True)
        sheet.set_row(7, options={"hidden": True})
        sheet.set_column("D:XFD", options={"hidden": True})

    parsed = read(written(write))
    assert (len(texts(parsed)), parsed.warnings) == (4, [])


def test_cells_that_their_format_or_colour_hides_are_left_out_and_named(read):
    def paint(sheet):
        sheet["B4"].font = sheet["C4"].font = Font(color="FFFFFF")
        sheet["C4"].fill = PatternFill("solid", "000080")

    parsed = read(workbook(LIMITS, paint, formats={"B1": ";;;", "B2": ";;;", "B3": '"";""', "A2": ";;"}))
    assert texts(parsed) == ["Item | Limit", "Lunch | 14", "Taxi | 30", "Hotel | 120"]
    assert parsed.warnings == [
        "On the sheet “Sheet”, cells B1, B2, B3 and B4 are hidden by formatting, and were left out."
    ]


def test_a_merged_cell_shows_though_it_starts_in_a_hidden_row_or_column(read):
    rows = [["Rates"], [], ["Site", "Role"], ["North", "Driver"], [None, "Packer"], [None, "Cook"]]
    parsed = read(workbook(rows, hide=[1, 4], merge=["A1:A2", "A4:A6"]))
    assert texts(parsed) == ["Rates", "Site | Role", "North | Packer", "North | Cook"]
    assert parsed.warnings == ["On the sheet “Sheet”, row 4 is hidden or filtered out, and was left out."]
    parsed = read(workbook([["Rates"], [None, "Lunch", 14]], hide="A", merge=["A1:C1"]))
    assert (texts(parsed), parsed.warnings) == (["Rates", "Lunch | 14"], [])


def test_a_merged_cell_that_is_wholly_hidden_does_not_show(read):
    parsed = read(workbook([["Old", "Lunch"], [None, "Taxi"]], hide="A", merge=["A1:A2"]))
    assert (texts(parsed), "column A is hidden" in parsed.warnings[0]) == (["Lunch", "Taxi"], True)


@pytest.mark.parametrize(
    ("value", "pattern", "text"),
    [
        (4.1, "0.00", "4.10"),
        (0.5, "#.00", "0.50"),
        (-5, "#,##0.00;[Red](#,##0.00)", "(5.00)"),
        (-5, "0.00;[Red]0.00", "-5.00"),
        (-5, '_($* #,##0_);_($* (#,##0);_($* "-"_);_(@_)', "$(5)"),
        (0, '_($* #,##0_);_($* (#,##0);_($* "-"_);_(@_)', "$0"),
        (0, '0.00;-0.00;"Free"', "Free"),
        (1, '"Yes";;"No"', "Yes"),
        (1, '[=1]0 "day";0 "days"', "1 day"),
        (12.5, 'General" kg"', "12.5 kg"),
        (2025550123, r"[<=9999999]###\-####;\(###\)\ ###\-####", "(202) 555-0123"),
        (1632960123, "00000 000000", "01632 960123"),
        (410, '0"."00', "4.10"),
        (1234567890123456, "General", "1234567890123456"),
        (4 / 3, "# ?/?", "1 1/3"),
        (2500000, '0.0,,"m"', "2.5m"),
        (-1250000, '"£"#,##0,"k"', "-£1,250k"),
        (300000, "0.00E+00", "300000"),
        (datetime.time(8, 30), "hh:mm", "08:30"),
        (datetime.time(17, 30), "h:mm AM/PM", "5:30 PM"),
        (datetime.date(2030, 4, 1), "mmm-yy", "April 2030"),
        (datetime.date(2030, 4, 3), "d-mmm", "3 April"),
        (datetime.date(2030, 4, 3), "dddd, mmmm d, yyyy", "2030-04-03"),
    ],
)
def test_a_value_reads_as_its_format_shows_it(read, value, pattern, text):
    assert texts(read(workbook([[value]], formats={"A1": pattern}))) == [text]


def test_a_banks_key_is_written_out_in_full():
    sheet = Workbook().active
    sheet.append([2500000, -40])
    sheet["A1"].number_format, sheet["B1"].number_format = '0.0,,"m"', "0;(0)"
    assert [entered(cell) for cell in sheet[1]] == ["2500000", "-40"]


def test_a_tick_box_in_a_cell_is_a_box(read):
    def write(book, sheet):
        sheet.insert_checkbox("B2", True)
        sheet.insert_checkbox("B3", False)
        sheet.write("B4", True)

    assert texts(read(written(write)))[1:] == ["Lunch | ☒ | 14", "Taxi | ☐ | 30", "Hotel | True | 120"]


@pytest.mark.parametrize(("shows_hidden", "items"), [(False, ["Lunch", "Hotel"]), (True, ["Lunch", "Taxi", "Hotel"])])
def test_a_chart_plots_hidden_rows_only_if_it_is_set_to(read, shows_hidden, items):
    def write(book, sheet):
        sheet.set_row(2, options={"hidden": True})
        chart = book.add_chart({"type": "column"})
        chart.add_series({"categories": "=Limits!$A$2:$A$4", "values": "=Limits!$C$2:$C$4"})
        chart.add_series({"categories": "=Limits!$A$2:$A$4", "values": "=Limits!$B$2:$B$4", "name": "Old"})
        sheet.set_column("B:B", options={"hidden": True})
        if shows_hidden:
            chart.show_hidden_data()
        sheet.insert_chart("E8", chart)

    plotted = [line for line in read(written(write)).lines if line.startswith("Category: ")]
    assert [line.split()[1] for line in plotted] == items
    assert ("Old" in plotted[0]) is shows_hidden


def test_a_chart_that_stores_no_format_has_that_of_its_cells(read):
    def write(book, sheet):
        rates = book.add_worksheet("New rates")
        rates.write_row("A1", ["North", "South"])
        rates.write_row("A2", [0.15, 0.2], book.add_format({"num_format": "0%"}))
        chart = book.add_chart({"type": "column"})
        chart.add_series({"categories": "='New rates'!$A$1:$B$1", "values": "='New rates'!$A$2:$B$2"})
        sheet.insert_chart("E8", chart)

    assert "Category: South | Value: 20%" in read(written(write)).lines


def test_bold_type_says_which_cells_are_names(read):
    def bold(*cells):
        return lambda sheet: [setattr(sheet[cell], "font", Font(b=True)) for cell in cells]

    rows = [["Role", "Duty"], ["Lead", "Signs"], ["Clerk", "Counts"]]
    assert read(workbook(rows, bold("A1", "B1"))).lines[-1] == "Role: Clerk | Duty: Counts"
    assert read(workbook(rows, bold("A1", "A2", "A3"))).lines[-1] == "Clerk | Counts"


def test_text_boxes_and_charts_are_read_and_notes_are_named(read):
    def write(book, sheet):
        sheet.insert_textbox("E2", "Keep every receipt.")
        chart = book.add_chart({"type": "column"})
        chart.add_series({"name": "Most", "categories": "=Limits!$A$2:$A$4", "values": "=Limits!$C$2:$C$4"})
        sheet.insert_chart("E12", chart)
        sheet.write_comment("C2", "Should this be 15?")

    parsed = read(written(write))
    assert parsed.lines[5:8] == ["Keep every receipt.", "Category | Most", "Category: Lunch | Most: 14"]
    assert parsed.warnings == ["On the sheet “Limits”, the notes on C2 were not read. Put any that count in cells."]


def test_a_text_box_that_is_folded_away_with_its_rows_is_left_out(read):
    def write(book, sheet):
        for row in range(9, 30):
            sheet.set_row(row, options={"hidden": True})
        sheet.insert_textbox("E12", "The old limit is 9.", {"object_position": 4})

    parsed = read(written(write))
    assert (len(texts(parsed)), ["Hidden content" in each for each in parsed.warnings]) == (4, [True])


def test_a_picture_is_read(read):
    parsed = read(
        written(lambda _, sheet: sheet.insert_image("E2", "a.png", {"image_data": BytesIO(picture("Cash only"))}))
    )
    assert (texts(parsed)[-1], "read from pictures" in parsed.warnings[0]) == ("Cash only", True)


def test_a_formula_that_gives_an_empty_text_has_its_result(read):
    empty = '<c r="D2" t="str"><f>IF(B2&gt;99,"high","")</f><v></v></c></row><row r="3"'
    assert read(workbook(LIMITS, xml=('</row><row r="3"', empty))).warnings == []
