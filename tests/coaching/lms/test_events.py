"""Other systems learn the LMS's id for a learner, whose name in Plumbline means nothing to them."""

import json

import jsonschema
import pytest

from coaching.integrations.lms.models import Link, RecordStore
from coaching.integrations.webhooks import events
from coaching.integrations.webhooks.models import Endpoint, Message
from tests.coaching.lms.staged import holding
from tests.coaching.programmes.campaign import complete
from tests.course import sit


@pytest.fixture
def told(db):
    Endpoint.objects.create(url="https://hr.test/hooks", events=list(events.EVENTS))
    RecordStore.objects.create(url="https://store.test/xapi")
    return lambda kind: [json.loads(each.body) for each in Message.objects.filter(delivery__kind=kind).order_by("pk")]


def test_each_event_and_statement_about_a_learner_has_the_lms_id(lms, campaign, told, trainer):
    complete(lms.learner(sub="u-17", custom={"programme": "desk"}))
    ids = [{"via": "lti", "lms": lms.url, "id": "u-17"}]
    sent = {each["type"]: each["data"].get("lms_ids") for each in told("webhook")}
    assert sent == dict.fromkeys(["attempt.finished", "programme.completed", "certificate.issued"], ids)
    extensions = [each.get("context", {}).get("extensions") for each in told("statement")]
    assert extensions == [{"urn:plumbline:xapi:lms-ids": ids}] * 3
    schema = trainer.get("/api/v1/schema/", {"format": "json"}).json()
    shape = schema["components"]["schemas"]["AttemptEvent"]["properties"]["lms_ids"]
    jsonschema.validate(ids, shape | {"components": schema["components"]})


def test_a_package_gives_the_id_that_its_lms_gave_and_anyone_else_has_none(library, told, campaign, trainer, client):
    form = {"target": "assessment:library", "name": "Academy", "origins": "lms.test, cdn.test"}
    trainer.post("/admin/plumbline_coaching/link/", form, "multipart")
    path, site = f"{Link.objects.get().path}launch/", {"Origin": "https://cdn.test"}
    sit(holding(client.post(path, {"learner": "E-42"}, headers=site).json()["token"]), "21 days", "3")
    ada = campaign.person("ada", groups=["Others"])
    ada.user.sign_ons.create(issuer="https://idp.test", subject="no LMS")
    sit(ada, "21 days", "3")
    ids = [each["data"].get("lms_ids") for each in told("webhook")]
    assert ids == [[{"via": "package", "lms": "https://lms.test", "id": "E-42"}], []]
    assert "extensions" not in told("statement")[-1]["context"]


def test_polling_for_changed_attempts_gives_the_lms_id(lms, integration):
    sit(lms.learner(sub="u-17"), "21 days", "12")
    (changed,) = integration.get("/api/v1/attempts/", {"updated_since": "2000-01-01T00:00:00Z"}).json()["results"]
    assert changed.get("lms_ids") == [{"via": "lti", "lms": lms.url, "id": "u-17"}]
