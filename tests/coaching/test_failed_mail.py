"""A trainer sees whose e-mail failed, and gets it to them."""

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from coaching import tasks
from coaching.accounts import failed_mail, invitations
from coaching.accounts.roster_entries import Entry
from coaching.core.models import Post, Team
from tests.coaching.pages import submit, words_of

FAILED = "/admin/plumbline_coaching/learner/?mail=failed"


@pytest.fixture
def ada(smtp):
    smtp.answers = {"ada@exmple.org": "550 No such domain"}
    invited = invitations.invite([Entry("ada@exmple.org", "Ada", ()), Entry("bo@example.org", "Bo", ())])
    tasks.deliver()
    return invited.new[0]


def correct(trainer, user, address):
    return words_of(submit(trainer, f"/admin/plumbline_coaching/learner/{user.pk}/change/", address=address))


def test_the_list_says_who_and_why_and_gives_their_link(ada, trainer):
    said = words_of(trainer.get(FAILED))
    assert ("Their invitation failed on" in said, "550 No such domain" in said) == (True, True)
    assert ("/learn/password/" in said, "bo@example.org" in said) == (True, False)
    assert list(failed_mail.people(trainer.user)) == [ada]


def test_sending_again_sends_once_and_clears_the_list(ada, trainer, smtp):
    smtp.answers = {}
    for _ in range(2):
        submit(trainer, FAILED, again=ada.pk)
    tasks.deliver()
    assert (smtp.taken.count("ada@exmple.org"), failed_mail.people(trainer.user).count()) == (1, 0)


def test_someone_who_got_in_by_a_link_that_was_passed_on_needs_nothing_more(ada, trainer):
    User.objects.filter(pk=ada.pk).update(last_login=timezone.now())
    assert "No failed e-mail needs you" in words_of(trainer.get(FAILED))


def test_a_corrected_address_gets_the_invitation_and_the_old_link_dies(ada, trainer, smtp, client):
    old = invitations.link_for(ada)
    assert "Another account has the address" in correct(trainer, ada, "BO@example.org")
    assert "is not an e-mail address" in correct(trainer, ada, "ada at example")
    correct(trainer, ada, "Ada@example.org")
    tasks.deliver()
    ada.refresh_from_db()
    assert (smtp.taken[-1], ada.username, failed_mail.people(trainer.user).count()) == (ada.email, ada.email, 0)
    assert [client.get(link).status_code for link in (old, invitations.link_for(ada))] == [200, 302]


def test_the_address_of_an_account_in_use_is_not_a_trainers_to_change(ada, trainer):
    User.objects.filter(pk=ada.pk).update(last_login=timezone.now())
    assert "only an operator can change" in correct(trainer, ada, "other@example.org")
    assert User.objects.get(pk=ada.pk).email == "ada@exmple.org"


def test_another_team_neither_sees_it_nor_sends_it(ada, client_for, trainer):
    outsider = client_for("outsider", "trainer")
    Post.objects.create(user=outsider.user, team=Team.objects.create(name="South"))
    assert "Ada" not in words_of(submit(outsider, FAILED, again="all"))
    assert failed_mail.people(trainer.user).count() == 1
