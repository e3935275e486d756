from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandParser

from assessments.attempts import access
from assessments.insight.regrading import Regrade, Report
from coaching.core import commands
from coaching.core.errors import Conflict
from coaching.core.text.plain import counted
from coaching.core.web import stale_pages
from documents import encoders


class Command(commands.Command):
    help = "Show, or apply, what the newest version's keys do to past attempts."

    def add_arguments(self, parser: CommandParser) -> None:
        nodes: dict[str, Any] = {"action": "append", "default": [], "metavar": "NODE"}
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--apply", action="store_true", help="without it, nothing is changed")
        parser.add_argument("--never-lower", action="store_true", help="keep any mark that would fall")
        parser.add_argument("--same-question", **nodes, help="regrade it, though it was reworded")
        parser.add_argument("--never-right", **nodes, help="lower answers to it, though its passage has changed since")
        parser.add_argument("--revoke", metavar="CODE", help="revoke the certificates that were listed with this code")
        parser.add_argument(
            "--send-back",
            action="store_true",
            help="have a reviewer look again at rulings that the new key differs from",
        )

    def handle(self, *args: Any, slug: str, apply: bool, never_lower: bool, **options: Any) -> None:
        regrade = Regrade(access.by_slug(slug), False, never_lower, options["same_question"], options["never_right"])
        regrade.sends_back = lambda ruling: options["send_back"] and ruling.ruled != ruling.now
        encoders.usual().prepare(self.note)
        report = regrade.run()
        lost = [held["id"] for move in report.moves for held in move.revokes]
        code = stale_pages.digest(sorted(lost))
        if apply and (not lost or options["revoke"] == code):
            report = regrade.apply_preview()
        for text in (*_changes_in(report), *_left_by(report), _total_of(report)):
            self.stdout.write(text)
        if report.applied:
            return
        how = f"That would revoke {counted(len(lost), 'certificate')}. Add --apply --revoke {code} to do it."
        if apply:
            raise Conflict("revokes_certificates", f"Nothing was changed. {how}")
        if report.regraded:
            self.stdout.write(f"Nothing was changed. {how if lost else 'Add --apply to do it.'}")


def _changes_in(report: Report) -> Iterator[str]:
    for move in report.moves:
        before, after = ("{score} of {max_score}, {outcome}".format(**each) for each in (move.before, move.after))
        yield f"{move.attempt} {move.learner}: {before} → {after} ({'; '.join(move.changes)})"
    for ruling in report.rulings:
        yield (
            f"{ruling.attempt} {ruling.learner}: “{ruling.node}” was ruled {ruling.ruled}, and is {ruling.now} "
            f"under the new key ({'sent back' if ruling.is_sent_back else 'kept'})"
        )
    for move in report.moves:
        verb = "has lost" if report.applied else "would lose"
        yield from (f"{move.learner} {verb} their certificate for {held['title']}." for held in move.revokes)


def _left_by(report: Report) -> Iterator[str]:
    for node in sorted(report.reworded.keys() - report.same):
        yield f"If “{node}” still asks the same, add --same-question {node}."
    for node in sorted(report.right_then.keys() - report.never_right):
        count = report.right_then[node]
        yield (
            f"{counted(count, 'answer')} to “{node}” {'was' if count == 1 else 'were'} right by the edition in force "
            "at the time, and so not lowered. To ask the new fact, send an update, under Updates in the admin. "
            f"If the old key was never right, add --never-right {node}."
        )
    for reason, count in report.left.items():
        yield f"{reason[0].upper()}{reason[1:]}: {count}."


def _total_of(report: Report) -> str:
    verb = "would be" if not report.applied else "was" if report.regraded == 1 else "were"
    return (
        f"Under version {report.version}, {counted(report.regraded, 'attempt')} {verb} regraded, and "
        f"{len(report.moves)} of them {'moves' if len(report.moves) == 1 else 'move'}."
    )
