"""Fitting the reading of confusion, frustration and anxiety."""

from pathlib import Path

import numpy as np

from assessments.evaluation.fitting import regression
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.regression import Recipe, Row
from assessments.evaluation.marked import records
from assessments.reading.message import Message
from assessments.reading.scoring.heads import Weights
from assessments.reading.talk.signals import evidence_of
from documents.encoders import Models

EMOTIONS = {"confusion": {"confusion"}, "frustration": {"annoyance", "anger"}, "anxiety": {"nervousness"}}
# A missed signal costs only a kind word, and so does a false one; rare ones are weighed up this much.
SIGNAL_WEIGHT = 3.0


def fit(file: Path, models: Models, figures: Figures) -> Weights:
    given, fitted = [row for _, row in records(file)], []
    texts = [each["text"] for each in given]
    evidence = list(map(evidence_of, (Message.of(text, "en") for text in texts), models.embedder.embed(texts)))
    for name, labels in EMOTIONS.items():
        wanted = np.array([bool(labels & set(each["labels"])) for each in given])
        rows = list(map(Row, evidence, wanted, texts, np.where(wanted, SIGNAL_WEIGHT, 1)))
        found = (regression.held_out(rows, Recipe()) > 0) | np.array([each.features[name] > 0 for each in evidence])
        figures.add_shares(name, {"precision": wanted[found], "recall": found[wanted]})
        fitted.append(regression.fit(rows, Recipe(), name, models.embedder_name))
    return regression.named("signals", fitted)
