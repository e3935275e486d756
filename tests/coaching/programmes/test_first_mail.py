"""What people are told when training is new to them or its date moves, and where the e-mail leads."""

import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from assessments.attempts import access
from assessments.models import Assessment, Cohort
from coaching.accounts import invitations, profiles
from coaching.core.models import Delivery
from tests.coaching.pages import INVITE, submit, words_of
from tests.coaching.programmes.campaign import certificate, complete
from tests.coaching.test_inviting_trainer import invite, open_to, preview
from tests.course import form_in

MATRIX = "/admin/plumbline_coaching/standing/"


def link_in(mail):
    return re.search(r"https?://[^/\s]+(/\S+)", mail.body)[1]


def invited(campaign, rows="ada@example.org"):
    invite(campaign.trainer, rows, "?programme=desk", due_on="2027-01-31")
    return User.objects.get(email="ada@example.org")


def test_an_invitee_gets_one_mail_and_later_reminders_lead_to_choosing_a_password(campaign, clock, post):
    ada = invited(campaign)
    [mail] = post()
    assert ("invited" in mail.subject, "BEGIN:VEVENT" in str(mail.attachments[0].content)) == (True, True)
    page = words_of(campaign.trainer.get(f"{MATRIX}{ada.pk}/change/"))
    assert "The e-mail said: Desk · due by 31 January 2027" in page
    assert "They have been e-mailed about their training today." in page
    clock("2027-01-05T12:00")
    assert post() == []
    clock("2027-01-24T12:00")
    [reminder] = post()
    assert reminder.subject == "“Desk” is due in 7 days, 31 January 2027"
    assert "Save and sign in" in words_of(Client().get(link_in(reminder), follow=True))


def test_no_reminder_overtakes_an_invitation_that_is_held_up(campaign, post):
    invited(campaign)
    Delivery.objects.update(held_until="2027-01-04T13:00Z")
    assert post() == []


def test_a_manager_with_no_password_is_led_to_choosing_one(campaign, clock, post):
    invite(campaign.trainer, "boss@example.org")
    profiles.set_managers({invited(campaign): User.objects.get(email="boss@example.org")})
    post()
    clock("2027-02-01T12:00")
    [mail] = [each for each in post() if each.to == ["boss@example.org"]]
    assert "Save and sign in" in words_of(Client().get(link_in(mail), follow=True))


def test_the_first_mail_is_news_and_sets_the_new_apart(campaign, clock, post):
    campaign.person("ada")
    campaign.assign()
    [first] = post()
    assert "You have been assigned new training:\n\n- “Desk” is due in 27 days" in first.body
    campaign.define("fire")
    campaign.assign("fire")
    clock("2027-01-24T12:00")
    [second] = post()
    assert second.subject == "You have new training to do"
    assert re.search(r"new training:\n\n- “Fire”.*\n\nAlso still to do:\n\n- “Desk”", second.body)


def test_more_time_is_told_at_once_and_only_once(campaign, clock, post):
    campaign.person("ada")
    campaign.assign()
    post()
    campaign.act("extensions", learner="ada", until="2027-03-01", reason="A private matter")
    [mail] = post()
    assert mail.subject == "You have more time for “Desk”"
    assert ("1 March 2027" in mail.body, "private" in mail.body) == (True, False)
    clock("2027-01-05T12:00")
    assert post() == []


def test_more_time_before_the_first_mail_is_part_of_that(campaign, post):
    campaign.person("ada")
    campaign.assign()
    campaign.act("extensions", learner="ada", until="2027-03-01", reason="Ill")
    [mail] = post()
    assert (mail.subject, "1 March 2027" in mail.body) == ("You have been assigned “Desk”", True)


