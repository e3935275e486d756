"""Taking things back: an edition that was the wrong file, a dismissal, and a document."""

import pytest

from assessments import tasks
from assessments.models import KeyChange
from assessments.publishing import versions
from assessments.studio import drafts, suggesting
from assessments.studio.models import Draft
from coaching.core.errors import Conflict
from documents.models import Document, Edition
from tests.course import BOOKS, LOAN, POLICY, form_in, refusal, result, sit, strict

DOCUMENT = "/api/v1/documents/policy/"


def loan_of(days):
    return strict("loan", LOAN["ask"], {"type": "number", "unit": "day", "expect": days})


@pytest.fixture
def edition(add_document):
    def upload(days, more=""):
        added = add_document(POLICY.replace("21 days", f"{days} days") + more)
        tasks.check_editions()
        return added

    return upload


@pytest.fixture
def withdraw(trainer):
    def act(number):
        route = f"{DOCUMENT}editions/{number}/withdrawal/"
        shown = trainer.get(route)
        assert shown.status_code == 200, shown.content
        assert trainer.post(route, {"shown": shown.json()["shown"]}).json()["status"] == "withdrawn"
        tasks.check_editions()
        return " ".join(each["text"] for each in shown.json()["consequences"])

    return act


def outstanding():
    return [(each.edition.number, each.proposed["words"]) for each in KeyChange.objects.filter(status="outstanding")]


def verdict(learner, text):
    return result(learner, sit(learner, text))["nodes"][0]["verdict"]


def test_the_earlier_edition_is_in_force_again_for_search_keys_and_drafts(publish, edition, withdraw, trainer, learner):
    publish([LOAN])
    draft = drafts.create(trainer.user, "Next year's quiz", ["policy"])
    edition(14)
    assert outstanding() == [(2, "14 days")]
    assert "1 flagged answer" in withdraw(2)
    first = Edition.objects.get(number=1)
    assert {hit["edition"] for hit in trainer.get("/api/v1/search/?q=loans").json()["results"]} == {1}
    assert [trainer.get(route).json()["edition"] for route in (DOCUMENT, f"{DOCUMENT}text/")] == [1, 1]
    assert [each["edition"] for each in trainer.get("/api/v1/documents/").json()["results"]] == [1]
    assert (outstanding(), verdict(learner, "21 days")) == ([], "correct")
    assert suggesting.editions_of(drafts.data_in(draft.source)) == [first.pk]
    assert list(publish([LOAN]).editions.all()) == [first]
    assert (edition(10).number, outstanding()) == (3, [(3, "10 days")])


def test_a_changed_key_that_the_wrong_file_had_replaced_is_outstanding_again(publish, edition, withdraw):
    publish([LOAN])
    edition(14)
    edition(10)
    withdraw(3)
    assert outstanding() == [(2, "14 days")]


def test_an_earlier_wrong_file_is_withdrawn_without_touching_what_the_newest_changed(publish, edition, withdraw):
    publish([LOAN])
    edition(14)
    edition(10)
    withdraw(2)
    assert outstanding() == [(3, "10 days")]


def test_a_version_that_was_published_on_the_wrong_file_is_flagged_and_its_attempts_stay_true(
    publish, edition, withdraw, trainer, learner
):
    publish([LOAN])
    edition(14)
    version = publish([loan_of(14)])
    attempt = sit(learner, "14 days")
    before = result(trainer, attempt)
    assert "1 assessment" in withdraw(2)
    assert (outstanding(), result(trainer, attempt)) == ([(1, "21 days")], before)
    cited = trainer.get("/admin/plumbline_documents/document/read/policy/2/1/").text
    assert "14 days" in cited and "was withdrawn" in cited
    with pytest.raises(Conflict, match="withdrawn"):
        versions.republish(version, trainer.user)
    publish([LOAN])
    assert (outstanding(), verdict(learner, "21 days")) == ([], "correct")


