import json
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandParser

from assessments.attempts import access
from assessments.insight.simulation import playing
from assessments.insight.simulation.learners import KINDS
from coaching.core import commands
from documents import encoders


class Command(commands.Command):
    help = "Play simulated learners through an assessment, and measure their transcripts."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--attempts", type=commands.positive, default=30, help="default: 30")
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--learner", action="append", choices=KINDS, help="only this kind; repeat it for several")
        parser.add_argument("--json", action="store_true", help="print the findings as JSON")

    def handle(
        self, *args: Any, slug: str, attempts: int, seed: int, learner: list[str] | None, **options: Any
    ) -> None:
        version = access.by_slug(slug).latest
        encoders.usual().prepare(self.note)
        with commands.progress_bar() as bar:
            task = bar.add_task(str(version), total=1)
            findings = playing.simulate(
                version, attempts, seed, learner or list(KINDS), report=lambda done: bar.update(task, completed=done)
            )
        if options["json"]:
            return self.stdout.write(json.dumps(asdict(findings), ensure_ascii=False))
        for label, figure in playing.summary(findings):
            self.stdout.write(f"{label:27}{figure}")
        for kind, outcomes in findings.kinds.items():
            self.stdout.write(f"  {kind:25}" + ", ".join(f"{count} {outcome}" for outcome, count in outcomes.items()))
        for attempt, kind, measure, text in findings.examples:
            self.stdout.write(f"{measure} ({kind}, attempt {attempt}): {text}")
        return None
