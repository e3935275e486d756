"""A change to a programme says whom it affects before it is made."""

import lxml.html
import pytest
from django.urls import reverse

from assessments.models import Assessment
from assessments.studio import drafts
from assessments.studio.models import Draft
from coaching.core.models import Delivery
from coaching.programmes.models import Certificate, Programme, ProgrammeAssignment
from tests.coaching.pages import edit_user, user_page, words_of
from tests.coaching.programmes.campaign import STEPS, complete, read
from tests.course import form_in, sit


@pytest.fixture
def people(campaign):
    found = {name: campaign.person(name) for name in ("holder", "reader", "idle")}
    campaign.define("basics", steps=[{"kind": "read", "slug": "policy"}])
    campaign.assign()
    complete(found["holder"])
    read(found["reader"])
    return found


def send(campaign, page, form):
    return campaign.trainer.post(page, form, format="multipart")


def agreeing(response):
    """What a browser would send for the button that goes ahead."""
    [button] = lxml.html.fromstring(response.text).xpath("//button[@name='agreed']")
    sent = {"agreed": button.get("value")}
    for name, value in button.xpath("ancestor::form")[0].form_values():
        sent.setdefault(name, []).append(value)
    return sent


def edit(campaign, **changes):
    page = campaign.page().replace("change", "edit")
    return page, send(campaign, page, form_in(campaign.trainer.get(page)) | changes)


def test_an_edit_names_who_gets_more_to_do_and_is_made_only_once_that_is_agreed(campaign, people, clock):
    clock("2027-03-01T12:00")
    page, asked = edit(campaign, requires=["basics"])
    assert not Programme.objects.get(slug="desk").requires.exists()
    assert "2 people would be given “Basics”. Due by 8 March 2027: idle, reader" in words_of(asked)
    assert send(campaign, page, agreeing(asked)).status_code == 302
    assert set(campaign.statuses(programme="basics")) == {"idle", "reader"}


def test_dropping_a_step_says_who_would_get_a_certificate_and_nothing_is_sent_meanwhile(campaign, people):
    before = Delivery.objects.count()
    _, asked = edit(campaign, step=["read:policy"])
    assert (Certificate.objects.count(), Delivery.objects.count()) == (1, before)
    assert "1 person would be issued a certificate for “Desk”. reader" in words_of(asked)
    assert "3 people would no longer be let into “Library”" in words_of(asked)


def test_an_edit_that_touches_nobody_is_saved_at_once(campaign, people):
    assert (edit(campaign, title="Front desk")[1].status_code, Programme.objects.get(slug="desk").title) == (
        302,
        "Front desk",
    )


def test_an_earlier_date_is_announced_and_asked_about_again_if_more_people_are_affected(campaign, people):
    form = {"cohorts": [ProgrammeAssignment.objects.get().cohort_id], "due_on": "2027-01-15"}
    asked = send(campaign, campaign.page(), form)
    assert campaign.due()["idle"] == "2027-01-31"
    assert "2 people would have less time for “Desk”. Due by 15 January 2027: idle, reader" in words_of(asked)
    campaign.person("new")
    asked = send(campaign, campaign.page(), agreeing(asked))
    assert ("idle, new, reader" in words_of(asked), campaign.due()["idle"]) == (True, "2027-01-31")
    send(campaign, campaign.page(), agreeing(asked))
    assert campaign.due()["idle"] == "2027-01-15"


def test_withdrawing_names_only_those_who_lose_the_programme(campaign, people):
    group = ProgrammeAssignment.objects.get()
    campaign.assign(groups=[], learners=["reader"])
    asked = send(campaign, campaign.page(), {"withdraw": group.pk})
    assert len(campaign.statuses()) == 3
    assert "2 people would no longer have “Desk”, or any assessment that only it opens. holder, idle" in words_of(asked)
    send(campaign, campaign.page(), agreeing(asked))
    assert set(campaign.statuses()) == {"reader"}


def test_a_program_can_ask_what_a_change_would_do(campaign, people):
    def previewed(response):
        return [(each["kind"], [one["learner"] for one in each["people"]]) for each in response.json()["consequences"]]

    api, before, route = campaign.trainer, campaign.rows(), "/api/v1/programmes/desk/"
    edited = api.put(f"{route}?preview=true", {"title": "Desk", "steps": STEPS, "requires": ["basics"]})
    redated = api.post(f"{route}assignments/?preview=true", {"groups": ["Staff"], "due_on": "2027-01-04"})
    withdrawn = api.delete(f"{route}assignments/{ProgrammeAssignment.objects.get().pk}/?preview=true")
    assert (campaign.rows(), campaign.rows(programme="basics")) == (before, {})
    assert previewed(edited) == [("given", ["idle", "reader"]), ("more_to_do", ["idle", "reader"])]
    assert previewed(redated) == [("due_today", ["idle", "reader"])]
    assert previewed(withdrawn) == [("taken_away", ["holder", "idle", "reader"])]


@pytest.mark.parametrize("record", ["an extension", "a day's standing", "a failed attempt"])
def test_a_programme_in_which_anyone_has_a_record_is_not_deleted(campaign, clock, record):
    campaign.define(steps=STEPS[1:])
    ada = campaign.person("ada")
    campaign.assign()
    if record == "an extension":
        campaign.act("extensions", learner="ada", until="2027-03-01", reason="Ill")
    elif record == "a failed attempt":
        sit(ada, "5 days", "3")
    else:
        clock("2027-01-05T12:00")
    assert campaign.trainer.delete("/api/v1/programmes/desk/").status_code == 409
    assert ("Delete" in words_of(campaign.trainer.get(campaign.page())), set(campaign.statuses())) == (False, {"ada"})


def test_taking_the_learners_role_away_says_first_what_they_could_no_longer_do(campaign, people, admin_client):
    idle = people["idle"]
    asked = edit_user(admin_client, idle.user, groups=[])
    assert ("idle will not be able to work on “Desk”" in words_of(asked), idle.user.groups.count()) == (True, 1)
    admin_client.post(user_page(idle.user), form_in(asked))
    assert (idle.user.groups.count(), "has no learner's role" in campaign.page_about(idle)) == (0, True)


def test_new_work_just_before_expiry_says_whose_certificate_may_lapse(campaign, people, clock):
    clock("2028-01-03T12:00")
    assert "1 person would have a certificate for “Desk” that expires before the new work is due. holder" in words_of(
        edit(campaign, requires=["basics"])[1]
    )


def test_allowing_fewer_attempts_names_who_would_have_none_and_the_matrix_follows(campaign, people, publish):
    sit(people["reader"], "5 days", "12")
    draft = drafts.open_for(Assessment.objects.get(), campaign.trainer.user)
    Draft.objects.update(source=draft.source.replace("max_attempts: 2", "max_attempts: 1"))
    page = words_of(campaign.trainer.get(reverse("admin:studio_publish", args=[draft.pk])))
    assert "have not passed and have none left: reader. " in page
    publish(pass_mark=1, max_attempts=1)
    assert campaign.statuses(status="out_of_tries") == {"reader": "out_of_tries"}