def test_the_password_page_is_in_the_language_of_whoever_was_invited(campaign, post):
    invited(campaign, "Email,Language\nada@example.org,ar")
    link = link_in(post()[0])
    forged = Client().get(link[:-3] + "zz/", follow=True, HTTP_ACCEPT_LANGUAGE="en")
    assert '<html lang="en"' in forged.text
    browser = Client(HTTP_ACCEPT_LANGUAGE="en")
    assert '<html lang="ar"' in browser.get(link, follow=True).text
    browser.post("/learn/language/", {"language": "fr"})
    assert '<html lang="fr"' in browser.get(link, follow=True).text


def test_a_certificate_is_in_the_language_of_whoever_is_signed_in(campaign):
    ada = campaign.person("ada")
    campaign.assign()
    complete(ada)
    profiles.set_languages({ada.user: "ar"})
    url = certificate(ada)["url"]
    assert '<html lang="ar"' in ada.get(url, HTTP_ACCEPT_LANGUAGE="en").text
    assert '<html lang="en"' in Client().get(url, HTTP_ACCEPT_LANGUAGE="en").text


@pytest.mark.parametrize(("replaced_on", "was_ended"), [("2027-01-10", True), ("2027-01-11", False)])
def test_the_pack_says_ended_only_of_a_concession_that_still_held(campaign, clock, replaced_on, was_ended):
    campaign.person("ada")
    campaign.assign()
    campaign.act("exemptions", learner="ada", until="2027-01-10", reason="Away")
    clock(f"{replaced_on}T12:00")
    campaign.act("exemptions", learner="ada", reason="Away again")
    words = campaign.pack("ada")[1]
    assert ("Away again" in words, "and ended on" in words) == (True, was_ended)


def test_a_reply_goes_to_the_trainer_only_if_they_may_see_the_link(campaign, post):
    trainer = campaign.trainer.user
    trainer.email = "tess@example.org"
    trainer.save()
    ada, bo = invited(campaign), campaign.person("bo").user
    post()
    User.objects.filter(pk=bo.pk).update(last_login=None)
    for each in (ada, bo):
        invitations.invite_again(each, trainer)
    replies = {each.to[0]: (bool(each.reply_to), "Reply to this" in each.body) for each in post()}
    assert replies == {"ada@example.org": (True, True), "bo@example.org": (False, False)}


@pytest.mark.parametrize("other", ["programme", "assessment"])
def test_an_invitee_does_not_get_what_else_the_assessments_group_was_given(campaign, other):
    access.assign(Assessment.objects.get(), [], is_closed=True)
    invite(campaign.trainer, "ada@example.org", "?assessment=library")
    if other == "programme":
        campaign.assign(groups=["Invited to Library"])
    else:
        access.assign(Assessment.objects.create(slug="fire", title="Fire"), Cohort.objects.all())
    invite(campaign.trainer, "bo@example.org", "?assessment=library")
    assert (open_to("bo@example.org"), User.objects.get(email="bo@example.org").enrolments.count()) == (["library"], 0)


def test_the_preview_says_why_it_is_shown_again_and_writes_zones_as_words(trainer):
    first = preview(trainer, "Email,Time zone,Team\nada@example.org,America/New_York,Desk")
    assert ("America/New York" in words_of(first), "You changed a column" in words_of(first)) == (True, False)
    form = form_in(first)
    form["kind"][-1] = "name"
    assert "Nobody is invited yet. You changed a column" in words_of(submit(trainer, INVITE, **form, confirm=""))
    assert not User.objects.filter(email="ada@example.org").exists()


def test_the_matrix_and_the_manager_see_who_has_never_signed_in(campaign):
    boss, ada = campaign.person("boss", groups=[]), invited(campaign)
    campaign.person("portal", manager="boss")
    campaign.assign()
    profiles.set_managers({ada: boss.user})

    def marked():
        pages = (campaign.trainer.get(MATRIX), boss.get("/learn/team/"))
        return [words_of(each).count("Not signed in yet") for each in pages]

    assert marked() == [1, 1]
    Client().force_login(ada, "django.contrib.auth.backends.ModelBackend")
    assert marked() == [0, 0]
