from datetime import date, timedelta

from icalendar import Calendar

from tests.coaching.programmes.campaign import complete


def reminders(mail):
    return [each for each in mail if "Your result" not in each.subject and "certificate" not in each.subject]


def test_each_reminder_is_sent_once_on_its_day(campaign, clock, post):
    campaign.person("ada")
    campaign.define(remind_before=[7, 1], remind_after=[1, 7])
    campaign.assign()
    sent = []
    for day in (date(2027, 1, 4) + timedelta(days) for days in range(45)):
        clock(f"{day}T12:30")
        sent += [(str(day), each.subject) for each in [*post(), *post()]]
    assert sent == [
        ("2027-01-04", "You have been assigned “Desk”"),
        ("2027-01-24", "“Desk” is due in 7 days, 31 January 2027"),
        ("2027-01-30", "“Desk” is due tomorrow, 31 January 2027"),
        ("2027-02-01", "“Desk” was due by 31 January 2027, and is 1 day overdue"),
        ("2027-02-07", "“Desk” was due by 31 January 2027, and is 7 days overdue"),
    ]


def test_one_mail_a_day_gathers_all_that_is_due_with_a_calendar(campaign, clock, post):
    campaign.person("ada", time_zone="America/New_York")
    for slug in ("desk", "second; third", "late"):
        campaign.define(slug[:4], title=slug)
    campaign.assign()
    campaign.assign("seco", due_on="2027-02-10")
    assert post() == []
    clock("2027-01-04T13:00")
    [mail] = post()
    events = Calendar.from_ical(mail.attachments[0].content).walk("VEVENT")
    assert [(each["summary"], each["dtstart"].dt) for each in events] == [
        ("Due: “desk”", date(2027, 1, 31)),
        ("Due: “second; third”", date(2027, 2, 10)),
    ]
    campaign.assign("late")
    campaign.act("extensions", learner="ada", until="2027-03-01", reason="Ill")
    clock("2027-01-05T04:00")
    [extended] = post()
    assert post() == []
    clock("2027-01-05T13:00")
    [later] = post()
    moved = Calendar.from_ical(extended.attachments[0].content).walk("VEVENT")[0]
    assert ("“late”" in later.body, "second" in later.body) == (True, False)
    assert (moved["uid"], moved["sequence"] > events[0]["sequence"]) == (events[0]["uid"], True)


def test_a_manager_hears_weekly_of_their_own_people_and_sees_no_answer(campaign, clock, post):
    boss, other = campaign.person("boss", groups=[]), campaign.person("other", groups=[])
    done = campaign.person("done", manager="boss")
    for name in ("late", "gone", "excused"):
        campaign.person(name, manager="boss")
    campaign.assign()
    attempt = complete(done)
    campaign.put("gone", groups=[])
    campaign.act("exemptions", learner="excused", reason="A private matter")
    clock("2027-02-01T12:00")
    mail = {each.to[0]: each.body for each in reminders(post())}
    assert set(mail) == {"boss@example.org", "late@example.org"}
    assert "1 of your team is overdue:\n\n- late: “Desk”, due by 31 January 2027\n" in mail["boss@example.org"]
    for moment, told in (("2027-02-06T12:00", False), ("2027-02-08T12:00", True)):
        clock(moment)
        assert (["boss@example.org"] in [each.to for each in post()]) == told
    team = boss.get("/api/v1/me/team/")
    assert {row["learner"]: row["status"] for row in team.json()["results"]} == {
        "done": "compliant",
        "excused": "exempt",
        "late": "overdue",
    }
    assert (other.get("/api/v1/me/team/").json()["results"], "private" in team.text) == ([], False)
    assert boss.get(f"/api/v1/attempts/{attempt['id']}/").status_code == 404
