import csv
import hashlib
import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pypdfium2
import pytest
from django.test import Client

from assessments.insight.regrading import Regrade
from coaching.programmes.models import Certificate
from documents.models import Edition
from reviews.models import Case
from tests.coaching.pages import words_of
from tests.coaching.personal_data import tables_holding
from tests.coaching.programmes.campaign import STEPS, certificate, complete, read, training
from tests.course import BOOKS, LOAN, POLICY, sit

MISCHIEF = "=1+1 <b>Łucja</b> 李明"


def text_of(pdf):
    return " ".join(pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range().split())


def rule(reviewer, action, verdict):
    route = f"/api/v1/reviews/{Case.objects.last().pk}/"
    reviewer.post(route + "claim/")
    assert reviewer.post(f"{route}{action}/", {"verdict": verdict, "comment": "Looked again."}).status_code == 200


def test_a_certificate_is_mailed_and_anyone_with_its_address_can_check_it(campaign, post):
    ada = campaign.person("ada", name=MISCHIEF)
    campaign.assign()
    complete(ada)
    [mail] = [each for each in post() if each.attachments]
    held, digest = Certificate.objects.get(), hashlib.sha256(POLICY.encode()).hexdigest()
    pdf, page = text_of(mail.attachments[0].content), Client().get(held.path).text
    for shown in (pdf, page):
        assert all(words in shown for words in ("Łucja", "Library rules", "4 January 2028"))
    for words in ("version 1", "Library rules, edition 1", digest):
        assert [words in each for each in (pdf, *page.split('<details class="fingerprints">'))] == [False, False, True]
    assert "=1+1 <b>Łucja</b>" in text_of(Client().get(held.path + "certificate.pdf").content)
    assert ("<b>" in Client().get(held.path).text, Client().get(f"/verify/{'0' * 32}/").status_code) == (False, 404)


def test_renewal_opens_before_expiry_with_fresh_tries_and_keeps_the_anniversary(campaign, clock, post):
    ada, bo = campaign.person("ada"), campaign.person("bo")
    campaign.assign()
    for each in (ada, bo):
        complete(each, "5 days", "12")
        complete(each)
    clock("2027-12-04T23:59")
    assert ({*campaign.statuses().values()}, ada.get("/api/v1/assessments/").json()["results"][0]["attempts_left"]) == (
        {"compliant"},
        0,
    )
    clock("2027-12-05T09:00")
    assert {*campaign.statuses().values()} == {"renewal_due"}
    assert "Renewing “Desk” is due in 30 days, 4 January 2028" in [each.subject for each in post()]
    assert [step["state"] for step in training(ada)["programmes"][0]["steps"]] == ["to_do", "locked"]
    complete(ada)
    clock("2028-01-04T23:59")
    assert campaign.statuses() == {"ada": "compliant", "bo": "renewal_due"}
    clock("2028-01-05T00:00")
    assert (campaign.statuses()["bo"], certificate(bo)["status"]) == ("expired", "expired")
    assert (certificate(ada)["expires_on"], Certificate.objects.count()) == ("2029-01-04", 3)


def test_a_regrade_revokes_and_history_still_says_how_things_stood(campaign, clock, publish, post):
    publish(
        [LOAN, BOOKS | {"fields": {"value": {"type": "integer", "expect": 21}}, "source": "kept for 21 days"}],
        pass_mark=1,
    )
    ada, bo = campaign.person("ada"), campaign.person("bo")
    campaign.assign()
    clock("2027-03-20T12:00")
    complete(ada, "21 days", "21")
    complete(bo)
    clock("2027-04-10T12:00")
    post()
    Regrade(publish(pass_mark=1).assessment, True, False).run()
    campaign.put("ada", groups=["Moved", "Staff"])
    assert campaign.statuses() == {"ada": "revoked", "bo": "compliant"}
    assert campaign.due()["ada"] == "2027-04-24"
    path = Certificate.objects.first().path
    assert "has been revoked" in Client().get(path).text
    assert "REVOKED on 10 April 2027" in text_of(Client().get(path + "certificate.pdf").content)
    assert "Your certificate for Desk has been revoked" in [each.subject for each in post()]
    [then] = campaign.rows(on="2027-03-31", status="compliant").values()
    assert (then["learner"], then["revoked_later"][:10]) == ("ada", "2027-04-10")
    assert campaign.statuses(on="2027-01-31") == {"ada": "not_started", "bo": "not_started"}
    assert campaign.statuses(on="2027-02-01", group="Staff") == {"ada": "overdue", "bo": "overdue"}
    assert (campaign.statuses(on="2027-01-03"), campaign.statuses(on="2027-03-31", group="Moved")) == ({}, {})


