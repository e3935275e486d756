"""Whoever gave a group, a role or a team is the one who takes it away."""

from io import StringIO

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import Group, User
from django.core.management import call_command

from assessments.models import Cohort, Identity
from coaching.accounts import roles, staffing, tokens
from coaching.accounts.sso.models import Provider
from coaching.core.models import Team
from coaching.core.teams import team_of
from tests.coaching.pages import agree, edit_team, edit_user, group_page, submit, words_of
from tests.coaching.sso.test_oidc import roles_of
from tests.coaching.test_directory import Directory, account, members


@pytest.fixture
def desk(idp):
    """A group that a rule gives."""
    return idp.provider.rules.create(value="desk", cohort=Cohort.objects.create(name="Desk")).cohort


@pytest.fixture
def teams(idp):
    """Three teams, each with a rule for its trainers."""
    made = [Team.objects.create(name=name) for name in ("North", "South", "East")]
    for team in made:
        idp.provider.rules.create(value=team.name, role="trainer", team=team)
    return made


def post_of(client):
    return roles_of(client)[1], team_of(get_user(client))


def test_signing_in_leaves_a_group_that_the_directory_gave(idp, desk):
    directory = Directory()
    group = directory.group("Desk", directory.person("ada"))
    for groups in ([], ["desk"], []):
        idp.sign_in(groups=groups)
        assert members("Desk") == ["ada"]
    idp.sign_in(groups=["desk"])
    directory.patch(f"Groups/{group}", ("remove", "members"))
    assert members("Desk") == []


def test_signing_in_leaves_a_group_that_a_trainer_gave(idp, desk, trainer):
    idp.sign_in()
    submit(trainer, group_page(desk), add="ada@example.org")
    idp.sign_in()
    assert members("Desk") == ["ada"]


def test_a_trainer_is_told_that_a_rule_would_put_someone_back_and_then_owns_what_they_add(idp, desk, trainer):
    idp.sign_in(groups=["desk"])
    asked = submit(trainer, group_page(desk), remove="ada@example.org")
    assert ("next sign-in" in words_of(asked), members("Desk")) == (True, ["ada"])
    agree(trainer, asked)
    assert members("Desk") == []
    submit(trainer, group_page(desk), add="ada@example.org")
    idp.sign_in()
    assert members("Desk") == ["ada"]


def test_only_the_directory_takes_out_someone_it_put_in_while_it_is_connected(trainer):
    directory = Directory()
    directory.group("Desk", directory.person("ada"))
    page = group_page(Cohort.objects.get())
    assert "Take them out there" in words_of(submit(trainer, page, remove="ada@example.org"))
    assert members("Desk") == ["ada"]
    tokens.revoke_all(User.objects.get(username="hr"))
    submit(trainer, page, remove="ada@example.org")
    assert members("Desk") == []


def test_a_portal_leaves_the_groups_that_the_directory_or_a_rule_gave(idp, desk, integration):
    directory = Directory()
    directory.group("Tills", ada := directory.person("ada"))
    idp.sign_in(groups=["desk"])
    Identity.objects.create(user=account(ada), external_id="e-1")
    integration.put("/api/v1/users/e-1/", {"groups": ["Old"]})
    assert integration.put("/api/v1/users/e-1/", {"groups": ["New"]}).json()["groups"] == ["Desk", "New", "Tills"]


def test_a_group_that_a_rule_needs_is_not_deleted(idp, desk, trainer):
    assert "rule for signing in uses this group" in words_of(submit(trainer, group_page(desk), delete=""))
    idp.sign_in(groups=["desk"])
    assert members("Desk") == ["ada"]


def test_signing_in_leaves_an_operators_move_until_the_provider_names_another_team(idp, teams):
    north, south, east = teams
    assert post_of(idp.sign_in(groups=["north"])) == (True, north)
    call_command("adduser", "ada@example.org", "--role", "trainer", "--team", "South", stdout=StringIO())
    assert [post_of(idp.sign_in(groups=["north"])) for _ in range(2)] == [(True, south)] * 2
    assert post_of(idp.sign_in(groups=["east"])) == (True, east)
    assert post_of(idp.sign_in()) == (False, east)


