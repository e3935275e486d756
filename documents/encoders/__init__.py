"""The encoders, exported once from their published weights and run in ONNX Runtime."""

import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, cast

import numpy as np
from django.conf import settings

from documents.encoders.runtime import Embedder, Encoder, Entailer, Ranker, SecondReader, Vectors
from documents.encoders.store import exported, folder_for

KINDS = {"reader": SecondReader, "entailer": Entailer, "embedder": Embedder, "ranker": Ranker}
# A first use downloads a model, which must not hold up those who use the others.
LOADING: dict[str, threading.Lock] = defaultdict(threading.Lock)


@dataclass(frozen=True)
class Models:
    """The models that read a text. Each is loaded at its first use, and a blank name means that there is none."""

    embedder_name: str
    entailer_name: str
    reader_name: str
    ranker_name: str = ""
    is_multilingual: bool = False

    @property
    def embedder(self) -> Embedder:
        return cast(Embedder, self.load("embedder", self.embedder_name))

    @property
    def entailer(self) -> Entailer:
        return cast(Entailer, self.load("entailer", self.entailer_name))

    @property
    def second_reader(self) -> Entailer | None:
        """It is an English model, so the multilingual ones have none."""
        return None if self.is_multilingual else self.english_reader

    @property
    def english_reader(self) -> Entailer | None:
        """The second reader whatever the language, for where that has been measured to help."""
        return cast(Entailer, self.load("reader", self.reader_name)) if self.reader_name else None

    @property
    def ranker(self) -> Ranker | None:
        return cast(Ranker, self.load("ranker", self.ranker_name)) if self.ranker_name else None

    def load(self, kind: str, name: str) -> Any:
        with LOADING[name]:
            return _loaded(kind, name)

    def vector(self, text: str) -> Vectors:
        """The embedding of a text that will come again, such as a question or a key."""
        return _kept_vector(self.embedder, text)

    def vectors(self, texts: Sequence[str]) -> Vectors:
        return np.array([self.vector(text) for text in texts])

    def by_kind(self) -> dict[str, str]:
        """Their names, the largest model first."""
        reader = "" if self.is_multilingual else self.reader_name
        names = (reader, self.entailer_name, self.embedder_name, self.ranker_name)
        return {kind: name for kind, name in zip(KINDS, names, strict=True) if name}

    def is_prepared(self, kind: str) -> bool:
        return folder_for(kind, self.by_kind()[kind], settings.CACHE_DIR).exists()

    def prepare(self, report: Callable[[str], object]) -> None:
        """Downloads and exports whatever is missing, without loading it."""
        # The largest takes as long as the other three.
        with ThreadPoolExecutor(2) as pool:
            started = [pool.submit(exported, *model, settings.CACHE_DIR, report) for model in self.by_kind().items()]
        for export in started:
            export.result()


def usual() -> Models:
    return Models(
        settings.EMBEDDING_MODEL, settings.ENTAILMENT_MODEL, settings.SECOND_READER_MODEL, settings.RANKING_MODEL
    )


def multilingual() -> Models:
    """The usual ones, if the operator has turned these off."""
    embedder, entailer = settings.MULTILINGUAL_EMBEDDING_MODEL, settings.MULTILINGUAL_ENTAILMENT_MODEL
    if not (embedder and entailer):
        return usual()
    return Models(embedder, entailer, settings.SECOND_READER_MODEL, is_multilingual=True)


@cache
def _loaded(kind: str, name: str) -> Encoder:
    return KINDS[kind](name, exported(kind, name, settings.CACHE_DIR))


@lru_cache(maxsize=25_000)
def _kept_vector(embedder: Embedder, text: str) -> Vectors:
    vector: Vectors = embedder.embed([text])[0]
    return vector
