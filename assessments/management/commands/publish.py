from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from assessments.publishing import versions
from assessments.studio import samples
from coaching.core import commands
from documents import encoders


class Command(commands.Command):
    help = "Check an assessment against its documents and publish it. A known slug makes a new version."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="YAML or JSON")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        source = commands.read_text(file)
        encoders.usual().prepare(self.note)
        version = versions.publish_text(source, samples.ground_and_rerun)
        for warning in versions.warnings_for(version):
            self.note(f"warning: {warning}")
        self.stdout.write(f"Published {version.assessment.slug}, version {version.number}.")
