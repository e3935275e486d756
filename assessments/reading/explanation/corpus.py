"""Marked answers with their evidence, for fitting. The entailment model's work is kept on disk between runs."""

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from assessments.reading.explanation.evidence import Evidence, gather
from assessments.reading.explanation.excerpts import sentences_of
from assessments.reading.explanation.marked import Marked
from assessments.reading.message import Message
from documents.encoders import entailer
from documents.encoders.runtime import Entailment
from documents.encoders.store import EXPORT_FORMAT

WORKPLACE = Path(__file__).with_name("workplace.yaml")


@dataclass(frozen=True)
class Sample:
    source: str
    row: Marked
    evidence: Evidence


class RememberingJudge:
    def __init__(self, path: Path) -> None:
        self.store = sqlite3.connect(path, isolation_level=None, timeout=60)
        self.store.executescript(
            "PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS judged (pair BLOB PRIMARY KEY, outputs BLOB)"
        )

    def __call__(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        return [self.judge(pair) for pair in pairs]

    def judge(self, pair: tuple[str, str]) -> Entailment:
        key = hashlib.sha256(repr((entailer().name, EXPORT_FORMAT, pair)).encode()).digest()
        if kept := self.store.execute("SELECT outputs FROM judged WHERE pair = ?", [key]).fetchone():
            outputs = np.frombuffer(kept[0], np.float32)
            return Entailment(float(outputs[0]), float(outputs[1]), float(outputs[2]), outputs[3:])
        [judged] = entailer().judge([pair])
        outputs = np.array([judged.entails, judged.neutral, judged.contradicts, *judged.hidden], np.float32)
        self.store.execute("INSERT OR IGNORE INTO judged VALUES (?, ?)", [key, outputs.tobytes()])
        return judged


def sample_of(source: str, row: Marked, language: str, judge: RememberingJudge) -> Sample:
    said = sentences_of(Message.of(row.answer, language)) or ["-"]
    return Sample(source, row, gather(row.question, said, [row.reference_answers], language, judge)[0])


def workplace_rows() -> Iterator[Marked]:
    for entry in yaml.load(WORKPLACE.read_text(encoding="utf-8"), yaml.BaseLoader):
        for label in ("correct", "contradictory", "incorrect"):
            for answer in [*entry[label], *[entry["key"]] * (label == "correct")]:
                yield Marked.model_validate(
                    {
                        "id": answer,
                        "question": entry["question"],
                        "reference_answers": [entry["key"]],
                        "answer": answer,
                        "label": label,
                    }
                )
