import re
from datetime import timedelta
from io import StringIO

import pytest
from django.contrib import admin
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver
from rest_framework.test import APIClient

from assessments.attempts import access
from assessments.models import Example, KeyChange
from assessments.studio import drafts
from coaching.accounts import invitations, roles, tokens
from coaching.accounts.models import Token
from coaching.accounts.scim.models import DirectoryUser
from coaching.accounts.sso.models import Provider, SignOn
from coaching.core.branding import brands
from coaching.core.models import Team
from coaching.integrations.lms.models import Platform, RecordStore
from coaching.integrations.lms.packages import building
from coaching.integrations.webhooks.models import Endpoint
from coaching.programmes import assigning, definitions
from coaching.programmes.definitions import Definition, StepDefinition
from coaching.programmes.models import Update
from reviews.models import Case
from tests.course import VAGUE, refusal, sit

NOWHERE = "00000000-0000-0000-0000-000000000000"
ANYONE = " ".join(roles.ROLES)
WHO_MAY = {
    "trainer": [
        "GET documents/",
        "POST documents/",
        "GET documents/x/",
        "PATCH documents/x/",
        "GET documents/x/text/",
        "GET documents/x/changes/",
        *(f"{method} documents/x/editions/0/withdrawal/" for method in ("GET", "POST")),
        "GET search/",
        "POST assessments/",
        "GET assessments/x/groups/",
        "PUT assessments/x/groups/",
        "POST assessments/x/allowances/",
        "GET assessments/x/practice/",
        "PUT assessments/x/practice/",
        "GET assessments/x/export/",
        "GET assessments/x/updates/",
        "POST assessments/x/updates/",
        *(f"{method} programmes/x/" for method in ("PUT", "DELETE")),
        *(f"POST programmes/x/{part}/" for part in ("assignments", "exemptions", "extensions")),
        "POST certificates/x/revocation/",
        *(f"DELETE programmes/x/{part}/" for part in ("assignments/0", "exemptions")),
    ],
    "trainer auditor integration": [
        *(f"GET programmes/{part}" for part in ("", "x/", "x/assignments/")),
        *(f"GET {part}/" for part in ("compliance", "compliance/export", "certificates", "evidence")),
    ],
    "trainer integration": ["GET unsafe-answers/"],
    "learner": [
        "POST attempts/",
        *(f"POST attempts/{NOWHERE}/{action}/" for action in ("turns", "cancel", "appeals", "retries")),
        "GET practice/",
        "POST practice/sets/",
        "POST practice/ask/",
        "POST me/citations/",
        "GET me/training/",
        "GET me/assessments/x/",
        "POST me/time-zone/",
        *(f"{method} me/programmes/x/readings/x/" for method in ("GET", "POST")),
        "POST me/updates/0/attempts/",
    ],
    "reviewer": [
        "GET reviews/",
        "GET reviews/0/",
        "POST reviews/next/",
        "GET reviews/summary/",
        *(f"POST reviews/0/{action}/" for action in ("claim", "release", "resolve", "revise", "undo")),
    ],
    "integration": [
        "GET users/x/",
        "PUT users/x/",
        "DELETE users/x/",
        "GET users/x/export/",
        "POST users/x/tokens/",
        "DELETE users/x/tokens/",
    ],
    "trainer learner integration": ["GET attempts/", f"GET attempts/{NOWHERE}/", f"GET attempts/{NOWHERE}/result/"],
    ANYONE: ["GET assessments/", "GET me/team/"],
}
# By the start of its path. A page that is not under one of these is for superusers.
PAGES = {
    "trainer": r"plumbline_(documents/|assessments/|core/(organisation/|$)|"
    r"coaching/((learner|link|programme|standing|update)/|$))",
    "auditor": r"plumbline_coaching/((programme|standing|update)/|$)",
    "reviewer": r"plumbline_reviews/|plumbline_documents/document/read/",
}
FOR_ALL_STAFF = r"$|(login|logout|password_change|jsi18n|search|autocomplete|r)/"


