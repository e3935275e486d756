from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from coaching.core.background import leases
from coaching.core.errors import Conflict
from documents import encoders
from documents.chunking import embedded_text
from documents.models import Chunk, Document, Edition
from documents.services import ingestion, reembedding, search, uploads
from tests.course import POLICY, refusal
from tests.documents.samples import pdf


def upload(client, name, content, **more):
    return client.post("/api/v1/documents/", {"file": SimpleUploadedFile(name, content), **more}, format="multipart")


def test_an_upload_is_queued_read_and_found(trainer):
    accepted = upload(
        trainer, "Library Rules.pdf", pdf(["Opening hours are nine to five."], ["A lost card costs 3 euros."])
    )
    assert (accepted.status_code, accepted.json()["slug"], accepted.json()["status"]) == (
        202,
        "library-rules",
        "queued",
    )
    ingestion.ingest(Edition.objects.get().pk)
    document = trainer.get("/api/v1/documents/library-rules/").json()
    assert (document["status"], document["progress"], document["error"]) == ("ready", 1, None)
    assert [page["page"] for page in trainer.get("/api/v1/documents/library-rules/text/").json()["pages"]] == [1, 2]
    best = trainer.get("/api/v1/search/?q=price of replacing a card").json()["results"][0]
    assert (best["document"], best["page"]) == ("library-rules", 2)


def test_search_stays_within_the_documents_asked_for(add_document, trainer):
    add_document()
    add_document("Dogs are welcome in the garden.", slug="garden")
    hits = trainer.get("/api/v1/search/", {"q": "dogs ' & | ! :*", "documents": "policy"}).json()["results"]
    assert {hit["document"] for hit in hits} == {"policy"}
    assert refusal(trainer.get("/api/v1/search/?q=dogs&documents=absent")) == (404, "unknown_document")


def test_every_chunk_fits_the_embedder_and_no_word_is_lost(add_document):
    words = [f"word{number}" for number in range(3000)]
    chunks = list(add_document("# Title\n\n" + " ".join(words)).chunks.all())
    assert (
        max(encoders.usual().embedder.count_tokens([embedded_text(chunk.heading, chunk.text) for chunk in chunks]))
        <= encoders.usual().embedder.max_tokens
    )
    assert {word for chunk in chunks for word in chunk.text.split()} == set(words)


def test_an_empty_upload_is_refused(trainer):
    assert refusal(upload(trainer, "empty.pdf", b"")) == (400, "empty_file")
    assert not Document.objects.exists()


@pytest.mark.parametrize(
    ("content", "told"),
    [(b"%PDF-1.7\n1 0 obj", "damaged"), (bytes(range(256)) * 4, "not supported"), (b" \n\n ", "No text")],
    ids=range(3),
)
def test_a_bad_edition_names_its_cause_and_the_good_one_stays(add_document, trainer, content, told):
    add_document()
    failed = add_document(content)
    assert (failed.status, told in failed.error) == ("failed", True)
    assert trainer.get("/api/v1/documents/policy/text/").json()["edition"] == 1


def test_the_same_bytes_again_make_no_edition(add_document):
    assert add_document().pk == add_document().pk


def test_a_new_edition_embeds_only_what_changed(add_document, monkeypatch):
    add_document()
    embed, embedded = encoders.usual().embedder.embed, []
    monkeypatch.setattr(encoders.usual().embedder, "embed", lambda texts: embedded.extend(texts) or embed(texts))
    assert add_document(POLICY.replace("40 cents", "50 cents")).chunks.count() == 3
    assert ["50 cents" in text for text in embedded] == [True]


def test_files_whose_names_differ_only_in_another_script_stay_apart():
    assert uploads.slug_for("правила 1.pdf") != uploads.slug_for("меню 1.pdf")


def test_a_new_embedding_model_is_never_compared_with_the_old_and_catches_up(add_document):
    edition = add_document()
    Edition.objects.update(embedding_model="another")
    Chunk.objects.update(embedding_model="another", embedding=[1, 0, 0])

    def best(query):
        return search.search(query, [edition.pk], 1, encoders.usual())[0].text

    assert search.nearest(encoders.usual().embedder.embed(["fines"])[0], [edition.pk], encoders.usual()) is None
    assert "40 cents" in best("fine")
    assert "crumbs" not in best("eating lunch")
    while reembedding.reembed_some():
        pass
    assert "crumbs" in best("eating lunch")


def stall():
    long_ago = timezone.now() - timedelta(hours=1)
    Edition.objects.update(created_at=long_ago, held_until=long_ago)


def test_work_that_a_dead_worker_held_resumes(db, monkeypatch):
    monkeypatch.setattr(ingestion, "enqueue", lambda task, edition_id: ingestion.ingest(edition_id))
    edition = uploads.upload(ContentFile(POLICY.encode(), "policy.md"))
    lost = leases.take(Edition.objects.all())
    ingestion.ingest(edition.pk)
    assert not Chunk.objects.exists()
    stall()
    ingestion.requeue_stalled()
    assert (Edition.objects.get().status, Chunk.objects.count(), lost.update(error="late")) == ("ready", 3, False)


def test_a_file_that_keeps_killing_the_worker_is_given_up(db):
    edition = uploads.upload(ContentFile(POLICY.encode(), "policy.md"))
    for _ in range(3):
        leases.take(Edition.objects.all())
        stall()
    ingestion.ingest(edition.pk)
    assert Edition.objects.values_list("status", "error").get() == ("failed", ingestion.CUT_OFF)


@pytest.mark.parametrize(("setting", "told"), [("PARSE_SECONDS", "seconds"), ("PARSE_MEGABYTES", "memory")])
def test_parsing_is_capped(real_caps, add_document, settings, setting, told):
    setattr(settings, setting, 0)
    assert told in add_document().error


def test_a_document_in_use_cannot_be_deleted(publish, add_document, trainer):
    publish()
    with pytest.raises(Conflict):
        uploads.delete(Document.objects.get())
    spare = add_document(slug="spare").document
    for document in Document.objects.all():
        trainer.post(f"/admin/plumbline_documents/document/{document.pk}/delete/", {"post": "yes"}, format="multipart")
    assert list(Document.objects.values_list("slug", flat=True)) == ["policy"] != [spare.slug]
