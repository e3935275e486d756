import pytest
from django.contrib.auth.models import User

from assessments.attempts import access
from assessments.models import Assessment, Cohort
from coaching import tasks
from coaching.programmes.models import Enrolment, Programme, ProgrammeAssignment
from tests.coaching.programmes.campaign import STEPS, certificate, complete, read, training
from tests.course import VAGUE, refusal, sit


def start(client):
    return client.post("/api/v1/attempts/", {"assessment": "library"})


def test_a_programme_opens_its_steps_in_order_and_ends_in_a_certificate(campaign):
    access.assign(Assessment.objects.get(), [], is_closed=True)
    ada, outsider = campaign.person("ada"), campaign.person("out", groups=[])
    campaign.assign()
    assert [step["state"] for step in training(ada)["programmes"][0]["steps"]] == ["to_do", "locked"]
    assert (refusal(start(ada)), start(outsider).status_code) == ((409, "prerequisite"), 404)
    assert (refusal(read(ada, acknowledgement="")), read(outsider).status_code) == ((400, "not_acknowledged"), 404)
    assert "21 days" in ada.get("/api/v1/me/programmes/desk/readings/policy/").json()["pages"][0]["text"]
    read(ada)
    assert campaign.statuses() == {"ada": "in_progress"}
    complete(ada)
    held = certificate(ada)
    assert (campaign.statuses(), held["expires_on"]) == ({"ada": "compliant"}, "2028-01-04")
    assert [ground["summary"] for ground in held["grounds"]] == [
        "Read and acknowledged “Library rules” on 4 January 2027",
        "Passed “Library”, version 1, on 4 January 2027 (attempt 1)",
    ]


def test_an_acknowledgement_is_of_the_edition_that_was_shown(campaign, add_document):
    ada = campaign.person("ada")
    campaign.assign()
    add_document("# Library rules\n\nA book may be kept for 14 days.")
    assert (refusal(read(ada, 1)), read(ada, 2).status_code) == ((409, "page_outdated"), 201)


def test_joiners_get_their_own_date_and_leavers_keep_their_record(campaign, clock):
    complete_first = campaign.person("ada")
    campaign.person("bo", groups=["New"])
    campaign.assign()
    campaign.assign(groups=["New"], due_days=10)
    complete(complete_first)
    clock("2027-01-20T12:00")
    campaign.person("cy")
    campaign.person("di", groups=["New", "Staff"])
    clock("2027-03-01T12:00")
    campaign.person("ed")
    assert campaign.due() == {
        "ada": None,
        "bo": "2027-01-14",
        "cy": "2027-01-31",
        "di": "2027-01-30",
        "ed": "2027-03-28",
    }
    campaign.put("ada", groups=[])
    campaign.put("bo", active=False)
    assert campaign.statuses(status="left") == {"ada": "left", "bo": "left"}
    assert certificate(complete_first)["status"] == "valid"
    campaign.put("ada", groups=["Staff"])
    assert campaign.statuses()["ada"] == "compliant"


def test_the_sweep_enrols_someone_who_was_added_round_django(campaign):
    campaign.person("ada")
    bo = campaign.person("bo", groups=[])
    campaign.assign()
    Cohort.members.through.objects.create(cohort=Cohort.objects.get(), user=bo.user)
    tasks.chase()
    assert set(campaign.statuses()) == {"ada", "bo"}


@pytest.mark.parametrize(
    ("zone", "last_minute", "midnight"),
    [
        # The clocks go forward on the due day in the first two, and back in the third, where it has 25 hours.
        ("America/New_York", "2027-03-15T03:59", "2027-03-15T04:00"),
        ("Europe/Dublin", "2027-03-28T22:59", "2027-03-28T23:00"),
        ("Australia/Sydney", "2027-04-04T13:59", "2027-04-04T14:00"),
    ],
)
def test_a_date_ends_at_the_learners_midnight_across_daylight_saving(campaign, clock, zone, last_minute, midnight):
    campaign.person("ada", time_zone=zone)
    campaign.assign(due_on="2027-03-14" if "York" in zone else last_minute[:10])
    clock(last_minute)
    assert campaign.statuses() == {"ada": "not_started"}
    clock(midnight)
    assert campaign.statuses() == {"ada": "overdue"}


def test_a_learner_can_say_where_they_are_just_once(campaign):
    ada = campaign.person("ada")
    said = [
        ada.post("/api/v1/me/time-zone/", {"time_zone": zone}) for zone in ("Mars/Base", "asia/tokyo", "Etc/GMT+12")
    ]
    assert ([each.status_code for each in said], training(ada)["time_zone"]) == ([400, 200, 409], "Asia/Tokyo")


