"""Each list makes a fixed number of queries, however many rows it has."""

from django.contrib import admin
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from assessments.attempts import access
from assessments.insight import tallying
from assessments.models import Case, Cohort, Example, KeyChange
from assessments.publishing import experiments
from assessments.studio.models import Draft
from coaching.accounts import invitations, profiles
from coaching.integrations.lms.packages import building
from coaching.programmes import assigning, definitions
from coaching.programmes.definitions import Definition, StepDefinition
from documents.models import Edition
from tests.course import BOOKS, LOAN, sit

# With signing in and reading permissions.
QUERIES = {
    "/learn/": 10,
    "/admin/": 19,
    "/api/v1/assessments/": 13,
    "/api/v1/attempts/": 7,
    "/api/v1/documents/": 6,
    "/api/v1/documents/policy/changes/": 16,
    "/api/v1/reviews/": 6,
    "/admin/plumbline_core/delivery/": 8,
    "/admin/plumbline_documents/document/": 10,
    "/admin/plumbline_assessments/attempt/": 7,
    "/admin/plumbline_assessments/cohort/": 7,
    "/admin/plumbline_assessments/assessment/": 7,
    "/admin/plumbline_assessments/example/": 8,
    "/admin/plumbline_assessments/keychange/": 6,
    "/admin/plumbline_assessments/draft/": 5,
    "/admin/plumbline_assessments/unsafeanswer/": 7,
    "/api/v1/unsafe-answers/": 6,
    "/admin/plumbline_reviews/case/": 10,
    "/admin/plumbline_coaching/learner/": 9,
    "/admin/plumbline_coaching/programme/": 6,
    "/admin/plumbline_coaching/standing/": 14,
    "/admin/plumbline_coaching/update/": 6,
    "/api/v1/compliance/": 6,
    "/api/v1/programmes/": 9,
    "/admin/auth/user/": 9,
    "/admin/auth/group/": 8,
    "/admin/plumbline_coaching/token/": 7,
    "/admin/plumbline_coaching/directoryuser/": 9,
    "/admin/plumbline_coaching/provider/": 7,
    "/admin/plumbline_coaching/signon/": 7,
    "/admin/plumbline_core/organisation/": 7,
    "/admin/plumbline_core/team/": 5,
    "/admin/plumbline_coaching/link/": 9,
    "/admin/plumbline_coaching/platform/": 6,
    "/admin/plumbline_coaching/endpoint/": 7,
    "/admin/plumbline_coaching/recordstore/": 10,
}


def test_no_list_grows_with_its_rows(publish, add_document, client_for, admin_client, admin_user):
    learner = client_for("regular", "learner")

    def add_rows(name):
        add_document(f"# {name}\n\nThe door shuts at six.", slug=name)
        first, version = (publish([LOAN, BOOKS], slug=name, max_attempts=3) for _ in range(2))
        access.assign(version.assessment, [Cohort.objects.create(name=name)])
        Cohort.objects.get(name=name).members.add(learner.user)
        access.grant(admin_user, learner.user, version.assessment, 0, 1)
        sit(learner, "21 days", "12", slug=name)
        sit(learner, "I want a human", "12", slug=name)
        experiments.start(first, version)
        Example.objects.create(case=Case.objects.last(), assessment=version.assessment, made=True, probability=0.5)
        Case.objects.last().attempt.unsafe_answers.create(node="loan", question="How long?", words=name)
        Draft.objects.create(assessment=version.assessment, title=name, updated_by=admin_user)
        edition, old = Edition.objects.get(document__slug="policy"), version.citations["loan"][0]
        KeyChange.objects.create(version=version, edition=edition, node="loan", kind="lost", old=old)
        invitations.invite_again(client_for(name, "learner").user)
        programme = definitions.save(name, Definition(name, [StepDefinition("pass", name)])).programme
        profiles.set_managers({User.objects.get(username=name): learner.user})
        assigning.assign(programme, [], [learner.user, User.objects.get(username=name)], due_days=5)
        building.create(version.assessment, name, ["https://lms.test"])
        tallying.tally_some()

    def count(route):
        client = learner if route in ("/learn/", "/api/v1/assessments/") else admin_client
        with CaptureQueriesContext(connection) as queries:
            assert client.get(route, follow=True).status_code == 200, route
        return len(queries)

    add_rows("one")
    routes = list(QUERIES)
    routes += [
        reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist") for model in admin.site._registry
    ]
    few = {route: count(route) for route in routes}
    for name in ("two", "three"):
        add_rows(name)
    assert {route: count(route) for route in routes} == few
    assert {route: number for route, number in few.items() if number != QUERIES.get(route)} == {}


def test_a_worker_reads_a_log_only_for_its_first_turn(publish, learner):
    publish()
    attempt = sit(learner, "no idea what you mean, 14 or 30")
    with CaptureQueriesContext(connection) as queries:
        assert (
            learner.post(f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": 1, "text": "21 days"}).json()["turn"] == 2
        )
    assert not [each for each in queries if 'FROM "plumbline_assessments_event"' in each["sql"]]


def test_reading_an_attempt_writes_nothing(publish, learner):
    publish(time_limit_minutes=5)
    attempt = sit(learner, "21 days")
    learner.user.attempts.update(expires_at="2000-01-01T00:00Z")
    with CaptureQueriesContext(connection) as queries:
        seen = [learner.get(f"/api/v1/attempts/{attempt['id']}/{part}").json()["status"] for part in ("", "result/")]
    assert (seen, {each["sql"].split()[0] for each in queries}) == (["expired"] * 2, {"SELECT"})
