"""What an operator does under Users and Teams."""

import re
from io import StringIO

import pytest
from django.contrib.auth.models import Group, User
from django.core.management import call_command
from django.test import Client

from coaching.accounts import invitations, password_mail, roles, staffing, tokens
from coaching.accounts.roster import Entry
from coaching.core.models import Team
from coaching.core.teams import team_of
from coaching.programmes.models import Programme
from tests.coaching.pages import edit_team, edit_user, submit, user_form, user_page, words_of
from tests.coaching.portal import portal_learner

QUEUE = "/admin/plumbline_reviews/case/"


def role(name):
    return [Group.objects.get(name=name).pk]


def works(link):
    return "no longer works" not in Client().get(re.search(r"/learn/\S+", link)[0], follow=True).text


def test_a_role_given_under_users_opens_its_pages_and_taking_it_closes_them(learner, admin_client):
    edit_user(admin_client, learner.user, groups=role("reviewer"))
    assert [learner.get(page).status_code for page in (QUEUE, "/api/v1/reviews/")] == [200, 200]
    assert "Take the role away" in words_of(edit_user(admin_client, learner.user, is_staff=False))
    edit_user(admin_client, learner.user, groups=role("learner"))
    assert [learner.get(page).status_code for page in ("/admin/", "/api/v1/reviews/")] == [302, 403]


@pytest.mark.parametrize("way", ["users", "adduser"])
def test_the_keys_that_a_portal_or_a_trainer_had_end_when_a_learner_becomes_staff(integration, admin_client, way):
    portal = portal_learner(integration)
    (invited,) = invitations.invite([Entry("ada@example.org", "", ())]).new
    link = invitations.link_for(invited)
    for user in (User.objects.get(identity__external_id="e-1"), invited):
        if way == "users":
            edit_user(admin_client, user, groups=role("reviewer"))
        else:
            call_command("adduser", user.username, "--role", "reviewer", stdout=StringIO())
    assert (portal.get("/api/v1/reviews/").status_code, works(link)) == (401, False)


@pytest.mark.parametrize("way", ["users", "portal", "closed earlier"])
def test_reopening_an_account_revives_no_session_token_or_link(integration, admin_client, way):
    integration.put("/api/v1/users/e-1/", {"email": "ada@example.org"})
    roles.new_password(ada := User.objects.get(email="ada@example.org"))
    browser, bearer = Client(), {"Authorization": f"Bearer {tokens.issue(ada)}"}
    browser.force_login(ada, "django.contrib.auth.backends.ModelBackend")
    link = password_mail.password_path(User.objects.get(pk=ada.pk))

    def ways_in():
        answers = browser.get("/learn/"), Client().get("/api/v1/attempts/", headers=bearer)
        return [*(each.status_code == 200 for each in answers), works(link)]

    assert ways_in() == [True] * 3
    for is_active in (False, True):
        if way == "portal":
            integration.put("/api/v1/users/e-1/", {"active": is_active})
        elif way == "users" or is_active:
            edit_user(admin_client, ada, is_active=is_active and "on")
        else:
            User.objects.filter(pk=ada.pk).update(is_active=False)
    assert (User.objects.get(pk=ada.pk).is_active, ways_in()) == (True, [False] * 3)


def test_saving_an_open_account_signs_no_one_out(integration, admin_client):
    portal = portal_learner(integration)
    integration.put("/api/v1/users/e-1/", {"active": True})
    edit_user(admin_client, User.objects.get(identity__external_id="e-1"), first_name="Ada")
    assert portal.get("/api/v1/attempts/").status_code == 200


@pytest.fixture
def teams(trainer):
    """Two teams with a programme each. The trainer is in the first."""
    made = [Team.objects.create(name=name) for name in ("north", "south")]
    for team in made:
        Programme.objects.create(slug=team.name, title=team.name, team=team)
    staffing.limit(trainer.user, made[0])
    return made


def reached_by(client):
    return [name for name in ("north", "south") if client.get(f"/api/v1/programmes/{name}/").status_code == 200]


def test_a_trainer_moves_between_teams_in_one_step_and_never_reaches_both(teams, trainer, admin_client):
    refused = edit_team(admin_client, teams[0], staff=[])
    assert (reached_by(trainer), "would reach every team" in words_of(refused)) == (["north"], True)
    edit_team(admin_client, teams[1], staff=[trainer.user.pk])
    assert reached_by(trainer) == ["south"]
    edit_user(admin_client, trainer.user, team=teams[0].pk)
    assert reached_by(trainer) == ["north"]
    edit_user(admin_client, trainer.user, team="all")
    assert reached_by(trainer) == ["north", "south"]


def test_a_users_page_that_was_left_open_does_not_lift_a_newer_limit(teams, trainer, admin_client):
    staffing.limit(trainer.user, None)
    old = user_form(admin_client, trainer.user)
    staffing.limit(trainer.user, teams[1])
    assert "was changed successfully" in words_of(submit(admin_client, user_page(trainer.user), **old))
    assert reached_by(trainer) == ["south"]


def test_new_staff_get_their_team_with_their_role(teams, learner, admin_client):
    refused = edit_user(admin_client, learner.user, groups=role("trainer"))
    assert (learner.get("/api/v1/documents/").status_code, "Choose their team" in words_of(refused)) == (403, True)
    edit_user(admin_client, learner.user, groups=role("trainer"), team=teams[1].pk)
    assert (reached_by(learner), team_of(User.objects.get(pk=learner.user.pk))) == (["south"], teams[1])