def test_someone_whom_an_operator_moved_still_loses_the_role_with_their_group(idp, teams, admin_client):
    ada = get_user(idp.sign_in(groups=["north"]))
    edit_team(admin_client, teams[1], staff=[ada.pk])
    assert post_of(idp.sign_in(groups=["north"])) == (True, teams[1])
    assert roles_of(idp.sign_in()) == (["learner"], False)
    staffing.limit(ada, None)
    assert post_of(idp.sign_in(groups=["north"])) == (True, teams[0])


def test_a_first_sign_in_leaves_the_team_that_an_operator_chose(idp, teams):
    staffing.limit(roles.enrol("ada", ["trainer"], "ada@example.org"), teams[1])
    assert [post_of(idp.sign_in(groups=["north"])) for _ in range(2)] == [(True, teams[1])] * 2


def test_someone_between_two_of_the_providers_groups_stays_limited(idp, teams):
    idp.provider.rules.create(value="trainers", role="trainer")
    seen = [post_of(idp.sign_in(groups=["trainers", *more])) for more in (["north"], [], ["south"])]
    assert seen == [(True, teams[0]), (True, teams[0]), (True, teams[1])]


def test_signing_in_leaves_a_role_that_an_operator_gave_until_a_rule_gives_it_too(idp, admin_client):
    idp.provider.rules.create(value="reviewers", role="reviewer")
    ada = get_user(idp.sign_in())
    edit_user(admin_client, ada, groups=[each.pk for each in Group.objects.filter(name__in=["learner", "reviewer"])])
    assert roles_of(idp.sign_in()) == (["learner", "reviewer"], True)
    idp.sign_in(groups=["reviewers"])
    assert roles_of(idp.sign_in()) == (["learner"], False)


def test_a_rule_for_learners_decides_for_the_accounts_that_signing_in_made_and_no_others(idp):
    idp.sign_in()
    Directory().person("bo")
    rule = idp.provider.rules.create(value="staff", role="learner")
    assert roles_of(idp.sign_in()) == ([], False)
    assert roles_of(idp.sign_in(sub="s-2", email="bo@example.org")) == (["learner"], False)
    assert roles_of(idp.sign_in(groups=["staff"])) == (["learner"], False)
    rule.delete()
    assert roles_of(idp.sign_in()) == (["learner"], False)


def test_a_role_of_ours_cannot_be_renamed_or_deleted(idp, admin_client):
    role = Group.objects.get(name="learner")
    page, held = f"/admin/auth/group/{role.pk}/", [each.pk for each in role.permissions.all()]
    submit(admin_client, f"{page}change/", name="student", permissions=held)
    submit(admin_client, f"{page}delete/", post="yes")
    submit(admin_client, "/admin/auth/group/", action="delete_selected", _selected_action=role.pk, post="yes")
    assert Group.objects.filter(pk=role.pk, name="learner").exists()
    assert roles_of(idp.sign_in()) == (["learner"], False)
    own = Group.objects.create(name="helpdesk")
    submit(admin_client, f"/admin/auth/group/{own.pk}/change/", name="support")
    assert Group.objects.get(pk=own.pk).name == "support"


def test_removing_a_rule_or_a_provider_names_those_who_rely_on_it(idp, desk, admin_client):
    idp.sign_in(groups=["desk"])
    roles.new_password(get_user(idp.sign_in(sub="s-2", email="bo@example.org", name="Bo")))
    page = f"/admin/plumbline_coaching/provider/{idp.provider.pk}/change/"
    asked = submit(admin_client, page, remove=idp.provider.rules.get().pk)
    assert "may lose the group “Desk” at their next sign-in: Ada L." in words_of(asked)
    assert "The rule was removed" in words_of(agree(admin_client, asked))
    asked = submit(admin_client, page, delete="")
    assert ("to sign in with: Ada L." in words_of(asked), Provider.objects.count()) == (True, 1)
    agree(admin_client, asked)
    assert Provider.objects.count() == 0


def test_a_sign_in_that_lists_no_groups_does_not_undo_an_operators_move(idp, teams, admin_client):
    edit_team(admin_client, teams[1], staff=[get_user(idp.sign_in(groups=["north"])).pk])
    assert post_of(idp.sign_in(_claim_names={"groups": "source"})) == (False, teams[1])
    assert post_of(idp.sign_in(groups=["north"])) == (True, teams[1])
