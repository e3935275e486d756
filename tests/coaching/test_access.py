from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from rest_framework.test import APIClient

from coaching import roles, tokens
from coaching.models import Token
from tests.course import refusal

NOWHERE = "00000000-0000-0000-0000-000000000000"
WHO_MAY = {
    "GET documents/": "trainer",
    "POST documents/": "trainer",
    "GET documents/x/": "trainer",
    "GET documents/x/text/": "trainer",
    "GET documents/x/changes/": "trainer",
    "GET search/": "trainer",
    "GET assessments/": "trainer reviewer learner integration",
    "POST assessments/": "trainer",
    "GET attempts/": "trainer learner integration",
    "POST attempts/": "learner",
    f"GET attempts/{NOWHERE}/": "trainer learner integration",
    f"GET attempts/{NOWHERE}/result/": "trainer learner integration",
    f"POST attempts/{NOWHERE}/turns/": "learner",
    f"POST attempts/{NOWHERE}/cancel/": "learner",
    f"POST attempts/{NOWHERE}/appeals/": "learner",
    "GET assessments/x/groups/": "trainer",
    "PUT assessments/x/groups/": "trainer",
    "POST assessments/x/allowances/": "trainer",
    "GET users/x/": "integration",
    "PUT users/x/": "integration",
    "POST users/x/tokens/": "integration",
    "DELETE users/x/tokens/": "integration",
    "POST reviews/next/": "reviewer",
    "GET reviews/summary/": "reviewer",
    "GET reviews/": "reviewer",
    "GET reviews/1/": "reviewer",
    "POST reviews/1/claim/": "reviewer",
    "POST reviews/1/release/": "reviewer",
    "POST reviews/1/revise/": "reviewer",
    "POST reviews/1/resolve/": "reviewer",
}
PAGES = {
    "plumbline_documents/document/": "trainer",
    "plumbline_documents/document/add/": "trainer",
    "plumbline_assessments/assessment/": "trainer",
    "plumbline_assessments/assessment/add/": "trainer",
    "plumbline_assessments/attempt/": "trainer",
    "plumbline_assessments/example/": "trainer",
    "plumbline_assessments/keychange/": "trainer",
    "plumbline_reviews/case/": "reviewer",
    "plumbline_assessments/cohort/": "trainer",
    "plumbline_coaching/learner/": "trainer",
    "plumbline_coaching/learner/add/": "trainer",
    "plumbline_assessments/draft/": "trainer",
    "plumbline_assessments/draft/add/": "trainer",
    "auth/user/": "",
    "plumbline_coaching/token/": "",
}


def status(client, request):
    method, route = request.split()
    return client.generic(method, f"/api/v1/{route}").status_code


@pytest.mark.parametrize("role", roles.ROLES)
def test_a_role_reaches_just_its_own_routes_and_pages(client_for, role):
    client = client_for(role)
    assert {each for each in WHO_MAY if status(client, each) != 403} == {
        each for each, who in WHO_MAY.items() if role in who
    }
    assert {page for page in PAGES if client.get(f"/admin/{page}").status_code == 200} == {
        page for page, who in PAGES.items() if role in who
    }


def test_a_stranger_reaches_nothing(db):
    assert {status(APIClient(), request) for request in WHO_MAY} == {401}


def test_a_token_is_stored_only_as_a_digest(db):
    out = StringIO()
    call_command("adduser", "ada", "--role", "trainer", stdout=out)
    token = out.getvalue().splitlines()[-1]
    assert token not in str(list(Token.objects.values()))
    assert APIClient().get("/api/v1/documents/", HTTP_AUTHORIZATION=f"Bearer {token}").status_code == 200


def test_expired_tokens_and_those_of_inactive_users_are_refused(db):
    user = roles.enrol("ada", ["learner"])
    expired, live = tokens.issue(user, timedelta(seconds=-1)), tokens.issue(user)
    assert refusal(APIClient().get("/api/v1/assessments/", HTTP_AUTHORIZATION=f"Bearer {expired}"))[0] == 401
    User.objects.update(is_active=False)
    assert refusal(APIClient().get("/api/v1/assessments/", HTTP_AUTHORIZATION=f"Bearer {live}"))[0] == 401


def test_a_new_role_replaces_the_old(db):
    roles.enrol("ada", ["trainer"])
    user = roles.enrol("ada", ["learner"])
    assert (user.is_staff, [group.name for group in user.groups.all()]) == (False, ["learner"])


@pytest.mark.parametrize(
    "body",
    [b"{", b"\xff\xfe\xfd", b"[" * 20_000, b'{"assessment": "\\ud83d"}', b'{"context": {"a": NaN}}', b"[]"],
    ids=range(6),
)
def test_a_malformed_body_gets_a_problem_document(learner, body):
    assert refusal(learner.post("/api/v1/attempts/", body, content_type="application/json"))[0] == 400


def test_unknown_routes_and_methods_get_problem_documents(learner):
    assert refusal(learner.post("/api/v1/attempts"))[0] == 404
    assert refusal(learner.delete("/api/v1/attempts/"))[0] == 405


def test_the_openapi_schema_is_valid_and_complete(db, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert "/api/v1/attempts/{id}/turns/" in APIClient().get("/api/v1/schema/").json()["paths"]
