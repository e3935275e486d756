"""Telling a table with column names from one of labels and values."""

import pytest

from documents.parsing.column_names import FirstRow, marked_by, names_its_columns
from documents.parsing.tables.grid import plain_rows
from documents.parsing.tables.reading import table_blocks


def rows(table):
    return [[cell.strip() for cell in row.split("|")] for row in table.split(" / ")]


@pytest.mark.parametrize(
    "table",
    [
        "Meal | Limit / Lunch | 14 euros / Dinner | 25 euros",
        "Check | Due / Hoist | 3 March 2030 / Sling | 14 April 2030",
        "Step | Action / 1 | Stop the belt / 2 | Lock the door",
        "Site | 2030 / North | 14 / South | 9",
        "Site | 2030 | 2031 / North | 14 | 12",
        "Role | Reports to | Site / Driver | Shift lead | North",
        " | Day | Night / Break | 30 min | 45 min",
        "Item | Q1 | Q2 | Owner / Tea | 4 | 5 | Ada / Milk | 6 | 7 | Bo",
        "Role | Site | Shift / Driver | North | Day / Role | Site | Shift / Cook | South | Night",
    ],
)
def test_names_are_told_from_the_cells_beneath_them(table):
    assert names_its_columns(rows(table))


@pytest.mark.parametrize(
    "table",
    [
        "Owner | Facilities / Site | North depot / Approved by | The board",
        "Owner | Facilities / Notice | 30 days / Limit | 25 euros",
        "Owner | Facilities / Review | 12 months",
        "Lunch | 14 euros / Dinner | 25 euros / Hotel | 90 euros",
        "Lunch | up to 14 euros / Dinner | up to 25 euros / Hotel | up to 90 euros",
        "Founded | 1998 / Staff | 40 people / Site | North",
        "Policy: | Leave / Full time: | 25 days / Part time: | 12 days",
        "Owner | Facilities | Site | North / Review | 12 months | Author | Ada / Status | Final | Version | 3",
        "Hoist | 12 months | Fitter / Sling | 6 months | Driver",
        "Hoist | Yes | Fitter / Sling | No | Driver / Ramp | Yes | Cook",
        "Fire | Leave by the nearest door. | Warden / Flood | Go upstairs and wait. | Porter",
    ],
)
def test_a_first_row_like_the_rest_names_nothing(table):
    assert not names_its_columns(rows(table))


@pytest.mark.parametrize(
    ("table", "mark", "is_named"),
    [
        ("Do | Don't / Walk | Run", FirstRow.HEADING, True),
        ("Do | Don't / Walk | Run", FirstRow.HEADING_BY_DEFAULT, True),
        ("Zone | 5 kg | 10 kg / Home | 4 € | 6 €", FirstRow.HEADING, True),
        ("Zone | 5 kg | 10 kg / Home | 4 € | 6 €", FirstRow.HEADING_BY_DEFAULT, True),
        ("Notice | 30 days / Owner | Facilities", FirstRow.HEADING, False),
        ("Owner | Facilities / Notice | 30 days / Site | North", FirstRow.HEADING_BY_DEFAULT, False),
        ("Policy | Leave / Full time | 25 days / Part time | 12 days", FirstRow.LABEL_AND_VALUE, False),
    ],
)
def test_the_files_own_marks_count(table, mark, is_named):
    assert names_its_columns(rows(table), mark) is is_named


def test_a_bold_first_row_is_told_from_a_bold_first_column():
    assert marked_by([[True, None], [True, True], [True, False]]) is FirstRow.HEADING
    assert marked_by([[True, False], [True, False]]) is FirstRow.LABEL_AND_VALUE
    assert marked_by([[True, True], [True, True]]) is FirstRow.UNMARKED


def test_labels_and_values_are_read_as_they_stand():
    blocks = table_blocks(plain_rows(rows("Key facts | / Owner | Facilities / Notice | 30 days / Site | North")))
    assert [block.labelled for block in blocks][1:] == ["Owner | Facilities", "Notice | 30 days", "Site | North"]


@pytest.mark.parametrize("above", ["# Exported: 2030-05-09\n# Source: Till\n", "Exported,2030-05-09,\nSource,Till,\n"])
def test_names_are_found_beneath_the_lines_that_describe_a_file(read, above):
    lines = read(f"{above}Item,Size,Price\nTea,large,2\nMilk,small,1\n").lines
    assert lines[-2:] == ["Item: Tea | Size: large | Price: 2", "Item: Milk | Size: small | Price: 1"]
