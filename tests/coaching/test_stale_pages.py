"""A page that was left open does what it showed, or nothing."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from assessments import runs, tasks
from assessments.insight import regrading
from assessments.models import Attempt, Experiment, Run, Version
from documents.models import Edition
from reviews.models import Case
from tests.assessments.insight.test_regrading import WRONG, passes
from tests.course import BOOKS, form_in, sit

ASSESSMENTS = "/admin/plumbline_assessments/assessment/"


def send(client, path, data):
    return client.post(path, data, format="multipart", follow=True).text


@pytest.fixture
def regrade(publish, learner, client_for, trainer):
    """Sends the regrade page's form and does the work. One attempt has ended under the wrong key, and one is open."""
    publish([WRONG])
    sit(learner, "12")
    late = client_for("late", "learner")
    sit(late)
    path = f"{ASSESSMENTS}{publish([BOOKS]).assessment_id}/regrade/"

    def submit(apply=False, **data):
        send(trainer, path, data | ({"apply": Run.objects.first().pk} if apply else {}))
        runs.work_through(tasks.RUNS)
        return trainer.get(path).text

    submit.late = late
    submit()
    return submit


BOTH_MOVED = "1 result went from pass to fail, and 1 from fail to pass."


def test_a_regrade_fails_nobody_whom_its_preview_did_not_list(regrade):
    sit(regrade.late, "21")
    assert ("changed since your preview" in regrade(apply=True), passes()) == (True, [False, True])
    assert (BOTH_MOVED in regrade(apply=True), passes()) == (True, [True, False])


def test_never_lower_that_is_ticked_after_the_preview_gives_a_new_one(regrade):
    assert ("Apply, lowering no score" in regrade(apply=True, never_lower=""), passes()) == (True, [False, None])


def test_a_regrade_that_resumes_after_a_crash_reports_all_of_it(regrade):
    sit(regrade.late, "21")
    regrade()
    first = Attempt.objects.last()
    regrading.Regrade(first.assessment, True, False).take(first)
    page = regrade(apply=True)
    assert BOTH_MOVED in page and "with the same result" not in page
    assert Run.objects.first().result["regraded"] == 2


def test_ending_a_test_from_an_old_page_republishes_nothing(publish, trainer):
    path = f"{ASSESSMENTS}{publish().assessment_id}/experiment/"
    publish([BOOKS])
    send(trainer, path, form_in(trainer.get(path)))
    old = form_in(trainer.get(path)) | {"keep": 1}
    assert Experiment.objects.get().ended_at is None
    publish([WRONG])
    assert ("Nothing was changed" in send(trainer, path, old), Version.objects.count()) == (True, 3)


def test_yaml_replaces_neither_another_assessment_nor_a_newer_version(publish, trainer):
    first = publish()
    path = f"{ASSESSMENTS}{first.assessment_id}/change/"
    old = {"source": first.source, "page_digest": trainer.get(path).context["page_digest"]}
    assert "Choose another, or edit that one" in send(trainer, f"{ASSESSMENTS}add/", {"source": first.source})
    publish([BOOKS])
    refused = trainer.post(path, old, format="multipart")
    assert ("Nothing was changed" in refused.text, Version.objects.count()) == (True, 2)
    assert "Published" in send(trainer, path, old | {"page_digest": refused.context["page_digest"]})


def test_a_revision_from_an_old_page_leaves_a_colleagues_newer_one(publish, learner, reviewer, client_for):
    publish([BOOKS])
    sit(learner, "I want a human")
    case = Case.objects.get()
    path = f"/admin/plumbline_reviews/case/{case.pk}/change/"
    reviewer.post(f"/api/v1/reviews/{case.pk}/resolve/", {"verdict": "incorrect"})
    old = {
        "action": "revise",
        "verdict": "void",
        "comment": "Unfair",
        "page_digest": reviewer.get(path).context["page_digest"],
    }
    client_for("colleague", "reviewer").post(f"/api/v1/reviews/{case.pk}/revise/", {"verdict": "correct"})
    page = send(reviewer, path, old)
    assert ("The ruling or the right answer has changed" in page, "Unfair" in page, passes()) == (True, True, [True])


def test_another_file_becomes_an_edition_only_when_asked(add_document, trainer):
    def upload(**slug):
        file = SimpleUploadedFile("policy.txt", b"Another text")
        return send(trainer, "/admin/plumbline_documents/document/add/", {"files": file, **slug})

    add_document()
    assert ("there is a document of that name" in upload(), Edition.objects.count()) == (True, 1)
    assert ("Uploaded as edition 2" in upload(slug="policy"), Edition.objects.count()) == (True, 2)
