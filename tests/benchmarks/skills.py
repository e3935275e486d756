"""How well skills are spotted: `python -m tests.benchmarks.skills EXAMPLES.jsonl MESSAGES.jsonl`.

Rows have `text` and `labels`, as in CaSiNo. Each skill is taught with 20 examples and 40 counter-examples.
"""

import json
import os
import random
import sys
from pathlib import Path
from statistics import mean

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "coaching.settings"
django.setup()

from assessments.engine.goals import Goal  # noqa: E402
from assessments.engine.thresholds import Thresholds  # noqa: E402
from assessments.reading.talk.skills import Spotters  # noqa: E402
from assessments.reading.talk.spotting import Said  # noqa: E402
from coaching.core.text.plain import sentences  # noqa: E402
from documents import encoders  # noqa: E402

OPENING = "Shall we share out the supplies for our trip?"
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
    models, thresholds = encoders.usual(), Thresholds()
    spotters = Spotters(goals, OPENING, "en", models)
    readings = [spotters.read(list(goals), Said(OPENING, sentences(row["text"]), "en", models)) for row in rows]
    for bar in (thresholds.likely, thresholds.accept):
        scores = []
        for skill in goals:
            pairs = [
                (skill in row["labels"], read[skill].score >= bar) for row, read in zip(rows, readings, strict=True)
            ]
            scores.append(2 * sum(shown and found for shown, found in pairs) / sum(map(sum, pairs)))
            lacking = [found for shown, found in pairs if not shown]
            print(f"{skill}: F1 {scores[-1]:.2f}; credited in {mean(lacking):.0%} of messages that lack it")
        print(f"From {bar}: macro-F1 {mean(scores):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
