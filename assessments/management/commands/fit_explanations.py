from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from rich.console import Console
from rich.table import Table

from assessments.engine.thresholds import Thresholds
from assessments.evaluation import corpus, fitting, metrics, report, validation
from assessments.evaluation.marked import read_marked
from assessments.evaluation.metrics import percent
from coaching.core import commands
from documents import encoders
from documents.encoders import entailer, second_reader

RULINGS = {"none": 0, "5": 5, "20": 20, "all": None}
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
        answers += corpus.workplace_answers() if language.startswith("en") else ()
        papers = self.answers_in(options["papers"]) if options["papers"] else []
        answers = corpus.sampled(answers, options["percent"], papers)
        encoders.prepare(self.note)
        samples = self.read(answers, language)
        held_out = fitting.held_out_graders(samples)
        slopes = fitting.calibration(samples, held_out)
        graders = fitting.calibrated_apart(samples, held_out)
        pairs = [(sample, graders[sample.row.question]) for sample in samples]
        fitted = fitting.fit(samples, slopes, validation.typical([validation.predict(*pair) for pair in pairs]))
        out.write_text(fitted.model_dump_json() + "\n", encoding="utf-8")
        self.note(f"Wrote {out}, with log-odds scaled by {slopes.first:.2f} and {slopes.second:.2f}. Validating")
        console = Console(width=170, markup=False)
        by_source: dict[str, list[validation.Pair]] = {}
        for pair in pairs:
            by_source.setdefault(pair[0].answer.source, []).append(pair)
        console.print(_held_out_table(by_source), _learning_table(by_source, language))
        if sat := self.read([each for each in papers if each.row.question in graders], language):
            made = [validation.predict(sample, graders[sample.row.question]) for sample in sat]
            report.print_outcomes(console, made, Thresholds(), Decimal("0.5"), 0.05)

    def answers_in(self, path: Path, words: int | None = None, weight: float = 1) -> list[corpus.Answer]:
        rows = [row for row in read_marked(path) if row.label]
        return [
            corpus.Answer(path.stem, row, weight=weight) for row in (corpus.thinned(rows, words) if words else rows)
        ]

    def read(self, answers: Sequence[corpus.Answer], language: str) -> list[corpus.Sample]:
        first = corpus.RememberingJudge(settings.CACHE_DIR, entailer)
        second = corpus.RememberingJudge(settings.CACHE_DIR, second_reader) if settings.SECOND_READER_MODEL else None
        with commands.progress_bar() as bar:
            return [
                corpus.sample_of(each, language, first, second) for each in bar.track(answers, description="Reading")
            ]


def _held_out_table(by_source: dict[str, list[validation.Pair]]) -> Table:
    rows = {}
    for source, pairs in by_source.items():
        alone = [(sample, replace(graders, second=None)) for sample, graders in pairs]
        for name, own in ((source, pairs), (f"{source}, first reader alone", alone)):
            rows[name, len(own)] = metrics.headline([validation.predict(*pair) for pair in own])
        made, folds = [validation.predict(*pair) for pair in pairs], fitting.folds_of([sample for sample, _ in pairs])
        halved = validation.with_thresholds_apart(made, folds, 0.5)
        rows[f"{source}, thresholds from the other folds", len(halved)] = metrics.headline(halved)
    table = Table("held out", "rows", *next(iter(rows.values())))
    for (name, count), found in rows.items():
        table.add_row(name, str(count), *map(percent, found.values()))
    return table


def _learning_table(by_source: dict[str, list[validation.Pair]], language: str) -> Table:
    table = Table("rulings: accuracy, decided, agreement", *RULINGS)
    for source, pairs in by_source.items():
        learnt = [metrics.headline(validation.after_rulings(pairs, count, language)) for count in RULINGS.values()]
        table.add_row(source, *(" ".join(map(percent, list(each.values())[:3])) for each in learnt))
    return table
