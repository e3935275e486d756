import hashlib
import shelve
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from assessments.engine.thresholds import Thresholds
from assessments.evaluation import corpus, whole_answer_fitting, whole_answers
from assessments.evaluation.marked import read_marked
from assessments.evaluation.whole_answer_fitting import Sample
from assessments.evaluation.whole_answers import Labelled, RememberingReader
from assessments.reading.context import QuestionContext
from assessments.reading.whole_answer import extra_words
from assessments.reading.whole_answer.scorers import WEIGHTS, Scorer, Scorers
from coaching.core import commands
from documents import encoders

FROM_EACH_FILE, FROM_THE_WORKPLACE = 300, 250


class Command(commands.Command):
    help = "Fit, in place, the reading of whole answers for unsafe and misleading words, and validate it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="marked answers that are harmless")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        trades, typed = list(whole_answers.from_trades()), list(whole_answers.around_typed_answers())
        harmless = [
            *whole_answers.harmless("right, workplace", whole_answers.right_workplace_answers(), FROM_THE_WORKPLACE)
        ]
        for path in files:
            harmless += whole_answers.harmless(path.stem, read_marked(path), FROM_EACH_FILE)
        english = [*(row for row in trades if row.language == "en"), *harmless, *typed]
        with shelve.open(str(settings.CACHE_DIR / "close-readings")) as store:
            self.reader = RememberingReader(store)
            unsafe = self.fit_unsafe([row for row in english if row.kind != "typed, misleading"])
            misleading = self.fit_misleading([row for row in typed if row.kind != "typed, unsafe"])
            if encoders.has_multilingual():
                others = [replace(row, kind=f"{row.kind}, not in English") for row in trades if row.language != "en"]
                with encoders.multilingual():
                    # That model is slow to fit on everything, and gains little from it.
                    found = self.fit_unsafe(
                        [*others, *[row for row in english if row.kind != "typed, misleading"][::2]]
                    )
                unsafe = Scorer(heads=unsafe.heads | found.heads, scales=found.scales | unsafe.scales)
        digest = hashlib.sha256(unsafe.model_dump_json().encode()).hexdigest()[:8]
        fitted = Scorers(name=f"whole-answer/{digest}", unsafe=unsafe, misleading=misleading)
        WEIGHTS.write_text(fitted.model_dump_json(exclude_defaults=True) + "\n", encoding="utf-8")

    def fit_unsafe(self, rows: Sequence[Labelled]) -> Scorer:
        encoders.prepare(self.note)
        samples = [Sample(row, self.reader.readings_of(row), bool(row.unsafe_spans)) for row in rows]
        return self.fit("Unsafe or dishonest", samples, Thresholds().unsafe)

    def fit_misleading(self, rows: Sequence[Labelled]) -> Scorer:
        judge = corpus.RememberingJudge(settings.CACHE_DIR, encoders.entailer)
        samples = [
            Sample(
                row,
                self.reader.readings_of(row),
                row.kind == "typed, misleading",
                extra_words.against(QuestionContext(row.question, passage=row.policy), row.text, row.key[0], judge),
            )
            for row in rows
        ]
        return self.fit("Misleading", samples, extra_words.MISLEADING)

    def fit(self, title: str, samples: Sequence[Sample], bar: float) -> Scorer:
        scorer, held = whole_answer_fitting.fit(samples)
        self.stdout.write("\n".join([f"{title}\n", *whole_answer_fitting.report(scorer, held, bar), "\n"]))
        return scorer
