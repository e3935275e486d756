from html import unescape

import pytest
from django.contrib.auth import get_user
from django.test import Client
from lxml import etree
from onelogin.saml2.utils import OneLogin_Saml2_Utils as Saml

from coaching.accounts.sso import providers, saml
from coaching.accounts.sso.models import Provider, SignOn
from coaching.core.errors import Invalid
from tests.coaching.sso.staged import post_saml, query_of, saml_answer, saml_metadata, saml_request_id
from tests.coaching.sso.test_oidc import save

ENTRA = "http://schemas.microsoft.com"


@pytest.fixture
def provider():
    connection = {"issuer": "urn:idp", "metadata": saml.read_metadata(saml_metadata()), "trusts_addresses": True}
    return Provider.objects.create(
        slug="corp", name="Corp", kind="saml", domains=["example.org"], is_offered=True, **connection
    )


def sign_in(edit=str, service="http://testserver", **given):
    client = Client()
    response = post_saml(client, edit(saml_answer(service, saml_request_id(client), **given)))
    return get_user(client), unescape(response.text)


def test_entras_attributes_are_read_behind_a_proxy_that_ends_tls(provider, settings):
    settings.URL = "https://testserver"
    provider.rules.create(value="1f0c", role="trainer")
    attributes = {
        f"{ENTRA}/identity/claims/objectidentifier": ["object-1"],
        f"{ENTRA}/identity/claims/displayname": ["Łucja <b>"],
        f"{ENTRA}/ws/2008/06/identity/claims/groups": ["aaaa", "1F0C"],
        "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/emailaddress": ["lucja@example.org"],
    }
    user, _ = sign_in(service="https://testserver", attributes=attributes)
    assert (user.email, user.first_name, user.is_staff) == ("lucja@example.org", "Łucja <b>", True)
    assert SignOn.objects.get().subject == "object-1"


def test_a_bad_assertion_lets_no_one_in(provider):
    faults = [
        ({"minutes": -10}, "has expired"),
        ({"minutes": 30}, "dated in the future"),
        ({"signer": None}, "not signed"),
        ({"signer": "other.test"}, "does not match"),
        ({"edit": lambda xml: xml.replace("ada@", "boss@")}, "does not match"),
        ({"issuer": "urn:other"}, "another issuer"),
        ({"audience": "urn:another"}, "another application"),
        ({"audience": ""}, "does not name the application"),
        ({"destination": "https://other.test/acs/"}, "another address"),
        ({"recipient": "https://other.test/?http://testserver/sso/corp/acs/"}, "not made for this sign-in"),
        ({"confirms": "an-earlier-request"}, "another sign-in"),
        ({"confirms": None}, "not made for this sign-in"),
        ({"format": "transient"}, "persistent NameID"),
        ({"status": "Responder"}, "did not sign you in"),
        ({"edit": lambda xml: xml[:-20]}, "can't be read"),
        ({"edit": lambda xml: '<!DOCTYPE a [<!ENTITY b "c">]>' + xml}, "can't be read"),
    ]
    outcomes = [(words, *sign_in(**given)) for given, words in faults]
    assert [words for words, user, page in outcomes if user.is_authenticated or words not in page] == []
    assert sign_in()[0].is_authenticated


def test_an_answer_cannot_be_replayed_and_an_unasked_one_only_starts_a_sign_in(provider):
    client, other = Client(), Client()
    answer = saml_answer("http://testserver", saml_request_id(client))
    assert [post_saml(each, answer).status_code for each in (other, client, client)] == [403, 302, 403]
    unasked = saml_answer("http://testserver", None)
    assert (post_saml(other, unasked).url, post_saml(other, unasked).status_code) == ("/sso/corp/", 403)
    assert not get_user(other).is_authenticated


def test_a_new_certificate_is_picked_up_and_a_fault_keeps_the_old(provider, monkeypatch):
    Provider.objects.update(metadata_url="https://idp.test/metadata")
    for published, signer in (("<html>Down for repairs", "idp.test"), (saml_metadata("other.test"), "other.test")):
        monkeypatch.setattr(saml, "fetch_metadata", lambda url, xml=published: saml.read_metadata(xml))
        providers.refresh_metadata()
        assert sign_in(signer=signer)[0].is_authenticated
    assert not sign_in()[0].is_authenticated


def test_metadata_that_cannot_be_used_is_refused_with_its_cause(provider):
    faults = {
        "not XML": "https://idp.test/metadata",
        "no identity provider": Client().get("/sso/corp/metadata/").text,
        "HTTP-Redirect": saml_metadata().replace("HTTP-Redirect", "HTTP-POST"),
        "no certificate": saml_metadata().replace("X509Certificate", "X509SKI"),
    }
    for words, xml in faults.items():
        with pytest.raises(Invalid, match=words):
            saml.read_metadata(xml)
    assert saml.read_metadata("\ufeff\r\n" + saml_metadata().replace("\n", "\r\n")) == provider.metadata


def names_given(admin_client, provider):
    """What we call ourselves on the provider's page, in our metadata and in a request."""
    page = admin_client.get(f"/admin/plumbline_coaching/provider/{provider.pk}/change/")
    shown = next(iter(page.context["to_register"]))[1]
    request = Saml.decode_base64_and_inflate(query_of(Client().get("/sso/corp/"))["SAMLRequest"])
    return {
        shown,
        etree.fromstring(Client().get(shown).content).get("entityID"),
        etree.fromstring(request).findtext("{*}Issuer"),
    }


def test_our_entity_id_does_not_end_in_the_slash_that_entra_refuses(provider, admin_client):
    assert names_given(admin_client, provider) == {"http://testserver/sso/corp/metadata"}
    accepted = [sign_in(audience=f"http://testserver/sso/corp/metadata{end}")[0] for end in ("", "/", "/more")]
    assert [each.is_authenticated for each in accepted] == [True, True, False]


def test_a_provider_that_knows_us_with_the_slash_keeps_it_until_an_operator_drops_it(provider, admin_client):
    Provider.objects.update(has_slash=True)
    page = f"/admin/plumbline_coaching/provider/{provider.pk}/change/"
    assert "was saved" in save(admin_client, page, name="Corp SAML")
    assert names_given(admin_client, provider) == {"http://testserver/sso/corp/metadata/"}
    assert sign_in(audience="http://testserver/sso/corp/metadata/")[0].is_authenticated
    save(admin_client, page, has_slash=False)
    assert names_given(admin_client, provider) == {"http://testserver/sso/corp/metadata"}
