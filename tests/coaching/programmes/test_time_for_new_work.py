"""No change makes someone overdue at once, or at the next midnight."""

import pytest

from tests.coaching.programmes.campaign import STEPS, complete, read, training
from tests.course import VAGUE

BASICS = [{"kind": "read", "slug": "policy"}]


@pytest.fixture
def after_the_date(campaign, clock):
    """One holds a certificate, and one is overdue."""
    campaign.define("basics", steps=BASICS, valid_months=None)
    campaign.person("boss", groups=[])
    people = campaign.person("holder", manager="boss"), campaign.person("late")
    campaign.assign()
    complete(people[0])
    clock("2027-03-01T12:00")
    return people


def test_a_new_prerequisite_gets_a_week_and_spares_holders_until_renewal(campaign, after_the_date, clock, post):
    holder, _ = after_the_date
    campaign.define(requires=["basics"])
    assert campaign.statuses(programme="basics") == {"late": "not_started"}
    assert campaign.due(programme="basics") == {"late": "2027-03-08"}
    assert campaign.statuses() == {"holder": "compliant", "late": "overdue"}
    assert ["boss@example.org"] not in [each.to for each in post()]
    clock("2027-12-06T12:00")
    post()
    assert campaign.due(programme="basics")["holder"] == "2028-01-04"
    read(holder, slug="basics", acknowledgement="")
    complete(holder)
    post()
    assert [each["status"] for each in training(holder)["programmes"]] == ["compliant", "compliant"]


@pytest.mark.parametrize(
    "edit", [{"steps": STEPS}, {"steps": STEPS[1:], "requires": ["basics"]}], ids=["step", "other"]
)
def test_work_that_is_added_just_before_the_date_gets_a_week(campaign, clock, edit):
    campaign.define("basics", steps=BASICS)
    campaign.define(steps=STEPS[1:])
    campaign.person("ada")
    campaign.assign()
    clock("2027-01-30T12:00")
    campaign.define(steps=STEPS[1:], title="Only a new title")
    assert campaign.due() == {"ada": "2027-01-31"}
    campaign.define(**edit)
    assert campaign.due() == {"ada": "2027-02-06"}


def test_a_new_number_of_days_counts_from_today_and_the_same_again_changes_nothing(campaign, after_the_date, clock):
    campaign.assign(due_days=14)
    assert campaign.due()["late"] == "2027-03-15"
    clock("2027-03-10T12:00")
    campaign.assign(due_days=14)
    assert campaign.due()["late"] == "2027-03-15"


def test_whoever_joins_or_changes_group_on_the_due_date_gets_a_week(campaign, clock, post):
    campaign.person("first")
    campaign.person("mover", groups=["Nights"])
    campaign.assign()
    campaign.assign(groups=["Nights"], due_on="2027-06-30")
    clock("2027-01-31T18:00")
    campaign.person("joiner")
    campaign.put("mover", groups=["Staff"])
    clock("2027-02-01T12:00")
    post()
    assert campaign.due() == {"first": "2027-01-31", "joiner": "2027-02-07", "mover": "2027-02-07"}
    assert campaign.statuses(status="overdue") == {"first": "overdue"}


def test_someone_whose_account_is_opened_again_gets_a_week_and_is_not_reported(campaign, after_the_date, clock, post):
    for name in ("holder", "late"):
        campaign.put(name, active=False)
    clock("2028-03-01T12:00")
    for name in ("holder", "late"):
        campaign.put(name, active=True)
    assert campaign.due() == {"holder": "2028-03-08", "late": "2028-03-08"}
    assert campaign.statuses() == {"holder": "expired", "late": "not_started"}
    assert ["boss@example.org"] not in [each.to for each in post()]


def test_a_date_that_a_trainer_names_stands_however_soon_it_is(campaign):
    campaign.person("ada")
    campaign.assign()
    campaign.assign(due_on="2027-01-06")
    assert campaign.due() == {"ada": "2027-01-06"}


@pytest.mark.parametrize(("answered", "status"), [("2027-01-20", "in_progress"), ("2027-02-02", "overdue")])
def test_a_slow_ruling_leaves_a_week_to_whoever_answered_in_time(campaign, clock, reviewer, answered, status):
    ada = campaign.person("ada")
    campaign.assign()
    clock(f"{answered}T12:00")
    complete(ada, *VAGUE, "12")
    clock("2027-02-05T12:00")
    case = reviewer.post("/api/v1/reviews/next/").json()["id"]
    reviewer.post(f"/api/v1/reviews/{case}/resolve/", {"verdict": "incorrect"})
    assert campaign.statuses() == {"ada": status}


@pytest.mark.parametrize(("cause", "due"), [("revoked", "2027-02-13"), ("extended", "2027-02-20")])
def test_a_programme_is_due_no_sooner_than_a_prerequisite_that_has_been_put_off(campaign, clock, cause, due):
    ada = campaign.person("ada")
    campaign.define("basics", steps=BASICS)
    campaign.define(requires=["basics"])
    campaign.assign()
    clock("2027-01-30T12:00")
    if cause == "revoked":
        read(ada, slug="basics", acknowledgement="")
        code = campaign.rows(programme="basics")["ada"]["certificate"]
        campaign.trainer.post(f"/api/v1/certificates/{code}/revocation/", {"reason": "Not hers"})
    else:
        campaign.act("extensions", "basics", learner="ada", until=due, reason="Ill")
    clock("2027-02-05T12:00")
    read(ada, slug="basics", acknowledgement="")
    assert (campaign.statuses(), campaign.due()) == ({"ada": "not_started"}, {"ada": due})
