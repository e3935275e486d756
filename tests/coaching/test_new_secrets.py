"""Reloading a page sends its form again. That makes no second secret."""

from ipaddress import ip_network

import lxml.html
import pytest

from coaching.accounts.models import Token
from coaching.core.database.sealed import seal, unseal
from coaching.integrations.webhooks.models import Endpoint
from tests.course import form_in

WEBHOOKS, DIRECTORY = "/admin/plumbline_coaching/endpoint/", "/admin/plumbline_coaching/directoryuser/"


def shown_in(response, id):
    return "".join(lxml.html.fromstring(response.text).xpath(f"//*[@id='{id}']/text()"))


def press_and_reload(client, page, id, **fields):
    """Gives the secret that was shown, having checked that the second time shows none, and says why."""
    sent = form_in(client.get(page)) | fields
    first, second = (client.post(page, sent, follow=True) for _ in range(2))
    assert (bool(shown_in(first, id)), shown_in(second, id)) == (True, "")
    assert "Nothing was changed" in second.text
    return shown_in(first, id)


@pytest.fixture
def add_webhook(admin_client, settings):
    settings.WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    return lambda: press_and_reload(admin_client, WEBHOOKS, "secret", url="http://127.0.0.1/hooks")


def test_reloading_a_new_webhooks_secret_adds_no_second_webhook(add_webhook):
    assert add_webhook() == unseal(Endpoint.objects.get().sealed_secret)
    add_webhook()
    assert Endpoint.objects.count() == 2


def test_reloading_a_replaced_secret_keeps_the_one_that_was_copied(admin_client):
    Endpoint.objects.create(url="https://hooks.test/", events=[], sealed_secret=seal("earlier"))
    page = f"{WEBHOOKS}{Endpoint.objects.get().pk}/change/"
    [form] = lxml.html.fromstring(admin_client.get(page).text).xpath("//form[.//*[@name='secret']]")
    sent = dict(form.form_values()) | {"secret": ""}
    first, second = (admin_client.post(page, sent) for _ in range(2))
    assert (shown_in(first, "secret"), shown_in(second, "secret")) == (unseal(Endpoint.objects.get().sealed_secret), "")


def test_reloading_the_directorys_token_makes_no_second_token(admin_client):
    token = press_and_reload(admin_client, DIRECTORY, "token", issue="")
    assert Token.objects.count() == 1
    assert admin_client.get("/scim/v2/Users", headers={"Authorization": f"Bearer {token}"}).status_code == 200
    press_and_reload(admin_client, DIRECTORY, "token", issue="")
    assert Token.objects.count() == 2


def test_a_form_that_does_not_say_what_its_page_showed_makes_no_secret(admin_client, settings):
    settings.WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    hook = {"url": "http://127.0.0.1/hooks", "events": "case.opened"}
    for page, sent in ((DIRECTORY, {"issue": ""}), (WEBHOOKS, hook)):
        assert "Nothing was changed" in admin_client.post(page, sent, follow=True).text
    assert (Token.objects.count(), Endpoint.objects.count()) == (0, 0)