def test_an_extension_and_an_exemption_hold_until_their_dates(campaign, clock):
    for name in ("ada", "bo", "cy"):
        campaign.person(name)
    campaign.assign()
    assert refusal(campaign.act("extensions", learner="ada", until="2027-01-20", reason="Ill")) == (400, "not_later")
    campaign.act("extensions", learner="ada", until="2027-02-15", reason="Ill")
    campaign.act("exemptions", learner="bo", until="2027-02-10", reason="On leave")
    campaign.act("exemptions", learner="cy", reason="Never at the desk")
    clock("2027-02-05T12:00")
    assert campaign.statuses() == {"ada": "not_started", "bo": "exempt", "cy": "exempt"}
    clock("2027-02-16T12:00")
    campaign.trainer.delete("/api/v1/programmes/desk/exemptions/?learner=cy")
    assert campaign.due() == {"ada": "2027-02-15", "bo": "2027-02-24", "cy": "2027-03-02"}
    assert campaign.statuses() == {"ada": "overdue", "bo": "not_started", "cy": "not_started"}


def test_a_prerequisite_is_assigned_too_and_must_be_completed_first(campaign):
    ada = campaign.person("ada")
    campaign.define("basics", steps=[{"kind": "read", "slug": "policy"}], valid_months=None)
    campaign.define(steps=STEPS[1:], requires=["basics"])
    campaign.assign()
    assert "“Basics”" in start(ada).json()["detail"]
    read(ada, slug="basics", acknowledgement="")
    sit(ada, "21 days", "12")
    assert [each["status"] for each in training(ada)["programmes"]] == ["compliant", "compliant"]


def test_nobody_is_overdue_while_a_reviewer_has_their_answer_and_spent_tries_show(campaign, clock):
    ada, bo = campaign.person("ada"), campaign.person("bo")
    campaign.assign()
    complete(ada, *VAGUE, "12")
    for _ in range(2):
        complete(bo, "5 days", "12")
    assert campaign.statuses() == {"ada": "waiting", "bo": "out_of_tries"}
    campaign.trainer.post("/api/v1/assessments/library/allowances/", {"learner": "bo", "attempts": 1})
    assert campaign.statuses()["bo"] == "in_progress"
    clock("2027-02-02T12:00")
    assert campaign.statuses() == {"ada": "waiting", "bo": "overdue"}


@pytest.mark.parametrize(("counts", "status"), [(True, "compliant"), (False, "not_started")])
def test_an_earlier_pass_counts_if_the_programme_says_so_and_expires_from_its_own_day(campaign, clock, counts, status):
    ada = campaign.person("ada")
    sit(ada, "21 days", "12")
    clock("2027-06-01T12:00")
    campaign.define(steps=STEPS[1:], counts_earlier_passes=counts)
    campaign.assign(due_days=5)
    row = campaign.rows()["ada"]
    assert (row["status"], row["valid_until"]) == (status, "2028-01-04" if counts else None)


def test_bad_input_names_its_cause_and_changes_nothing(campaign):
    campaign.person("ada")
    campaign.person("bo", manager="ada")
    campaign.define("second", requires=["desk"])
    refused = {
        "3 January 2027 is in the past": campaign.act("assignments", groups=["Staff"], due_on="2027-01-03"),
        "“nobody” names no one": campaign.act("assignments", learners=["ada", "nobody"], due_days=5),
        "no group “Staf”": campaign.act("assignments", groups=["Staf"], due_days=5),
        "either a due date": campaign.act("assignments", groups=["Staff"]),
        "“Second” needs “Changed”": campaign.define(title="Changed", requires=["second"]),
        "Step 2: There is no assessment “x”": campaign.define(steps=[STEPS[0], {"kind": "pass", "slug": "x"}]),
        "Renewal would open as soon": campaign.define(valid_months=1),
        "reports to ada": campaign.put("ada", name="", email="new@example.org", manager="bo"),
        "no “zed” to be their manager": campaign.put("cy", manager="zed"),
    }
    for words, response in refused.items():
        assert (response.status_code, words in response.json()["detail"]) == (400, True), response.json()
    desk = Programme.objects.get(slug="desk")
    assert (desk.title, desk.revision, desk.steps.count(), desk.requires.count()) == ("Desk", 1, 2, 0)
    assert (ProgrammeAssignment.objects.count(), Enrolment.objects.count()) == (0, 0)
    assert sorted(User.objects.exclude(identity=None).values_list("email", flat=True)) == [
        "ada@example.org",
        "bo@example.org",
    ]


def test_what_has_records_is_kept(campaign, admin_client):
    ada = campaign.person("ada")
    campaign.assign()
    campaign.define("mistake")
    campaign.assign("mistake")
    read(ada)
    assert campaign.trainer.delete("/api/v1/programmes/mistake/").status_code == 204
    assert refusal(campaign.trainer.delete("/api/v1/programmes/desk/")) == (409, "programme_in_use")
    page = f"/admin/plumbline_assessments/cohort/{Cohort.objects.get().pk}/change/"
    assert "uses this group, so it is kept" in admin_client.post(page, {"delete": ""}, follow=True).text
