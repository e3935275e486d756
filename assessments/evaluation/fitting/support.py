"""Fitting the check on the coach's statements."""

from pathlib import Path

import numpy as np

from assessments.evaluation.fitting import regression
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.regression import Recipe, Row
from assessments.evaluation.metrics import percent
from assessments.evaluation.statements import balanced_accuracy, read_statements
from assessments.reading.scoring.heads import Weights
from assessments.reading.talk.support import evidence_of, figures_in
from coaching.core.commands import tracked
from documents.encoders import Models


def fit(file: Path, models: Models, figures: Figures) -> Weights:
    given = [each for each in read_statements(file) if each.supported is not None]
    wanted = np.array([each.supported for each in given])
    evidence = [evidence_of(each.claim, each.document, models) for each in tracked(given, "Reading")]
    weights = np.where(wanted, (~wanted).sum() / wanted.sum(), 1)
    rows = list(map(Row, evidence, wanted, [each.document for each in given], weights))
    has_its_figures = np.array([figures_in(each.claim) <= figures_in(each.document) for each in given])
    found = (regression.held_out(rows, Recipe()) > 0) & has_its_figures
    figures.add(f"{len(given)} statements", {"balanced accuracy": percent(balanced_accuracy(found, wanted))})
    return regression.named("statements", [regression.fit(rows, Recipe(), "supported")])
