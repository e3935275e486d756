from pathlib import Path
from typing import Any

import numpy as np
import yaml
from django.conf import settings
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from assessments.evaluation import corpus
from assessments.reading import rewordings
from assessments.reading.explanation.grader import Linear
from coaching.core import commands
from documents import encoders
from documents.encoders import entailer

TERMS = Path(corpus.__file__).with_name("terms.yaml")
# An assumption: of the names that match no wording, one in three means the same.
CLASS_WEIGHTS = {True: 1, False: 2}


class Command(commands.Command):
    help = "Fit, in place, the test of whether another name for a term may mean the same, and validate it."

    def handle(self, *args: Any, **options: Any) -> None:
        encoders.prepare(self.note)
        judge = corpus.RememberingJudge(settings.CACHE_DIR, entailer)
        rows = [
            (entry["question"], label == "same", rewordings.features_of(entry["question"], name, entry["key"], judge))
            for entry in yaml.load(TERMS.read_text(encoding="utf-8"), yaml.BaseLoader)
            for label in ("same", "other")
            for name in entry[label]
        ]
        questions, labels, features = zip(*rows, strict=True)
        inputs, same = np.array([list(each.values()) for each in features]), np.array(labels)
        model = LogisticRegression(C=10, class_weight=CLASS_WEIGHTS, solver="newton-cholesky")
        held_out = cross_val_predict(model, inputs, same, groups=questions, cv=GroupKFold(7), method="predict_proba")
        wrong = held_out[:, 1] < rewordings.MAY_MEAN_THE_SAME
        self.stdout.write(
            f"Marked wrong, with questions held out: {wrong[same].mean():.0%} of {same.sum()} rewordings, "
            f"and {wrong[~same].mean():.0%} of {(~same).sum()} other things."
        )
        model.fit(inputs, same)
        named = dict(zip(features[0], model.coef_[0].round(6).tolist(), strict=True))
        fitted = Linear(bias=round(float(model.intercept_[0]), 6), features=named)
        rewordings.COEFFICIENTS.write_text(fitted.model_dump_json() + "\n", encoding="utf-8")
