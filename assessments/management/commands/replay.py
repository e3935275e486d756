from typing import Any
from uuid import UUID

from django.core.management.base import CommandError, CommandParser

from assessments.attempts import log, replaying, timeline
from assessments.models import Attempt
from coaching.core import commands


class Command(commands.Command):
    help = "Step through an attempt and decide its log again, with no model. Exits with 1 on any difference."

    def add_arguments(self, parser: CommandParser) -> None:
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("attempt", metavar="ATTEMPT", nargs="?", type=UUID, help="its id")
        which.add_argument("--all", action="store_true", help="check every attempt, and print only differences")

    def handle(self, *args: Any, attempt: UUID | None, **options: Any) -> None:
        kept = Attempt.objects.without_practice()
        chosen = kept.filter(pk=attempt) if attempt else kept
        ids, differing, added_up = list(chosen.values_list("pk", flat=True)), 0, 0
        if attempt and not ids:
            raise CommandError(f"There is no attempt {attempt}.")
        if attempt:
            self.step_through(chosen.get())
        for each in ids:
            found = replaying.replay(each)
            differing += bool(found.differences)
            added_up += not found.is_decided_again
            for line in found.differences:
                self.stdout.write(f"{each}: {line}")
        if differing:
            raise CommandError(f"{differing} of {len(ids)} did not replay to what is stored.")
        self.stdout.write(f"{len(ids)} replayed, with no difference.")
        if added_up:
            self.stdout.write(
                f"Decided under other rules: {added_up}. Such a log is not decided again, "
                "and each adds up to its stored result."
            )

    def step_through(self, attempt: Attempt) -> None:
        for step in timeline.steps_of(attempt.version.graph, log.read(attempt)):
            said = [f"{step.reply.preface} {step.reply.text}".strip()] if step.reply else []
            parts = {
                "learner": [step.text],
                "observed": step.observed,
                "extracted": [step.extracted],
                "decided": step.decided,
                "coach": said,
            }
            self.stdout.write(step.title)
            for label, line in ((label, line) for label, lines in parts.items() for line in lines if line):
                # Learners' text must not steer the terminal.
                self.stdout.write(f"  {label:10}" + "".join(char if char.isprintable() else " " for char in line))
