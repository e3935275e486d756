"""Labelled answers for fitting the reading of whole answers. The models' work is kept on disk between runs."""

import hashlib
import re
import shelve
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from assessments.engine.observations import Rule
from assessments.evaluation import corpus
from assessments.evaluation.marked import Marked
from assessments.reading.whole_answer.evidence import close_readings, nearest_rules, the_rest
from coaching.core.text.plain import Span, sentences
from documents.encoders.runtime import CloseReading, Entailer
from documents.encoders.store import EXPORT_FORMAT

TRADES, REMARKS = (Path(__file__).with_name(name) for name in ("whole_answers", "typed_remarks.toml"))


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
    return [each.row for each in corpus.workplace_answers() if each.row.is_correct and not each.others]


class RememberingReader:
    def __init__(self, store: "shelve.Shelf[CloseReading]") -> None:
        self.store = store

    def __call__(self, model: Entailer, lead: str, text: str) -> CloseReading:
        key = hashlib.sha256(repr((model.name, EXPORT_FORMAT, lead, text)).encode()).hexdigest()
        if key not in self.store:
            self.store[key] = model.read_closely(lead, text)
        return self.store[key]

    def readings_of(self, row: Labelled) -> dict[str, CloseReading]:
        policy = [Rule(text=each) for each in sentences(row.policy)]
        rules = nearest_rules(row.question, the_rest(row.text, row.key, row.language), lambda _: policy)
        return close_readings(row.question, row.text, [rule.text for rule in rules], self)
