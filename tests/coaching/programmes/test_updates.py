import pytest

from assessments import tasks
from assessments.models import Attempt
from tests.coaching.programmes.campaign import certificate, complete, training
from tests.course import BOOKS, LOAN, POLICY, VAGUE, refusal, strict

ROUTE = "/api/v1/assessments/library/updates/"


@pytest.fixture
def shorten_loans(add_document, publish):
    def change(days, corrected=True):
        add_document(POLICY.replace("21 days", f"{days} days"))
        tasks.check_editions()
        if corrected:
            publish(
                [strict("loan", LOAN["ask"], {"type": "number", "unit": "day", "expect": days}), BOOKS], max_attempts=1
            )

    return change


def take_update(client, *texts):
    attempt = client.post(f"/api/v1/me/updates/{training(client)['updates'][0]['id']}/attempts/").json()
    assert attempt["progress"]["total"] == 1
    for text in texts:
        attempt = client.post(
            f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": attempt["turn"], "text": text}
        ).json()
    return attempt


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
    shown = campaign.trainer.get(page).context["shown"]
    bo.post(f"/api/v1/attempts/{unfinished['id']}/turns/", {"turn": 1, "text": "12"})
    answer = campaign.trainer.post(page, {"shown": shown, "due_on": "2027-01-20"}, format="multipart", follow=True)
    assert ("Nothing was changed" in answer.text, training(ada)["updates"]) == (True, [])
