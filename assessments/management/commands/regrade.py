from typing import Any

from django.core.management.base import CommandParser

from assessments.attempts import access
from assessments.insight.regrading import Regrade
from coaching.core import commands
from coaching.core.text import counted
from documents import encoders


class Command(commands.Command):
    help = "Show, or apply, what the newest version's keys do to past attempts."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--apply", action="store_true", help="without it, nothing is changed")
        parser.add_argument("--never-lower", action="store_true", help="keep any mark that would fall")
        parser.add_argument(
            "--same-question", action="append", default=[], metavar="NODE", help="regrade it, though it was reworded"
        )
        parser.add_argument(
            "--send-back",
            action="store_true",
            help="have a reviewer look again at rulings that the new key differs from",
        )

    def handle(self, *args: Any, slug: str, apply: bool, never_lower: bool, **options: Any) -> None:
        regrade = Regrade(access.by_slug(slug), apply, never_lower, options["same_question"])
        regrade.sends_back = lambda ruling: options["send_back"] and ruling.ruled != ruling.now
        encoders.prepare(self.note)
        report = regrade.run()
        for move in report.moves:
            before, after = ("{score} of {max_score}, {outcome}".format(**each) for each in (move.before, move.after))
            self.stdout.write(f"{move.attempt} {move.learner}: {before} → {after} ({'; '.join(move.changes)})")
        for ruling in report.rulings:
            self.stdout.write(
                f"{ruling.attempt} {ruling.learner}: “{ruling.node}” was ruled {ruling.ruled}, and is {ruling.now} "
                f"under the new key ({'sent back' if ruling.is_sent_back else 'kept'})"
            )
        for node in sorted(report.reworded.keys() - report.same):
            self.stdout.write(f"If “{node}” still asks the same, add --same-question {node}.")
        for reason, count in report.left.items():
            self.stdout.write(f"{reason[0].upper()}{reason[1:]}: {count}.")
        verb = "would be" if not apply else "was" if report.regraded == 1 else "were"
        self.stdout.write(
            f"Under version {report.version}, {counted(report.regraded, 'attempt')} {verb} regraded, and "
            f"{len(report.moves)} of them move{'s' * (len(report.moves) == 1)}."
        )
        if report.regraded and not apply:
            self.stdout.write("Nothing was changed. Add --apply to do it.")
