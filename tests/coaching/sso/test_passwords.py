import time
from io import StringIO

import pytest
from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client

from coaching import tasks
from coaching.accounts import invitations, password_mail, roles
from coaching.accounts.roster import Entry
from coaching.accounts.sso.models import Provider, SignInPolicy
from tests.coaching.personal_data import tables_holding
from tests.course import refusal


def sign_in(name, password, page="/learn/sign-in/"):
    client = Client()
    client.last = client.post(page, {"username": name, "password": password}, follow=True)
    return client


def code(secret, step=0):
    return format_hotp_value(hotp_value(secret, int(time.time()) // 30 + step))


@pytest.mark.parametrize("page", ["/learn/sign-in/", "/admin/login/"])
def test_where_sign_on_is_required_passwords_are_off_but_for_the_emergency_account(idp, mailoutbox, page):
    people = [
        roles.enrol(name, ["trainer"], f"{name}@{domain}")
        for name, domain in (("ada", "example.org"), ("root", "example.org"), ("guest", "example.com"))
    ]
    passwords = {user.username: roles.new_password(user) for user in people}
    before, link = sign_in("ada", passwords["ada"]), password_mail.password_path(User.objects.get(username="ada"))
    SignInPolicy.objects.create(emergency_account=people[1])
    Provider.objects.update(is_required=True)
    clients = [sign_in(*each, page) for each in passwords.items()]
    assert [get_user(each).is_authenticated for each in clients] == [False, True, True]
    assert all("does not use passwords" in each.last.text for each in (clients[0], sign_in("who@example.org", "x")))
    assert (before.get("/api/v1/documents/").status_code, clients[1].get("/admin/").status_code) == (401, 200)
    assert "no longer works" in Client().get(link, follow=True).text
    Client().post("/learn/forgotten/", {"email": "ada@example.org"})
    invitations.invite([Entry("new@example.org", "", ())])
    tasks.deliver()
    assert [("/sso/corp/" in each.body, "/password/" in each.body) for each in mailoutbox] == [(True, False)] * 2
    assert not invitations.newcomers()


def test_someone_who_has_only_signed_on_is_given_no_password(idp, mailoutbox):
    idp.sign_in()
    Client().post("/learn/forgotten/", {"email": "ada@example.org"})
    tasks.deliver()
    assert [each.subject for each in mailoutbox] == ["Sign in with Corp"]


# allauth tells of a new factor only once it is committed.
@pytest.mark.django_db(transaction=True)
def test_staff_can_be_held_to_a_second_factor(idp, settings):
    ada, learner = roles.enrol("ada", ["trainer"]), roles.enrol("bo", ["learner"])
    password = roles.new_password(ada)
    client, elsewhere = sign_in("ada", password), sign_in("ada", password)
    SignInPolicy.objects.create(requires_second_factor=True)
    assert client.get("/admin/").url == "/account/second-factor/"
    assert refusal(client.get("/api/v1/documents/")) == (403, "second_factor_needed")
    assert sign_in("bo", roles.new_password(learner)).get("/learn/").status_code == 200
    idp.provider.rules.create(value="*", role="trainer")
    assert idp.sign_in().get("/admin/").status_code == 200

    client.post("/account/password/", {"password": password})
    secret = client.get("/account/second-factor/totp/activate/").context["form"].secret
    client.post("/account/second-factor/totp/activate/", {"code": code(secret)}, follow=True)
    assert (client.get("/admin/").status_code, tables_holding(secret)) == (200, set())
    assert "/login/" in elsewhere.get("/admin/").url

    def with_code(client, typed):
        client.post("/account/second-factor/authenticate/", {"code": typed})
        return client.get("/admin/").status_code == 200

    fresh = code(secret, 1)
    assert [with_code(sign_in("ada", password), typed) for typed in ("", "000000", fresh, fresh)] == [
        False,
        False,
        True,
        False,
    ]
    reset = Client()
    page = reset.get(password_mail.password_path(User.objects.get(pk=ada.pk))).url
    assert "authenticate" in reset.post(page, dict.fromkeys(("new_password1", "new_password2"), password)).url
    assert not get_user(reset).is_authenticated

    settings.SECRET_KEY = "another"
    assert (
        "another PLUMBLINE_SECRET_KEY"
        in sign_in("ada", password).post("/account/second-factor/authenticate/", {"code": fresh}).text
    )
    call_command("adduser", "ada", "--role", "trainer", "--reset-second-factor", stdout=StringIO())
    assert "need a second factor" in sign_in("ada", password).last.text


@pytest.mark.parametrize("page", ["/learn/sign-in/", "/admin/login/"])
def test_guessing_a_password_is_paused(db, page):
    password = roles.new_password(roles.enrol("ada", ["trainer"]))
    tries = [
        Client().post(page, {"username": "ada", "password": guess}).status_code for guess in [*"0123456789", password]
    ]
    assert tries == [200] * 9 + [429] * 2
    assert Client(REMOTE_ADDR="127.0.0.2").post(page, {"username": "ada", "password": password}).status_code == 302
