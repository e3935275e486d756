"""A platform that says whatever a test needs, right or wrong. tests/browser launches from Open edX's."""

import json
import threading
import time
from html import unescape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
import lxml.html
from django.apps import apps
from django.db.migrations.loader import MigrationLoader
from django.test import Client
from rest_framework.test import APIClient

from coaching.core.background import receiver_queues
from coaching.core.models import Delivery
from coaching.integrations.lms.lti import sending
from coaching.integrations.lms.lti.messages import CLAIM, SCORE_SCOPE
from coaching.integrations.lms.models import Link
from tests.coaching.sso.staged import query_of, signing_key

ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership#"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(*self.server.pages.get(self.path, (404, {})))

    def answer(self, status, body, *following):
        self.send_response(status)
        for path in following:
            self.send_header("link", f'<{self.server.url}{path}>; rel="next"')
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def do_POST(self):
        sent = self.rfile.read(int(self.headers["content-length"])).decode()
        self.server.posted.append((self.path, sent))
        self.answer(*self.server.take(self.path, sent))

    def log_message(self, *arguments):
        pass


class Lms(ThreadingHTTPServer):
    SCORES = "/item/scores?type=1"
    # What every launch of this product says.
    CLAIMS = {}

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.key, self.posted = f"http://127.0.0.1:{self.server_port}", signing_key("idp.test"), []
        public = jwt.algorithms.RSAAlgorithm.to_jwk(self.key.public_key(), as_dict=True)
        self.pages = {
            "/keys": (200, {"keys": [public]}),
            "/token": (200, {"access_token": "access", "expires_in": 3600}),
            self.SCORES: (200, {}),
        }
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def take(self, path, sent):
        return self.pages.get(path, (404, {}))

    def form(self, key=None, more=(), **given):
        """Begins a launch, and gives what the platform has the browser post. Claims are named without their prefix."""
        asked, now = query_of(Client().post("/lms/lti/login/", {"iss": self.url, "login_hint": "x"})), int(time.time())
        plain = {"iss": self.url, "aud": "tool", "iat": now, "exp": now + 60, "nonce": asked["nonce"]}
        plain |= {"sub": "s-1", "name": "Zebedee Z", "email": "zebedee@example.org"}
        usual = {"message_type": "LtiResourceLinkRequest", "version": "1.3.0", "deployment_id": "1"}
        usual |= {"roles": [f"{ROLE}Learner"], "resource_link": {"id": 7}, "context": {"id": "c", "title": "Course"}}
        sent = plain | usual | self.CLAIMS | {"custom": {"assessment": "library"}} | given
        claims = {(name if name in plain else CLAIM + name): each for name, each in sent.items() if each is not None}
        grading = {"scope": [SCORE_SCOPE], "lineitem": f"{self.url}/item?type=1"}
        claims |= {"https://purl.imsglobal.org/spec/lti-ags/claim/endpoint": grading, **dict(more)}
        return {"state": asked["state"], "id_token": jwt.encode(claims, key or self.key, "RS256")}

    def launch(self, **given):
        return Client().post("/lms/lti/launch/", self.form(**given))

    def learner(self, **given):
        response = self.launch(**given)
        assert response.status_code == 303, response.text
        return holding(response.url.partition("#")[2])

    def send(self):
        """Tries all that waits, and gives the scores that were posted."""
        self.posted.clear()
        Delivery.objects.waiting().update(held_until=None)
        receiver_queues.send_due(self.platform.receiver_queue, sending.sender_for)
        return [json.loads(body) for path, body in self.posted if path == self.SCORES]

    def grades(self):
        return [(each["gradingProgress"], each.get("scoreGiven")) for each in self.send()]


def holding(token):
    client = APIClient(HTTP_AUTHORIZATION=f"Bearer {token}")
    client.default_format = "json"
    return client


def rule(reviewer, *verdicts):
    case = reviewer.post("/api/v1/reviews/next/").json()["id"]
    for action, verdict in zip(("resolve", "revise"), verdicts, strict=False):
        assert reviewer.post(f"/api/v1/reviews/{case}/{action}/", {"verdict": verdict}).status_code == 200
        yield


def shown_to(trainer):
    return unescape(trainer.get(f"/admin/plumbline_coaching/link/{Link.objects.get().pk}/change/").text)


def invitation_form(operator, platform):
    """The address and the values that a browser sends for “Make a link”."""
    path = f"/admin/plumbline_coaching/platform/{platform.pk}/change/"
    (form,) = lxml.html.fromstring(operator.get(path).text).xpath("//form[.//button[@name='invite']]")
    return path, dict(form.form_values()) | {"invite": ""}


def invitation_in(response):
    return "".join(lxml.html.fromstring(response.text).xpath("//*[@id='invitation']/text()"))


def migrate_data():
    """Fills in what rows of 0.4.0 lack, as upgrading does."""
    (migration,) = (each for (_, name), each in MigrationLoader(None).disk_migrations.items() if "gradebooks" in name)
    migration.operations[-1].code(apps, None)
