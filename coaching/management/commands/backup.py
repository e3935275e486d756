from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from coaching.core import commands
from coaching.core.text.plain import counted
from coaching.ops import backups
from coaching.ops.stored_files import MEND


class Command(commands.Command):
    help = "Write the database and the uploaded files to one archive. The service may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as plumbline.tar.gz")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            contents = backups.back_up(file)
        except OSError as fault:
            raise CommandError(f"No backup was written: {fault}") from fault
        self.stdout.write(f"Wrote {file}, with the database and {counted(len(contents.files), 'file')}.")
        if contents.missing:
            self.note("\n".join(["These uploads are missing, and so are not in it:", *contents.missing, MEND]))
