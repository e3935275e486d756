import time
from pathlib import Path
from typing import Any

from django.core.files import File
from django.core.management.base import CommandError, CommandParser
from rich.markup import escape

from coaching.core import commands
from coaching.core.errors import Invalid, Problem
from documents import encoders
from documents.models import Edition
from documents.services import ingestion, uploads


def name_of(edition: Edition) -> str:
    """By its slug, which is what commands take."""
    return f"{edition.document.slug}, edition {edition.number}"


class Command(commands.Command):
    help = "Add documents. Each takes its slug from its file name, and a known slug makes a new edition."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--slug", default="", help="the slug to use, for a single file")

    def handle(self, *args: Any, files: list[Path], slug: str, **options: Any) -> None:
        if slug and len(files) > 1:
            raise CommandError("--slug is for a single file.")
        uploads.check_distinct([path.name for path in files])
        encoders.usual().prepare(self.note)
        failures = 0
        for path in files:
            try:
                self.report(self.ingest(path, slug))
            except Problem as problem:
                failures += 1
                self.stderr.write(f"{path}: {problem.detail}")
        if failures:
            raise CommandError(f"{failures} of {len(files)} files could not be read.")

    def ingest(self, path: Path, slug: str) -> Edition:
        try:
            with path.open("rb") as file:
                edition = uploads.upload(File(file), slug, queue=False)
        except OSError as fault:
            raise Invalid("unreadable_file", f"{fault.strerror}.") from fault
        return self.read(edition)

    def read(self, edition: Edition) -> Edition:
        with commands.progress_bar() as bar:
            row = bar.add_task(escape(edition.filename), total=1)
            unfinished = Edition.objects.unfinished().filter(pk=edition.pk)
            while unfinished.exists():
                ingestion.ingest(edition.pk, lambda done: bar.update(row, completed=done))
                if unfinished.exists():
                    # Another process has these same bytes in hand, or died with them.
                    time.sleep(1)
        edition.refresh_from_db()
        if edition.error:
            raise Invalid("unreadable_file", edition.error)
        return edition

    def report(self, edition: Edition) -> None:
        self.stdout.write(
            f"{name_of(edition)}: ready (pages: {edition.pages.count()}, chunks: {edition.chunks.count()})"
        )
        for warning in edition.warnings:
            self.note(f"warning: {warning}")
