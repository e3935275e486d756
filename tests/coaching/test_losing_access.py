"""A change that takes access away names the people first."""

import pytest
from django.contrib.auth.models import User

from assessments.attempts import access
from assessments.models import Assessment, Cohort, Guest
from coaching.accounts import profiles, staffing
from coaching.core.models import Team
from coaching.integrations.lms.packages import building
from coaching.programmes import assigning, definitions
from coaching.programmes.definitions import Definition, StepDefinition
from documents.models import Document
from tests.coaching.pages import agree, edit_team, group_page, submit, team_page, words_of
from tests.course import refusal, sit


@pytest.fixture
def desk(publish, client_for):
    publish()
    cohort = access.cohort_named("Desk")
    cohort.members.add(*(client_for(name, "learner").user for name in ("ada", "bo")))
    return cohort


@pytest.fixture
def north(desk):
    """The library's assessment is open to every learner of this team."""
    team = Team.objects.create(name="North")
    team.cohorts.add(desk)
    for model in (Assessment, Document):
        model.objects.update(team=team)
    return team


def takers():
    return [each.username for each in User.objects.filter(groups__name="learner") if access.open_to(each).exists()]


def give_programme(cohorts=(), learners=()):
    definitions.save("induction", Definition("Induction", [StepDefinition("pass", "library")]))
    assigning.assign(definitions.by_slug("induction"), cohorts, learners, due_days=30)


def test_deleting_a_team_says_that_its_assessment_closes_and_to_whom(north, admin_client, learner):
    give_programme(learners=[User.objects.get(username="bo")])
    assert "opens to everyone" not in admin_client.get(team_page(north)).text
    asked = submit(admin_client, team_page(north), delete="")
    assert "“Library” is closed" in words_of(asked)
    assert "1 person will lose access to “Library” ada " in words_of(asked)
    assert (Team.objects.count(), sorted(takers())) == (1, ["ada", "bo"])
    agree(admin_client, asked)
    assert (Team.objects.count(), takers()) == (0, ["bo"])


def test_a_yes_to_an_old_list_of_people_changes_nothing(north, desk, admin_client, learner):
    asked = submit(admin_client, team_page(north), delete="")
    desk.members.add(learner.user)
    again = agree(admin_client, asked)
    assert (Team.objects.count(), "Nothing was changed" in words_of(again)) == (1, True)
    assert "3 people will lose access to “Library” ada, bo, learner" in words_of(again)
    agree(admin_client, again)
    assert Team.objects.count() == 0


def test_giving_an_open_assessment_to_a_team_names_the_outsiders_who_lose_it(desk, admin_client, learner):
    ticked = {name: [model.objects.get().pk] for name, model in (("documents", Document), ("assessments", Assessment))}
    asked = edit_team(admin_client, Team.objects.create(name="North"), cohorts=[desk.pk], **ticked)
    assert ("1 person will lose access to “Library” learner" in words_of(asked), len(takers())) == (True, 3)
    agree(admin_client, asked)
    assert sorted(takers()) == ["ada", "bo"]


def test_deleting_a_teams_group_names_those_who_stop_being_its_learners(north, desk, trainer):
    asked = submit(trainer, group_page(desk), delete="")
    assert ("2 people will lose access to “Library” ada, bo" in words_of(asked), len(takers())) == (True, 2)
    agree(trainer, asked)
    assert takers() == []


def test_taking_someone_out_of_a_group_says_what_they_lose_and_a_preview_leaves_no_trace(desk, trainer):
    access.assign(Assessment.objects.get(), [], is_closed=True)
    give_programme([desk])
    ada = User.objects.get(username="ada")
    asked = submit(trainer, group_page(desk), remove="ada")
    assert "1 person will leave the programme “Induction” ada" in words_of(asked)
    assert "1 person will lose access to “Library” ada" in words_of(asked)
    assert (ada.enrolments.get().left_at, ada.memberships.get().until) == (None, None)
    agree(trainer, asked)
    assert takers() == ["bo"]


def test_taking_someone_out_asks_nothing_if_they_lose_nothing(desk, trainer):
    submit(trainer, group_page(desk), remove="ada")
    assert [each.username for each in desk.members.all()] == ["bo"]


