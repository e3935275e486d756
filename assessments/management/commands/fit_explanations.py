from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from rich.console import Console
from rich.table import Table

from assessments.evaluation import figures, validation
from assessments.evaluation.figures import percent
from assessments.reading.explanation import corpus, fitting
from assessments.reading.explanation.marked import read_marked
from documents import commands

RULINGS = {"none": 0, "5": 5, "20": 20, "all": None}


class Command(commands.Command):
    help = "Fit the explanation grader to marked answers, and validate it on held-out topics."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files", nargs="+", type=Path, metavar="FILE", help="as for `evaluate answers`, with an optional `topic`"
        )
        parser.add_argument("--out", type=Path, required=True, help="where to write the coefficients")
        parser.add_argument("--language", default="en")

    def handle(self, *args: Any, files: list[Path], out: Path, language: str, **options: Any) -> None:
        rows = [(path.stem, row) for path in files for row in read_marked(path) if row.label]
        rows += [("workplace", row) for row in corpus.workplace_rows() if language.startswith("en")]
        self.prepare_models()
        judge = corpus.RememberingJudge(settings.CACHE_DIR / "entailments.sqlite")
        with commands.progress_bar() as bar:
            samples = [
                corpus.sample_of(source, row, language, judge) for source, row in bar.track(rows, description="Reading")
            ]
        out.write_text(fitting.fit(samples, settings.ENTAILMENT_MODEL).model_dump_json() + "\n", encoding="utf-8")
        self.note(f"Wrote {out}. Validating")
        self.report(list(zip(samples, fitting.held_out_graders(samples), strict=True)), language)

    def report(self, pairs: list[validation.Pair], language: str) -> None:
        held_out = Table(
            "held out",
            "rows",
            "accuracy",
            "decided",
            "agreement",
            "contradictions passed",
            "agreement on the surest half",
        )
        learning = Table("rulings: accuracy, decided, agreement", *RULINGS)
        for source in dict.fromkeys(sample.source for sample, _ in pairs):
            own = [pair for pair in pairs if pair[0].source == source]
            made = [validation.predict(*pair) for pair in own]
            surest = figures.for_share(figures.frontier(made), 0.5).agreement
            held_out.add_row(source, str(len(own)), *map(percent, [*figures.headline(made).values(), surest]))
            learnt = [figures.headline(validation.after_rulings(own, count, language)) for count in RULINGS.values()]
            learning.add_row(source, *(" ".join(map(percent, list(each.values())[:3])) for each in learnt))
        Console(width=140, markup=False).print(held_out, learning)
