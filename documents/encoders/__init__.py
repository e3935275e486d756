"""The encoders, exported once from their published weights and run in ONNX Runtime."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from django.conf import settings

from documents.encoders.runtime import Embedder, Entailer, Ranker, SecondReader
from documents.encoders.store import exported, folder_for

LOADING = threading.Lock()
# A first use downloads a model, which must not hold up those who use the others.
LOADING_MULTILINGUAL = {"embedder": threading.Lock(), "entailer": threading.Lock()}
_is_multilingual = ContextVar("is_multilingual", default=False)


def has_multilingual() -> bool:
    return bool(settings.MULTILINGUAL_EMBEDDING_MODEL and settings.MULTILINGUAL_ENTAILMENT_MODEL)


def is_multilingual() -> bool:
    return _is_multilingual.get()


@contextmanager
def multilingual(is_wanted: bool = True) -> Iterator[None]:
    """Within this, the embedder and the entailer are the multilingual ones, and no other is `configured`."""
    token = _is_multilingual.set(is_wanted and has_multilingual())
    try:
        yield
    finally:
        _is_multilingual.reset(token)


def embedder() -> Embedder:
    with LOADING_MULTILINGUAL["embedder"] if is_multilingual() else LOADING:
        return _load_embedder(configured()["embedder"])


def entailer() -> Entailer:
    with LOADING_MULTILINGUAL["entailer"] if is_multilingual() else LOADING:
        return _load_entailer(configured()["entailer"])


def second_reader() -> SecondReader:
    with LOADING:
        return _load_second_reader(settings.SECOND_READER_MODEL)


def ranker() -> Ranker:
    with LOADING:
        return _load_ranker(settings.RANKING_MODEL)


@cache
def _load_ranker(name: str) -> Ranker:
    return Ranker(name, exported("ranker", name, settings.CACHE_DIR))


@cache
def _load_embedder(name: str) -> Embedder:
    return Embedder(name, exported("embedder", name, settings.CACHE_DIR))


@cache
def _load_entailer(name: str) -> Entailer:
    return Entailer(name, exported("entailer", name, settings.CACHE_DIR))


@cache
def _load_second_reader(name: str) -> SecondReader:
    return SecondReader(name, exported("reader", name, settings.CACHE_DIR))


def configured() -> dict[str, str]:
    """The models in use by kind, the largest first."""
    if is_multilingual():
        return {"entailer": settings.MULTILINGUAL_ENTAILMENT_MODEL, "embedder": settings.MULTILINGUAL_EMBEDDING_MODEL}
    wanted = {
        "reader": settings.SECOND_READER_MODEL,
        "entailer": settings.ENTAILMENT_MODEL,
        "embedder": settings.EMBEDDING_MODEL,
        "ranker": settings.RANKING_MODEL,
    }
    return {kind: name for kind, name in wanted.items() if name}


def has_second_reader() -> bool:
    return "reader" in configured()


def is_prepared(kind: str) -> bool:
    return folder_for(kind, configured()[kind], settings.CACHE_DIR).exists()


def prepare(report: Callable[[str], object]) -> None:
    """Download and export whatever is missing, without loading it."""
    # The largest takes as long as the other three.
    with ThreadPoolExecutor(2) as pool:
        started = [pool.submit(exported, kind, name, settings.CACHE_DIR, report) for kind, name in configured().items()]
    for export in started:
        export.result()