def test_deleting_a_user_says_what_they_and_their_reports_lose(desk, admin_client):
    ada, bo = desk.members.order_by("username")
    profiles.set_managers({bo: ada})
    asked = admin_client.get(f"/admin/auth/user/{ada.pk}/delete/")
    for words in ("will lose access to “Library” ada", "will have no manager: bo", "1 API token stops working"):
        assert words in words_of(asked)
    assert "will have no manager: bo" in admin_client.get(f"/admin/plumbline_coaching/learner/{ada.pk}/change/").text
    agree(admin_client, asked)
    assert not User.objects.filter(pk=ada.pk).exists()


def test_deleting_several_users_names_them_all_first(desk, admin_client):
    ticked = [each.pk for each in desk.members.all()]
    asked = submit(admin_client, "/admin/auth/user/", action="delete_selected", index=0, _selected_action=ticked)
    assert ("2 people will lose access to “Library” ada, bo" in words_of(asked), len(takers())) == (True, 2)
    agree(admin_client, asked)
    assert takers() == []


def test_a_user_with_a_record_is_not_deleted_and_the_operator_is_told_what_to_do(desk, admin_client, learner):
    sit(learner, "21 days", "12")
    give_programme([desk])
    for user in (learner.user, desk.members.first()):
        refused = submit(admin_client, f"/admin/auth/user/{user.pk}/delete/", post="yes")
        assert ("Make the account inactive" in words_of(refused), len(takers())) == (True, 3)


def test_a_teams_trainer_is_not_told_the_titles_of_what_is_outside_it(desk, trainer):
    staffing.limit(trainer.user, team := Team.objects.create(name="South"))
    team.cohorts.add(desk)
    access.assign(Assessment.objects.get(), [desk])
    asked = words_of(submit(trainer, group_page(desk), remove="ada"))
    assert ("will lose training outside your team ada" in asked, "Library" in asked) == (True, False)


def test_what_is_open_to_many_at_once_is_what_is_open_to_each(north, desk, publish, client_for):
    for name in ("invited", "enrolled", "guest", "launched"):
        client_for(name, "learner")
    people = User.objects.in_bulk(field_name="username")
    north.invited.add(people["invited"])
    give_programme(learners=[people["enrolled"]])
    Guest.objects.create(user=people["guest"])
    building.create(Assessment.objects.get(), "Academy", ["https://lms.test"]).cohort.members.add(people["launched"])
    publish(slug="for-all")
    client_for("staff", "trainer", "learner")
    each = {user.pk: {row.pk for row in access.open_to(user)} for user in User.objects.all()}
    assert {pk: set(ids) for pk, ids in access.open_to_each(User.objects.all()).items()} == each
    assert sorted(map(len, each.values())) == [0, 2, 2, 2, 2, 2, 2]


def test_narrowing_who_may_take_an_assessment_names_those_who_lose_it(desk, trainer, learner):
    page = f"/admin/plumbline_assessments/assessment/{Assessment.objects.get().pk}/change/"
    chosen = {"audience": "groups", "groups": "Desk", "page_digest": trainer.get(page).context["audience_digest"]}
    asked = submit(trainer, page, assign="", **chosen)
    assert ("1 person will lose access to “Library” learner" in words_of(asked), len(takers())) == (True, 3)
    agree(trainer, asked)
    assert sorted(takers()) == ["ada", "bo"]


def test_a_teams_trainer_is_given_a_count_of_outsiders_and_not_their_names(north, desk, trainer, client_for):
    staffing.limit(trainer.user, north)
    (outside := access.cohort_named("Outside")).members.add(client_for("zebedee", "learner").user)
    access.assign(assessment := Assessment.objects.get(), [desk, outside])
    page = f"/admin/plumbline_assessments/assessment/{assessment.pk}/change/"
    asked = submit(
        trainer, page, assign="", audience="nobody", page_digest=trainer.get(page).context["audience_digest"]
    )
    assert "3 people will lose access to “Library” ada, bo and 1 more" in words_of(asked)


def test_someone_taken_out_of_a_group_can_not_go_on(publish, learner, trainer):
    publish()
    trainer.put("/api/v1/assessments/library/groups/", {"groups": ["Desk"]})
    Cohort.objects.get().members.add(learner.user)
    attempt = sit(learner, "21")
    Cohort.objects.get().members.clear()
    sent = learner.post(f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": 1, "text": "12"})
    assert refusal(sent) == (403, "not_assigned")
