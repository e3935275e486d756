import time
from html import unescape

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.test import Client

from assessments.models import Cohort
from coaching.accounts import invitations, privacy, roles, staffing, tokens
from coaching.accounts.roster import Entry
from coaching.accounts.sso.models import Provider, SignInPolicy, SignOn
from coaching.core.models import Team
from coaching.core.teams import team_of
from tests.coaching.personal_data import tables_holding
from tests.coaching.sso.staged import SECRET, signing_key
from tests.course import form_in


def is_refused(client, words):
    assert (client.last.status_code, get_user(client).is_authenticated) == (403, False)
    return words in unescape(client.last.text)


def roles_of(client):
    user = get_user(client)
    return sorted(user.groups.values_list("name", flat=True)), user.is_staff


def test_a_person_is_their_subject_whatever_becomes_of_their_address(idp):
    client = idp.sign_in(query="?next=/learn/team/")
    ada = get_user(client)
    assert (client.last.url, ada.username, ada.first_name, roles_of(client)) == (
        "/learn/team/",
        "ada@example.org",
        "Ada L",
        (["learner"], False),
    )
    assert (idp.posted["client_secret"], bool(idp.posted["code_verifier"])) == (SECRET, True)
    renamed = idp.sign_in(email="lovelace@example.org", query="?next=https://elsewhere.test/")
    assert (get_user(renamed), get_user(renamed).email, renamed.last.url) == (ada, "lovelace@example.org", "/")
    assert get_user(idp.sign_in(sub="s-2")) != ada
    assert is_refused(idp.sign_in(sub="s-3", email="lovelace@example.org"), "belongs to someone else")
    User.objects.filter(pk=ada.pk).update(is_active=False)
    assert is_refused(idp.sign_in(), "has been closed")
    assert get_user(idp.sign_in(sub="s-3", email="lovelace@example.org")).pk not in (None, ada.pk)


@pytest.mark.parametrize(
    ("claims", "words"),
    [
        ({"email_verified": False}, "has been verified"),
        ({"email_verified": "false"}, "has been verified"),
        ({"email_verified": None}, "has been verified"),
        (
            {"email_verified": None, "details": {"sub": "s-1", "email": "x@example.org", "email_verified": True}},
            "verified",
        ),
        ({"email": "ada@example.org.test"}, "not trusted here"),
        ({"email": "\u212aim@example.org"}, "did not send your e-mail"),
        ({"email": None}, "did not send your e-mail"),
    ],
)
def test_an_unproven_address_opens_no_account(idp, claims, words):
    for name in ("ada", "kim"):
        roles.enrol(name, ["trainer"], f"{name}@example.org")
    assert is_refused(idp.sign_in(**claims), words)
    assert (User.objects.count(), SignOn.objects.count()) == (2, 0)


def test_a_proven_address_links_one_persons_account(idp):
    ada = roles.enrol("ada", ["reviewer"], "ADA@example.org")
    roles.enrol("portal", ["integration"], "ada@example.org")
    SignInPolicy.objects.create(emergency_account=User.objects.create_superuser("root", "ada@example.org"))
    twin = roles.enrol("twin", ["learner"], "ada@example.org")
    assert is_refused(idp.sign_in(), "Several accounts")
    twin.delete()
    client = idp.sign_in(email_verified=None, xms_edov=True)
    assert (get_user(client), roles_of(client)) == (ada, (["reviewer"], True))
    Provider.objects.update(trusts_addresses=True, creates_accounts=False)
    assert is_refused(idp.sign_in(sub="s-2", email="bo@example.org", email_verified=None), "no account here")
    assert is_refused(idp.sign_in(sub="s-2", email="bo@example.org", xms_edov=False), "not managed by")


