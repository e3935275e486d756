"""Uploading, listing and searching, as a trainer does them."""

import lxml.html
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from coaching.accounts import staffing
from coaching.core.background import remote
from coaching.core.errors import Unavailable
from coaching.core.models import Team
from documents.models import Document, Edition
from documents.services import ingestion
from documents.services.matches import Asked
from tests.coaching.pages import submit, words_of
from tests.course import POLICY
from tests.documents.samples import pdf

LIST = "/admin/plumbline_documents/document/"
UPLOAD = f"{LIST}add/"


def file(name, text="Dogs are welcome in the garden."):
    return SimpleUploadedFile(name, text.encode())


def editions():
    return sorted(Edition.objects.values_list("document__slug", "number"))


def results(response):
    return lxml.html.fromstring(response.text).xpath("//ul[@class='document-results']//a")


def marks(response):
    return [mark.text for result in results(response) for mark in result.iter("mark")]


def test_one_file_leads_to_its_page_and_then_to_drafting(trainer):
    assert "Start with a document" in words_of(trainer.get(LIST))
    waiting = submit(trainer, UPLOAD, files=file("Garden_Rules.txt"))
    assert "Waiting to read your document" in words_of(waiting) and "Draft questions" not in waiting.text
    ingestion.ingest(None)
    assert "add/?document=garden_rules" in trainer.get(waiting.request["PATH_INFO"]).text


def test_a_bad_file_among_several_is_named_and_the_rest_are_taken(trainer):
    page = submit(trainer, UPLOAD, files=[file("a.txt"), file("empty.txt", ""), file("a.txt", "Cats are not.")])
    assert "empty.txt is empty" in words_of(page) and "Reading 2 documents" in words_of(page)
    assert editions() == [("a", 1), ("a-2", 1)]
    ingestion.ingest(None)
    assert "document=a&amp;document=a-2" in trainer.get(f"{LIST}?{page.request['QUERY_STRING']}").text


@pytest.mark.parametrize("name", ["policy.md", "Policy_v2_FINAL.txt", "library-rules.txt"])
def test_a_namesake_replaces_nothing_until_the_trainer_says_so(add_document, trainer, name):
    pk = add_document().document_id
    assert "A new edition of “Library rules”" in words_of(submit(trainer, UPLOAD, chosen=name))
    assert "was not uploaded" in words_of(submit(trainer, UPLOAD, files=file(name)))
    assert editions() == [("policy", 1)]
    submit(trainer, UPLOAD, files=file(name), **{"of-0": "separate"})
    assert (Document.objects.count(), Edition.objects.filter(document=pk).count()) == (2, 1)
    assert "as edition 2" in words_of(submit(trainer, UPLOAD, files=file(name, "Newer."), **{"of-0": pk}))


def test_a_new_edition_may_have_any_name_but_is_one_file(add_document, trainer):
    page = f"{UPLOAD}?of={add_document().document_id}"
    assert "An edition is one file" in words_of(submit(trainer, page, files=[file("a.txt"), file("b.txt")]))
    submit(trainer, page, files=file("scan0001.txt"))
    assert editions() == [("policy", 1), ("policy", 2)]


def test_the_same_file_under_another_name_is_not_stored_twice(add_document, trainer):
    add_document()
    assert "already here, as “Library rules”" in words_of(submit(trainer, UPLOAD, files=file("other.md", POLICY)))
    assert editions() == [("policy", 1)]


def test_another_teams_document_is_not_found_offered_renamed_or_replaced(add_document, trainer):
    pk = add_document().document_id
    staffing.limit(trainer.user, Team.objects.create(name="Depot"))
    assert "Library rules" not in submit(trainer, UPLOAD, chosen="policy.md").text
    assert submit(trainer, f"{UPLOAD}?of={pk}", files=file("a.txt")).status_code == 404
    assert "no longer there" in words_of(submit(trainer, UPLOAD, files=file("a.txt"), **{"of-0": pk}))
    assert trainer.patch("/api/v1/documents/policy/", {"title": "Ours"}).status_code == 404
    assert "Nothing in your documents fits" in words_of(trainer.get(LIST, {"q": "library"}))
    submit(trainer, UPLOAD, files=file("policy.md", POLICY))
    assert editions() == [("policy", 1), ("policy-2", 1)]


def test_the_list_says_what_uses_each_document(publish, add_document, trainer):
    publish()
    add_document("Dogs are welcome.", "garden", "garden.txt")
    trainer.put("/api/v1/programmes/desk/", {"title": "Desk", "steps": [{"kind": "read", "slug": "policy"}]})
    rows = [" ".join(row.text_content().split()) for row in lxml.html.fromstring(trainer.get(LIST).text).iter("tr")]
    assert rows[1].startswith("Garden Text Ready Nothing yet")
    assert rows[2].startswith("Library rules Text Ready Library assessment Desk programme")


def test_search_covers_all_documents_and_leads_to_the_marked_passage(add_document, trainer):
    add_document()
    add_document(pdf(["Be quiet."], ["Dogs are walked in the garden."]), "garden", "garden.pdf")
    found = trainer.get(LIST, {"q": "walking a dog"})
    assert (marks(found), results(found)[0].findtext("strong")) == (["Dogs", "walked"], "Garden, page 2")
    opened = trainer.get(results(found)[0].get("href"))
    assert 'class="cited"' in opened.text and "Page 2 of 2" in opened.text


def test_a_paraphrase_is_found_and_an_unrelated_query_is_not(add_document, trainer):
    page = f"{LIST}{add_document().document_id}/change/"
    assert "40 cents" in results(trainer.get(page, {"q": "penalty for an overdue book"}))[0].text_content()
    for query in ("qwrtp lkjh", "how to grow tomatoes", "' & | ! :*"):
        assert "Nothing in this document fits" in words_of(trainer.get(page, {"q": query}))


def test_markup_in_a_document_or_a_query_stays_text(add_document, trainer):
    add_document("Never type <script>alert(1)</script> into the till.", name="till.txt")
    found = trainer.get(LIST, {"q": "<script> till"})
    assert "<script>alert(1)</script>" in results(found)[0].text_content()
    assert "<script>" not in found.text


def test_a_search_that_fails_does_not_say_that_nothing_fits(add_document, trainer, monkeypatch):
    def nobody_answers(*args, **options):
        raise Unavailable("worker_unavailable", "No worker answered.")

    add_document()
    monkeypatch.setattr(remote, "ask", nobody_answers)
    page = words_of(trainer.get(LIST, {"q": "fines"}))
    assert "Search is not available" in page and "Nothing in" not in page


@pytest.mark.parametrize(
    ("config", "query", "text", "marked"),
    [
        ("english", "the fines of 1.5", "A fine of 1.5 or 5 is the finest.", ["fine", "1.5"]),
        ("german", "Helme", "Jeder bekommt einen Helm.", ["Helm"]),
        ("arabic", "موظف", "يجب على الموظف تقديم طلب", ["الموظف"]),
        ("arabic", "يوما", "قبل 14 يومًا على الأقل", ["يومًا"]),
        ("simple", "חופשה", "בקשת החופשה תוגש מראש", ["החופשה"]),
        ("simple", "休暇", "有給休暇は年20日です", ["休暇"]),
    ],
)
def test_whole_words_are_marked_in_any_form_and_script(db, config, query, text, marked):
    stretches = Asked(query, config).marked(text)
    assert [words for words, is_match in stretches if is_match] == marked
    assert "".join(words for words, _ in stretches) == text