def test_a_ruling_revokes_and_its_revision_gives_a_new_certificate(campaign, reviewer):
    ada = campaign.person("ada")
    campaign.assign()
    ada.post(f"/api/v1/attempts/{complete(ada)['id']}/appeals/", {"node": "loan", "comment": "Please look."})
    rule(reviewer, "resolve", "incorrect")
    assert certificate(ada)["status"] == "revoked"
    rule(reviewer, "revise", "correct")
    assert (certificate(ada)["status"], Certificate.objects.count()) == ("valid", 2)


def test_the_matrix_filters_and_exports_text_as_text(campaign, client_for):
    campaign.person("boss", groups=[])
    ada = campaign.person("ada", name=MISCHIEF, manager="boss")
    campaign.person("bo", groups=["Staff", "Nights"])
    campaign.assign()
    complete(ada)
    asked = ({"manager": "boss"}, {"group": "Nights"}, {"status": "not_compliant"}, {"status": "overdue"})
    assert [list(campaign.rows(**each)) for each in asked] == [["ada"], ["bo"], ["bo"], []]
    auditor = client_for("auditor")
    lines = auditor.get("/api/v1/compliance/export/?manager=boss", HTTP_ACCEPT="text/csv").content.decode("utf-8-sig")
    [row] = csv.DictReader(lines.splitlines())
    assert (row["name"], row["status"], row["valid until"]) == (f"'{MISCHIEF}", "Compliant", "2028-01-04")
    sheet = openpyxl.load_workbook(BytesIO(auditor.get("/admin/plumbline_coaching/standing/?export=xlsx").content))[
        "Matrix"
    ]
    assert [(row[0].value, row[0].data_type, row[-1].value) for row in sheet.iter_rows(2)] == [
        ("bo", "s", "Not started"),
        (MISCHIEF, "s", "Compliant"),
    ]
    assert (
        "There is no history for 1 January 2030"
        in auditor.get("/admin/plumbline_coaching/standing/?on=2030-01-01").text
    )


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
def test_an_evidence_pack_holds_the_whole_record_and_needs_no_plumbline(campaign, reviewer, client_for, publish):
    ada, bo = campaign.person("ada", name="Ada"), campaign.person("bo", name="Bo")
    publish(slug="other")
    campaign.assign()
    complete(ada, "<script>soon</script>", "I want a human", "12")
    rule(reviewer, "resolve", "correct")
    sit(ada, "3 weeks", slug="other")
    read(bo)
    auditor = client_for("auditor")
    pack, own = (
        ZipFile(BytesIO(b"".join(auditor.get(f"/api/v1/evidence/?{each}"))))
        for each in ("programme=desk", "learner=ada")
    )
    for line in pack.read("SHA256SUMS").decode().splitlines():
        assert hashlib.sha256(pack.read(line[66:])).hexdigest() == line[:64]
    index = json.loads(pack.read("index.json"))
    [document], page = index["documents"], pack.read(index["people"][0]["file"]).decode()
    assert (pack.read(document["file"]).decode(), len(index["people"])) == (POLICY, 2)
    wanted = (LOAN["ask"], "&lt;script&gt;soon", "kept for 21 days", "Looked again.", "by reviewer", document["sha256"])
    assert [words for words in wanted if words not in page] == []
    assert [words for words in ("3 weeks", "http", "<script") if words in page] == []
    assert (b"3 weeks" in own.read("people/1-ada.html"), sum(".pdf" in name for name in own.namelist())) == (True, 1)


