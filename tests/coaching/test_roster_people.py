"""Who in a roster is invited, and with what."""

from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.utils import timezone

from coaching.accounts import profiles, roster
from coaching.core.errors import Invalid
from tests.coaching.pages import INVITE
from tests.workbooks import workbook


def read(text):
    return roster.read(text.replace("@", "@example.org").encode())


def with_column(heading, *values):
    return read("\n".join([f"Email;{heading}", *(f"p{place}@;{value}" for place, value in enumerate(values))]))


def addresses(listed):
    return [entry.email.partition("@")[0] for entry in listed.entries]


@pytest.mark.parametrize(
    ("heading", "staff", "gone"),
    [
        ("Employment Status", "Active|On leave|Inactive - parental leave|Full-time|", "Terminated|Left|Not active"),
        ("Position Status", "A|L", "T"),
        ("Status [READ ONLY]", "Active", "Suspended|Archived"),
        ("user.status", "ACTIVE|STAGED|PASSWORD_EXPIRED|LOCKED_OUT", "DEPROVISIONED|SUSPENDED"),
        ("accountEnabled", "True", "False"),
        ("Active (Y/N)", "Y|1", "N|0"),
        ("suspended", "0|no|", "1|yes"),
        ("Block sign in (Yes/No) [accountEnabled]", "No", "Yes"),
        ("Termination Date", "|2099-01-31|9999-12-31|1900-01-01|0001-01-01|0000-00-00|N/A", "2024-03-31|03/04/2020"),
        ("employeeLeaveDateTime", "2099-01-31T17:00:00Z", "2024-03-31T17:00:00Z"),
        ("Last working day", "1 June 2099", "31-Mar-24|45382|20240331|March 2024"),
        ("Austrittsdatum", "31.12.2099", "31.03.2024|31. März 2024"),
        ("Status", "Aktiv|Elternzeit", "Ausgeschieden|inaktiv"),
        ("Statut", "Actif|En congé", "Désactivé|Sorti"),
        ("Estado", "Activo|Excedencia", "Inactiva|Despedido"),
        ("Situação", "Ativo|Férias", "Desligado"),
        ("Status", "Aktywny|Urlop", "Nieaktywna|Zwolniony"),
        ("الحالة", "نشط|في إجازة", "غير نشط"),
        ("Lifecycle", "Active", "Terminated"),
    ],
)
def test_people_who_have_left_are_skipped_and_named(heading, staff, gone):
    staff, gone = staff.split("|"), gone.split("|")
    listed = with_column(heading, *staff, *gone)
    assert (addresses(listed), listed.warnings) == ([f"p{place}" for place in range(len(staff))], [])
    assert listed.skipped == [
        f"Row {place + 2}: p{place}@example.org has left or is not active: “{heading}” is “{value}”."
        for place, value in enumerate(gone, len(staff))
    ]


@pytest.mark.parametrize(
    ("heading", "value"),
    [("Status", "Z9"), ("Status", "Active - pending termination"), ("Estado", "Baja"), ("Leaving date", "soon")],
)
def test_a_status_that_is_not_known_is_named_once_with_its_rows(heading, value):
    listed = with_column(heading, value, "", value)
    [warning] = listed.warnings
    assert (len(listed.entries), warning.startswith(f"Row 2 and row 4: “{heading}” is “{value}”")) == (3, True)


@pytest.mark.parametrize(("heading", "value"), [("Marital status", "Separated"), ("Manager status", "Terminated")])
def test_other_statuses_say_nothing_of_leaving(heading, value):
    listed = with_column(heading, value)
    assert (addresses(listed), listed.warnings) == (["p0"], [])


def test_someone_is_staff_until_their_last_day_is_over_unless_their_account_is_closed():
    today = timezone.localdate()
    rows = f"a@,Terminated,{today}\nb@,Active,{today - timedelta(days=1)}\nc@,Disabled,2099-01-01"
    assert addresses(read(f"Email,Status,Leaving date\n{rows}")) == ["a"]