def test_a_bad_token_lets_no_one_in(idp):
    now = int(time.time())
    faults = [
        ({"exp": now - 120}, "has expired"),
        ({"iat": now + 600}, "dated in the future"),
        ({"exp": None}, "lacks a claim"),
        ({"aud": "another"}, "another application"),
        ({"aud": ["plumbline", "another"], "azp": "another"}, "another application"),
        ({"iss": "https://other.test"}, "another issuer"),
        ({"nonce": "old"}, "another sign-in"),
        ({"key": signing_key("other.test")}, "does not match"),
        ({"key": "", "algorithm": "none"}, "not signed"),
        ({"key": SECRET * 2, "algorithm": "HS256"}, "not signed"),
        ({"details": {"sub": "s-2"}}, "another person"),
        ({"sub": "s" * 300}, "usable identifier"),
    ]
    assert [words for claims, words in faults if not is_refused(idp.sign_in(**claims), words)] == []
    assert User.objects.count() == 0
    assert get_user(idp.sign_in(iat=now + 20)).is_authenticated


def test_an_answer_works_once_and_only_in_the_browser_that_asked(idp):
    client, other = Client(), Client()
    back = idp.answer(client)
    other.last = other.get(back)
    assert (is_refused(other, "another browser"), client.get(back).status_code) == (True, 302)
    client.post("/learn/sign-out/")
    client.last = client.get(back)
    assert is_refused(client, "used already")
    client.last = client.get(idp.answer(client).replace("code=c", "error=access_denied&error_description=<b>No</b>"))
    assert (is_refused(client, "access_denied: <b>No</b>"), "<b>No" in client.last.text) == (True, False)


def test_roles_groups_and_team_follow_the_rules_and_go_no_further(idp):
    desk, own = Cohort.objects.create(name="Desk"), Cohort.objects.create(name="Own")
    north, south = Team.objects.create(name="North"), Team.objects.create(name="South")
    rules = idp.provider.rules
    rules.create(value="Staff", cohort=desk)
    rules.create(value="north", role="trainer", team=north)
    rules.create(value="south", role="reviewer", team=south)
    ada = get_user(idp.sign_in(groups=["trainer", "superuser", "Own"], is_superuser=True))
    assert (ada.is_staff, ada.is_superuser, ada.cohorts.count()) == (False, False, 0)
    own.members.add(ada)
    password, token = roles.new_password(ada), tokens.issue(ada)
    client = idp.sign_in(groups=["staff", "north", "south"])
    assert (roles_of(client), team_of(get_user(client)), ada.cohorts.count()) == (
        (["learner", "trainer"], True),
        north,
        2,
    )
    assert not Client().login(username=ada.username, password=password, request=client.last.wsgi_request)
    assert Client().get("/api/v1/documents/", HTTP_AUTHORIZATION=f"Bearer {token}").status_code == 401
    assert roles_of(idp.sign_in(_claim_names={"groups": "src1"})) == (["learner"], False)
    assert ada.cohorts.count() == 2
    assert roles_of(idp.sign_in(groups="south")) == (["learner", "reviewer"], True)
    assert [each.name for each in ada.cohorts.all()] == ["Own"]
    rules.all().delete()
    assert roles_of(idp.sign_in(groups="south")) == (["learner"], False)
    Provider.objects.update(group_claims="groups, realm_access.roles")
    rules.create(value="audit", role="auditor")
    client = idp.sign_in(realm_access={"roles": ["audit"]})
    assert (roles_of(client), team_of(get_user(client))) == ((["auditor", "learner"], True), None)


def save(admin_client, page, **changes):
    shown = admin_client.get(page)
    form = shown.context["form"]
    sent = {field.name: field.value() or "" for field in form if field.value() is not False}
    sent = {name: value for name, value in (sent | changes).items() if value is not False}
    return unescape(admin_client.post(page, sent | {"page_digest": shown.context["page_digest"]}, follow=True).text)


