from urllib.parse import urljoin

import lxml.html
import pytest

from assessments.models import Attempt
from tests.coaching.pages import words_of
from tests.coaching.programmes.campaign import certificate, complete, take_update, training
from tests.course import VAGUE, refusal, sit

ROUTE = "/api/v1/assessments/library/updates/"


def test_just_those_who_passed_on_the_old_fact_are_asked_and_a_pass_carries_over(
    campaign, publish, shorten_loans, clock, post
):
    publish(pass_mark=0.5)
    people = {name: campaign.person(name) for name in ("ada", "slow", "wrong", "failed", "gone", "new")}
    campaign.assign()
    for name in ("ada", "slow", "gone"):
        complete(people[name])
    complete(people["wrong"], "5 days", "12")
    complete(people["failed"], "5 days", "3")
    campaign.put("gone", groups=[])
    shorten_loans(14, corrected=False)
    assert refusal(campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"})) == (409, "nobody_to_update")
    shorten_loans(14)
    complete(people["new"], "14 days", "12", edition=2)
    assert [each["learner"] for each in campaign.trainer.get(ROUTE).json()["results"]] == ["ada", "slow"]
    assert campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"}).json()["sent"] == 2
    assert campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"}).status_code == 409
    assert sum("A short update to “Library” is due" in each.subject for each in post()) == 2

    ada, before = people["ada"], certificate(people["ada"])
    [change] = training(ada)["updates"][0]["changes"]
    assert ("21 days" in change["old"]["text"], "14 days" in change["new"]["text"]) == (True, True)
    take_update(ada, "21 days")
    assert campaign.statuses(status="update_due") == {"ada": "update_due", "slow": "update_due"}
    take_update(ada, "a fortnight")
    after = certificate(ada)
    assert (after["code"], after["expires_on"]) == (before["code"], before["expires_on"])
    assert (after["grounds"][-1]["kind"], after["grounds"][-1]["editions"][0]["edition"]) == ("carried_over", 2)
    clock("2027-01-21T12:00")
    assert [campaign.statuses()[name] for name in ("ada", "slow")] == ["compliant", "overdue"]
    campaign.act("extensions", learner="slow", until="2027-01-25", reason="Away")
    assert (campaign.statuses()["slow"], Attempt.objects.real().filter(learner=ada.user).count()) == ("update_due", 1)


def test_a_second_edition_asks_each_person_from_what_they_last_knew(campaign, shorten_loans, clock):
    ada, bo = campaign.person("ada"), campaign.person("bo")
    campaign.assign()
    for each in (ada, bo):
        complete(each)
    shorten_loans(14)
    campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"})
    take_update(ada, "14 days")
    take_update(bo)
    shorten_loans(10)
    assert campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"}).json()["sent"] == 2
    for each, knew in ((ada, "14 days"), (bo, "21 days")):
        [[change]] = (update["changes"] for update in training(each)["updates"])
        assert (knew in change["old"]["text"], "10 days" in change["new"]["text"]) == (True, True)
    take_update(ada, *VAGUE)
    take_update(bo, "10 days")
    clock("2027-01-25T12:00")
    assert campaign.statuses() == {"ada": "update_due", "bo": "compliant"}


def test_the_page_sends_only_to_those_that_it_showed(campaign, shorten_loans):
    ada, bo = campaign.person("ada"), campaign.person("bo")
    campaign.assign()
    complete(ada)
    unfinished = complete(bo, "21 days")
    shorten_loans(14)
    page = "/admin/plumbline_coaching/update/library/"
    shown = campaign.trainer.get(page).context["page_digest"]
    bo.post(f"/api/v1/attempts/{unfinished['id']}/turns/", {"turn": 1, "text": "12"})
    answer = campaign.trainer.post(
        page, {"page_digest": shown, "due_on": "2027-01-20"}, format="multipart", follow=True
    )
    assert ("Nothing was changed" in answer.text, training(ada)["updates"]) == (True, [])


@pytest.fixture
def holders(campaign):
    people = [campaign.person(name) for name in ("ada", "bo")]
    campaign.assign()
    for each in people:
        complete(each)
    return people


def test_the_programme_warns_of_old_facts_until_the_update_is_sent(campaign, holders, shorten_loans):
    shorten_loans(14)
    assert "2 people passed “Library” on an old fact" in words_of(campaign.trainer.get(campaign.page()))
    campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"})
    assert "old fact" not in words_of(campaign.trainer.get(campaign.page()))


def test_who_still_has_an_update_to_take_is_found_after_its_date(campaign, holders, shorten_loans, clock):
    sit(campaign.person("unenrolled", groups=[]), "21 days", "12")
    shorten_loans(14)
    campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"})
    take_update(holders[0], "14 days")
    clock("2027-01-25T12:00")
    listed = "/admin/plumbline_coaching/update/"
    [link] = lxml.html.fromstring(campaign.trainer.get(listed).text).xpath("//a[.='Who still has one to take']/@href")
    page = lxml.html.fromstring(campaign.trainer.get(urljoin(listed, link)).text)
    assert page.xpath("//main//td[1]/a/text()") == ["bo", "unenrolled"]
    assert campaign.statuses(status="update_due") == {"bo": "overdue"}


def test_the_exempt_are_not_chased_about_an_update_and_have_time_afterwards(
    campaign, holders, shorten_loans, clock, post
):
    ada = holders[0]
    campaign.act("exemptions", learner="ada", until="2027-03-01", reason="On leave")
    shorten_loans(14)
    campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"})
    assert [each.to for each in post() if "update" in each.subject] == [["bo@example.org"]]
    assert training(ada)["updates"] == []
    clock("2027-03-02T12:00")
    assert (campaign.statuses()["ada"], campaign.due()["ada"]) == ("update_due", "2027-03-15")
    assert (training(ada)["updates"][0]["due_on"], certificate(ada)["update_due_on"]) == ("2027-03-15", "2027-03-15")
    [subject] = [each.subject for each in post() if each.to == ["ada@example.org"]]
    assert subject == "A short update to “Library” is due in 13 days, 15 March 2027"


def test_an_update_holds_for_a_certificate_whose_holder_has_passed_again_since(campaign, holders, shorten_loans):
    sit(holders[0], "21 days", "12")
    shorten_loans(14)
    campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"})
    assert (campaign.statuses()["ada"], certificate(holders[0])["update_due_on"]) == ("update_due", "2027-01-20")
    take_update(holders[0], "14 days")
    assert (campaign.statuses()["ada"], certificate(holders[0])["grounds"][-1]["kind"]) == ("compliant", "carried_over")


def test_a_reminder_about_an_update_is_on_the_record(campaign, holders, shorten_loans, post):
    shorten_loans(14)
    campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"})
    post()
    assert "E-mailed on 4 Jan 2027" in campaign.page_about(holders[0])
    assert "A short update to “Library” is due in 16 days" in campaign.pack("ada")[1]


def test_an_update_that_a_whole_pass_made_needless_is_not_called_passed(campaign, holders, shorten_loans):
    shorten_loans(14)
    campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"})
    campaign.trainer.post("/api/v1/assessments/library/allowances/", {"learner": "ada", "attempts": 1})
    sit(holders[0], "14 days", "12")
    pages = campaign.page_about(holders[0]), campaign.pack("ada")[1]
    assert all("passed the whole assessment again" in each for each in pages)
    assert certificate(holders[0])["grounds"][-1]["summary"] == "Passed “Library”, version 2, on 4 January 2027"


def test_whoever_must_do_it_all_again_is_not_asked_for_the_update(campaign, holders, shorten_loans, post):
    shorten_loans(14)
    campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"})
    campaign.trainer.post(f"/api/v1/certificates/{certificate(holders[0])['code']}/revocation/", {"reason": "Not hers"})
    assert [each.to for each in post() if "update" in each.body] == [["bo@example.org"]]


def test_a_new_date_for_the_programme_does_not_move_an_update(campaign, holders, shorten_loans, clock):
    shorten_loans(14)
    campaign.trainer.post(ROUTE, {"due_on": "2027-01-20"})
    clock("2027-01-25T12:00")
    campaign.assign(due_on="2027-03-01")
    assert campaign.due() == {"ada": "2027-01-20", "bo": "2027-01-20"}
