import json
import os
import re
from argparse import ArgumentTypeError
from collections import Counter
from decimal import Decimal
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from django.core.management.base import CommandError, CommandParser
from rich.console import Console

from assessments.engine.graph import MAX_NODES
from assessments.engine.thresholds import Thresholds
from assessments.evaluation import report, statements
from assessments.evaluation.marked import Marked, read_marked
from assessments.evaluation.prediction import Prediction, Predictor, question_of
from assessments.reading.languages import has_models
from assessments.reading.lexicon import locale_of
from assessments.reading.talk.support import support
from coaching.core import commands
from documents import encoders

DEFAULTS = Thresholds()


def _share(text: str) -> Decimal:
    """As `0.8` or `80%`."""
    if found := re.fullmatch(r"(\d+\.?\d*|\.\d+) ?(%?)", text):
        value = Decimal(found[1]) / (100 if found[2] else 1)
        if value <= 1:
            return value
    raise ArgumentTypeError("it should be a share from 0 to 1, such as 0.8, or a percentage, such as 80%")


class Command(commands.Command):
    help = (
        "Measure the grader on marked answers, the outcomes of whole papers, or the check on the coach's statements. "
        "It needs no running service."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("kind", choices=["answers", "outcomes", "grounding"])
        parser.add_argument(
            "file",
            type=Path,
            metavar="FILE",
            help="JSON Lines or CSV: id, question, reference_answers, answer, label, and for outcomes learner",
        )
        parser.add_argument("--rulings", type=Path, metavar="FILE", help="marked answers to learn from first")
        parser.add_argument("--predictions", type=Path, metavar="OUT", help="write a JSON line for each row")
        parser.add_argument(
            "--plot", type=Path, metavar="OUT", help="draw share decided against agreement (.png, .svg or .pdf)"
        )
        parser.add_argument(
            "--agreement", type=float, default=0.9, help="find thresholds for this agreement (default 0.9)"
        )
        parser.add_argument("--accept", type=float, default=DEFAULTS.accept, help=f"default {DEFAULTS.accept}")
        parser.add_argument("--reject", type=float, default=DEFAULTS.reject, help=f"default {DEFAULTS.reject}")
        parser.add_argument("--pass-mark", type=_share, default="0.8", help="for outcomes (default 0.8)")
        parser.add_argument("--outcome-risk", type=_share, default="0.05", help="for outcomes (default 0.05)")
        parser.add_argument("--language", default="en")

    def handle(
        self, *args: Any, file: Path, predictions: Path | None, plot: Path | None, agreement: float, **options: Any
    ) -> None:
        self.check_options(agreement, options["reject"], options["accept"], options["language"])
        self.check_outputs([path for path in (predictions, plot) if path], [file, options["rulings"]], plot)
        if options["kind"] == "grounding":
            self.grounding(file, predictions)
            return
        rows = read_marked(file)
        if options["kind"] == "outcomes":
            self.check_papers(file, rows)
        rulings = self.rulings_for(rows, options["rulings"])
        encoders.usual().prepare(self.note)
        thresholds = Thresholds(accept=options["accept"], reject=options["reject"])
        made = self.predict(Predictor(options["language"], thresholds), rows, rulings)
        if predictions:
            lines = ({"id": each.row.id, "probability": each.probability, "decision": each.decision} for each in made)
            predictions.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
        if not (labelled := [each for each in made if each.row.label]):
            decided = sum(each.decision != "unclear" for each in made)
            self.stdout.write(
                f"No row has a label, so there is nothing to compare with. Decided: {decided} of {len(made)}."
            )
            return
        console = Console(file=self.stdout._out, markup=False, highlight=False)
        if options["kind"] == "outcomes":
            report.print_outcomes(console, labelled, thresholds, options["pass_mark"], float(options["outcome_risk"]))
        else:
            report.print_report(console, labelled, agreement)
        if plot:
            report.save_plot(plot, labelled, agreement)

    def grounding(self, file: Path, predictions: Path | None) -> None:
        rows = list(statements.read_statements(file))
        if not rows:
            raise CommandError(f"{file} has no rows.")
        encoders.usual().prepare(self.note)
        found = [
            (row, support(row.claim, row.document, encoders.usual())) for row in commands.tracked(rows, "Checking")
        ]
        if predictions:
            lines = (json.dumps({"id": row.id, "probability": probability}) + "\n" for row, probability in found)
            predictions.write_text("".join(lines), encoding="utf-8")
        labelled = np.array(
            [(probability >= 0.5, row.supported) for row, probability in found if row.supported is not None]
        )
        figure = (
            f"Balanced accuracy: {statements.balanced_accuracy(*labelled.T):.1%}"
            if len(labelled)
            else "No row has a label."
        )
        self.stdout.write(f"Statements: {len(rows):,}. {figure}")

    def check_papers(self, file: Path, rows: list[Marked]) -> None:
        for column in ("learner", "label"):
            if lacking := [row.id for row in rows if not getattr(row, column)]:
                raise CommandError(f"{file}: row “{lacking[0]}” has no `{column}`. Outcomes need one on every row.")
        learner, answers = Counter(row.learner for row in rows).most_common(1)[0]
        if answers > MAX_NODES:
            raise CommandError(f"{file}: “{learner}” has {answers} answers, and a paper has {MAX_NODES} at most.")

    def check_options(self, agreement: float, reject: float, accept: float, language: str) -> None:
        if not 0 < agreement <= 1:
            raise CommandError("--agreement is a share between 0 and 1, such as 0.9.")
        if not 0 <= reject <= accept <= 1:
            raise CommandError("--reject and --accept lie between 0 and 1, and --reject is the lower.")
        if locale_of(language) is None or not has_models(language):
            raise CommandError(
                f"The models don't cover the language “{language}”. See PLUMBLINE_EXPLANATION_LANGUAGES."
            )

    def check_outputs(self, outputs: list[Path], inputs: list[Path | None], plot: Path | None) -> None:
        """Before the work, which may take minutes."""
        if plot and plot.suffix.lower() not in (".png", ".svg", ".pdf"):
            raise CommandError("--plot needs a name that ends in .png, .svg or .pdf.")
        if plot and not find_spec("matplotlib"):
            raise CommandError("--plot needs matplotlib. In Plumbline's source, run: pip install '.[evaluation]'")
        for path in outputs:
            if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
                raise CommandError(f"{path} can't be written.")
            if any(given and given.resolve() == path.resolve() for given in inputs):
                raise CommandError(f"{path} is an input, and would be overwritten.")

    def rulings_for(self, rows: list[Marked], path: Path | None) -> list[Marked]:
        questions = set(map(question_of, rows))
        rulings = [row for row in read_marked(path) if row.label and question_of(row) in questions] if path else []
        if path and not rulings:
            self.note(f"warning: no labelled row of {path} has the question and reference answers of a row to measure.")
        return rulings

    def predict(self, predictor: Predictor, rows: list[Marked], rulings: list[Marked]) -> list[Prediction]:
        with commands.progress_bar() as bar:
            if rulings:
                learning = bar.add_task("Learning from rulings", total=len(rulings))
                predictor.learn(rulings, lambda: bar.advance(learning))
            return [predictor.predict(row) for row in bar.track(rows, description="Grading")]