def test_a_date_that_could_be_past_or_ahead_is_settled_by_the_others_or_warned_of(monkeypatch):
    today = timezone.localdate().replace(2030, 6, 15)
    monkeypatch.setattr(timezone, "localdate", lambda: today)
    assert "“03/09/2030”" in with_column("Exit date", "03/09/2030").warnings[0]
    assert addresses(with_column("Exit date", "03/09/2030", "31/12/2030")) == ["p0", "p1"]
    assert addresses(with_column("Exit date", "03/09/2030", "12/31/2030")) == ["p1"]


def test_rows_of_one_person_add_up_where_they_agree():
    rows = 'Bo Lund,bo@,,,,\n,ana@,Yard,Bo Lund,,de\nAna Vik,ANA@,Desk,bo@,Europe/Oslo,German\n"Vik, Ana",ana@,Yard,,,'
    listed = read(f"Name,Email,Group,Manager,Time zone,Language\n{rows}")
    assert listed.entries[1:] == [roster.Entry("ana@example.org", "Ana Vik", ("Yard", "Desk"), "", "Europe/Oslo", "de")]
    assert (listed.entries[1].manager, listed.skipped, listed.warnings) == ("Bo Lund", [], [])


def test_what_a_persons_rows_disagree_on_is_left_as_it_was_and_named(db, tmp_path):
    def invite(rows):
        (tmp_path / "staff.csv").write_text(f"Email,Manager,Time zone,Language\n{rows}".replace("@", "@example.org"))
        call_command("invite", tmp_path / "staff.csv", stdout=StringIO(), stderr=(said := StringIO()))
        return [line for line in said.getvalue().splitlines() if line.startswith("warning")]

    invite("ana@,,Europe/Oslo,")
    warnings = invite("bo@\ncy@\nana@,bo@,Europe/Dublin,de\nAna@,cy@,Asia/Tokyo,fr")
    ana = User.objects.get(email="ana@example.org")
    assert (profiles.manager_of(ana), profiles.zone_of(ana), profiles.language_of(ana)) == (None, "Europe/Oslo", "")
    assert len(warnings) == 3
    assert "more than one time zone: Europe/Dublin in row 4 and Asia/Tokyo in row 5" in warnings[1]


def test_a_failed_look_up_is_no_group():
    listed = with_column("Department", "#N/A", "Yard")
    assert [entry.groups for entry in listed.entries] == [(), ("Yard",)]
    assert listed.warnings == ["Row 2: “Department” is the spreadsheet error #N/A, and is left out."]


def test_a_lists_other_zones_say_which_cst_is_meant():
    assert [entry.time_zone for entry in with_column("Time zone", "CST", "PST").entries] == [
        "America/Chicago",
        "America/Los_Angeles",
    ]
    alone = with_column("Time zone", "CST")
    assert (alone.entries[0].time_zone, "could be America/Chicago or Asia/Shanghai" in alone.warnings[0]) == ("", True)


def test_filtered_out_people_are_left_out_and_the_preview_says_so(trainer):
    rows = [["Email", "Department", "Team"], ["ana@example.org", "Yard", "Old"], ["bo@example.org", "Desk", "Old"]]
    data = workbook(rows, hide=[3, "C"])
    assert roster.read(data).entries == [roster.Entry("ana@example.org", "", ())]
    page = trainer.post(INVITE, {"file": SimpleUploadedFile("staff.xlsx", data)}, format="multipart").text
    assert ("row 3 is hidden or filtered out" in page, "column C (“Team”) is hidden" in page) == (True, True)


@pytest.mark.parametrize("other", ["ana@home.example.org", "none"])
def test_no_other_address_stands_in_for_a_hidden_one(other):
    with pytest.raises(Invalid, match=r"column A.* is hidden"):
        roster.read(workbook([["Work email", "Personal email"], ["ana@example.org", other]], hide="A"))
