import json
import re
from pathlib import Path
from typing import Any

import numpy as np
from django.core.management.base import CommandError, CommandParser

from assessments.evaluation import coach, consent, skills
from assessments.evaluation.marked import records
from assessments.reading.message import Message
from assessments.reading.talk import signals, support
from coaching.core import commands
from documents import encoders
from documents.encoders import embedder

# A missed signal costs only a kind word, and so does a false one; rare ones are weighed up this much.
SIGNAL_WEIGHT = 3.0


class Command(commands.Command):
    help = "Fit one of the coach's classifiers in place, and print cross-validated figures."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("kind", choices=["signals", "statements", "consent", "skills"])
        parser.add_argument("file", type=Path, nargs="?", help="JSON Lines of labelled rows; `skills` takes none")

    def handle(self, *args: Any, kind: str, file: Path | None, **options: Any) -> None:
        encoders.prepare(self.note)
        if kind == "skills":
            self.stdout.write("\n".join(skills.fit()))
        elif file is None:
            raise CommandError(f"Name the file of labelled rows to fit “{kind}” on.")
        elif kind == "consent":
            self.stdout.write("\n".join(consent.fit([row for _, row in records(file)])))
        else:
            (self.fit_signals if kind == "signals" else self.fit_statements)(file)

    def fit_signals(self, file: Path) -> None:
        rows = [row for _, row in records(file)]
        messages = [Message.of(row["text"], "en") for row in rows]
        inputs = [
            signals.features(*pair)
            for pair in zip(messages, embedder().embed([row["text"] for row in rows]), strict=True)
        ]
        fitted = {}
        for name, labels in coach.EMOTIONS.items():
            wanted = np.array([bool(labels & set(row["labels"])) for row in rows])
            fitted[name], found = coach.fit_and_validate(inputs, wanted, [row["text"] for row in rows], SIGNAL_WEIGHT)
            found |= np.array([bool(re.search(signals.CUES[name], message.text)) for message in messages])
            hits = (found & wanted).sum()
            self.stdout.write(
                f"{name}: {wanted.sum()} of {len(rows)}; precision {hits / max(1, found.sum()):.0%}, recall "
                f"{hits / wanted.sum():.0%}"
            )
        signals.COEFFICIENTS.write_text(
            json.dumps({"embedder": embedder().name, "signals": fitted}) + "\n", encoding="utf-8"
        )

    def fit_statements(self, file: Path) -> None:
        rows = [row for row in coach.read_statements(file) if row.supported is not None]
        with commands.progress_bar() as bar:
            inputs = [support.features(row.claim, row.document) for row in bar.track(rows, description="Reading")]
        wanted = np.array([row.supported for row in rows])
        weights, found = coach.fit_and_validate(
            inputs, wanted, [row.document for row in rows], (~wanted).sum() / wanted.sum()
        )
        found &= np.array([support.figures_in(row.claim) <= support.figures_in(row.document) for row in rows])
        self.stdout.write(
            f"balanced accuracy, documents held out: {coach.balanced_accuracy(found, wanted):.1%} of {len(rows)}"
        )
        support.COEFFICIENTS.write_text(json.dumps(weights) + "\n", encoding="utf-8")
