"""People who were hired again or are on several rows, and columns under unusual headings."""

import pytest
from openpyxl.styles import Font

from coaching.accounts import roster
from tests.coaching.test_roster_people import addresses, read
from tests.workbooks import workbook


def history(*rows):
    return read("\n".join(["Email,Group,Status,Start date,End date", *(f"ana@,{row}" for row in rows)]))


@pytest.mark.parametrize("heading", ["Hire Date", "Rehire date", "Date of joining", "Eintrittsdatum"])
def test_a_leaving_date_before_the_hire_date_is_an_old_one(heading):
    rows = (
        "back@,Active,09/15/2024,03/31/2022\ngone@,Active,01/15/2020,03/31/2022\nout@,Terminated,09/15/2024,03/31/2022"
    )
    listed = read(f"Email,Status,{heading},Termination Date\n{rows}")
    assert (addresses(listed), listed.warnings, len(listed.skipped)) == (["back"], [], 2)


def test_the_latest_hire_date_counts():
    head = "Email,Status,Original hire date,Rehire date,Termination date"
    assert addresses(read(f"{head}\nana@,Active,2019-01-01,2024-01-01,2022-01-01")) == ["ana"]


@pytest.mark.parametrize(
    "text",
    [
        "Email,Start date,Leaving date\nana@,2024-01-01,2022-01-01",
        "Email,Status,Hire date,Leaving date\nana@,Active,03/09/2022,05/06/2022",
    ],
)
def test_a_return_that_is_not_sure_gets_a_warning(text):
    listed = read(text)
    assert (addresses(listed), "may or may not" in listed.warnings[0]) == (["ana"], True)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("ended", ["2020-01-01,2023-03-31", ",2023-04-01", "2020-01-01,"])
def test_dates_show_that_someone_moved_or_came_back(order, ended):
    listed = history(*["Yard,Active,2023-04-01,", f"Desk,Terminated,{ended}"][::order])
    assert ([entry.groups for entry in listed.entries], listed.skipped, listed.warnings) == ([("Yard",)], [], [])


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("ended", [",2024-10-31", "2024-11-01,", "2024-10-31,2024-10-31"])
def test_dates_show_that_someone_has_gone(order, ended):
    listed = history(*["Yard,Active,2020-01-01,", f"Yard,Terminated,{ended}"][::order])
    [skipped] = listed.skipped
    assert (listed.entries, listed.warnings, "By the dates, that is later" in skipped) == ([], [], True)


@pytest.mark.parametrize(
    "rows",
    [
        ["Yard,Active,,", "Desk,Terminated,,2024-10-31"],
        ["Yard,Active,2020-01-01,", "Desk,Terminated,2020-01-01,2024-10-31"],
        ["Yard,Active,2020-01-01,", "Desk,Terminated,2023-01-01,2024-10-31"],
    ],
)
def test_where_dates_do_not_settle_it_the_lower_row_counts_with_one_message(rows):
    gone, back = history(*rows), history(*reversed(rows))
    assert (gone.entries, gone.warnings, back.skipped) == ([], [], [])
    [skipped], [warning] = gone.skipped, back.warnings
    assert skipped.endswith(
        "They are staff in row 2, and no dates show which is later. To invite them, delete this row."
    )
    assert warning.startswith("ana@example.org is invited from row 3, though in row 2 “Status” is “Terminated”")
    assert [entry.groups for entry in back.entries] == [("Yard",)]


@pytest.mark.parametrize(
    "heading", ["Last Name, First Name", "Name (Last, First)", "Surname / Forename", "Name, Vorname", "Nom et prénom"]
)
def test_names_that_are_surname_first_are_turned_round(heading):
    listed = read(f"{heading};Email;Reporting to\nVik, Ana;a1@;\nde Lund, Bo;b2@;Vik, Ana")
    assert [(each.name, each.manager) for each in listed.entries] == [("Ana Vik", ""), ("Bo de Lund", "Ana Vik")]
    assert listed.warnings == []


def test_names_under_any_heading_are_known_by_their_addresses():
    listed = read("Stanowisko,Imię i nazwisko,Email\nShift lead,Ana Vik,avik@\nYard hand,Bo Lund,bo.lund@")
    assert ([each.name for each in listed.entries], listed.warnings) == (["Ana Vik", "Bo Lund"], [])


@pytest.mark.parametrize(("heading", "is_named"), [("Przełożony", True), ("Team lead", True), ("Mentor", False)])
def test_an_unused_column_that_names_colleagues_may_hold_the_managers(heading, is_named):
    listed = read(f"Name,Email,Known as,{heading}\nAna Vik,ana@,Ana Vik,\nBo Lund,bo@,Bo Lund,Ana Vik")
    assert [warning.startswith(f"“{heading}” names other people") for warning in listed.warnings] == [True] * is_named


def test_someone_who_is_struck_out_is_named():
    def strike(sheet):
        sheet["A3"].font = Font(strike=True)

    listed = roster.read(workbook([["Email"], ["ana@example.org"], ["bo@example.org"]], strike))
    assert (addresses(listed), listed.warnings) == (
        ["ana"],
        ["On the sheet “Sheet”, row 3 is struck out, and was left out."],
    )
