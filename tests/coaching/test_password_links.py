"""With no mail server, a link is shown to whoever may ask for it."""

import re
from io import StringIO

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client

from coaching import tasks
from coaching.accounts import invitations, known_people, roles, staffing
from coaching.accounts.roster import Entry
from coaching.core.models import Delivery, Team
from tests.coaching.pages import submit, user_page, words_of
from tests.course import sit

LINKS = "/admin/plumbline_coaching/learner/links/"


@pytest.fixture
def no_mail(settings, db):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"


def links_in(text):
    return re.findall(r"/learn/password/[\w-]+/[\w-]+/", text)


def opened_by(link):
    browser = Client()
    browser.post(browser.get(link).url, dict.fromkeys(("new_password1", "new_password2"), "a long secret"))
    return get_user(browser)


def ask_under_learners(client, user):
    return submit(client, f"/admin/plumbline_coaching/learner/{user.pk}/change/", invite="")


def test_an_operator_is_shown_a_link_for_an_account_in_use_and_nothing_is_queued(no_mail, admin_client):
    roles.new_password(ada := roles.enrol("ada", ["learner"], "ada@example.org"))
    shown = ask_under_learners(admin_client, ada)
    assert [opened_by(link) for link in links_in(shown.text)] == [ada]
    assert (Delivery.objects.count(), "no-store" in shown["Cache-Control"]) == (0, True)


def test_an_operator_gets_a_link_for_staff_under_users(no_mail, admin_client, trainer):
    root = User.objects.create_superuser("root", password="forgotten")
    page = f"/admin/auth/user/{root.pk}/link/"
    assert page in admin_client.get(user_page(root)).text
    assert (submit(trainer, page).status_code, links_in(admin_client.get(page, follow=True).text)) == (403, [])
    assert [opened_by(link) for link in links_in(submit(admin_client, page).text)] == [root]


def test_a_trainer_is_shown_a_link_only_for_an_account_that_nobody_has_used(no_mail, trainer, publish, client_for):
    publish()
    fresh = known_people.new_learner("fresh", "fresh@example.org", "")
    invitations.invite([Entry("sat@example.org", "", ())])
    sit(sat := client_for("sat@example.org", "learner"), "21 days")
    User.objects.filter(pk=sat.user.pk).update(last_login=None)
    staff = roles.enrol("staff", ["learner", "reviewer"], "staff@example.org")
    assert [opened_by(link) for link in links_in(ask_under_learners(trainer, fresh).text)] == [fresh]
    for user in (fresh, sat.user, staff):
        refused = ask_under_learners(trainer, user)
        assert (links_in(refused.text), "Ask an operator" in words_of(refused)) == ([], True)


def test_a_teams_trainer_is_shown_no_link_for_an_account_that_their_team_did_not_make(no_mail, trainer):
    staffing.limit(trainer.user, team := Team.objects.create(name="North"))
    team.cohorts.create(name="All").members.add(fresh := known_people.new_learner("fresh", "fresh@example.org", ""))
    refused = ask_under_learners(trainer, fresh)
    assert (links_in(refused.text), "Ask an operator" in words_of(refused)) == ([], True)


def test_with_a_mail_server_the_link_goes_to_its_owner_alone_and_never_to_a_closed_account(trainer, mailoutbox):
    ada, bo = (roles.enrol(name, ["learner"], f"{name}@example.org") for name in ("ada", "bo"))
    User.objects.filter(pk=bo.pk).update(is_active=False)
    assert [links_in(ask_under_learners(trainer, each).text) for each in (ada, bo)] == [[], []]
    tasks.deliver()
    assert [opened_by(link) for mail in mailoutbox for link in links_in(mail.body)] == [ada]


def test_the_invite_command_prints_the_links_that_it_cannot_send(no_mail, tmp_path):
    roles.new_password(roles.enrol("bo", ["learner"], "bo@example.org"))
    (file := tmp_path / "list.csv").write_text("Email\nada@example.org\nbo@example.org")
    call_command("invite", file, stdout=(out := StringIO()), stderr=StringIO())
    assert [opened_by(link).email for link in links_in(out.getvalue())] == ["ada@example.org"]


def test_the_forgotten_password_page_claims_no_mail_that_cannot_be_sent(no_mail, client):
    roles.enrol("ada", ["learner"], "ada@example.org")
    pages = [
        client.post("/learn/forgotten/", {"email": "ada@example.org"}, follow=True),
        client.get("/learn/link-sent/"),
    ]
    assert [("on its way" in each.text, "can't send e-mail" in words_of(each)) for each in pages] == [(False, True)] * 2
    assert Delivery.objects.count() == 0


def test_links_can_be_had_until_they_are_used_and_other_roles_are_not_invited(trainer, settings, client):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    roles.enrol("portal", ["integration"], "portal@example.org")
    roles.enrol("by-token", ["learner"], "token@example.org")
    names = ["portal", "token", "used", "new"]
    invited = invitations.invite([Entry(f"{name}@example.org", "=1+1", ()) for name in names], "Desk")
    assert "the role integration" in invited.skipped[0]
    assert [group.name for group in User.objects.get(username="portal").groups.all()] == ["integration"]
    roles.new_password(invited.new[0])
    assert "nobody is sent a link" in trainer.get(LINKS).text
    _, row = trainer.get(f"{LINKS}?csv").text.splitlines()
    assert row.startswith("'=1+1,new@example.org,http")
    assert "can't send e-mail" in client.get("/learn/forgotten/").text
