"""Who an invitation comes from, where it goes, and the group that it puts people in."""

import pytest
from django.contrib.auth.models import User

from assessments.attempts import access
from assessments.models import Assessment, Cohort
from coaching import tasks
from coaching.accounts import known_people
from coaching.accounts.scim.models import DirectoryUser
from coaching.core.models import Post, Team
from tests.coaching.pages import INVITE, submit, words_of
from tests.course import form_in


def preview(trainer, rows, query="", **typed):
    return submit(trainer, INVITE, **form_in(trainer.get(INVITE + query)) | {"rows": rows} | typed)


def invite(trainer, rows, query="", **typed):
    return submit(trainer, INVITE, **form_in(preview(trainer, rows, query, **typed)), confirm="")


def name_of(client):
    return User.objects.get(pk=client.user.pk).get_full_name()


def open_to(address):
    return [each.slug for each in access.open_to(User.objects.get(email=address))]


@pytest.fixture
def library(publish):
    publish()
    access.assign(assessment := Assessment.objects.get(), [], is_closed=True)
    return assessment


def test_a_trainer_with_no_name_is_asked_for_it_once(trainer, mailoutbox):
    assert "Your name" in words_of(trainer.get(INVITE))
    invite(trainer, "ada@example.org", own_name=" Tess \n O'Neil ")
    tasks.deliver()
    assert "Tess O'Neil has invited you" in mailoutbox[0].body
    assert "Your name" not in words_of(trainer.get(INVITE))


def test_the_name_may_be_left_out_and_is_saved_only_with_the_invitations(trainer):
    preview(trainer, "ada@example.org", own_name="Tess")
    assert form_in(preview(trainer, "", own_name="Tess"))["own_name"] == ["Tess"]
    assert "Your name" in words_of(preview(trainer, "ada@example.org", own_name="T" * 151)).partition("Who")[0]
    assert ("1 invited" in words_of(invite(trainer, "ada@example.org")), name_of(trainer)) == (True, "")


def test_a_name_that_came_from_elsewhere_is_kept(trainer):
    asked = preview(trainer, "ada@example.org", own_name="Tess")
    known_people.rename(trainer.user, "", "Teresa Neil")
    submit(trainer, INVITE, **form_in(asked), confirm="")
    assert name_of(trainer) == "Teresa Neil"


def test_a_trainer_cannot_change_an_address_that_the_directory_keeps(trainer):
    invite(trainer, "ada@example.org")
    ada = User.objects.get(email="ada@example.org")
    DirectoryUser.objects.create(user=ada, name=ada.email, attributes={})
    said = submit(trainer, f"/admin/plumbline_coaching/learner/{ada.pk}/change/", address="mine@example.org")
    assert "Correct it there" in words_of(said)
    assert User.objects.get(pk=ada.pk).email == "ada@example.org"


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_team_can_invite_though_the_assessments_group_is_not_its_own(library, trainer, client_for, is_shared):
    north, local = Team.objects.create(name="North"), client_for("local", "trainer")
    Post.objects.create(user=local.user, team=north)
    north.assessments.add(library)
    invite(trainer, "ada@example.org", "?assessment=library")
    if is_shared:
        Cohort.objects.get().teams.add(north, Team.objects.create(name="South"))
    for address in ("bo@example.org", "cy@example.org"):
        assert "1 invited" in words_of(invite(local, address, "?assessment=library"))
    assert [open_to(f"{each}@example.org") for each in ("ada", "bo", "cy")] == [["library"]] * 3
    assert access.audience_of(Assessment.objects.get())[1] == ["Invited to Library", "Invited to Library (2)"]


def test_inviting_to_one_assessment_does_not_give_its_namesake(library, trainer):
    invite(trainer, "ada@example.org", "?assessment=library")
    access.assign(Assessment.objects.create(slug="library-2", title="Library"), Cohort.objects.all())
    invite(trainer, "bo@example.org", "?assessment=library-2")
    assert open_to("bo@example.org") == ["library-2"]
