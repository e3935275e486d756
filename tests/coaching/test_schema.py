"""Schemathesis against every route, in this process, with the ids of real rows among what it tries."""

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from django.db import connections
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from coaching.accounts import roles, tokens
from coaching.programmes.models import Certificate
from reviews.models import Case
from tests.course import FOOD, LOAN, POLICY, VAGUE, sit

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


@pytest.fixture
def application(db, monkeypatch):
    # Django would close the connection, and so end the test's transaction, around each request.
    monkeypatch.setattr(connections["default"], "close_if_unusable_or_obsolete", lambda: None)
    return get_wsgi_application()


def test_no_request_gives_a_500_or_an_answer_outside_the_schema(
    application, publish, add_document, client_for, learner, settings
):
    settings.ALLOWED_HOSTS = ["*"]
    goal = {
        "id": "goal",
        "type": "intake",
        "ask": "Which?",
        "risk": "low",
        "fields": {"topic": {"type": "choice", "options": ["loans", "fines"]}},
    }
    publish([LOAN, {"id": "note", "type": "info", "say": "Next."}, goal, FOOD], time_limit_minutes=60)
    sit(learner, *VAGUE)
    caller = client_for("caller", *roles.ROLES)
    attempt = sit(caller, "20 days", "fines")
    caller.put("/api/v1/users/policy/", {"name": "Someone"})
    steps = [{"kind": "read", "slug": "policy"}, {"kind": "pass", "slug": "library", "waits": False}]
    caller.put("/api/v1/programmes/policy/", {"title": "Desk", "steps": steps})
    caller.post("/api/v1/programmes/policy/assignments/", {"learners": ["caller", "learner"], "due_days": 5})
    caller.put("/api/v1/programmes/short/", {"title": "Short", "steps": steps[:1]})
    caller.post("/api/v1/programmes/short/assignments/", {"learners": ["learner"], "due_days": 5})
    learner.post("/api/v1/me/programmes/short/readings/policy/", {"edition": 1})
    add_document(POLICY + "We open at nine.")
    known = {
        "programmes": "policy",
        "certificates": Certificate.objects.get().code,
        "me": "policy",
        "attempts": attempt["id"],
        "reviews": Case.objects.get().pk,
        "documents": "policy",
        "assessments": "library",
        "users": "policy",
    }
    headers, succeeded = {"Authorization": f"Bearer {tokens.issue(caller.user)}"}, set()
    operations = [
        each.ok() for each in schemathesis.openapi.from_wsgi("/api/v1/schema/", application).get_all_operations()
    ]
    for operation in sorted(
        operations, key=lambda each: (each.method != "get", each.method == "delete", "cancel" in each.path)
    ):
        modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]
        try_out(operation, st.one_of(modes), known, headers, succeeded)
    reading = {each.label for each in operations if each.method == "get"}
    assert reading - succeeded <= {"GET /api/v1/search/", "GET /api/v1/evidence/"}
    assert len(succeeded - reading) >= 8


def kind_of(path):
    return "assessments" if "/me/assessments/" in path else path.split("/")[3]


def try_out(operation, cases, known, headers, succeeded):
    @settings(max_examples=20, phases=[Phase.generate])
    @given(cases, st.sampled_from([True, True, False]))
    def run(case, is_known):
        if is_known and case.path_parameters:
            case.path_parameters = dict.fromkeys(case.path_parameters, known[kind_of(operation.path)])
            case.path_parameters |= {"number": 2} if "number" in case.path_parameters else {}
        if case.call_and_validate(headers=headers, checks=CHECKS).status_code < 300:
            succeeded.add(operation.label)

    run()
