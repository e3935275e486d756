"""Providers that say whatever a test needs, right or wrong. tests/browser signs in through real ones."""

import base64
import json
import threading
import time
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit
from xml.sax.saxutils import escape

import jwt
from django.test import Client
from lxml import etree
from onelogin.saml2.utils import OneLogin_Saml2_Utils as Saml

from tests.counterparts.keys import key_and_certificate

SECRET = "the client's own secret"
ADA = {"sub": "s-1", "email": "Ada@example.org", "email_verified": True, "name": "Ada L"}


def query_of(response):
    return dict(parse_qsl(urlsplit(response.url).query))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, body = self.server.pages.get(self.path, (404, {}))
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def do_POST(self):
        self.server.posted = dict(parse_qsl(self.rfile.read(int(self.headers["content-length"])).decode()))
        self.do_GET()

    def log_message(self, *arguments):
        pass


class Oidc(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.key = f"http://127.0.0.1:{self.server_port}", signing_key("idp.test")
        paths = {
            "authorization_endpoint": "auth",
            "token_endpoint": "token",
            "jwks_uri": "keys",
            "userinfo_endpoint": "me",
        }
        self.configuration = {"issuer": self.url} | {name: f"{self.url}/{path}" for name, path in paths.items()}
        public = jwt.algorithms.RSAAlgorithm.to_jwk(self.key.public_key(), as_dict=True) | {"kid": "one"}
        self.pages = {
            "/.well-known/openid-configuration": (200, self.configuration),
            "/keys": (200, {"keys": [public]}),
        }
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def answer(self, client, query="", key=None, algorithm="RS256", details=None, **claims):
        """Begins a sign-in, and gives the address that the provider sends the browser back to."""
        asked, now = query_of(client.get(f"/sso/corp/{query}")), int(time.time())
        usual = {"iss": self.url, "aud": "plumbline", "iat": now, "exp": now + 300, "nonce": asked["nonce"]}
        sent = {name: value for name, value in (usual | ADA | claims).items() if value is not None}
        token = jwt.encode(sent, self.key if key is None else key or None, algorithm, {"kid": "one"})
        self.pages["/token"] = (200, {"access_token": "access", "id_token": token})
        self.pages["/me"] = (200, details or {"sub": sent.get("sub")})
        return f"/sso/corp/callback/?code=c&state={asked['state']}"

    def sign_in(self, client=None, **given):
        client = client or Client()
        client.last = client.get(self.answer(client, **given))
        return client


_keys = {}


def signing_key(host):
    # Loading a key checks it, which is slow.
    return _keys.get(host) or _keys.setdefault(
        host, jwt.get_algorithm_by_name("RS256").prepare_key(key_and_certificate(host)[0])
    )


def saml_metadata(host="idp.test"):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<EntityDescriptor xmlns="urn:oasis:names:tc:SAML:2.0:metadata" entityID="urn:idp">
<IDPSSODescriptor protocolSupportEnumeration="urn:oasis:names:tc:SAML:2.0:protocol"><KeyDescriptor use="signing">
<KeyInfo xmlns="http://www.w3.org/2000/09/xmldsig#"><X509Data><X509Certificate>
{Saml.format_cert(key_and_certificate(host)[1], heads=False)}</X509Certificate></X509Data></KeyInfo></KeyDescriptor>
<SingleSignOnService Binding="urn:oasis:names:tc:SAML:2.0:bindings:HTTP-Redirect" Location="https://idp.test/sso"/>
</IDPSSODescriptor></EntityDescriptor>"""


def saml_request_id(client):
    request = Saml.decode_base64_and_inflate(query_of(client.get("/sso/corp/"))["SAMLRequest"])
    return etree.fromstring(request).get("ID")


def saml_answer(service, request_id, signer="idp.test", minutes=5, attributes=None, **changed):
    """A response whose assertion alone is signed, as Entra's is."""
    now, names = datetime.now(UTC), "urn:oasis:names:tc:SAML:2.0"
    at, until = (f"{now + timedelta(minutes=each):%Y-%m-%dT%H:%M:%SZ}" for each in (minutes - 5, minutes))
    reply = f"{service}/sso/corp/acs/"
    usual = {"issuer": "urn:idp", "audience": f"{service}/sso/corp/metadata/", "recipient": reply, "destination": reply}
    say = usual | {"format": "persistent", "confirms": request_id, "status": "Success"} | changed
    confirms, responds = (f'InResponseTo="{each}"' if each else "" for each in (say["confirms"], request_id))
    audience = say["audience"] and f"<AudienceRestriction><Audience>{say['audience']}</Audience></AudienceRestriction>"
    statements = "".join(
        f'<Attribute Name="{name}"><AttributeValue>{escape(value)}</AttributeValue></Attribute>'
        for name, values in (attributes or {"mail": ["ada@example.org"]}).items()
        for value in values
    )
    assertion = f"""<Assertion xmlns="{names}:assertion" ID="_a" Version="2.0" IssueInstant="{at}">
<Issuer>{say["issuer"]}</Issuer><Subject><NameID Format="{names}:nameid-format:{say["format"]}">s-1</NameID>
<SubjectConfirmation Method="{names}:cm:bearer">
<SubjectConfirmationData {confirms} NotOnOrAfter="{until}" Recipient="{say["recipient"]}"/></SubjectConfirmation>
</Subject><Conditions NotBefore="{at}" NotOnOrAfter="{until}">{audience}</Conditions>
<AuthnStatement AuthnInstant="{at}"><AuthnContext>
<AuthnContextClassRef>{names}:ac:classes:Password</AuthnContextClassRef>
</AuthnContext></AuthnStatement><AttributeStatement>{statements}</AttributeStatement></Assertion>"""
    signed = Saml.add_sign(assertion, *key_and_certificate(signer)).decode() if signer else assertion
    return f"""<p:Response xmlns:p="{names}:protocol" ID="_r" Version="2.0" IssueInstant="{at}" {responds}
Destination="{say["destination"]}"><p:Status><p:StatusCode Value="{names}:status:{say["status"]}"/></p:Status>
{signed}</p:Response>"""


def post_saml(client, answer):
    held = client.post("/sso/corp/acs/", {"SAMLResponse": base64.b64encode(answer.encode()).decode()})
    return client.get(held.url)