def test_the_page_shows_the_consequences_first_and_refuses_if_they_have_moved(publish, edition, trainer):
    publish([LOAN])
    path = f"/admin/plumbline_documents/document/{edition(14).document_id}/withdraw/2/"
    assert path in trainer.get(path.replace("withdraw/2", "change")).text
    opened = trainer.get(path)
    assert "Edition 1" in opened.text and f"Library: {LOAN['ask']}" in opened.text
    publish([loan_of(14)])
    again = trainer.post(path, form_in(opened), format="multipart", follow=True)
    assert ("Nothing was changed" in again.text, Edition.objects.ready().count()) == (True, 2)
    done = trainer.post(path, form_in(again), format="multipart", follow=True)
    assert ("Withdrawn on" in done.text, Edition.objects.ready().get().number) == (True, 1)


def test_only_a_trainer_withdraws_and_never_the_last_edition(publish, edition, withdraw, trainer, reviewer):
    edition(14)
    route = DOCUMENT + "editions/{}/withdrawal/"
    assert refusal(reviewer.post(route.format(2), {"shown": "any"}))[0] == 403
    assert refusal(trainer.post(route.format(2), {"shown": "other"})) == (409, "page_outdated")
    withdraw(2)
    assert [refusal(trainer.get(route.format(number))) for number in (1, 2, 10**12)] == [
        (409, "only_edition"),
        (409, "edition_not_ready"),
        (404, "unknown_edition"),
    ]


@pytest.fixture
def dismissed(publish, edition, trainer):
    """Gives the page's Undo, for a key that has been flagged and dismissed."""
    publish([LOAN, BOOKS])
    edition(14)
    path = f"/admin/plumbline_assessments/keychange/{KeyChange.objects.get().pk}/change/"
    page = trainer.post(path, format="multipart", follow=True)
    assert (outstanding(), "Undo" in page.text) == ([], True)

    def undo():
        done = trainer.post(path, form_in(page), format="multipart", follow=True)
        tasks.check_editions()
        return done.text

    return undo


def test_a_dismissal_can_be_undone_once(dismissed, learner):
    dismissed()
    attempt = sit(learner, "21 days", "12")
    assert (outstanding(), result(learner, attempt)["nodes"][0]["verdict"]) == ([(2, "14 days")], "pending")
    assert ("no longer dismissed" in dismissed(), outstanding()) == (True, [(2, "14 days")])


@pytest.mark.parametrize(("days", "due"), [(14, [(3, "14 days")]), (21, [])])
def test_an_undone_dismissal_is_weighed_against_the_edition_that_is_in_force_now(dismissed, edition, days, due):
    edition(days, "\nWe open at nine.\n")
    assert outstanding() == []
    dismissed()
    assert outstanding() == due


def test_undoing_the_dismissal_of_a_key_that_has_been_corrected_since_flags_nothing(dismissed, publish):
    publish([loan_of(14), BOOKS])
    dismissed()
    assert [each.status for each in KeyChange.objects.all()] == ["corrected"]


def test_deleting_a_document_names_the_drafts_that_rest_on_it(add_document, trainer):
    path = f"/admin/plumbline_documents/document/{add_document().document_id}/delete/"
    drafts.create(trainer.user, "Loans <quiz>", ["policy"])
    drafts.create(trainer.user, "About our policy", ["policy-2"])
    opened = trainer.get(path)
    assert ("Loans &lt;quiz&gt;" in opened.text, "About our policy" in opened.text) == (True, False)
    drafts.create(trainer.user, "Fines", ["policy"])
    again = trainer.post(path, form_in(opened), format="multipart", follow=True)
    assert ("Nothing was changed" in again.text, "Fines" in again.text, Document.objects.count()) == (True, True, 1)
    trainer.post(path, form_in(again), format="multipart")
    assert (Document.objects.count(), Draft.objects.count()) == (0, 3)


def test_uploads_pass_over_a_withdrawn_edition(add_document, withdraw):
    add_document()
    add_document("# Menu\n\nSoup is served at noon.", name="menu.md")
    withdraw(2)
    assert add_document().number == 1
    again = add_document("# Menu\n\nSoup is served at noon.", name="menu.md")
    assert (again.number, again.status) == (3, "ready")
