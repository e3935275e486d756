"""Pages and figures say what is so."""

import logging

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile

from assessments import authoring
from assessments.insight import tallying
from assessments.insight.figures import Figures
from assessments.insight.scope import Scope
from assessments.models import Assessment, Cohort
from assessments.publishing import versions
from assessments.studio import checking, drafts, writing
from coaching.accounts import invitations, privacy, roles
from coaching.accounts.roster import Entry
from coaching.core.config.logs import JsonFormatter
from coaching.core.errors import Invalid
from reviews import services
from reviews.models import Case
from tests.course import BOOKS, LOAN, VAGUE, assessment, refusal, result, sit, strict

LINKS = "/admin/plumbline_coaching/learner/links/"


def test_an_attempt_with_every_question_void_counts_for_nothing(publish, learner, reviewer):
    publish([LOAN], max_attempts=1)
    attempt = sit(learner, *VAGUE)
    services.resolve(reviewer.user, Case.objects.get().pk, services.Decision("void"))
    assert (result(learner, attempt)["passed"], result(learner, attempt)["outcome"]) == (None, "void")
    assert learner.get("/api/v1/assessments/").json()["results"][0]["attempts_left"] == 1


def test_the_dashboard_weighs_points_counts_people_and_names_the_wrong_parts(publish, client_for):
    both = LOAN | {"id": "both", "ask": "How long, and how many books?", "points": 3, "source": []}
    both["fields"] = {"period": LOAN["fields"]["value"], "books": BOOKS["fields"]["value"]}
    version = publish([both, BOOKS])
    sit(client_for("one", "learner"), "two weeks and 12 books", "12")
    sit(client_for("two", "learner"), "21 days and 12 books", *VAGUE)
    sit(client_for("three", "learner"))
    tallying.tally_due()
    scope = Scope(version.assessment)
    found = Figures(scope).overall()
    assert (found["earned"], found["people"], found["waiting"], found["under_way"]) == (5.5 / 7, 2, 1, 1)
    assert Figures(scope).by_node()[0]["wrong"] == [("period: 14 days", 1)]


def test_someone_taken_out_of_a_group_can_not_go_on(publish, learner, trainer):
    publish()
    trainer.put("/api/v1/assessments/library/groups/", {"groups": ["Desk"]})
    Cohort.objects.get().members.add(learner.user)
    attempt = sit(learner, "21")
    Cohort.objects.get().members.clear()
    sent = learner.post(f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": 1, "text": "12"})
    assert refusal(sent) == (403, "not_assigned")


def test_the_studio_publishes_for_nobody_until_someone_is_chosen(publish, trainer, learner):
    draft = drafts.create(trainer.user, "Library", ["policy"])
    draft = drafts.save(draft, trainer.user, drafts.data_in(draft.source), assessment())
    form = {"revision": draft.revision, "audience": "nobody"}
    trainer.post(f"/admin/plumbline_assessments/draft/{draft.pk}/publish/", form, format="multipart")
    assert learner.get("/api/v1/assessments/").json()["count"] == 0
    page = f"/admin/plumbline_assessments/assessment/{Assessment.objects.get().pk}/change/"
    form = {"assign": "", "audience": "everyone", "shown": trainer.get(page).context["audience_shown"]}
    trainer.post(page, form, format="multipart")
    stale = trainer.post(page, form | {"audience": "nobody"}, format="multipart", follow=True)
    assert "Someone has changed who may take it" in stale.text
    assert learner.get("/api/v1/assessments/").json()["count"] == 1


def test_the_form_names_its_own_boxes_and_takes_a_percentage(publish, trainer):
    nodes = [{"id": "a", "type": "strict"}, strict("b", "How many?", {"type": "number", "expect": ["1"]}, points=-1)]
    draft = drafts.create(trainer.user, "Library", ["policy"])
    draft.source = writing.dump(assessment(nodes, pass_mark=80))
    assert checking.check(draft)["faults"] == {
        "": ["“Pass mark”: “80” is more than the whole; write a share like 80% or 0.8"],
        "a": ["“Question” has not been filled in", "“The answer” has not been filled in"],
        "b": ["“Points”: it must be at least 0", "“Right answer”: it should be a single number"],
    }
    assert str(versions.prepare(assessment(pass_mark="62,5 %"), lambda *_: {}).graph.pass_mark) == "0.625"
    with pytest.raises(Invalid, match="it has 27, and the limit is 26"):
        authoring.parse(assessment([strict("c", "Which?", {"type": "choice", "options": list(map(str, range(27)))})]))


def test_links_can_be_had_until_they_are_used_and_other_roles_are_not_invited(trainer, settings, client):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    roles.enrol("portal", ["integration"], "portal@example.org")
    roles.enrol("by-token", ["learner"], "token@example.org")
    names = ["portal", "token", "used", "new"]
    invited = invitations.invite([Entry(f"{name}@example.org", "=1+1", ()) for name in names], "Desk")
    assert "the role integration" in invited.skipped[0]
    assert [group.name for group in User.objects.get(username="portal").groups.all()] == ["integration"]
    roles.new_password(invited.new[0])
    assert "nobody is sent a link" in trainer.get(LINKS).text
    _, row = trainer.get(f"{LINKS}?csv").text.splitlines()
    assert row.startswith("'=1+1,new@example.org,http")
    assert "can't send e-mail" in client.get("/learn/forgotten/").text


def test_erasing_a_learner_keeps_the_audit_entries_of_a_namesake(publish, client_for, admin_client):
    publish([LOAN])
    twins = [client_for(name, "learner") for name in ("one", "two")]
    User.objects.filter(username__in=["one", "two"]).update(first_name="Ada King")
    for twin in twins:
        admin_client.post(f"/admin/plumbline_assessments/attempt/{sit(twin, '21')['id']}/delete/", {"post": "yes"})
    privacy.erase(twins[0].user)
    assert [entry.change_message for entry in LogEntry.objects.all()] == [f"learner {twins[1].user.pk}"]


def test_a_refused_page_has_a_way_back_and_no_page_may_use_eval(reviewer):
    for path, status in (("/admin/plumbline_assessments/draft/", 403), ("/nowhere/", 404), ("/admin/nowhere/", 404)):
        page = reviewer.get(path)
        assert (page.status_code, "Go to the start page" in page.text) == (status, True)
        assert "eval" not in page["Content-Security-Policy"]


def test_a_files_folder_that_can_not_be_written_is_named(trainer, settings, tmp_path):
    (tmp_path / "taken").touch()
    settings.MEDIA_ROOT = tmp_path / "taken"
    sent = trainer.post("/api/v1/documents/", {"file": SimpleUploadedFile("a.md", b"Text.")}, format="multipart")
    assert refusal(sent) == (503, "storage_unavailable")
    fault = PermissionError(13, "Permission denied")
    record = logging.LogRecord("django.request", 40, "", 0, "%s: %s", ("Error", "/path"), (OSError, fault, None))
    assert "PermissionError in django.request: Permission denied" in JsonFormatter().format(record)
