"""Fitting what a typed answer means, on the shipped, model-labelled answers, with questions held out."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from assessments.engine.fields.base import SURELY_NOT
from assessments.engine.fields.number import NumberField
from assessments.engine.thresholds import Thresholds
from assessments.evaluation.fitting import LABELLED, regression
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.regression import Recipe, Row
from assessments.evaluation.fitting.remembering import remembering
from assessments.reading.context import QuestionContext
from assessments.reading.languages import models_for
from assessments.reading.meaning import evidence, lists, names, yes_or_no
from assessments.reading.message import Message
from assessments.reading.scoring.chances import sigmoid
from assessments.reading.scoring.heads import Evidence, Head, Weights
from assessments.reading.spelling import Speller
from assessments.reading.typed import number
from documents.encoders import Models
from documents.encoders.runtime import Entailer

FOLDER = LABELLED / "typed"
RECIPE = Recipe(feature_scale=1, state_scale=0.07)


class Found(NamedTuple):
    head: str
    is_meant: bool
    evidence: Evidence


class Labelled(NamedTuple):
    head: str
    # Which table of which language it is from.
    source: str
    row: Row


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


def labelled(table: str, language: str, entry: dict[str, Any]) -> list[Labelled]:
    models = remembering(models_for(language))
    assert models.english_reader
    if table == "numbers":
        found = _numbers(entry, models.english_reader)
    elif table == "yes_no":
        found = _yeses_and_noes(entry, language, models.english_reader)
    else:
        found = _names(table, entry, language, models)
    source = table if language == "en" else f"{table}, other languages"
    return [Labelled(each.head, source, Row(each.evidence, each.is_meant, entry["ask"])) for each in found]


def _names(table: str, entry: dict[str, Any], language: str, models: Models) -> Iterator[Found]:
    wordings = list(entry.get("key") or entry["items"])
    speller = Speller([entry["ask"], entry.get("passage", ""), *wordings], language)
    if table == "terms":
        answers = [(said, label) for label in ("right", "wrong", "vague") for said in entry[label]]
    else:
        answers = [(said, meant) for meant, some in [*entry["items"].items(), ("", entry["other"])] for said in some]
    for typed, meant in answers:
        said = speller.corrected(typed)
        near = names.nearest(said, wordings, lists.OPTIONS_TO_WEIGH if table == "choices" else names.NEAREST, models)
        if table == "terms":
            says = {each: evidence.of_name(entry["ask"], said, each, models).features["second_says"] for each in near}
            near = [max(says, key=says.__getitem__)]
        for wording in near:
            for read_by in (models, replace(models, reader_name="")):
                found = evidence.of_name(entry["ask"], said, wording, read_by)
                yield Found(names.head_for(read_by), meant == ("right" if table == "terms" else wording), found)


def _yeses_and_noes(entry: dict[str, Any], language: str, reader: Entailer) -> Iterator[Found]:
    speller = Speller([entry["ask"]], language)
    for label in ("yes", "no", "neither") if language not in yes_or_no.UNREAD else ():
        for said in entry[label]:
            found = evidence.of_yes_or_no(entry["ask"], speller.corrected(said), reader)
            yield from (Found(word, label == word, found) for word in ("yes", "no"))


def _numbers(entry: dict[str, Any], reader: Entailer) -> Iterator[Found]:
    """Only the answers that the rules leave open. The number that is meant stands in square brackets."""
    field, context = NumberField(type="number", unit=entry["unit"]), QuestionContext(entry["ask"])
    for marked in entry["answers"]:
        said, meant = re.sub(r"[][]", "", marked), "".join(re.findall(r"\[(.*)]", marked))
        reading, _ = number.READER.read(field, Message.of(said, "en"), context)
        quotes = [item.quote for item in reading.items]
        for quote, found in zip(quotes, evidence.of_numbers(entry["ask"], said, quotes, reader), strict=True):
            yield Found("number", bool(meant) and (_is_within(quote, meant) or _is_within(meant, quote)), found)


def _is_within(words: str, text: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text))


def fit(everything: Sequence[Labelled], reader_name: str, figures: Figures) -> Weights:
    fitted = []
    for name in dict.fromkeys(each.head for each in everything):
        own = [each for each in everything if each.head == name]
        if own[0].row.evidence.state.size:
            english = [each.row for each in everything if each.head == "name" and name == "multilingual_name"]
            fitted.append(_fit_head(own, english, [reader_name], figures))
        # The second reader's state means nothing in another model.
        portable = [each._replace(row=replace(each.row, evidence=Evidence(each.row.evidence.features))) for each in own]
        fitted.append(_fit_head(portable, [], [], figures))
    return regression.named("typed", fitted)


def _fit_head(own: Sequence[Labelled], english: Sequence[Row], models: list[str], figures: Figures) -> Head:
    name, rows = own[0].head, [each.row for each in own]
    if english:
        rows, english = _side_by_side(rows, english)
    chances = sigmoid(regression.held_out(rows, RECIPE, besides=english))
    if name.startswith("multilingual"):
        chances = np.array([names.less_bold(each) for each in chances])
    sources, is_meant = np.array([each.source for each in own]), np.array([row.label for row in rows])
    for source in dict.fromkeys(sources):
        bar = Thresholds().accept if source.startswith(("terms", "lists")) else evidence.SURE
        meant, others = chances[(sources == source) & is_meant], chances[(sources == source) & ~is_meant]
        shares = {"meant: taken": meant >= bar, "meant: ruled out": meant < SURELY_NOT}
        shares |= {"others: taken": others >= bar, "others: ruled out": others < SURELY_NOT}
        figures.add_shares(f"{name}{'' if models else ', portable'}: {source}", shares)
    head = regression.fit([*rows, *english], RECIPE, name, *models)
    head.features.pop("is_english", None)
    return head


def _side_by_side(rows: Sequence[Row], english: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """English rows teach only what the second reader's evidence means, and have a bias of their own."""
    usual = {name: fmean(row.evidence.features[name] for row in rows) for name in rows[0].evidence.features}

    def with_features(row: Row, features: dict[str, float]) -> Row:
        return replace(row, evidence=replace(row.evidence, features=features))

    return (
        [with_features(row, row.evidence.features | {"is_english": 0}) for row in rows],
        [
            with_features(row, usual | {"second_says": row.evidence.features["second_says"], "is_english": 1})
            for row in english
        ],
    )
