from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from assessments.evaluation.fitting import changes, consent, regression, signals, skills, support
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.remembering import remembering
from assessments.reading.scoring import heads
from coaching.core import commands
from documents import encoders

FROM_A_FILE = {"signals": signals.fit, "statements": support.fit, "consent": consent.fit}
FROM_OUR_OWN = {"skills": skills.fit, "changes": changes.fit}


class Command(commands.Command):
    help = "Fit one of the coach's classifiers in place, and print cross-validated figures."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("kind", choices=["signals", "statements", "consent", "skills", "changes"])
        parser.add_argument(
            "file", type=Path, nargs="?", help="JSON Lines of labelled rows; `skills` and `changes` take none"
        )

    def handle(self, *args: Any, kind: str, file: Path | None, **options: Any) -> None:
        models, figures = remembering(encoders.usual()), Figures()
        if kind in FROM_A_FILE and file is None:
            raise CommandError(f"Name the file of labelled rows to fit “{kind}” on.")
        if kind in ("consent", "skills", "changes") and not models.reader_name:
            raise CommandError("This needs a second reader.")
        models.prepare(self.note)
        if file and kind in FROM_A_FILE:
            weights = FROM_A_FILE[kind](file, models, figures)
        else:
            weights = FROM_OUR_OWN[kind](models, figures)
        regression.save(weights, heads.path_of(kind))
        figures.print()
