"""A withdrawn edition is no longer given to read or asked about, and what people did with it stays on record."""

from assessments import tasks
from tests.coaching.programmes.campaign import certificate, complete, read, take_update, training
from tests.course import BOOKS, LOAN, POLICY, strict

ROUTE = "/api/v1/documents/policy/editions/2/withdrawal/"


def test_readers_are_named_and_keep_their_record_and_updates_on_the_wrong_file_end(campaign, add_document, publish):
    ada, bo, cy = (campaign.person(name, name=name.capitalize()) for name in ("ada", "bo", "cy"))
    campaign.assign()
    complete(ada)
    add_document(POLICY.replace("21 days", "14 days"))
    tasks.check_editions()
    publish([strict("loan", LOAN["ask"], {"type": "number", "unit": "day", "expect": 14}), BOOKS])
    complete(bo, "14 days", "12", edition=2)
    updates, before = "/api/v1/assessments/library/updates/", certificate(bo)
    assert campaign.trainer.post(updates, {"due_on": "2027-01-30"}).json()["sent"] == 1

    shown = campaign.trainer.get(ROUTE)
    assert shown.status_code == 200
    named = {each["text"]: each["names"] for each in shown.json()["consequences"]}
    assert [names for words in ("read it", "update") for text, names in named.items() if words in text] == [
        ["Bo"],
        ["Ada"],
    ]
    campaign.trainer.post(ROUTE, {"shown": shown.json()["shown"]})
    tasks.check_editions()
    assert (training(ada)["updates"], campaign.statuses()["ada"], certificate(bo)) == ([], "compliant", before)
    assert [read(cy, edition).status_code for edition in (2, 1)] == [409, 201]
    assert "edition 2, which has been withdrawn" in bo.get("/learn/programmes/desk/read/policy/").text
    publish()
    assert [each["learner"] for each in campaign.trainer.get(updates).json()["results"]] == ["bo"]


def test_whoever_passed_an_update_on_the_wrong_file_is_named(campaign, shorten_loans):
    ada = campaign.person("ada")
    campaign.assign()
    complete(ada)
    shorten_loans(14)
    campaign.trainer.post("/api/v1/assessments/library/updates/", {"due_on": "2027-01-30"})
    take_update(ada, "14 days")
    told = campaign.trainer.get(ROUTE).json()["consequences"]
    assert [each["names"] for each in told if "passed an update" in each["text"]] == [["ada"]]
