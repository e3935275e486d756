import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from assessments import runs, tasks
from assessments.studio import drafts
from assessments.studio.models import Draft
from documents.models import Edition
from documents.services import ingestion
from tests.coaching.pages import NEW_DRAFT, submit, words_of
from tests.course import POLICY, form_in

BANK = b"Question,Answer\nHow long may a book be kept?,21 days\nWho can waive a fine?,\n"
ASKED = "Which document holds the answers?"


@pytest.fixture
def imported(trainer):
    """The page that an import with no document ends on."""
    preview = submit(trainer, NEW_DRAFT, way="import", file=SimpleUploadedFile("quiz.csv", BANK))
    page = submit(trainer, NEW_DRAFT, **form_in(preview), confirm="")
    assert ASKED in page.text
    assert "1 question came with no answer" in words_of(page)
    return page.request["PATH_INFO"]


def answers_on(client, path):
    runs.work_through(tasks.RUNS)
    page = client.get(path)
    assert (ASKED in page.text, page.context["unanswered"]) == (False, 0)
    return [lines[0] for card in page.context["cards"] for _, lines in card["key"]]


def test_a_document_that_is_chosen_afterwards_gives_the_missing_answers(add_document, imported, trainer):
    add_document()
    assert "Choose the document that holds the answers" in submit(trainer, imported, use_documents="").text
    submit(trainer, imported, use_documents="", documents="policy")
    assert answers_on(trainer, imported) == ["21 days", "head librarian"]


def test_a_document_is_uploaded_without_losing_the_import_or_replacing_its_namesake(add_document, imported, trainer):
    add_document("Other rules, in a file of the same name.")
    waiting = submit(trainer, imported, use_documents="", document=SimpleUploadedFile("policy.md", POLICY.encode()))
    assert "You can choose questions meanwhile" in waiting.text
    assert "still being read" in submit(trainer, imported, find_answers="").text
    assert drafts.documents_in(drafts.data_in(Draft.objects.get().source)) == ["policy-2"]
    ingestion.ingest(Edition.objects.get(document__slug="policy-2").pk)
    assert "Find the answers in the document" in trainer.get(imported).text
    submit(trainer, imported, find_answers="")
    assert answers_on(trainer, imported) == ["21 days", "head librarian"]
