"""Sorting the matrix, its totals, and doing one thing to many people."""

import lxml.html
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from assessments.models import ResultChange
from coaching.core.models import Delivery, Post, Team
from coaching.programmes.admin import compliance
from coaching.programmes.models import Concession, Nudge
from tests.coaching.pages import submit, words_of
from tests.coaching.programmes.campaign import complete, read
from tests.course import form_in, sit

MATRIX = "/admin/plumbline_coaching/standing/"


@pytest.fixture
def people(campaign, clock):
    """On 12 January Ada is compliant, Bo in progress, Cy overdue, Di out of tries, and Ed has not started."""
    made = {"di": campaign.person("di", name="Di"), "ed": campaign.person("ed", name="Ed", email="")}
    for name, manager in {"ada": "ed", "bo": "di", "cy": "ed"}.items():
        made[name] = campaign.person(name, name=name.capitalize(), manager=manager)
    campaign.assign()
    campaign.assign(groups=[], learners=["cy"], due_on="2027-01-11")
    complete(made["ada"])
    read(made["bo"])
    complete(made["di"], "1 day", "1")
    sit(made["di"], "1 day", "1")
    # Their results and certificates are not the mail that these tests are about.
    ResultChange.objects.update(is_fanned_out=True)
    Delivery.objects.all().delete()
    clock("2027-01-12T07:00")
    return made


def page_of(client, query=""):
    return lxml.html.fromstring(client.get(MATRIX + query).text)


def names_on(page):
    return " ".join(page.xpath("//td[1]//a/text()"))


def link_in(page, words):
    [link] = [each for each in page.xpath("//main//a") if " ".join(each.text_content().split()) == words]
    return link.get("href").removeprefix(MATRIX)


def ask(client, act, query="", **ticked):
    return submit(client, MATRIX + query, act=act, **ticked or {"everyone": "yes"})


def confirm(client, asked, **typed):
    return submit(client, MATRIX, **form_in(asked) | typed)


def test_it_sorts(campaign, people):
    orders = {
        "": "Ada Bo Cy Di Ed",
        "-person": "Ed Di Cy Bo Ada",
        "manager": "Bo Ada Cy Di Ed",
        "-manager": "Ada Cy Bo Di Ed",
        "urgency:desk": "Cy Di Ed Bo Ada",
        "-urgency:desk": "Ada Bo Ed Di Cy",
        "date:desk": "Cy Bo Di Ed Ada",
        "date:gone": "Ada Bo Cy Di Ed",
    }
    assert {sort: names_on(page_of(campaign.trainer, f"?sort={sort}")) for sort in orders} == orders


def test_the_order_and_the_filter_hold_across_pages(campaign, people, monkeypatch):
    monkeypatch.setattr(compliance, "PEOPLE_ON_A_PAGE", 2)
    first = page_of(campaign.trainer, link_in(page_of(campaign.trainer, "?status=not_compliant"), "urgency"))
    second = page_of(campaign.trainer, link_in(first, "Next"))
    reversed_ = page_of(campaign.trainer, link_in(second, "urgency"))
    assert [names_on(each) for each in (first, second, reversed_)] == ["Cy Di", "Ed Bo", "Bo Ed"]


def test_each_total_leads_to_just_the_people_whom_it_counts(campaign, people):
    campaign.define("other")
    campaign.assign("other", groups=[], learners=["bo", "ed"])
    page = page_of(campaign.trainer, "?status=overdue")
    shown = {
        words: names_on(page_of(campaign.trainer, link_in(page, words))) for words in ("2 Not started", "5 Everyone")
    }
    assert shown == {"2 Not started": "Bo Ed", "5 Everyone": "Ada Bo Cy Di Ed"}
    assert "1 of 5 compliant" in " ".join(page.text_content().split())


def test_extending_many_is_recorded_for_each_and_says_who_was_skipped(campaign, people):
    campaign.act("extensions", learner="bo", until="2027-03-01", reason="Away")
    asked = ask(campaign.trainer, "extend")
    assert "4 people will get more time Bo, Cy, Di, Ed 1 skipped. Nothing is due from them. Ada" in words_of(asked)
    said = words_of(confirm(campaign.trainer, asked, until="2027-02-15", reason="Stocktake"))
    assert "More time was given to 3 people Desk Cy, Di, Ed" in said
    assert "1 skipped. They have until that day or later already. Bo" in said
    assert [campaign.due()[each] for each in ("bo", "cy", "ed")] == ["2027-03-01", "2027-02-15", "2027-02-15"]
    [kept] = campaign.pack("cy")[0]["programmes"][0]["concessions"]
    assert [kept[each] for each in ("kind", "until", "reason", "by")] == [
        "extension",
        "2027-02-15",
        "Stocktake",
        "trainer",
    ]
    assert "Everyone was skipped" in words_of(confirm(campaign.trainer, asked, until="2027-02-15", reason="Stocktake"))
    assert Concession.objects.filter(reason="Stocktake").count() == 3


def test_extending_many_puts_off_updates_and_what_waits_for_the_programme(campaign, people, shorten_loans):
    shorten_loans(14)
    campaign.trainer.post("/api/v1/assessments/library/updates/", {"due_on": "2027-01-20"})
    campaign.define("later", requires=["desk"])
    campaign.assign("later", groups=[], learners=["bo"])
    asked = ask(campaign.trainer, "extend", "?programme=desk")
    confirm(campaign.trainer, asked, until="2027-02-15", reason="Stocktake")
    assert (campaign.due()["ada"], campaign.due(programme="later")["bo"]) == ("2027-02-15", "2027-02-15")


