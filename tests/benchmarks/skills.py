"""How well skills are spotted: `python -m tests.benchmarks.skills EXAMPLES.jsonl MESSAGES.jsonl`.

Rows have `text` and `labels`, as in CaSiNo. Each skill is taught with 20 examples and 40 counter-examples.
"""

import json
import os
import random
import sys
from math import log
from pathlib import Path
from statistics import mean

import django
import numpy as np
from sklearn.linear_model import LogisticRegression

os.environ["DJANGO_SETTINGS_MODULE"] = "coaching.settings"
django.setup()

from assessments.engine.goals import Goal  # noqa: E402
from assessments.engine.thresholds import Thresholds  # noqa: E402
from assessments.evaluation.fitting.skills import over_ten_turns  # noqa: E402
from assessments.reading.talk.skills import CALIBRATION, read_skills  # noqa: E402
from coaching.core.text.plain import sentences  # noqa: E402
from documents import encoders  # noqa: E402

SKILLS = {
    "showing-empathy": "Shows sympathy for the other side",
    "elicit-pref": "Asks about the other side's wishes",
    "self-need": "Gives a reason for their own need",
    "small-talk": "Chats about something other than the deal",
    "vouch-fair": "Argues that a split is fair or unfair",
}


def main(examples, messages):
    taught, rows = ([json.loads(line) for line in Path(path).read_text().splitlines()] for path in (examples, messages))
    random.Random(1).shuffle(taught)
    goals = {
        skill: Goal(
            description=description,
            examples=[row["text"] for row in taught if skill in row["labels"]][:20],
            counter_examples=[row["text"] for row in taught if skill not in row["labels"]][:40],
        )
        for skill, description in SKILLS.items()
    }
    readings = [
        read_skills(goals, list(goals), sentences(row["text"]), "en", {}, encoders.usual(), True) for row in rows
    ]
    by_skill = {skill: np.array([read[skill].score for read in readings]) for skill in goals}
    wanted = {skill: np.array([skill in row["labels"] for row in rows]) for skill in goals}
    scores = []
    for skill in goals:
        pairs = [
            (skill in row["labels"], read[skill].score >= Thresholds().accept)
            for row, read in zip(rows, readings, strict=True)
        ]
        scores.append(2 * sum(shown and found for shown, found in pairs) / sum(map(sum, pairs)))
        lacking = [found for shown, found in pairs if not shown]
        print(f"{skill}: F1 {scores[-1]:.2f}; credited in {mean(lacking):.0%} of messages that lack it")
        print(" ", over_ten_turns([(by_skill[skill], wanted[skill])]))
    scored = [
        (read[skill].chance, skill in row["labels"])
        for row, read in zip(rows, readings, strict=True)
        for skill in goals
    ]
    bias, slope = CALIBRATION
    # Back from the chance to the log-odds that it was worked out from.
    odds = [[(log((chance + 1e-6) / (1 - chance + 1e-6)) - bias) / slope] for chance, _ in scored]
    fitted = LogisticRegression(C=100).fit(odds, [shown for _, shown in scored])
    print(f"CALIBRATION = ({fitted.intercept_[0]:.2f}, {fitted.coef_[0][0]:.2f})")
    print(f"macro-F1 {mean(scores):.2f}; {over_ten_turns([(by_skill[skill], wanted[skill]) for skill in goals])}")


if __name__ == "__main__":
    main(*sys.argv[1:])