def test_an_operator_is_told_what_is_wrong_and_cannot_lock_everyone_out(idp, admin_client, admin_user, settings):
    page = f"/admin/plumbline_coaching/provider/{idp.provider.pk}/change/"
    idp.pages["/common/.well-known/openid-configuration"] = (200, {"issuer": f"{idp.url}/{{tenantid}}"})
    idp.pages["/page/.well-known/openid-configuration"] = (200, "<html>")
    idp.pages["/alias/.well-known/openid-configuration"] = (200, idp.configuration)
    faults = {
        "Directory (tenant) ID": {"issuer": f"{idp.url}/common"},
        "answered 404": {"issuer": f"{idp.url}/wrong"},
        "not answer with JSON": {"issuer": f"{idp.url}/page"},
        "calls itself": {"issuer": f"{idp.url}/alias"},
        "begins with https://": {"issuer": "http://idp.test"},
        "whole domains": {"domains": "*.example.org"},
        "try them, before": {"is_required": "on"},
    }
    assert [words for words, changes in faults.items() if words not in save(admin_client, page, **changes)] == []
    back = idp.answer(admin_client, "?trial")
    idp.pages["/token"] = (401, {"error": "invalid_client"})
    assert "The secret may be wrong" in admin_client.get(back, follow=True).text
    tried = admin_client.get(idp.answer(admin_client, "?trial"), follow=True).text
    assert "get the new account ada@example.org" in tried
    assert (get_user(admin_client), User.objects.count(), SignOn.objects.count()) == (admin_user, 1, 0)
    assert "Name an emergency account" in save(admin_client, page, is_required="on")
    listing = "/admin/plumbline_coaching/provider/"
    admin_client.post(listing, form_in(admin_client.get(listing)) | {"emergency_account": admin_user.pk})
    assert "try them, before" in save(admin_client, page, is_required="on", domains="example.com")
    assert "Corp was saved" in save(admin_client, page, is_required="on")
    refused = admin_client.post(listing, form_in(admin_client.get(listing)) | {"emergency_account": ""}, follow=True)
    assert "there must be an emergency account" in refused.text
    assert ("a-new-secret" in save(admin_client, page, secret="a-new-secret"), tables_holding("a-new-secret")) == (
        False,
        set(),
    )
    settings.SECRET_KEY = "another"
    assert "stored under another PLUMBLINE_SECRET_KEY" in Client().get("/sso/corp/").text


def test_only_an_operator_tries_a_provider_that_is_not_offered(idp, trainer):
    Provider.objects.update(is_offered=False)
    assert "Corp" not in Client().get("/learn/sign-in/").text
    assert [Client().get("/sso/corp/").status_code, trainer.get("/sso/corp/?trial").status_code] == [404, 403]


def test_a_link_is_exported_and_erased(idp):
    ada = get_user(idp.sign_in(sub="zebedee"))
    assert privacy.export(ada)["sign_ons"][0]["subject"] == "zebedee"
    privacy.erase(ada)
    assert tables_holding("zebedee") == set()


def test_a_rule_does_not_move_a_role_that_was_given_by_hand(idp):
    north, south = Team.objects.create(name="North"), Team.objects.create(name="South")
    staffing.limit(roles.enrol("ada", ["reviewer"], "ada@example.org"), south)
    idp.provider.rules.create(value="north", role="trainer", team=north)
    client = idp.sign_in(groups=["north"])
    assert (roles_of(client), team_of(get_user(client))) == ((["reviewer"], True), south)


def test_the_first_sign_in_ends_a_password_that_an_invitation_set(idp):
    (ada,) = invitations.invite([Entry("ada@example.org", "Ada", ())]).new
    roles.new_password(ada)
    assert not get_user(idp.sign_in()).has_usable_password()
    idp.sign_in(email="ada.new@example.org")
    assert invitations.invite([Entry("ada@example.org", "Another Ada", ())]).new


def test_a_provider_that_is_turned_off_during_a_sign_in_lets_nobody_in(idp):
    callback = idp.answer(client := Client())
    idp.provider.is_offered = False
    idp.provider.save()
    client.last = client.get(callback)
    assert is_refused(client, "has been turned off")
