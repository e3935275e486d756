"""Fitting what a typed answer means, on the shipped, model-labelled answers, with questions held out."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from assessments.engine.fields.number import NumberField
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.evidence import Judge, Signals
from assessments.reading.explanation.grader import Linear
from assessments.reading.explanation.languages import models_for
from assessments.reading.explanation.spelling import Mender
from assessments.reading.meaning import evidence, lists, names, yes_or_no
from assessments.reading.meaning.scorers import Kind, Setup
from assessments.reading.message import Message
from assessments.reading.typed import number

FOLDER = Path(__file__).with_name("typed")
FOLDS, DIGITS = 5, 5
# The smaller the state's scale beside the named features, the more it is regularised.
STATE_SCALE = 0.07


@dataclass(frozen=True)
class Row:
    kind: Kind
    # Which table of which language it is from.
    source: str
    question: str
    is_meant: bool
    evidence: Signals


def entries() -> list[tuple[str, str, dict[str, Any]]]:
    """Each question's table, language and answers."""
    files = [tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(FOLDER.glob("*.toml"))]
    return [
        (table, file.get("language", "en"), entry)
        for file in files
        for table in file
        if table != "language"
        for entry in file[table]
    ]


def rows_of(table: str, language: str, entry: dict[str, Any], first: Judge, second: Judge) -> list[Row]:
    source = table if language == "en" else f"{table}, other languages"
    with models_for(language):
        if table == "numbers":
            found = _numbers(entry, second)
        elif table == "yes_no":
            found = _yeses_and_noes(entry, language, second)
        else:
            found = _names(table, entry, language, first, second)
        return [Row(kind, source, entry["ask"], is_meant, each) for kind, is_meant, each in found]


Found = Iterator[tuple[Kind, bool, Signals]]


def _names(table: str, entry: dict[str, Any], language: str, first: Judge, second: Judge) -> Found:
    kind: Kind = "name" if language == "en" else "multilingual_name"
    wordings = list(entry.get("key") or entry["items"])
    mend = Mender([entry["ask"], entry.get("passage", ""), *wordings], language)

    def weighed(said: str) -> dict[str, Signals]:
        near = names.nearest(mend(said), wordings, lists.OPTIONS_TO_WEIGH if table == "choices" else names.NEAREST)
        return {wording: evidence.of_name(entry["ask"], mend(said), wording, first, second) for wording in near}

    for label in ("right", "wrong", "vague") if table == "terms" else ():
        for said in entry[label]:
            yield kind, label == "right", max(weighed(said).values(), key=lambda each: each.features["second_says"])
    for meant, answers in [*entry["items"].items(), ("", entry["other"])] if table != "terms" else ():
        yield from ((kind, wording == meant, each) for said in answers for wording, each in weighed(said).items())


def _yeses_and_noes(entry: dict[str, Any], language: str, second: Judge) -> Found:
    mend = Mender([entry["ask"]], language)
    for label in ("yes", "no", "neither") if language not in yes_or_no.UNREAD else ():
        for said in entry[label]:
            found = evidence.of_yes_or_no(entry["ask"], mend(said), second)
            yield "yes", label == "yes", found
            yield "no", label == "no", found


def _numbers(entry: dict[str, Any], second: Judge) -> Found:
    """Only the answers that the rules leave open. The number that is meant stands in square brackets."""
    field, context = NumberField(type="number", unit=entry["unit"]), QuestionContext(entry["ask"])
    for marked in entry["answers"]:
        said, meant = re.sub(r"[][]", "", marked), "".join(re.findall(r"\[(.*)]", marked))
        reading, _ = number.READER.read(field, Message.of(said, "en"), context)
        quotes = [item.quote for item in reading.items]
        for quote, each in zip(quotes, evidence.of_numbers(entry["ask"], said, quotes, second), strict=True):
            yield (
                "number",
                bool(meant)
                and any(re.search(rf"(?<!\w){re.escape(a)}(?!\w)", b) for a, b in ((quote, meant), (meant, quote))),
                each,
            )


def as_served(row: Row, setup: Setup) -> Row:
    """With only the evidence that the service gathers in this setup."""
    if setup == "first":
        unused: tuple[str, ...] = ("second_",)
    else:
        unused = ("entails_", "contradicts_") if row.kind == "name" else ()
    features = {name: value for name, value in row.evidence.features.items() if not name.startswith(unused)}
    return replace(row, evidence=Signals(features, row.evidence.hidden[: None if setup == "full" else 0]))


def fit(rows: Sequence[Row], borrowed: Sequence[Row] = ()) -> Linear:
    """`borrowed` rows are in another language. They teach only what the second reader's evidence means."""
    named = list(rows[0].evidence.features)
    own = np.array([[*row.evidence.features.values(), *row.evidence.hidden, 1] for row in rows])
    centre, spread = own.mean(axis=0), own.std(axis=0) + 1e-3
    others = [
        [
            *(
                row.evidence.features[name] if name.startswith("second_") else centre[at]
                for at, name in enumerate(named)
            ),
            *row.evidence.hidden,
            0,
        ]
        for row in borrowed
    ]
    # The last column lets the borrowed rows have a bias of their own.
    scale = np.array([*[1] * len(named), *[STATE_SCALE] * rows[0].evidence.hidden.size, 1]) / np.append(spread[:-1], 1)
    inputs = (np.vstack([own, *others]) - centre) * scale
    model = LogisticRegression(max_iter=1000).fit(inputs, [row.is_meant for row in (*rows, *borrowed)])
    weights = (model.coef_[0] * scale)[:-1].round(DIGITS)
    bias = round(float(model.intercept_[0] - centre[:-1] @ weights), DIGITS)
    return Linear(
        bias=bias, features=dict(zip(named, weights.tolist(), strict=False)), hidden=weights[len(named) :].tolist()
    )


def held_out(rows: Sequence[Row], borrowed: Sequence[Row] = ()) -> list[float]:
    """Each row's chance, by a fit that never saw its question."""
    chances = [0.0] * len(rows)
    for taught, tried in GroupKFold(FOLDS).split(rows, groups=[row.question for row in rows]):
        linear = fit([rows[at] for at in taught], borrowed)
        for at in tried:
            chances[at] = linear.chance(rows[at].evidence)
    return chances
