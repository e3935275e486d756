import json
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.core.serializers.json import DjangoJSONEncoder

from assessments.attempts import access
from coaching.accounts import privacy
from coaching.core import commands
from coaching.core.text.plain import counted


class Command(commands.Command):
    help = "Print everything that is held about a learner as JSON, or erase it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("action", choices=["export", "erase"])
        parser.add_argument("name", metavar="NAME", help="a portal's id, or a user name")
        parser.add_argument("--yes", action="store_true", help="needed for erasing, which can't be undone")

    def handle(self, *args: Any, action: str, name: str, yes: bool, **options: Any) -> None:
        if (user := access.find_learner(name)) is None:
            raise CommandError(f"There is no learner “{name}”.")
        if action == "export":
            self.stdout.write(json.dumps(privacy.export(user), cls=DjangoJSONEncoder, indent=2))
        elif yes:
            kept = " The staff account is kept." if user.is_staff else ""
            self.stdout.write(f"Erased, with {counted(privacy.erase(user), 'attempt')}.{kept}")
        else:
            attempts = counted(user.attempts.without_practice().count(), "attempt")
            raise CommandError(f"This would erase {name} and {attempts} for good. Add --yes.")
