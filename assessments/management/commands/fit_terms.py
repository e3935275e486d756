from collections.abc import Iterator, Sequence
from typing import Any, get_args

from django.conf import settings
from django.core.management.base import CommandError
from rich.console import Console
from rich.table import Table

from assessments.engine.fields.base import SURELY_NOT
from assessments.engine.thresholds import Thresholds
from assessments.evaluation import corpus, meaning
from assessments.evaluation.metrics import percent
from assessments.reading.explanation.grader import Linear
from assessments.reading.meaning import names, scorers
from assessments.reading.meaning.scorers import Kind, Setup
from coaching.core import commands
from documents import encoders


class Command(commands.Command):
    help = "Fit, in place, what typed answers in other words mean, and validate it on held-out questions."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.SECOND_READER_MODEL:
            raise CommandError("This needs a second reader.")
        encoders.prepare(self.note)
        judges = [
            corpus.RememberingJudge(settings.CACHE_DIR, each) for each in (encoders.entailer, encoders.second_reader)
        ]
        with commands.progress_bar() as bar:
            rows = [
                row
                for entry in bar.track(meaning.entries(), description="Reading")
                for row in meaning.rows_of(*entry, *judges)
            ]
        table = Table("held out", "setup", "meant", "taken", "ruled out", "not meant", "taken", "ruled out")
        fitted: dict[Kind, dict[Setup, Linear]] = {}
        for kind in get_args(Kind):
            for setup in get_args(Setup) if "name" in kind else ("full", "portable"):
                own = [meaning.as_served(row, setup) for row in rows if row.kind == kind]
                borrows = (kind, setup) == ("multilingual_name", "full")
                borrowed = [row for row in rows if row.kind == "name" and borrows]
                fitted.setdefault(kind, {})[setup] = meaning.fit(own, borrowed)
                for source, *figures in _figures(own, meaning.held_out(own, borrowed)):
                    table.add_row(f"{kind}: {source}", setup, *figures)
        weights = scorers.Weights(second_reader=settings.SECOND_READER_MODEL, scorers=fitted)
        scorers.WEIGHTS.write_text(weights.model_dump_json() + "\n", encoding="utf-8")
        Console(width=170, markup=False).print(table)


def _figures(rows: Sequence[meaning.Row], chances: list[float]) -> Iterator[list[str]]:
    chances = list(map(names.less_bold, chances)) if rows[0].kind == "multilingual_name" else chances
    for source in dict.fromkeys(row.source for row in rows):
        bar, figures = Thresholds().accept if source.startswith(("terms", "lists")) else scorers.SURE, [source]
        for side in (True, False):
            some = [
                chance
                for row, chance in zip(rows, chances, strict=True)
                if (row.source, row.is_meant) == (source, side)
            ]
            taken, ruled_out = sum(each >= bar for each in some), sum(each < SURELY_NOT for each in some)
            figures += [str(len(some)), percent(taken / len(some)), percent(ruled_out / len(some))]
        yield figures
