from typing import Any

from django.core.management.base import CommandError

from coaching.core import commands
from coaching.ops import doctor


class Command(commands.Command):
    help = "Say what is misconfigured, and how to mend it. Exits with 1 if anything is."

    def handle(self, *args: Any, **options: Any) -> None:
        faults = 0
        for part, check in doctor.CHECKS.items():
            findings = list(check())
            faults += sum(not finding.is_note for finding in findings)
            for finding in findings:
                self.stdout.write(
                    f"{'note' if finding.is_note else 'FAULT':7}{part}: {finding.what}\n{'':7}{finding.advice}"
                )
            if not findings:
                self.stdout.write(f"{'ok':7}{part}")
        if faults:
            raise CommandError(f"Faults found: {faults}.")
