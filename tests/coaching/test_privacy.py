import json
import logging
from io import StringIO

from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client

from assessments.attempts import judging
from assessments.insight import tallying
from assessments.models import Attempt, Example
from coaching.core.background.remote import valkey
from coaching.core.config.logs import JsonFormatter
from tests.coaching.personal_data import tables_holding
from tests.coaching.portal import portal_learner
from tests.course import FOOD, LOAN, sit

WORDS = "Because quokkas nibble crumbs."


def test_a_learner_is_exported_whole_and_erased_everywhere(publish, integration, learner, reviewer):
    publish([FOOD | {"thresholds": {"accept": 1, "reject": 0, "contradiction": 1, "similarity": 0}}])
    theirs = portal_learner(integration, "hr-4711", name="Zebedee", email="zebedee@example.org", groups=["Desk"])
    attempt = sit(theirs, *[WORDS] * 3)
    case = reviewer.post("/api/v1/reviews/next/").json()
    reviewer.post(
        f"/api/v1/reviews/{case['id']}/resolve/", {"verdict": "incorrect", "example": True, "comment": "No quokkas."}
    )
    theirs.post(f"/api/v1/attempts/{attempt['id']}/appeals/", {"node": "food", "comment": "Quokkas do."})
    Client().post("/learn/sign-in/", {"username": "Zebedee@example.org", "password": "wrong"})
    sit(learner, "Insects.")
    tallying.tally_due()

    exported = integration.get("/api/v1/users/hr-4711/export/").json()
    assert (exported["learner"]["name"], exported["examples"][0]["text"]) == ("Zebedee", WORDS)
    assert exported["attempts"][0]["cases"][1]["plea"] == "Quokkas do."
    traces = ("quokka", "zebedee", "hr-4711", attempt["id"])
    assert len(tables_holding(*traces)) >= 10
    assert integration.delete("/api/v1/users/hr-4711/").status_code == 204
    assert (tables_holding(*traces), Example.objects.count(), Attempt.objects.count()) == (set(), 0, 1)
    assert len(valkey().keys("plumbline:speech:*")) == 1


def test_erasing_a_member_of_staff_keeps_the_account(publish, client_for):
    publish()
    sit(client_for("both", "learner", "reviewer"), "21 days")
    call_command("learner", "erase", "both", "--yes", stdout=StringIO())
    assert (Attempt.objects.count(), User.objects.filter(username="both").count()) == (0, 1)


def test_a_failure_is_logged_without_the_learners_words(publish, learner, monkeypatch, caplog):
    publish([LOAN])
    monkeypatch.setattr(judging, "observe", lambda basis, state, text, llm: int(text))
    with caplog.at_level(logging.INFO, "assessments"):
        sit(learner, WORDS)
    try:
        int(WORDS)
    except ValueError as fault:
        logging.getLogger("celery.app.trace").exception("Task raised %r", fault)
    lines = [JsonFormatter().format(record) for record in caplog.records]
    assert "quokka" not in "".join(lines)
    assert json.loads(lines[0])["exceptions"][0]["type"] == "builtins.ValueError"
    assert json.loads(lines[-2])["tries"] == 4
