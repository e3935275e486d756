from typing import Any

from django.core.files import File
from django.core.management.base import CommandError, CommandParser

from coaching.core.errors import Invalid, Problem
from documents import encoders
from documents.management.commands import ingest
from documents.models import Document, Edition
from documents.parsing.blocks import Unreadable
from documents.services import rereading, uploads

LINES_SHOWN, LONGEST_LINE = 10, 200


class Command(ingest.Command):
    help = "Read the stored documents again after an upgrade. One that now reads differently gets a new edition."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slugs", nargs="*", metavar="SLUG", help="the documents to read. The default is all")
        parser.add_argument("--dry-run", action="store_true", help="only show what would change")

    def handle(self, *args: Any, **options: Any) -> None:
        documents = Document.objects.filter(slug__in=options["slugs"]) if options["slugs"] else Document.objects.all()
        if unknown := set(options["slugs"]) - {document.slug for document in documents}:
            raise CommandError(f"There is no document “{min(unknown)}”.")
        encoders.usual().prepare(self.note)
        failures = 0
        for document in documents.order_by("slug"):
            try:
                self.reread(document, options["dry_run"])
            except (Problem, Unreadable) as fault:
                failures += 1
                self.stderr.write(f"{document.slug}: {fault.detail if isinstance(fault, Problem) else fault}")
        if failures:
            raise CommandError(f"{failures} of {len(documents)} documents could not be read again.")

    def reread(self, document: Document, is_dry_run: bool) -> None:
        edition = document.editions.ready().first()
        if edition is None or document.editions.unfinished().exists():
            self.stdout.write(f"{document.slug}: skipped, since it is being read or has no ready edition")
            return
        if not edition.has_its_file:
            raise Invalid("missing_file", "Its file is missing. Upload it again, and then run this again.")
        found = rereading.difference(edition)
        self.stdout.write(f"{ingest.name_of(edition)}: reads {'differently' if found else 'the same'}")
        if found is None:
            return
        for sign, lines in (("-", found.lost), ("+", found.gained)):
            for line in lines[:LINES_SHOWN]:
                self.stdout.write(f"  {sign} {line[:LONGEST_LINE]}")
            if lines[LINES_SHOWN:]:
                self.stdout.write(f"  {sign} and {len(lines) - LINES_SHOWN} more lines")
        if not is_dry_run:
            self.report(self.read(self.copy_of(edition)))

    def copy_of(self, edition: Edition) -> Edition:
        with edition.file.open("rb") as file:
            return uploads.upload(File(file, edition.filename), edition.document.slug, queue=False, anew=True)