def test_only_those_ticked_and_only_in_the_programmes_ticked_are_exempted_and_only_once(campaign, people):
    campaign.define("other")
    campaign.assign("other")
    asked = ask(campaign.trainer, "exempt", person=[people[each].user.pk for each in ("bo", "cy")])
    for _ in range(2):
        confirm(campaign.trainer, asked, chosen=form_in(asked)["chosen"][0], reason="Seconded")
    assert (set(campaign.statuses(status="exempt")), campaign.statuses(programme="other", status="exempt")) == (
        {"bo", "cy"},
        {},
    )
    assert Concession.objects.count() == 2


def test_everyone_means_those_who_were_shown_and_not_those_who_fit_later(campaign, people, clock):
    asked = ask(campaign.trainer, "exempt", "?status=overdue")
    clock("2027-02-02T09:00")
    confirm(campaign.trainer, asked, reason="Ill")
    assert campaign.statuses(status="exempt") == {"cy": "exempt"}


def test_a_refusal_changes_nothing_and_keeps_what_was_typed(campaign, people):
    asked = ask(campaign.trainer, "extend")
    for refusal, typed in {
        "Give a reason": {"until": "2027-02-15", "reason": " "},
        "Choose the new due date": {"until": "", "reason": "Stocktake"},
        "is in the past": {"until": "2027-01-01", "reason": "Stocktake"},
    }.items():
        refused = confirm(campaign.trainer, asked, **typed)
        assert (refusal in words_of(refused), Concession.objects.exists()) == (True, False)
        assert {name: form_in(refused)[name][0] for name in typed} == typed


def test_reminding_many_sends_one_mail_each_however_often_it_is_clicked(campaign, people, post):
    asked = ask(campaign.trainer, "remind")
    said = words_of(confirm(campaign.trainer, asked))
    assert "A reminder is on its way to 2 people Desk Bo, Cy" in said
    for skipped in ("Nothing is due from them. Ada", "another try. Di", "They have no e-mail address. Ed"):
        assert skipped in said
    assert "2 skipped. A reminder is on its way to them. Bo, Cy" in words_of(confirm(campaign.trainer, asked))
    assert campaign.pack("cy")[0]["programmes"][0]["reminders"] == []
    mails = post()
    assert sorted((each.to, each.subject) for each in mails) == [
        ([f"{name}@example.org"], "A reminder from trainer about your training") for name in ("bo", "cy")
    ]
    [kept] = campaign.pack("cy")[0]["programmes"][0]["reminders"]
    assert (kept["about"], kept["asked_by"]) == ("“Desk” was due by 11 January 2027, and is 1 day overdue", "trainer")
    assert "They have been e-mailed about their training today. Bo, Cy" in words_of(confirm(campaign.trainer, asked))
    assert post() == []


def test_a_reminder_by_hand_stands_in_for_the_one_that_had_fallen_due(campaign, people, post, clock):
    confirm(campaign.trainer, ask(campaign.trainer, "remind", "?status=overdue"))
    post()
    for moment in ("2027-01-12T09:00", "2027-01-13T09:00"):
        clock(moment)
        assert ["cy@example.org"] not in [each.to for each in post()]


def test_a_refused_reminder_is_not_recorded_as_sent(campaign, people, smtp, post):
    smtp.answers = {"cy@example.org": "550 No such user"}
    asked = ask(campaign.trainer, "remind", "?status=overdue")
    confirm(campaign.trainer, asked)
    post()
    [record] = campaign.pack("cy")[0]["programmes"]
    assert (record["reminders"], [each["outcome"] for each in record["unsent_reminders"]]) == ([], ["refused"])
    assert "Today's reminder could not be sent to them. Cy" in words_of(confirm(campaign.trainer, asked))


def test_with_no_mail_server_nobody_is_said_to_be_reminded(campaign, people, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    said = words_of(confirm(campaign.trainer, ask(campaign.trainer, "remind", "?status=overdue")))
    assert (
        "Everyone was skipped Desk 1 skipped. This service can't send e-mail. Cy" in said,
        Nudge.objects.count(),
    ) == (
        True,
        0,
    )


def test_an_auditor_and_another_team_can_do_none_of_it(campaign, people, client_for):
    auditor, outsider = client_for("auditor"), client_for("outsider", "trainer")
    Post.objects.create(user=outsider.user, team=Team.objects.create(name="South"))
    assert page_of(auditor).xpath("//*[@name='act' or @name='person']") == []
    for act in ("remind", "extend", "exempt"):
        asked, terms = ask(campaign.trainer, act), {"until": "2027-02-15", "reason": "Stocktake"}
        assert [ask(auditor, act).status_code, confirm(auditor, asked, **terms).status_code] == [403, 403]
        assert "Cy" not in words_of(confirm(outsider, asked, **terms))
    assert (Concession.objects.count(), Nudge.objects.count()) == (0, 0)


def test_an_earlier_day_offers_nothing_to_do(campaign, people):
    assert page_of(campaign.trainer, "?on=2027-01-10").xpath("//*[@name='act']") == []
    assert "in today's matrix" in words_of(ask(campaign.trainer, "exempt", "?on=2027-01-10"))


@pytest.mark.parametrize("act", ["remind", "extend", "exempt"])
def test_more_people_take_no_more_queries(campaign, act):
    def queries(group, size):
        for number in range(size):
            campaign.person(f"{group}{number}", groups=[group])
        campaign.assign(groups=[group])
        with CaptureQueriesContext(connection) as made:
            asked = ask(campaign.trainer, act, f"?search={group}&sort=urgency:desk")
            said = words_of(confirm(campaign.trainer, asked, until="2027-03-01", reason="Stocktake"))
        assert f"to {size} people" in said
        return len(made)

    assert queries("north", 2) == queries("south", 6)
