from typing import Any

from django.core.management.base import CommandParser

from assessments.attempts import access
from assessments.insight.regrading import Regrade
from coaching.core import commands
from documents import encoders


class Command(commands.Command):
    help = "Show, or apply, what the newest version's keys do to past attempts."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--apply", action="store_true", help="without it, nothing is changed")
        parser.add_argument("--never-lower", action="store_true", help="keep any mark that would fall")

    def handle(self, *args: Any, slug: str, apply: bool, never_lower: bool, **options: Any) -> None:
        regrade = Regrade(access.by_slug(slug), apply, never_lower)
        encoders.prepare(self.note)
        report = regrade.run()
        for move in report.moves:
            before, after = ("{score} of {max_score}, {outcome}".format(**each) for each in (move.before, move.after))
            self.stdout.write(f"{move.attempt} {move.learner}: {before} → {after} ({'; '.join(move.changes)})")
        for reason, count in report.left.items():
            self.stdout.write(f"{reason[0].upper()}{reason[1:]}: {count}.")
        verb = "were" if apply else "would be"
        self.stdout.write(
            f"Under version {report.version}, {report.regraded} attempts {verb} regraded, and "
            f"{len(report.moves)} of them move."
        )
        if report.regraded and not apply:
            self.stdout.write("Nothing was changed. Add --apply to do it.")
