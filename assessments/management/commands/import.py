from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from assessments.authoring import check_language
from assessments.studio import drafts, suggesting, writing
from assessments.studio.banks import reading, table_columns
from assessments.studio.proposing import keys
from coaching.core import commands
from coaching.core.files import columns
from documents import encoders


class Command(commands.Command):
    help = "Print the YAML of an assessment made from a question bank: CSV, XLSX, GIFT, Aiken, Moodle XML or QTI."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--document",
            action="append",
            default=[],
            metavar="SLUG",
            help="what the keys rest on; missing keys are looked for there",
        )
        parser.add_argument("--language", default="en", help="decides how 1,500 and 03/04/2025 are read (default: en)")
        parser.add_argument("--title", help="default: from the file's name")
        columns.add_flag(parser, table_columns.KINDS)

    def handle(
        self, *args: Any, file: Path, document: list[str], language: str, title: str | None, **options: Any
    ) -> None:
        check_language(language)
        read = reading.read_upload(commands.read_bytes(file), language, dict(options["column"]))
        # A sheet with one column, which is not the questions, is a cover or instructions.
        sheets = [table for table in read.tables if table.names[1:] or "question" in table.kinds]
        for table in sheets:
            self.note(f"Sheet {table.sheet}: {table.described()}" if sheets[1:] else table.described())
        bank = read.result()
        data = drafts.heading(title or drafts.title_from(file.name.split(".")[0]), document, language)
        if document and bank.keyless:
            encoders.usual().prepare(self.note)
        examiner = suggesting.examiner_for(data) if document else None
        for label, node, choices in bank.keyless:
            if keyed := examiner and keys.with_a_key(node, choices, examiner):
                bank.nodes.append((keyed, "The file gave no key, so this one is from the documents. Check it."))
            else:
                bank.skipped.append(f"{label}: {suggesting.NO_KEY if examiner else reading.NO_KEY}")
        for line in (
            *(f"warning: {line}" for line in bank.warnings),
            *(f"skipped {line}" for line in bank.skipped),
            *(f"note on {node['id']}: {note}" for node, note in bank.nodes if note),
        ):
            self.note(" ".join(line.split()))
        if not bank.nodes:
            raise CommandError("No question could be imported.")
        data["nodes"] = [node for node, _ in bank.nodes]
        for id in (node["id"] for node in data["nodes"] if node["id"] in bank.translations):
            drafts.add_translations(data.setdefault("translations", {}), bank.translations[id])
        self.stdout.write(writing.dump(data))
        if not document:
            self.note("Before publishing, name the documents that the keys rest on under `documents`.")
