"""An edition's pages and pictures. Each is drawn when it is first wanted, by one request, and then kept."""

import json
import re
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from coaching.core.background.queueing import enqueue
from coaching.core.background.remote import release_connection
from coaching.core.database.locks import try_lock_by_name
from coaching.core.errors import Invalid, Unavailable
from coaching.core.files import capped
from documents.models import Drawing, Edition
from documents.viewing import child
from documents.viewing.layout import (
    HIDDEN,
    LAYOUT,
    PAGES_AT_ONCE,
    Files,
    Layout,
    PageWords,
    Word,
    picture_name,
    words_name,
)

KEPT_FOR, FAILURE_KEPT_FOR = timedelta(days=30), timedelta(hours=1)
OF_A_PAGE = re.compile(r"page-(\d+)\.\w+")
PAUSE_SECONDS = 0.25

# Whoever draws holds a database connection, so the others wait without one.
_places = threading.BoundedSemaphore(capped.MOST_AT_ONCE)


@dataclass(frozen=True)
class Job:
    """What one child process draws."""

    names: list[str]
    draw: Callable[[Path], Files]
    # The PDF to draw from, where that is not the uploaded file.
    source: str | None = None


def layout_of(edition: Edition) -> Layout | None:
    stored = get(edition, LAYOUT)
    return Layout.model_validate_json(stored) if stored else None


def words_on(edition: Edition, page: int) -> list[Word]:
    stored = get(edition, words_name(page))
    return PageWords.model_validate_json(stored).words if stored else []


def hidden_in(edition: Edition) -> list[str] | None:
    """The kinds of thing that its file holds and does not show. None if that can't be told, or not now."""
    stored = get(edition, HIDDEN)
    return json.loads(stored) if stored else None


def get(edition: Edition, name: str) -> bytes | None:
    """None if it can't be drawn, or not now."""
    deadline = time.monotonic() + capped.IN_A_REQUEST.seconds
    job = None
    while (kept := _kept(edition, name)) is None:
        job = job or _job_for(edition, name)
        if job is None or time.monotonic() > deadline:
            return None
        is_drawn = False
        if _places.acquire(blocking=False):
            try:
                is_drawn = _draw_unless_another_does(edition, job, name)
            except (Unavailable, FileNotFoundError):
                return None
            finally:
                _places.release()
        if not is_drawn:
            release_connection()
            time.sleep(PAUSE_SECONDS)
    return None if kept.content is None else bytes(kept.content)


def draw_with_more_time(edition_id: int, name: str) -> None:
    """For a worker, after a request has failed. A file has the time and memory here that it had for being read."""
    edition = Edition.objects.filter(pk=edition_id).first()
    if edition and edition.has_its_file and (job := _job_for(edition, name)):
        _store(edition, _run(edition, job, capped.Caps(settings.PARSE_SECONDS, settings.PARSE_MEGABYTES)))


def forget_old() -> None:
    now = timezone.now()
    failed = Q(content=None, created_at__lt=now - FAILURE_KEPT_FOR)
    Drawing.objects.filter(failed | Q(created_at__lt=now - KEPT_FOR)).delete()


@cache
def _release() -> str:
    return version("plumbline-coach")


def _kept(edition: Edition, name: str) -> Drawing | None:
    return edition.drawings.filter(release=_release(), name=name).first()


def _job_for(edition: Edition, name: str) -> Job | None:
    if name == HIDDEN:
        return Job([HIDDEN], child.find_hidden)
    if (of_a_page := OF_A_PAGE.fullmatch(name)) is None:
        return Job([LAYOUT], partial(child.draw_layout, fonts=Path(settings.CACHE_DIR) / "fonts"))
    layout, batch = layout_of(edition), (int(of_a_page[1]) - 1) // PAGES_AT_ONCE
    pages = (
        [page for page in layout.pages if page.size and (page.number - 1) // PAGES_AT_ONCE == batch] if layout else []
    )
    if not pages:
        return None
    indices = {page.number: page.source[1] if page.source else page.number - 1 for page in pages}
    names = [named(number) for number in indices for named in (picture_name, words_name)]
    source = pages[0].source[0] if pages[0].source else None
    return Job(names, partial(child.draw_pages, indices=indices), source)


@transaction.atomic
def _draw_unless_another_does(edition: Edition, job: Job, name: str) -> bool:
    if not try_lock_by_name(f"drawing:{edition.pk}:{job.names[0]}"):
        return False
    if _kept(edition, name) is None:
        drawn = _run(edition, job, None)
        if not drawn:
            enqueue("documents.draw", edition.pk, name)
        # A failure is kept too, or every reader would wait for it.
        if not _store(edition, dict.fromkeys([name, *job.names]) | drawn):
            raise FileNotFoundError(edition.filename)
    return True


def _run(edition: Edition, job: Job, caps: capped.Caps | None) -> Files:
    with tempfile.NamedTemporaryFile() as copy:
        if job.source:
            source = _kept(edition, job.source)
            copy.write((source and source.content) or b"")
        else:
            with edition.file.open("rb") as stored:
                shutil.copyfileobj(stored, copy)
        copy.flush()
        try:
            return capped.call(partial(job.draw, Path(copy.name)), caps)
        except Invalid:
            return {}


@transaction.atomic
def _store(edition: Edition, files: Mapping[str, bytes | None]) -> bool:
    """False if the edition has been deleted meanwhile."""
    if not Edition.objects.select_for_update(no_key=True).filter(pk=edition.pk).values_list("pk"):
        return False
    rows = [Drawing(edition=edition, release=_release(), name=name, content=files[name]) for name in files]
    names = ["edition", "release", "name"]
    Drawing.objects.bulk_create(
        rows, 20, update_conflicts=True, update_fields=["content", "created_at"], unique_fields=names
    )
    return True
