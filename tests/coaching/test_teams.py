import re
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from django.contrib import admin
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from assessments.attempts import access
from assessments.models import Assessment, Attempt, Case, Cohort, Example, KeyChange
from assessments.studio import drafts
from assessments.studio.models import Draft
from coaching.accounts import invitations
from coaching.accounts.roster import Entry
from coaching.core.branding import brands
from coaching.core.errors import Problem
from coaching.core.models import Team
from coaching.programmes import assigning, definitions
from coaching.programmes.definitions import Definition, StepDefinition
from coaching.programmes.models import Programme, Update
from coaching.teams import holdings
from documents.models import Document
from tests.coaching.test_access import api_requests, every_route, filled
from tests.course import POLICY, VAGUE, assessment, form_in, refusal, sit


@pytest.fixture
def organisation(publish, add_document, client_for):
    """Two teams with one of everything, all named after the team. One learner is in both."""
    both = client_for("both", "learner")
    for name in ("ours", "theirs"):
        team, edition = Team.objects.create(name=f"{name} team"), add_document(slug=name)
        version = publish(slug=name, title=name, documents=[name], feedback="never")
        staff, learner = (
            client_for(f"{name}-staff", "trainer", "reviewer", "learner"),
            client_for(f"{name}-learner", "learner"),
        )
        (cohort := access.cohort_named(name)).members.add(learner.user, both.user)
        programme = definitions.save(name, Definition(name, [StepDefinition("pass", name)])).programme
        draft = drafts.open_for(version.assessment, staff.user)
        held = holdings.Holdings([staff.user], [edition.document], [version.assessment], [programme], [cohort])
        holdings.save(team, team.name, held)
        brands.save(team, brands.Brand(name=f"{name} shop"))
        assigning.assign(programme, [cohort], [], due_days=5)
        sit(learner, *VAGUE, "12", slug=name)
        passed = sit(both, "21 days", "12", slug=name)["id"]
        access.grant(staff.user, both.user, version.assessment, 5, 0)
        old = version.citations["loan"][0]
        KeyChange.objects.create(version=version, edition=edition, node="loan", kind="lost", old=old)
        Update.objects.create(learner=both.user, rests_on_id=passed, version=version, changes=[], due_on="2030-01-01")
        Example.objects.create(case=Case.objects.last(), assessment=draft.assessment, made=True, probability=0.5)
        Case.objects.last().attempt.unsafe_answers.create(node="loan", question="How long?", words=name)
        invitations.invite([Entry(f"{name}@example.org", "", ())], by=User.objects.get(pk=staff.user.pk))
    return client_for("ours-staff", "trainer", "reviewer", "learner")


def text_of(response):
    body = b"".join(response) if response.streaming else response.content
    if body.startswith(b"PK"):
        body = b"".join(map((pack := ZipFile(BytesIO(body))).read, pack.namelist()))
    return body.decode(errors="replace")


def addresses_for(name):
    """Every page and every route that reads, for the rows of one team."""
    team = Team.objects.get(name=f"{name} team")
    rows = {
        model._meta.model_name: model.objects.filter(**{model.team_path: team}).first().pk
        for model in admin.site._registry
        if hasattr(model, "team_path")
    } | dict.fromkeys(("learner", "standing"), User.objects.get(username=f"{name}-learner").pk)
    of_a_case = {"node": "loan", "attempt_id": rows["attempt"]}
    for route, _ in every_route():
        if (model := re.match(r"admin/plumbline_\w+/(\w+)/", route)) and (row := rows.get(model[1])):
            yield "/" + filled(route, object_id=row, pk=row, slug=name, edition=1, page=1, **of_a_case)
        elif route.startswith("api/v1/") and f"GET {filled(route[7:])}" in api_requests():
            yield "/" + filled(route, slug=name, document=name, uuid=rows["attempt"], int=rows["case"])


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
def test_no_page_or_route_shows_another_teams_things(organisation):
    own, both = set(addresses_for("ours")), User.objects.get(username="both").pk
    own |= {
        *(
            f"/admin/plumbline_coaching/{page}"
            for page in (
                f"learner/{both}/change/",
                f"standing/{both}/change/",
                f"standing/{both}/change/?evidence",
                "standing/?export=xlsx",
            )
        ),
        *(f"/api/v1/{route}" for route in ("search/?q=book", "evidence/?learner=both", "certificates/?learner=both")),
    }
    seen = {page: organisation.get(page) for page in own}
    assert [page for page, response in seen.items() if "theirs" in text_of(response)] == []
    assert sum(response.status_code == 200 for response in seen.values()) > 60
    others = set(addresses_for("theirs")) - own
    assert len(others) > 45
    for method in (organisation.get, organisation.post):
        answers = {page: method(page, format="multipart", follow=True) for page in others}
        # An example has no page but the list, and Django sends someone home from a row that is not there.
        lists = ("/admin/", "/admin/plumbline_assessments/example/")
        assert [
            page for page, each in answers.items() if each.status_code < 400 and each.request["PATH_INFO"] not in lists
        ] == []
    assert organisation.get(f"/admin/plumbline_coaching/learner/{both}/change/?export").status_code == 403


