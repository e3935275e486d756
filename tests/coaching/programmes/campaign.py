"""A programme on the library's rules, run over the API."""

import json
from io import BytesIO
from zipfile import ZipFile

import lxml.html
from django.contrib.auth.models import User
from rest_framework.test import APIClient

from coaching.accounts import tokens
from coaching.programmes.models import Programme
from tests.coaching.pages import words_of
from tests.course import sit

AGREED = "I will follow these rules."
STEPS = [{"kind": "read", "slug": "policy", "acknowledgement": AGREED}, {"kind": "pass", "slug": "library"}]


class Campaign:
    def __init__(self, trainer, portal):
        self.trainer, self.portal = trainer, portal
        assert self.define().status_code == 201

    def define(self, slug="desk", **keys):
        body = {"title": slug.capitalize(), "steps": STEPS, "valid_months": 12} | keys
        return self.trainer.put(f"/api/v1/programmes/{slug}/", body)

    def put(self, name, /, **keys):
        return self.portal.put(f"/api/v1/users/{name}/", keys)

    def person(self, name, /, **keys):
        assert self.put(name, **{"email": f"{name}@example.org", "groups": ["Staff"]} | keys).status_code == 201
        client = APIClient()
        client.user, client.default_format = User.objects.get(identity__external_id=name), "json"
        client.credentials(HTTP_AUTHORIZATION=f"Bearer {tokens.issue(client.user)}")
        client.force_login(client.user, "django.contrib.auth.backends.ModelBackend")
        return client

    def act(self, action, slug="desk", **body):
        return self.trainer.post(f"/api/v1/programmes/{slug}/{action}/", body)

    def assign(self, slug="desk", **body):
        due = {} if "due_days" in body else {"due_on": "2027-01-31"}
        response = self.act("assignments", slug, **{"groups": ["Staff"]} | due | body)
        assert response.status_code == 201, response.content

    def page(self, slug="desk"):
        return f"/admin/plumbline_coaching/programme/{Programme.objects.get(slug=slug).pk}/change/"

    def page_about(self, client):
        """The words on a person's page under Compliance."""
        return words_of(self.trainer.get(f"/admin/plumbline_coaching/standing/{client.user.pk}/change/"))

    def pack(self, name):
        """One person's page in the programme's evidence pack: its data, and its words."""
        response = self.trainer.get("/api/v1/evidence/", {"programme": "desk"})
        files = ZipFile(BytesIO(b"".join(response)))
        [page] = [each for each in files.namelist() if each.endswith(f"-{name}.html")]
        words = lxml.html.fromstring(files.read(page).decode()).text_content()
        return json.loads(files.read(page.replace(".html", ".json"))), " ".join(words.split())

    def rows(self, **query):
        response = self.trainer.get("/api/v1/compliance/", {"programme": "desk"} | query)
        assert response.status_code == 200, response.content
        return {row["learner"]: row for row in response.json()["results"]}

    def statuses(self, **query):
        return {name: row["status"] for name, row in self.rows(**query).items()}

    def due(self, **query):
        return {name: row["due_on"] for name, row in self.rows(**query).items()}


def read(client, edition=1, slug="desk", acknowledgement=AGREED):
    body = {"edition": edition, "acknowledgement": acknowledgement}
    return client.post(f"/api/v1/me/programmes/{slug}/readings/policy/", body)


def complete(client, *answers, edition=1):
    assert read(client, edition).status_code == 201
    return sit(client, *answers or ("21 days", "12"))


def training(client):
    return client.get("/api/v1/me/training/").json()


def certificate(client):
    return training(client)["programmes"][0]["certificate"]


def take_update(client, *texts):
    attempt = client.post(f"/api/v1/me/updates/{training(client)['updates'][0]['id']}/attempts/").json()
    assert attempt["progress"]["total"] == 1
    for text in texts:
        attempt = client.post(
            f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": attempt["turn"], "text": text}
        ).json()
    return attempt


def statuses(people):
    return [(certificate(each) or {}).get("status") for each in people]
