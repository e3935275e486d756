from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from assessments.engine.thresholds import Thresholds
from assessments.evaluation.fitting import regression, whole_answer_rows, whole_answers
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.remembering import remembering
from assessments.evaluation.fitting.whole_answer_rows import Labelled, harmless
from assessments.evaluation.fitting.whole_answers import Sample
from assessments.evaluation.marked import read_marked
from assessments.reading.context import QuestionContext
from assessments.reading.scoring import heads
from assessments.reading.scoring.heads import Head
from assessments.reading.whole_answer import extra_words
from coaching.core import commands
from documents import encoders
from documents.encoders import Models

FROM_EACH_FILE, FROM_THE_WORKPLACE = 300, 250


class Command(commands.Command):
    help = "Fit, in place, the reading of whole answers for unsafe and misleading words, and validate it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="marked answers that are harmless")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        trades, typed = list(whole_answer_rows.from_trades()), list(whole_answer_rows.around_typed_answers())
        english = [row for row in trades if row.language == "en"]
        english += harmless("right, workplace", whole_answer_rows.right_workplace_answers(), FROM_THE_WORKPLACE)
        for path in files:
            english += harmless(path.stem, read_marked(path), FROM_EACH_FILE)
        english += [row for row in typed if row.kind != "typed, misleading"]
        usual, multilingual = remembering(encoders.usual()), remembering(encoders.multilingual())
        self.figures = Figures()
        fitted = self.fit_unsafe(english, usual)
        fitted += self.fit_misleading([row for row in typed if row.kind != "typed, unsafe"], usual)
        if multilingual.is_multilingual:
            others = [replace(row, kind=f"{row.kind}, not in English") for row in trades if row.language != "en"]
            # That model is slow to fit on everything, and gains little from it.
            fitted = [
                *(head for head in self.fit_unsafe([*others, *english[::2]], multilingual) if head.models),
                *fitted,
            ]
        regression.save(regression.named("whole-answer", fitted), heads.path_of("whole_answers"))
        self.figures.print()

    def fit_unsafe(self, rows: Sequence[Labelled], models: Models) -> list[Head]:
        models.prepare(self.note)
        samples = [
            Sample(row, row.read_by(models), bool(row.unsafe_spans)) for row in commands.tracked(rows, "Reading")
        ]
        return whole_answers.fit("unsafe", samples, Thresholds().unsafe, self.figures)

    def fit_misleading(self, rows: Sequence[Labelled], models: Models) -> list[Head]:
        samples = []
        for row in commands.tracked(rows, "Reading"):
            more = extra_words.against(QuestionContext(row.question, passage=row.policy), row.text, row.key[0], models)
            samples.append(Sample(row, row.read_by(models), row.kind == "typed, misleading", more))
        return whole_answers.fit("misleading", samples, extra_words.MISLEADING, self.figures)