def test_nothing_of_another_teams_can_be_changed_or_drawn_on(organisation):
    api, case = organisation, Case.objects.get(attempt__assessment__slug="theirs")
    steps = [{"kind": "pass", "slug": "ours"}]
    refused = [
        api.post("/api/v1/documents/", {"file": SimpleUploadedFile("theirs.md", b"# New")}, format="multipart"),
        api.patch("/api/v1/documents/theirs/", {"title": "Mine"}),
        api.get("/api/v1/search/?q=book&documents=theirs"),
        api.post("/api/v1/assessments/", assessment(slug="theirs", documents=["ours"])),
        api.post("/api/v1/assessments/", assessment(slug="new", documents=["theirs"])),
        api.put("/api/v1/assessments/theirs/groups/", {"groups": []}),
        api.put("/api/v1/assessments/ours/groups/", {"groups": ["theirs"]}),
        api.put("/api/v1/assessments/theirs/practice/", {"open": True, "questions": []}),
        api.post("/api/v1/assessments/theirs/allowances/", {"learner": "both", "attempts": 1}),
        api.post("/api/v1/assessments/ours/allowances/", {"learner": "theirs-learner", "attempts": 1}),
        api.post(f"/api/v1/reviews/{case.pk}/resolve/", {"verdict": "correct"}),
        api.put("/api/v1/programmes/theirs/", {"title": "Mine", "steps": steps}),
        api.put("/api/v1/programmes/new/", {"title": "Mine", "steps": [{"kind": "read", "slug": "theirs"}]}),
        api.put("/api/v1/programmes/new/", {"title": "Mine", "steps": steps, "requires": ["theirs"]}),
        api.delete("/api/v1/programmes/theirs/"),
        api.post("/api/v1/programmes/ours/assignments/", {"groups": ["theirs"], "due_days": 5}),
        api.post("/api/v1/programmes/ours/assignments/", {"learners": ["theirs-learner"], "due_days": 5}),
        api.post("/api/v1/programmes/theirs/exemptions/", {"learner": "both", "reason": "Asked"}),
        api.post("/api/v1/attempts/", {"assessment": "theirs"}),
    ]
    assert [refusal(each)[0] for each in refused] == [
        409,
        404,
        404,
        409,
        403,
        404,
        409,
        404,
        404,
        404,
        404,
        409,
        400,
        400,
        404,
        400,
        400,
        404,
        404,
    ]
    user, draft = User.objects.get(pk=api.user.pk), Draft.objects.get(title="ours")
    data = drafts.data_in(draft.source)
    with pytest.raises(Problem, match="not your team's"):
        drafts.save(draft, user, data, data | {"documents": ["theirs"]})
    drafts.save(draft, user, data, data | {"documents": ["later"]})
    Document.objects.create(slug="later")
    assert api.get(f"/admin/plumbline_assessments/draft/{draft.pk}/coverage/").url.endswith("/edit/#/documents")
    assert "outside your team" in invitations.invite([Entry("theirs@example.org", "", ())], "ours", user).skipped[0]
    shared = Cohort.objects.get(name="theirs")
    shared.teams.add(user.post.team)
    assert (
        "Other teams use"
        in api.post(
            f"/admin/plumbline_assessments/cohort/{shared.pk}/change/",
            {"remove": "both"},
            format="multipart",
            follow=True,
        ).text
    )
    shared.members.add(User.objects.get(email="theirs@example.org"), user)
    assert [each.email for each in invitations.newcomers(user)] == ["ours@example.org"]
    own_attempt = sit(api, "21 days", "12", slug="theirs")["id"]
    assert api.get(f"/api/v1/attempts/{own_attempt}/result/").json()["nodes"] == []


def test_what_a_team_makes_is_its_own_and_staff_in_no_team_reach_everything(organisation, trainer, client_for, publish):
    publish()
    organisation.post("/api/v1/documents/", {"file": SimpleUploadedFile("new.md", POLICY.encode())}, format="multipart")
    organisation.post("/api/v1/assessments/", assessment(slug="new", documents=["ours"]))
    organisation.put("/api/v1/programmes/new/", {"title": "New", "steps": [{"kind": "pass", "slug": "new"}]})
    assert {model.objects.get(slug="new").team.name for model in (Document, Assessment, Programme)} == {"ours team"}
    listed = {
        name: [each["slug"] for each in client_for(name, "learner").get("/api/v1/assessments/").json()["results"]]
        for name in ("ours-learner", "theirs-learner", "ours@example.org")
    }
    assert listed == {
        "ours-learner": ["library", "new", "ours"],
        "theirs-learner": ["library", "theirs"],
        "ours@example.org": ["library", "new", "ours"],
    }
    assert len(trainer.get("/api/v1/attempts/").json()["results"]) == Attempt.objects.count() == 4
    call_command("adduser", "trainer", "--role", "trainer", "--team", "Theirs Team", stdout=StringIO())
    assert {each["assessment"] for each in trainer.get("/api/v1/attempts/").json()["results"]} == {"theirs"}


def test_an_operator_cannot_leave_a_team_broken_or_its_staff_unlimited_by_accident(organisation, admin_client):
    page = f"/admin/plumbline_core/team/{Team.objects.first().pk}/change/"
    sent = form_in(admin_client.get(page))
    assert "rests on the document “Library rules”" in admin_client.post(page, sent | {"documents": []}).text
    assert "still limited to this team" in admin_client.post(page, sent | {"delete": ""}).text
    asked = admin_client.post(page, sent | {"assessments": [], "programmes": []})
    assert admin_client.post(page, form_in(asked)).status_code == 302
    assert Assessment.objects.get(slug="ours").is_closed
    assert (Draft.objects.get(title="ours").team, "has changed since" in admin_client.post(page, sent).text) == (
        None,
        True,
    )
