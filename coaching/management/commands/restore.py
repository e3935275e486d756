from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import CommandError, CommandParser
from filelock import Timeout

from coaching.core import commands
from coaching.core.text.plain import counted
from coaching.ops import backups
from coaching.ops.stack import servers
from coaching.ops.stored_files import MEND


class Command(commands.Command):
    help = "Restore a backup into an empty installation, and bring it up to this release."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with servers.guard("up").acquire(blocking=False):
                contents = backups.restore(file)
                call_command("migrate", verbosity=0, skip_checks=True)
        except Timeout:
            raise CommandError("Stop `plumbline up` first.") from None
        except OSError as fault:
            raise CommandError(f"Nothing was restored: {fault}") from fault
        self.stdout.write(f"Restored the database and {counted(len(contents.files), 'file')}.")
        if contents.missing:
            self.note("\n".join(["These uploads were missing when the backup was made:", *contents.missing, MEND]))
