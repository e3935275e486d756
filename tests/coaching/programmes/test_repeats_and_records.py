"""What is asked for twice is done once, and a person's record and e-mail say only what is so."""

import pytest
from django.contrib.auth.models import User

from assessments.models import Allowance, Assessment
from coaching import tasks
from coaching.accounts import invitations, profiles
from coaching.accounts.roster_entries import Entry
from coaching.core.models import Delivery
from coaching.programmes import nudging
from tests.coaching.pages import submit, words_of
from tests.coaching.programmes.campaign import complete
from tests.course import sit

TEAM = "/learn/team/"


def page_about(user):
    return f"/admin/plumbline_coaching/standing/{user.pk}/change/"


@pytest.fixture
def boss(campaign):
    return campaign.person("e1042", groups=[], email="")


@pytest.fixture
def ada(campaign, boss, post, clock):
    person = campaign.person("ada", name="Ada", manager="e1042")
    campaign.assign()
    post()
    clock("2027-01-05T12:00")
    return person


def test_a_double_click_gives_one_try(campaign, ada, clock):
    def give(attempts=1):
        given = {"assessment": Assessment.objects.get().pk, "attempts": attempts, "minutes": 0}
        return words_of(submit(campaign.trainer, page_about(ada.user), **given))

    complete(ada, "1 day", "1")
    sit(ada, "1 day", "1")
    assert ["nothing was added" in give() for _ in range(2)] == [False, True]
    assert Allowance.objects.count() == 1
    sit(ada, "1 day", "1")
    give()
    give(attempts=2)
    clock("2027-01-05T12:05")
    give(attempts=2)
    assert list(Allowance.objects.values_list("attempts", flat=True)) == [1, 1, 2, 2]


def test_an_exemption_that_ran_out_is_not_said_to_have_been_ended(campaign, ada, clock):
    submit(campaign.trainer, page_about(ada.user), programme="desk", exempt="", until="2027-01-10", reason="Ill")
    clock("2027-03-01T12:00")
    submit(campaign.trainer, page_about(ada.user), programme="desk", exempt="", reason="On leave")
    said = campaign.page_about(ada)
    assert (said.count("Exempted from “Desk”"), "was ended" in said) == (2, False)


def test_a_nudge_that_was_held_up_does_not_follow_the_days_reminder(campaign, boss, ada, post, clock):
    submit(boss, TEAM, nudge=ada.user.pk)
    Delivery.objects.filter(kind=nudging.NUDGE).update(tries=1, error="Busy", held_until="2027-01-24T13:00Z")
    clock("2027-01-24T12:00")
    assert len(post()) == 1
    clock("2027-01-24T14:00")
    assert (post(), Delivery.objects.waiting().count()) == ([], 0)


def test_a_nudge_names_nobody_by_an_id(boss, ada, post):
    submit(boss, TEAM, nudge=ada.user.pk)
    [mail] = post()
    assert (mail.subject, "e1042" in mail.body) == ("A reminder about your training", False)


def test_a_new_manager_is_not_told_that_they_have_nudged(campaign, boss, ada, post, clock):
    submit(boss, TEAM, nudge=ada.user.pk)
    post()
    successor = campaign.person("successor", groups=[])
    campaign.put("ada", manager="successor")
    clock("2027-01-06T12:00")
    said = words_of(successor.get(TEAM))
    assert ("You have nudged them" in said, "Nudge by e-mail" in said) == (False, True)


def test_a_reply_to_a_nudge_does_not_hand_the_manager_a_password_link(campaign, post, clock, mailoutbox):
    boss = campaign.person("boss", name="Mia Boss", groups=[])
    invitations.invite([Entry("bo@example.org", "Bo", ("Staff",))])
    profiles.set_managers({(bo := User.objects.get(email="bo@example.org")): boss.user})
    campaign.assign()
    post()
    clock("2027-01-05T12:00")
    submit(boss, TEAM, nudge=bo.pk)
    tasks.deliver()
    mail = mailoutbox[-1]
    assert ("Mia Boss" in mail.subject, "Choose your password" in mail.body, mail.reply_to) == (True, True, [])
