"""Models whose readings are kept on disk, so that a second fit takes minutes where the first took an hour."""

import hashlib
import pickle
import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cache, partial
from typing import Any

from django.conf import settings

from documents.encoders import Models
from documents.encoders.runtime import CloseReading, Entailer, Entailment
from documents.encoders.store import EXPORT_FORMAT


class RememberingModels(Models):
    def load(self, kind: str, name: str) -> Any:
        model = super().load(kind, name)
        return _remembering(model) if isinstance(model, Entailer) else model


def remembering(models: Models) -> Models:
    return RememberingModels(**asdict(models))


class RememberingEntailer:
    def __init__(self, model: Entailer) -> None:
        self.model, self.name = model, model.name
        self.store = sqlite3.connect(settings.CACHE_DIR / "readings.sqlite", isolation_level=None, timeout=60)
        self.store.executescript(
            "PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS readings (asked BLOB PRIMARY KEY, found BLOB)"
        )

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        return [self.kept(pair, partial(self.model.judge, [pair]))[0] for pair in pairs]

    def read_closely(self, lead: str, text: str) -> CloseReading:
        found: CloseReading = self.kept(("closely", lead, text), partial(self.model.read_closely, lead, text))
        return found

    def kept(self, asked: tuple[str, ...], read: Callable[[], Any]) -> Any:
        key = hashlib.sha256(repr((self.name, EXPORT_FORMAT, asked)).encode()).digest()
        if row := self.store.execute("SELECT found FROM readings WHERE asked = ?", [key]).fetchone():
            return pickle.loads(row[0])
        found = read()
        self.store.execute("INSERT OR IGNORE INTO readings VALUES (?, ?)", [key, pickle.dumps(found)])
        return found


_remembering = cache(RememberingEntailer)