def every_route(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(entry.pattern)
        yield from (
            every_route(entry.url_patterns, route) if hasattr(entry, "url_patterns") else [(route, entry.callback)]
        )


def filled(route, **values):
    """With each parameter's value taken by its name, or else by its type."""
    values = {"uuid": NOWHERE, "int": 0} | values
    route = re.sub(r"\(\?P<(\w+)>[^)]*\)", r"<\1>", route).replace("^", "").replace("$", "")
    return re.sub(r"<(?:(\w+):)?(\w+)>", lambda part: str(values.get(part[2], values.get(part[1], "x"))), route)


def api_requests():
    views = [(route, view.cls) for route, view in every_route() if route.startswith("api/v1/")]
    methods = ("get", "post", "put", "patch", "delete")
    found = {
        f"{method.upper()} {filled(route[7:])}" for route, view in views for method in methods if hasattr(view, method)
    }
    return found - {"GET schema/", "GET docs/"}


def status(client, request):
    method, route = request.split()
    return client.generic(method, f"/api/v1/{route}").status_code


def test_each_role_reaches_just_its_own_routes_and_a_stranger_none(client_for):
    requests = api_requests()
    assert requests == {request for listed in WHO_MAY.values() for request in listed}
    assert {status(APIClient(), request) for request in requests} == {401}
    for role in roles.ROLES:
        client = client_for(role)
        allowed = {request for who, listed in WHO_MAY.items() if role in who for request in listed}
        assert {request for request in requests if status(client, request) != 403} == allowed
        assert (client.get("/metrics").status_code == 200) == (role == "monitor")


@pytest.fixture
def admin_pages(publish, client_for):
    """Every page that the admin has, for rows that exist."""
    version, owner = publish(), client_for("owner", "learner")
    sit(owner, *VAGUE)
    draft, passage = drafts.open_for(version.assessment, owner.user), version.citations["loan"][0]
    KeyChange.objects.create(version=version, edition=version.editions.get(), node="loan", kind="lost", old=passage)
    access.cohort_named("Desk")
    programme = definitions.save("desk", Definition("Desk", [StepDefinition("pass", "library")])).programme
    assigning.assign(programme, [], [owner.user], due_days=5)
    Update.objects.create(
        learner=owner.user, rests_on=owner.user.attempts.get(), version=version, changes=[], due_on="2030-01-01"
    )
    invitations.invite_again(owner.user)
    Team.objects.create(name="North")
    Provider.objects.create(slug="corp", name="Corp", kind="oidc")
    SignOn.objects.create(user=owner.user, issuer="https://idp.test", subject="1")
    DirectoryUser.objects.create(user=owner.user, name="owner")
    Endpoint.objects.create(url="https://hooks.test/", events=["case.opened"])
    Platform.objects.create(name="Campus")
    RecordStore.objects.create(url="https://store.test")
    building.create(version.assessment, "Academy", ["https://lms.test"])
    Example.objects.create(case=Case.objects.get(), assessment=draft.assessment, made=True, probability=0.5)
    owner.user.attempts.get().unsafe_answers.create(node="loan", question="How long?", words="a good while")
    brands.save(None, brands.Brand(name="The library"))
    rows = {
        f"{model._meta.app_label}/{model._meta.model_name}": model.objects.order_by("pk").first().pk
        for model in admin.site._registry
    }
    rows["plumbline_coaching/standing"] = owner.user.pk
    routes = [
        route[6:] for route, _ in every_route() if route.startswith("admin/") and not re.search("<url>|/r/", route)
    ]
    apps = [f"{model._meta.app_label}/" for model in admin.site._registry]
    pages = {*apps}
    for route in (route for route in routes if "app_label" not in route):
        row = rows.get("/".join(route.split("/")[:2]))
        pages.add(
            filled(
                route,
                object_id=row,
                pk=row,
                id=row,
                slug="library" if re.search("/update/|/question/", route) else "policy",
                node="loan",
                attempt_id=rows["plumbline_assessments/attempt"],
                edition=1,
                page=1,
            )
        )
    return sorted(pages - {"logout/", "login/", "plumbline_reviews/case/undo/"})


@pytest.mark.parametrize("role", [*roles.ROLES, "stranger", "superuser"])
def test_each_role_sees_just_its_own_admin_pages(admin_pages, client_for, role):
    client = APIClient() if role == "stranger" else client_for(role, role if role in roles.ROLES else "learner")
    User.objects.filter(username="superuser").update(is_superuser=True, is_staff=True)
    seen, own = set(), f"{PAGES[role]}|{FOR_ALL_STAFF}" if role in PAGES else "" if role == "superuser" else "(?!)"
    for page in admin_pages:
        for method in (client.get, client.post):
            if method(f"/admin/{page}", format="multipart").status_code in (200, 400):
                seen.add(page)
            elif not re.match(own, page) and method == client.post:
                refused = method(f"/admin/{page}", format="multipart")
                # Django sends someone home from the history of a row that does not exist.
                assert refused.status_code in (403, 404) or re.search("/login/|/change/$|^/admin/$", refused.url), page
    assert [page for page in seen if not re.match(own, page)] == []
    assert len(seen) >= {"trainer": 30, "reviewer": 5, "auditor": 6, "superuser": 40}.get(role, 0)


def test_an_auditor_changes_nothing(admin_pages, client_for):
    auditor = client_for("auditor")
    wishes = {
        "exempt": "",
        "programme": "desk",
        "reason": "Asked",
        "delete": "",
        "title": "New",
        "due_on": "2030-01-01",
    }
    with CaptureQueriesContext(connection) as queries:
        for page in (page for page in admin_pages if page.startswith("plumbline_")):
            auditor.post(f"/admin/{page}", wishes, format="multipart")
    assert not {each["sql"].split()[0] for each in queries} & {"INSERT", "UPDATE", "DELETE"}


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
    assert refusal(learner.get("/api/v1/attempts/?format=xml"))[0] == 404
    assert refusal(learner.delete("/api/v1/attempts/"))[0] == 405


def test_the_openapi_schema_is_valid_and_complete(db, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert "/api/v1/attempts/{id}/turns/" in APIClient().get("/api/v1/schema/").json()["paths"]
