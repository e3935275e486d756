"""An operator connects real providers, and people sign in through them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.operating import PASSWORD, follow, press, sign_in
from tests.counterparts import providers
from tests.counterparts.receiver import Receiver
from tests.end_to_end.service import eventually


@pytest.fixture
def add_provider(operator):
    def add(name, protocol):
        follow(operator, "Sign-in")
        operator.get_by_label("Name", exact=True).fill(name)
        operator.get_by_label("Protocol").select_option(label=protocol)
        press(operator, "Add")
        operator.get_by_label("Domains that").fill("corp.example")
        added.append(operator.url)
        return operator.locator(".pl-copyable").all_inner_texts()

    added = []
    yield add
    for url in added:
        operator.goto(url)
        press(operator, "Delete this provider")
        expect(operator.get_by_text("no password or other provider")).to_be_visible()
        press(operator, "Delete the provider")
        expect(operator.get_by_text("was deleted")).to_be_visible()


def sign_in_at_oidc(page, name):
    page.get_by_placeholder("Enter any login").fill(name)
    page.get_by_placeholder("and password").fill("any")
    press(page, "Sign-in")
    press(page, "Continue")


def test_through_openid_connect(operator, add_provider, open_page, tmp_path):
    callback, _ = add_provider("Corp ID", "OpenID Connect")
    client = {"client_id": "plumbline", "client_secret": "the right secret", "redirect_uris": [callback]}
    tess = {"email": "tess@corp.example", "email_verified": True, "name": "Tess T", "groups": ["L&D"]}
    with providers.oidc_provider(
        tmp_path, client, {"tess": tess, "guest": tess | {"email": "x@other.example"}}
    ) as issuer:
        for label, text in (("Issuer", issuer), ("Client ID", "plumbline"), ("Client secret", "a wrong one")):
            operator.get_by_label(label).fill(text)
        press(operator, "Save")
        operator.get_by_label("Group, as").fill("L&D")
        operator.get_by_label("Role", exact=True).select_option("trainer")
        press(operator, "Add the rule")
        follow(operator, "Try it")
        sign_in_at_oidc(operator, "tess")
        expect(operator.get_by_role("alert")).to_contain_text("The secret may be wrong")
        operator.get_by_label("Client secret").fill(client["client_secret"])
        operator.get_by_label("Offer it").check()
        press(operator, "Save")
        follow(operator, "Try it")
        expect(operator.get_by_text("learner, trainer")).to_be_visible()
        look(operator, "provider")

        page, guest = open_page(), open_page()
        page.goto("/admin/plumbline_assessments/assessment/")
        look(page, "sign-on")
        follow(page, "Sign in with Corp ID")
        sign_in_at_oidc(page, "tess")
        expect(page.get_by_role("link", name="Working at the hire desk")).to_be_visible()
        guest.goto("/sso/corp-id/")
        sign_in_at_oidc(guest, "guest")
        expect(guest.get_by_text("not trusted here for addresses at other.example")).to_be_visible()


def test_through_saml(operator, add_provider, open_page, tmp_path):
    entity_id, reply_url, _ = add_provider("Corp SAML", "SAML 2")
    people = {"sam": {"mail": ["sam@corp.example"], "givenName": ["Sam"], "sn": ["Łęcki"]}}
    with providers.saml_provider(tmp_path, entity_id, reply_url, people) as metadata:
        operator.get_by_label("Address of its metadata").fill(metadata)
        for label in ("Take its addresses", "Offer it"):
            operator.get_by_label(label).check()
        press(operator, "Save")
        page = open_page()
        page.goto("/")
        follow(page, "Sign in with Corp SAML")
        page.locator("#username").fill("sam")
        page.locator("#password").fill("secret")
        page.keyboard.press("Enter")
        expect(page.get_by_text("Sam Łęcki")).to_be_visible()
        press(page, "Sign out")
        page.wait_for_url("**/sign-in/*")
        # As from a tile on the provider's own page.
        page.goto(metadata.replace("metadata", "sso"), wait_until="commit")
        expect(page.get_by_text("Sam Łęcki")).to_be_visible()


def test_the_pages_for_webhooks_the_directory_and_teams(operator):
    with Receiver() as receiver:
        follow(operator, "Webhooks")
        operator.get_by_label("Address").fill(receiver.start().url)
        press(operator, "Add")
        secret = operator.locator("#secret").inner_text()
        follow(operator, "I have copied it")
        press(operator, "Send a test")
        # Chromium refuses a reload while it is still changing pages.
        expect(operator.get_by_text("A test is on its way")).to_be_visible()
        operator.wait_for_load_state()
        eventually(lambda: (operator.reload(), operator.locator(".pl-sent").count())[1])
        operator.get_by_text("webhook.test").first.click()
        expect(operator.get_by_text("Thanks")).to_be_visible()
        look(operator, "webhook")
        assert receiver.verified(secret)[0]["type"] == "webhook.test"
        press(operator, "Delete")
    follow(operator, "Directory")
    press(operator, "Make a token")
    headers = {"Authorization": f"Bearer {operator.locator('#token').inner_text()}"}
    assert operator.request.get("/scim/v2/Users", headers=headers).json()["totalResults"] == 0
    look(operator, "directory")
    follow(operator, "Teams")
    operator.get_by_label("Name").fill("Workshop")
    press(operator, "Add the team")
    operator.get_by_label("Working at the hire desk").check()
    press(operator, "Save")
    expect(operator.get_by_role("alert")).to_contain_text("rests on the document")
    look(operator, "team")


def test_a_passkey_as_the_second_factor(open_page, service):
    page, start = open_page(), f"http://localhost:{service.port}/"
    devtools = page.context.new_cdp_session(page)
    devtools.send("WebAuthn.enable")
    device = {"protocol": "ctap2", "transport": "internal", "hasUserVerification": True, "isUserVerified": True}
    devtools.send("WebAuthn.addVirtualAuthenticator", {"options": device})
    page.goto(start)
    sign_in(page, "operator", PASSWORD)
    follow(page, "Second factor")
    look(page, "second-factor")
    follow(page, "Add")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile("add/$"))
    press(page, "Add")
    expect(page.get_by_role("heading", name="Recovery Codes")).to_be_visible()
    page.context.clear_cookies()
    page.goto(start)
    sign_in(page, "operator", PASSWORD)
    look(page, "second-factor-asked")
    press(page, "Use a security key")
    expect(page.get_by_role("link", name="Webhooks")).to_be_visible()
