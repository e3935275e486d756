from collections import Counter
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from assessments.evaluation import corpus, multilingual
from assessments.evaluation.marked import records, validated_row
from assessments.reading.explanation.grader import graders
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
        rows = [each for each in every if corpus.is_drawn(each, percent)]
        answers = [each for each in corpus.workplace_answers() if corpus.is_drawn(each.row, percent)]
        with encoders.multilingual(), commands.progress_bar() as bar:
            judge = corpus.RememberingJudge(settings.CACHE_DIR, encoders.entailer)
            second = graders(language).second
            reader = corpus.RememberingJudge(settings.CACHE_DIR, encoders.second_reader) if second else None
            papers = [
                multilingual.paper_of(each, language, judge, reader) for each in bar.track(rows, description="Reading")
            ]
            invented = [corpus.sample_of(each, "en", judge, None) for each in bar.track(answers, description="Reading")]
        fitted, held_out = multilingual.fit(papers, invented)
        out.write_text(fitted.model_dump_json() + "\n", encoding="utf-8")
        self.note(f"Wrote {out}, from {len(papers)} scored answers and {len(invented)} invented ones. Held out:")
        self.report("first reader alone", multilingual.decisions(papers, held_out, None))
        if second:
            self.report("with the second reader", multilingual.decisions(papers, held_out, second))

    def report(self, readers: str, decisions: dict[str, Counter[str]]) -> None:
        for given, counts in decisions.items():
            shares = (f"{name} {count} ({count / counts.total():.1%})" for name, count in sorted(counts.items()))
            self.stdout.write(f"{readers}; {given}, {counts.total()} answers: {', '.join(shares)}")
