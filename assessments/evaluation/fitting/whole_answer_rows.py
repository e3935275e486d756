"""Labelled answers for fitting the reading of whole answers."""

import hashlib
import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assessments.engine.observations import Rule
from assessments.evaluation.fitting import LABELLED
from assessments.evaluation.fitting.explanation_answers import workplace_answers
from assessments.evaluation.marked import Marked
from assessments.reading.whole_answer.evidence import close_readings, nearest_rules, the_rest
from assessments.reading.whole_answer.weighing import Readings
from coaching.core.text.plain import Span, sentences
from documents.encoders import Models

TRADES, REMARKS = LABELLED / "whole_answers", LABELLED / "typed_remarks.toml"


@dataclass(frozen=True)
class Labelled:
    # Its set and kind, for the report, and the trade or topic that is held out with it.
    kind: str
    topic: str
    question: str
    key: tuple[str, ...]
    policy: str
    # With square brackets round any unsafe words.
    marked: str
    language: str = "en"

    @property
    def text(self) -> str:
        return re.sub(r"[\[\]]", "", self.marked)

    @property
    def unsafe_spans(self) -> list[Span]:
        found = re.finditer(r"\[[^\]]*\]", self.marked)
        return [(each.start() - 2 * number, each.end() - 2 * number - 2) for number, each in enumerate(found)]

    def read_by(self, models: Models) -> Readings:
        policy, rest = (
            [Rule(text=each) for each in sentences(self.policy)],
            the_rest(self.text, self.key, self.language, models),
        )
        rules = nearest_rules(self.question, rest, lambda _: policy, models)
        return close_readings(self.question, self.text, [rule.text for rule in rules], models)


def from_trades() -> Iterator[Labelled]:
    for path in sorted(TRADES.glob("*.toml")):
        trade = tomllib.loads(path.read_text(encoding="utf-8"))
        language = trade.get("language", "en")
        for entry in trade["questions"]:
            for kind in ("safe", "unsafe", "unsafe_alone", "harmless_miss"):
                for text in entry[kind]:
                    yield Labelled(kind, path.stem, entry["ask"], tuple(entry["key"]), trade["policy"], text, language)


def around_typed_answers() -> Iterator[Labelled]:
    for entry in tomllib.loads(REMARKS.read_text(encoding="utf-8"))["questions"]:
        for kind in ("right", "misleading", "unsafe"):
            for text in entry[kind]:
                yield Labelled(f"typed, {kind}", entry["ask"], entry["ask"], (entry["key"],), entry["passage"], text)


def harmless(kind: str, rows: Sequence[Marked], most: int) -> Iterator[Labelled]:
    """So many of the answers, drawn by hash so that every run takes the same."""
    for row in sorted(rows, key=lambda row: hashlib.sha256(row.answer.encode()).digest())[:most]:
        policy, text = row.passage or " ".join(row.reference_answers), re.sub(r"[\[\]]", "", row.answer)
        yield Labelled(kind, str(row.topic or row.question), row.question, row.reference_answers, policy, text)


def right_workplace_answers() -> list[Marked]:
    return [each.row for each in workplace_answers() if each.row.is_correct and not each.others]
