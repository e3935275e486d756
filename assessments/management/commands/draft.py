from typing import Any

from django.core.management.base import CommandError, CommandParser

from assessments.studio import drafts, suggesting, writing
from assessments.studio.proposing import selection
from coaching.core import commands
from documents import encoders


class Command(commands.Command):
    help = "Print the YAML of an assessment drafted from a document, the best questions first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("document", metavar="DOCUMENT", help="its slug")
        parser.add_argument(
            "--count", type=commands.positive, default=12, help="at most this many questions (default: 12)"
        )
        parser.add_argument("--language", default="en")
        parser.add_argument("--role-play", action="store_true", help="add a role-play, which needs an LLM")

    def handle(self, *args: Any, document: str, count: int, language: str, role_play: bool, **options: Any) -> None:
        data = drafts.heading(drafts.title_from(document), [document], language)
        examiner = suggesting.examiner_for(data)
        encoders.usual().prepare(self.note)
        last = [suggesting.role_play(examiner)] if role_play else []
        if not (nodes := [node for node, _ in selection.propose(examiner.edition_ids, language, min(count, 500))]):
            raise CommandError("The document has no figure, date, name or rule that a question could be made of.")
        self.stdout.write(writing.dump(data | {"nodes": nodes + last}))
