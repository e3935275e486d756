"""Fitting the classifier of replies to a summary."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from assessments.evaluation.fitting import labelled_lines, regression
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.regression import Inputs, Recipe, Row
from assessments.evaluation.marked import records
from assessments.reading.message import Message
from assessments.reading.scoring.heads import Head, Weights
from assessments.reading.talk import consent
from documents.encoders import Models

RECIPE = Recipe(strength=20)


def fit(file: Path, models: Models, figures: Figures) -> Weights:
    """Fits on the file's rows, whose `label` is yes, no or anything else, and on our own."""
    given = [(row["text"], row["label"] if row["label"] in ("yes", "no") else "unsure") for _, row in records(file)]
    own = [(text, label) for label, texts in labelled_lines("consent").items() for text in texts]
    texts = [Message.of(text, "en").text for text, _ in given + own]
    parts = list(dict.fromkeys(part for text in texts for part in consent.parts_of(text)))
    assert models.second_reader
    evidence = dict(zip(parts, consent.evidence_of(parts, models, models.second_reader), strict=True))
    rows = [Row(evidence[text], label) for text, (_, label) in zip(texts, given + own, strict=True)]
    is_confirmed = np.zeros(len(rows), bool)
    for seen, unseen in regression.splits(rows):
        fitted = _heads([rows[place] for place in seen], models)
        for place in unseen:
            whole, *clauses = (consent.chances_of(evidence[each], fitted) for each in consent.parts_of(texts[place]))
            is_confirmed[place] = consent.decided(texts[place], whole, clauses) == "yes"
    is_yes, is_given = np.array([row.label == "yes" for row in rows]), np.arange(len(rows)) < len(given)
    for source, among in ((file.stem, is_given), ("model-labelled", ~is_given)):
        yeses, others = is_confirmed[among & is_yes], is_confirmed[among & ~is_yes]
        figures.add_shares(source, {"yeses confirmed": yeses, "others confirmed": others})
    return regression.named("consent", _heads(rows, models))


def _heads(rows: Sequence[Row], models: Models) -> list[Head]:
    inputs = Inputs([row.evidence for row in rows], RECIPE)
    return inputs.fit_each([models.embedder_name, models.reader_name], [row.label for row in rows])
