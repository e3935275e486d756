"""Telling people of an assessment that is assigned to them, and of another try."""

import pytest
from django.contrib.auth.models import User

from assessments.attempts import access
from assessments.models import Assignment, Cohort
from coaching import tasks
from coaching.accounts import invitations, privacy, profiles, roles
from coaching.accounts.models import AssignmentNotice
from coaching.accounts.roster_entries import Entry
from coaching.programmes import assigning, definitions
from tests.coaching.pages import INVITE, submit
from tests.course import form_in, sit


@pytest.fixture
def library(publish):
    return publish(max_attempts=1).assessment


@pytest.fixture
def desk(db):
    return Cohort.objects.create(name="Desk")


@pytest.fixture
def ada(desk):
    roles.new_password(user := roles.enrol("ada", ["learner"], "ada@example.org"))
    desk.members.add(user)
    return user


@pytest.fixture
def post(mailoutbox):
    def deliver():
        mailoutbox.clear()
        tasks.deliver()
        return list(mailoutbox)

    return deliver


def test_a_groups_members_are_told_once_with_a_link(library, desk, ada, post, publish):
    access.assign(library, [desk])
    [mail] = post()
    assert (mail.subject, "/learn/take/library/" in mail.body) == ("You have been assigned “Library”", True)
    assert privacy.export(ada)["assigned"][0]["told_at"]
    publish(max_attempts=2)
    for groups in ([desk], [], [desk]):
        access.assign(library, groups)
    ada.cohorts.clear()
    ada.cohorts.add(desk)
    assert post() == []


def test_someone_who_joins_hears_of_all_its_assessments_in_one_mail(library, desk, ada, post, publish):
    desk.members.clear()
    for assessment in (library, publish(slug="fines", title="Fines").assessment):
        access.assign(assessment, [desk])
    ada.cohorts.add(desk)
    [mail] = post()
    assert ("- Library" in mail.body, "- Fines" in mail.body) == (True, True)


def test_it_is_in_their_language(library, desk, ada, post):
    profiles.set_languages({ada: "de"})
    access.assign(library, [desk])
    assert [each.subject for each in post()] == ["Ihnen wurde „Library“ zugewiesen"]


def test_nobody_is_told_of_what_is_closed_or_for_every_learner(library, desk, ada, post):
    access.assign(library, [])
    access.assign(library, [desk], is_closed=True)
    assert post() == []
    access.assign(library, [desk])
    assert len(post()) == 1


def test_what_is_taken_back_at_once_is_not_told_until_it_is_given_again(library, desk, ada, post):
    access.assign(library, [desk])
    access.assign(library, [], is_closed=True)
    assert post() == []
    access.assign(library, [desk])
    assert len(post()) == 1


def test_assignments_from_before_an_upgrade_send_nothing(library, desk, ada, post):
    Assignment.objects.create(assessment=library, cohort=desk)
    tasks.chase()
    access.assign(library, [desk, Cohort.objects.create(name="Workshop")])
    desk.members.add(ada)
    assert post() == []


def test_those_who_know_or_are_told_by_another_get_no_mail(library, desk, ada, post, client_for, integration):
    programme = definitions.save(
        "desk", definitions.Definition("Desk", [definitions.StepDefinition("pass", "library")])
    )
    assigning.assign(programme.programme, [], [ada], due_days=30)
    begun = client_for("bo", "learner")
    sit(begun, "21 days")
    User.objects.filter(username="bo").update(email="bo@example.org")
    desk.members.add(begun.user)
    integration.put("/api/v1/users/hr-1/", {"email": "portal@example.org", "groups": ["Desk"]})
    access.assign(library, [desk])
    assert (post(), list(AssignmentNotice.objects.values_list("told_at", flat=True))) == ([], [None] * 3)


def test_a_newcomer_gets_only_their_invitation_and_later_a_link_that_lets_them_in(library, desk, post, publish):
    access.assign(library, [desk])
    invitations.invite([Entry("new@example.org", "New", ("Desk",))])
    [invitation] = post()
    assert "Library" in invitation.body
    access.assign(publish(slug="fines", title="Fines").assessment, [desk])
    [mail] = post()
    assert ("Fines" in mail.subject, "/learn/password/" in mail.body) == (True, True)


def test_a_known_learner_who_is_invited_to_an_assessment_is_told(library, ada, trainer, post):
    preview = submit(trainer, INVITE, rows="ada@example.org", to="assessment:library")
    submit(trainer, INVITE, **form_in(preview), confirm="")
    assert [each.subject for each in post()] == ["You have been assigned “Library”"]


def test_another_try_is_told_and_more_minutes_are_not(library, ada, trainer, post):
    access.grant(trainer.user, ada, library, 10, 0)
    assert post() == []
    access.grant(trainer.user, ada, library, 0, 1)
    [mail] = post()
    assert (mail.subject, "/learn/take/library/" in mail.body) == ("You have another try at “Library”", True)


def test_a_portals_learner_hears_of_another_try_with_no_link(library, trainer, integration, post):
    integration.put("/api/v1/users/hr-1/", {"email": "portal@example.org"})
    access.grant(trainer.user, User.objects.get(email="portal@example.org"), library, 0, 1)
    assert ["/learn/" in each.body for each in post()] == [False]
