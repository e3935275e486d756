from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from assessments.evaluation.fitting import multilingual, regression
from assessments.evaluation.fitting.explanation_answers import is_drawn, sample_of, workplace_answers
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.remembering import remembering
from assessments.evaluation.marked import records, validated_row
from assessments.reading.explanation.grader import graders_for
from coaching.core import commands
from documents import encoders


class Command(commands.Command):
    help = "Fit the multilingual grader to scored answers, and validate it on held-out questions."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="as for `evaluate answers`, with each `score` from 0 to 1")
        parser.add_argument("--out", type=Path, required=True, help="where to write the coefficients")
        parser.add_argument("--language", default="de")
        parser.add_argument("--percent", type=commands.positive, default=100, metavar="N", help="for a quicker fit")

    def handle(self, *args: Any, file: Path, out: Path, language: str, percent: int, **options: Any) -> None:
        every = (validated_row(multilingual.Scored, file, *record) for record in records(file))
        rows = [each for each in every if is_drawn(each, percent)]
        answers = [each for each in workplace_answers() if is_drawn(each.row, percent)]
        models, figures = remembering(encoders.multilingual()), Figures()
        second, alone = graders_for(models, language).second, replace(models, reader_name="")
        read_by = models if second else alone
        papers = [multilingual.paper_of(each, language, read_by) for each in commands.tracked(rows, "Reading")]
        invented = [sample_of(each, "en", alone) for each in commands.tracked(answers, "Reading")]
        regression.save(multilingual.fit(papers, invented, alone, second, figures), out)
        self.note(f"Wrote {out}, from {len(papers)} scored answers and {len(invented)} invented ones.")
        figures.print()
