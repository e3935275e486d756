from io import BytesIO
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from assessments.attempts import access
from assessments.studio.exports.formats import FORMATS, Export
from coaching.core import commands
from coaching.core.files.whole_writes import write_whole


class Command(commands.Command):
    help = "Write an assessment's questions as QTI 2.1 or Moodle XML, and say what the file can't carry."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--format", choices=list(FORMATS), required=True)
        parser.add_argument("--output", type=Path, metavar="FILE", required=True, help="it is replaced if it exists")

    def handle(self, *args: Any, slug: str, format: str, output: Path, **options: Any) -> None:
        export = Export(access.by_slug(slug).latest.graph, format)
        for line in export.losses:
            self.note(line)
        try:
            write_whole(BytesIO(export.content()), output)
        except OSError as fault:
            raise CommandError(f"{output} can't be written: {fault.strerror}.") from fault
        self.stdout.write(f"Wrote {export.count} question{'' if export.count == 1 else 's'} to {output}.")
