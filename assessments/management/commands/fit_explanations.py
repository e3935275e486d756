from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from rich.console import Console

from assessments.engine.thresholds import Thresholds
from assessments.evaluation import report
from assessments.evaluation.fitting import explanation_answers, explanations, regression, validation
from assessments.evaluation.fitting.explanation_answers import Answer, Sample
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.remembering import remembering
from assessments.evaluation.marked import read_marked
from coaching.core import commands
from documents import encoders
from documents.encoders import Models

MINOR_WEIGHT = 0.3


class Command(commands.Command):
    help = "Fit the explanation grader to marked answers, and validate it on held-out topics."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files", nargs="+", type=Path, metavar="FILE", help="as for `evaluate answers`, with an optional `topic`"
        )
        parser.add_argument(
            "--minor",
            nargs="+",
            type=Path,
            default=[],
            metavar="FILE",
            help=f"more answers, less like those that the grader is for: each counts as {MINOR_WEIGHT} of one",
        )
        parser.add_argument("--out", type=Path, required=True, help="where to write the coefficients")
        parser.add_argument("--language", default="en")
        parser.add_argument(
            "--words", type=commands.positive, metavar="N", help="of those, only so many words to each question"
        )
        parser.add_argument(
            "--percent",
            type=commands.positive,
            default=100,
            metavar="N",
            help="for a quicker fit, only this share of all the answers, and those that are on the papers",
        )
        parser.add_argument(
            "--papers",
            type=Path,
            metavar="FILE",
            help="as for `evaluate outcomes`, on the same questions: measure them too, at a pass mark of half",
        )

    def handle(self, *args: Any, files: list[Path], out: Path, language: str, **options: Any) -> None:
        answers = [answer for path in files for answer in self.answers_in(path)]
        answers += [each for path in options["minor"] for each in self.answers_in(path, options["words"], MINOR_WEIGHT)]
        answers += explanation_answers.workplace_answers() if language.startswith("en") else ()
        papers = self.answers_in(options["papers"]) if options["papers"] else []
        answers = explanation_answers.sampled(answers, options["percent"], papers)
        models = remembering(encoders.usual())
        models.prepare(self.note)
        samples = self.read(answers, language, models)
        graders, slopes = explanations.held_out_graders(samples, explanations.folds_of(samples), models)
        pairs = [(sample, graders[sample.row.question]) for sample in samples]
        weights = explanations.tempered("explanation", explanations.fit(samples, models, with_portable=True), slopes)
        weights.typical = validation.typical([validation.predict(*pair) for pair in pairs])
        regression.save(weights, out)
        self.note(f"Wrote {out}, with log-odds scaled by {slopes['first']:.2f} and {slopes['second']:.2f}. Validating")
        figures = Figures()
        for source in dict.fromkeys(each.source for each in answers):
            own = [pair for pair in pairs if pair[0].answer.source == source]
            validation.add_figures(figures, source, own, language, models)
        figures.print()
        if sat := self.read([each for each in papers if each.row.question in graders], language, models):
            made = [validation.predict(sample, graders[sample.row.question]) for sample in sat]
            report.print_outcomes(Console(width=170, markup=False), made, Thresholds(), Decimal("0.5"), 0.05)

    def answers_in(self, path: Path, words: int | None = None, weight: float = 1) -> list[Answer]:
        rows = [row for row in read_marked(path) if row.label]
        return [
            Answer(path.stem, row, weight=weight)
            for row in (explanation_answers.thinned(rows, words) if words else rows)
        ]

    def read(self, answers: Sequence[Answer], language: str, models: Models) -> list[Sample]:
        return [explanation_answers.sample_of(each, language, models) for each in commands.tracked(answers, "Reading")]
