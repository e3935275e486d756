"""Marked answers with their evidence, for fitting. The entailment models' work is kept on disk between runs."""

import hashlib
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from assessments.engine.observations import Trouble
from assessments.evaluation.marked import Marked
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.evidence import Evidence, Judge, gather
from assessments.reading.explanation.excerpts import sentences_of
from assessments.reading.explanation.second_look import against_passage, look_again
from assessments.reading.explanation.spelling import Mender
from assessments.reading.message import Message
from documents.encoders.runtime import Entailer, Entailment
from documents.encoders.store import EXPORT_FORMAT

# A file for each topic. An entry has a `key` and answers by kind, or two `keys` and answers by which they make.
WORKPLACE = Path(__file__).with_name("workplace")
KINDS: dict[str, tuple[str, Trouble | None]] = {
    "correct": ("correct", None),
    "partial": ("partial", "on_track"),
    "general": ("incorrect", "general"),
    "incorrect": ("incorrect", "other_point"),
    "contradictory": ("contradictory", "other_point"),
    "off_topic": ("incorrect", "off_subject"),
}
# Invented answers are clearer than real ones, and at full weight would make the grader too sure.
INVENTED_WEIGHT = 0.3
MAKING = {"both": (0, 1), "first": (0,), "second": (1,), "neither": ()}


@dataclass(frozen=True)
class Answer:
    source: str
    row: Marked
    # The question's other key points, which claim the sentences that are closer to them.
    others: tuple[tuple[str, ...], ...] = ()
    trouble: Trouble | None = None
    # How much it counts in a fit.
    weight: float = 1.0


@dataclass(frozen=True)
class Sample:
    answer: Answer
    first: Evidence
    second: Evidence | None
    # Nothing is fitted on it and few answers need it, so it is read on demand.
    by_passage: Callable[[], Evidence | None] = lambda: None

    @property
    def row(self) -> Marked:
        return self.answer.row


class RememberingJudge:
    def __init__(self, folder: Path, model: Callable[[], Entailer]) -> None:
        self.model = model
        self.store = sqlite3.connect(folder / "entailments.sqlite", isolation_level=None, timeout=60)
        self.store.executescript(
            "PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS judged (pair BLOB PRIMARY KEY, outputs BLOB)"
        )

    def __call__(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        return [self.judge(pair) for pair in pairs]

    def judge(self, pair: tuple[str, str]) -> Entailment:
        key = hashlib.sha256(repr((self.model().name, EXPORT_FORMAT, pair)).encode()).digest()
        if kept := self.store.execute("SELECT outputs FROM judged WHERE pair = ?", [key]).fetchone():
            outputs = np.frombuffer(kept[0], np.float32)
            return Entailment(float(outputs[0]), float(outputs[1]), float(outputs[2]), outputs[3:])
        [judged] = self.model().judge([pair])
        outputs = np.array([judged.entails, judged.neutral, judged.contradicts, *judged.hidden], np.float32)
        self.store.execute("INSERT OR IGNORE INTO judged VALUES (?, ?)", [key, outputs.tobytes()])
        return judged


def sample_of(answer: Answer, language: str, first: Judge, second: Judge | None) -> Sample:
    row, points = answer.row, [answer.row.reference_answers, *answer.others]
    mend = Mender([row.question, row.passage, *(wording for point in points for wording in point)], language)
    said = sentences_of(Message.of(row.answer, language)) or ["-"]
    evidence = gather(row.question, said, points, language, first, mend)[0]
    if second is None:
        return Sample(answer, evidence, None)
    by_passage = partial(against_passage, QuestionContext(row.question, language, row.passage), evidence, first, second)
    return Sample(answer, evidence, look_again(row.question, evidence, second), cache(by_passage))


def thinned(rows: Sequence[Marked], words: int) -> list[Marked]:
    """Samples each question's answers up to so many words, drawn by hash so that every run takes the same."""
    taken, kept = Counter[str](), []
    for row in sorted(rows, key=lambda row: hashlib.sha256(str(row.id).encode()).digest()):
        kept += [row] * (taken[row.question] < words)
        taken[row.question] += len(row.answer.split())
    return kept


def is_drawn(row: Marked, percent: int) -> bool:
    return int.from_bytes(hashlib.sha256(row.answer.encode()).digest()[:4]) * 100 < percent << 32


def sampled(answers: Sequence[Answer], percent: int, besides: Sequence[Answer]) -> list[Answer]:
    """A share of the answers, drawn by hash so that every run takes the same."""
    wanted = {(each.row.question, each.row.answer) for each in besides}
    return [each for each in answers if is_drawn(each.row, percent) or (each.row.question, each.row.answer) in wanted]


def workplace_answers() -> Iterator[Answer]:
    for path in sorted(WORKPLACE.glob("*.yaml")):
        for entry in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader):
            about = {"id": "", "topic": path.stem, "question": entry["question"], "passage": entry.get("passage", "")}
            yield from (_with_two_keys if "keys" in entry else _with_one_key)(entry, about)


def _with_one_key(entry: dict[str, Any], about: dict[str, Any]) -> Iterator[Answer]:
    for kind, (label, trouble) in KINDS.items():
        for text in entry.get(kind, ()):
            row = Marked.model_validate(about | {"reference_answers": entry["key"], "answer": text, "label": label})
            # A file that doesn't set general answers apart has them among its incorrect ones.
            yield Answer(WORKPLACE.name, row, (), trouble if "general" in entry else None, INVENTED_WEIGHT)


def _with_two_keys(entry: dict[str, Any], about: dict[str, Any]) -> Iterator[Answer]:
    for place, key in enumerate(entry["keys"]):
        for kind, made in MAKING.items():
            for text in entry[kind]:
                label = "correct" if place in made else "incorrect"
                row = Marked.model_validate(about | {"reference_answers": key, "answer": text, "label": label})
                yield Answer(WORKPLACE.name, row, (tuple(entry["keys"][1 - place]),), weight=INVENTED_WEIGHT)