def test_export_and_erasure_cover_the_new_records(campaign, post, integration):
    campaign.person("boss", groups=[])
    zed = campaign.person("zebedee", manager="boss")
    campaign.person("report", manager="zebedee")
    campaign.assign(learners=["zebedee"])
    post()
    campaign.act("extensions", learner="zebedee", until="2027-03-01", reason="Bitten by a quokka")
    complete(zed)
    held, exported = Certificate.objects.get(), integration.get("/api/v1/users/zebedee/export/").json()
    [record] = exported["programmes"]
    assert all(record[part] for part in ("history", "concessions", "readings", "certificates", "reminders"))
    assert (exported["learner"]["manager"], len(exported["memberships"]), len(exported["assignments"])) == (
        "boss",
        1,
        1,
    )
    assert integration.delete("/api/v1/users/zebedee/").status_code == 204
    assert (tables_holding("quokka", "zebedee", held.code), Client().get(held.path).status_code) == (set(), 404)
    assert [(row["learner"], row["manager"]) for row in campaign.rows().values()] == [("report", None)]


def test_a_step_that_was_added_after_a_certificate_is_not_called_done(campaign):
    campaign.define(steps=STEPS[1:])
    ada = campaign.person("ada")
    campaign.assign()
    sit(ada, "21 days", "12")
    campaign.define()
    [programme] = training(ada)["programmes"]
    assert [(each["state"], bool(each["done_at"])) for each in programme["steps"]] == [
        ("not_needed", False),
        ("done", True),
    ]
    assert (programme["status"], "Read “Library rules” Not done" in campaign.page_about(ada)) == ("compliant", True)
    assert ada.get("/api/v1/me/programmes/desk/readings/policy/").json()["done"] is False
    read(ada)
    assert (training(ada)["programmes"][0]["steps"][0]["state"], Certificate.objects.count()) == ("done", 1)


def test_whoever_is_out_of_tries_is_still_found_after_the_date(campaign, clock):
    stuck, _ = campaign.person("stuck"), campaign.person("idle")
    campaign.assign()
    for _ in range(2):
        complete(stuck, "5 days", "12")
    clock("2027-02-02T12:00")
    assert campaign.statuses(status="out_of_tries") == {"stuck": "overdue"}
    assert {name: row["cause"] for name, row in campaign.rows().items()} == {"idle": None, "stuck": "out_of_tries"}
    assert "2 Overdue 1 Out of tries" in words_of(campaign.trainer.get(campaign.page()))


def test_a_pack_says_who_is_inactive_and_which_upload_is_missing(campaign):
    ada = campaign.person("ada")
    campaign.assign()
    complete(ada)
    campaign.put("ada", active=False)
    assert all("ada (inactive)" in each for each in (campaign.pack("ada")[1], campaign.page_about(ada)))
    Path(Edition.objects.get().file.path).unlink()
    files = ZipFile(BytesIO(b"".join(campaign.trainer.get("/api/v1/evidence/", {"programme": "desk"}))))
    assert "is missing from storage" in files.read("index.html").decode()
    page = campaign.person("bo").get("/learn/programmes/desk/read/policy/?original").text
    assert ("21 days" in page, "Download the original" in page) == (True, False)


def test_a_persons_record_has_their_own_days(campaign, clock):
    ada = campaign.person("ada", time_zone="America/Los_Angeles")
    campaign.assign()
    clock("2027-02-01T05:00")
    complete(ada)
    page, packed = campaign.page_about(ada), campaign.pack("ada")[1]
    assert ("Done on 31 Jan 2027" in page, "1 Feb" in page) == (True, False)
    assert ("31 January 2027, 21:00" in packed, "1 February" in packed) == (True, False)
