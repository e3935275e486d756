import re

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from rest_framework.test import APIClient

from coaching import tasks
from coaching.accounts import roles, roster
from coaching.core.errors import Invalid
from tests.course import form_in, refusal, sit
from tests.documents.samples import workbook

INVITE = "/admin/plumbline_coaching/learner/add/"


def portal_learner(integration, external_id="e-1", **person):
    integration.put(f"/api/v1/users/{external_id}/", person)
    client = APIClient()
    client.default_format = "json"
    client.credentials(
        HTTP_AUTHORIZATION="Bearer " + integration.post(f"/api/v1/users/{external_id}/tokens/").json()["token"]
    )
    return client


def test_a_portal_keeps_a_learner_in_step(publish, integration):
    publish()
    learner = portal_learner(integration, "Zoë.1@hr", name="Zoe", email="zoe@example.org", groups=["Desk"])
    again = integration.put("/api/v1/users/Zoë.1@hr/", {"name": "Zoë"})
    assert (again.status_code, [again.json()[key] for key in ("name", "email", "groups")]) == (
        200,
        ["Zoë", "zoe@example.org", ["Desk"]],
    )
    sit(learner)
    assert [each["learner"] for each in integration.get("/api/v1/attempts/?learner=Zoë.1@hr").json()["results"]] == [
        "Zoë.1@hr"
    ]
    assert integration.get("/api/v1/attempts/?learner=nobody").json()["results"] == []
    integration.put("/api/v1/users/Zoë.1@hr/", {"active": False})
    assert refusal(learner.get("/api/v1/attempts/"))[0] == 401


def test_a_portal_can_never_act_for_staff(integration, trainer):
    assert refusal(integration.post("/api/v1/users/trainer/tokens/"))[0] == 404
    assert refusal(portal_learner(integration, "trainer").get("/api/v1/documents/"))[0] == 403
    roles.enrol(User.objects.get(identity__external_id="trainer").username, ["learner", "reviewer"])
    for response in (
        integration.post("/api/v1/users/trainer/tokens/"),
        integration.put("/api/v1/users/trainer/", {"email": "a@b.org"}),
    ):
        assert refusal(response) == (403, "not_a_learner")


def test_only_allowed_origins_may_call_from_a_browser(db, settings):
    settings.CORS_ALLOWED_ORIGINS = ["https://portal.example"]
    allowed = [
        Client()
        .options("/api/v1/attempts/", headers={"Origin": origin, "Access-Control-Request-Method": "POST"})
        .get("Access-Control-Allow-Origin")
        for origin in ("https://portal.example", "https://other.example")
    ]
    assert allowed == ["https://portal.example", None]


def test_a_session_needs_its_csrf_token(learner):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(learner.user)
    assert browser.get("/api/v1/attempts/").status_code == 200
    assert refusal(browser.post("/api/v1/attempts/", {"assessment": "x"}, "application/json"))[0] == 403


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
    assert roster.read(data) == roster.Roster([roster.Entry("zoe@example.org", "Zoë Weiß", ())], [])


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
