"""Marked answers with their evidence, for fitting the graders of explanations."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from assessments.engine.observations import Trouble
from assessments.evaluation.fitting import LABELLED
from assessments.evaluation.marked import Marked
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.evidence import PointEvidence, first_evidence, second_evidence
from assessments.reading.explanation.excerpts import excerpts_for, sentences_of
from assessments.reading.explanation.grader import Graded, Graders
from assessments.reading.message import Message
from documents.encoders import Models

# A file for each topic. An entry has a `key` and answers by kind, or two `keys` and answers by which they make.
WORKPLACE = LABELLED / "workplace"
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
    first: PointEvidence
    second: PointEvidence | None

    @property
    def row(self) -> Marked:
        return self.answer.row

    def graded(self, graders: Graders) -> Graded:
        first = graders.first.grade(self.first)
        return graders.second.grade(self.second) if first.is_in_doubt and graders.second and self.second else first


def sample_of(answer: Answer, language: str, models: Models) -> Sample:
    """The second reader reads every answer, since which are in doubt depends on the fit."""
    row, reader = answer.row, models.english_reader
    said = sentences_of(Message.of(row.answer, language)) or ["-"]
    context = QuestionContext(row.question, language, row.passage)
    excerpts = excerpts_for(said, (row.reference_answers, *answer.others), context, models)
    [first] = first_evidence(excerpts[:1], context, models)
    return Sample(answer, first, second_evidence(first, row.question, reader) if reader else None)


def thinned(rows: Sequence[Marked], words: int) -> list[Marked]:
    """Samples each question's answers up to so many words, drawn by hash so that every run takes the same."""
    taken, kept = Counter[str](), []
    for row in sorted(rows, key=lambda row: hashlib.sha256(str(row.id).encode()).digest()):
        if taken[row.question] < words:
            kept.append(row)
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
