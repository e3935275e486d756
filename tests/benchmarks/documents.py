"""Speed and memory of ingestion and search, each beside its baseline. `make benchmark` runs it."""

import os
import random
import threading
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import django
import psutil

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings  # noqa: E402
from django.core.files.base import ContentFile  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.db import connection  # noqa: E402

from coaching.ops import demo  # noqa: E402
from documents import encoders  # noqa: E402
from documents.chunking import embedded_text  # noqa: E402
from documents.models import Chunk, Document  # noqa: E402
from documents.services import ingestion, search, uploads  # noqa: E402
from tests.documents.samples import book  # noqa: E402

PAGES, OTHER_CHUNKS, OTHER_DOCUMENTS = 300, 200_000, 200
WORDS = [word.lower() for word in Path(demo.__file__).with_name("handbook.md").read_text().split() if word.isalpha()]


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def resident_bytes():
    """Of this process and its parser, and not of the servers that it started."""
    total, me = 0, psutil.Process()
    for process in (me, *me.children()):
        with suppress(psutil.Error):
            total += process.memory_info().rss if "python" in process.name() else 0
    return total


def ingest(pages):
    """The edition, the seconds from upload to ready, and the peak of memory."""
    content, peak, done = ContentFile(book(pages), f"book-{pages}.pdf"), [0], threading.Event()

    def watch():
        while not done.wait(0.25):
            peak.append(resident_bytes())

    threading.Thread(target=watch).start()
    began = time.perf_counter()
    edition = uploads.upload(content, queue=False)
    ingestion.ingest(edition.pk)
    seconds = time.perf_counter() - began
    done.set()
    edition.refresh_from_db()
    assert edition.status == "ready", edition.error
    return edition, seconds, max(peak)


def search_seconds(edition):
    """Without the ranking model, whose fixed cost would hide any slowing of the database."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
    chance = random.Random(0)
    return median(
        timed(lambda: search.search(" ".join(chance.choices(WORDS, k=8)), [edition.pk], 5, encoders.usual()))
        for _ in range(100)
    )


def add_other_chunks(source):
    """Copies of real rows, in documents of their own."""
    table = Chunk._meta.db_table
    columns = "position, page, heading, text, digest, embedding, embedding_model, multilingual_model"
    for number in range(OTHER_DOCUMENTS):
        edition = Document.objects.create(slug=f"other-{number}").editions.create(number=1, status="ready")
        with connection.cursor() as cursor:
            copy = (
                f"INSERT INTO {table} (edition_id, {columns}) SELECT %s, {columns} FROM {table} WHERE "
                f"edition_id = %s LIMIT %s"
            )
            cursor.execute(copy, [edition.pk, source.pk, OTHER_CHUNKS // OTHER_DOCUMENTS])


def encode_seconds(edition):
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(settings.EMBEDDING_MODEL, device="cpu")
    texts = [embedded_text(*row) for row in edition.chunks.values_list("heading", "text")]
    model.encode(texts[:32])
    return timed(lambda: model.encode(texts))


def main():
    call_command("migrate", verbosity=0)
    ingest(1)
    course, seconds, _ = ingest(PAGES)
    alone = search_seconds(course)
    large, large_seconds, peak = ingest(10 * PAGES)
    print(
        f"{10 * PAGES} pages: {large_seconds:.1f} s, {large_seconds / seconds:.1f} times {PAGES}; peak "
        f"{peak / 1e9:.2f} GB"
    )
    add_other_chunks(large)
    crowded, others = search_seconds(course), Chunk.objects.exclude(edition=course).count()
    print(
        f"search: {alone * 1000:.1f} ms alone, {crowded * 1000:.1f} ms among {others:,} other chunks: "
        f"{crowded / alone:.2f} times"
    )
    # Last, so that PyTorch is no part of the memory measured above.
    baseline = encode_seconds(course)
    print(
        f"{PAGES} pages, {course.chunks.count()} chunks: {seconds:.1f} s, {seconds / baseline:.2f} times "
        f"encode ({baseline:.1f} s)"
    )


if __name__ == "__main__":
    main()
