import re
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client

from coaching import tasks
from coaching.accounts import roster
from coaching.core.errors import Invalid
from tests.coaching.pages import INVITE
from tests.course import form_in
from tests.documents.samples import workbook

ANA, BO = ("ana@example.org", "Ana Vik"), ("bo@example.org", "Bo Lund")


def people(text):
    listed = roster.read(text.replace("@", "@example.org").encode())
    assert listed.skipped == []
    return [(entry.email, entry.name, *entry.groups) for entry in listed.entries]


@pytest.mark.parametrize("text", ["ana@, bo@", "ana@;bo@;", "ana@ bo@", "To: ana@,\n bo@", "ana@\tbo@"])
def test_addresses_on_one_line_are_all_invited(text):
    assert people(text) == [(ANA[0], ""), (BO[0], "")]


def test_recipients_keep_their_names():
    assert people('"Vik, Ana" <ana@>, Bo Lund <bo@>; Oz, Cy <cy@>') == [
        (ANA[0], "Vik, Ana"),
        BO,
        ("cy@example.org", "Oz, Cy"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Manager Email,Manager Name,Employee Name,Work e-mail\nboss@,The Boss,Ana Vik,ana@",
        "Name,Personal email,Login\nAna Vik,home@,ana@",
        "Student ID,First Name,Last Name,Student Email\n7,Ana,Vik,ana@",
        "Name,Surname,Email\nAna,Vik,ana@",
        "Name,Surname,Email\nAna Vik,Vik,ana@",
        "Name;Vorname;E-Mail\nVik;Ana;ana@",
        "Questions to hr@\nName,Email\nAna Vik,Ana <ana@>",
        "7,Ana,Vik,ana@,boss@",
        "First Name [Required],Last Name [Required],Email Address [Required]\nAna,Vik,ana@",
        "Ana Vik (ana@)",
        "1. Ana Vik - ana@",
        "From: The Boss <boss@>\nTo: Ana Vik <ana@>\nSubject: Course",
    ],
)
def test_the_learners_own_address_and_whole_name_are_taken(text):
    assert people(text) == [ANA]


def test_a_department_is_the_group_only_where_there_is_no_other():
    assert people("Name,Department,Email,Group\nAna Vik,Yard,ana@,Spring") == [(*ANA, "Spring")]
    assert people("Name,Department,Email\nAna Vik,Yard,ana@") == [(*ANA, "Yard")]


def test_two_people_with_one_address_are_not_merged():
    listed = roster.read(b"Name,Email\nAna,desk@example.org\nBo,desk@example.org")
    assert listed.skipped == ["Row 3: Bo has the same address as Ana, in row 2."]


def test_a_second_list_beside_the_first_is_named():
    assert "second list" in roster.read(b"Name,Email,Name,Email\nAna,ana@example.org,Bo,bo@example.org").skipped[0]


def test_the_command_prints_each_person_and_a_dry_run_stores_nothing(db, tmp_path):
    def run(*flags):
        out = StringIO()
        call_command("invite", tmp_path / "staff.csv", *flags, stdout=out, stderr=StringIO())
        return out.getvalue(), User.objects.filter(email=ANA[0]).count()

    (tmp_path / "staff.csv").write_text("Name,Trainer email,Site\nAna Vik,ana@example.org,North")
    with pytest.raises(CommandError, match="Say which one does"):
        run()
    columns = ["--column", "trainer email=email", "--column", "Site=group"]
    assert run(*columns, "--dry-run") == ("Ana Vik\tana@example.org\tNorth\n", 0)
    assert run(*columns, "--group", "All") == ("Ana Vik\tana@example.org\tNorth; All\n", 1)


def test_a_trainer_changes_a_column_and_sees_the_result_before_anyone_is_invited(trainer):
    def send(data):
        return trainer.post(INVITE, data, format="multipart", follow=True)

    first = send({"rows": "Name,Email,Site\nAna Vik,ana@example.org,North", "group": "All"})
    changed = send(form_in(first) | {"kind": ["name", "email", "group"], "confirm": ""})
    assert ("North; All" in changed.text, User.objects.filter(email=ANA[0]).exists()) == (True, False)
    assert "1 invited" in send(form_in(changed) | {"confirm": ""}).text
    assert User.objects.get(email=ANA[0]).cohorts.count() == 2


@pytest.mark.parametrize(
    "data",
    [
        "Name,Email\nZoë Weiß,zoe@example.org".encode(),
        "Staff, March;;\r\n;;\r\nFirst name;Surname;E-Mail Address\r\nZoë;Weiß; Zoe@Example.org \r\n;;".encode(
            "cp1252"
        ),
        "email\tfull name\nzoe@example.org\tZoë\xa0Weiß".encode("utf-16"),
        'sep=;\n"Name";"Mail"\n"Zoë Weiß";"mailto:zoe@example.org"'.encode("utf-8-sig"),
        "Zoë Weiß;zoe@example.org".encode(),
        "Zoë Weiß <zoe@example.org>".encode(),
        workbook([["Staff"], [], ["Email", "Name"], ["zoe@example.org", "Zoë Weiß"]]),
    ],
    ids=range(7),
)
def test_a_list_is_read_however_it_was_saved(data):
    listed = roster.read(data)
    assert (listed.entries, listed.skipped) == ([roster.Entry("zoe@example.org", "Zoë Weiß", ())], [])
    assert ["gives “Zoë”" in warning for warning in listed.warnings] == ([True] if b"March" in data else [])


@pytest.mark.parametrize("data", [b"", b"Name\nAda", b"PK\x03\x04broken", b"\xd0\xcf\x11\xe0", bytes(range(9)) * 50])
def test_a_file_without_addresses_is_refused(data):
    with pytest.raises(Invalid):
        roster.read(data)


def test_an_invited_learner_chooses_a_password_and_a_known_one_keeps_theirs(trainer, learner, mailoutbox):
    User.objects.filter(username="learner").update(email="Rev@example.org")
    rows = b"Name,Email,Group\nAda,ada@example.org,trainer\nAda,ADA@example.org,Desk\nBo,bo@\nRev,rev@example.org"
    preview = trainer.post(INVITE, {"file": SimpleUploadedFile("staff.csv", rows)}, format="multipart")
    page = trainer.post(INVITE, form_in(preview) | {"confirm": ""}, format="multipart", follow=True).text
    assert "1 invited, 1 known already, 1 skipped" in page
    assert "Row 4: “bo@” is not" in page
    ada = User.objects.get(username="ada@example.org")
    assert ([str(group) for group in ada.groups.all()], ada.cohorts.count()) == (["learner"], 2)
    tasks.deliver()
    [mail], browser = mailoutbox, Client()
    link = re.search(r"/learn/\S+", mail.body)[0]
    browser.post(browser.get(link).url, {"new_password1": "a long secret", "new_password2": "a long secret"})
    assert "Ada" in browser.get("/learn/").text
    assert "no longer works" in Client().get(link).text
    assert (
        Client().post("/learn/sign-in/", {"username": "Ada@example.org", "password": "a long secret"}).status_code
        == 302
    )
