from typing import Any

from django.core.management.base import CommandParser

from coaching.accounts import roles, tokens
from coaching.core import commands


class Command(commands.Command):
    help = "Create or update a user. The last line of output is a new API token."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")
        parser.add_argument(
            "--role", action="append", required=True, choices=roles.ROLES, help="repeat it for several roles"
        )
        parser.add_argument("--new-password", action="store_true", help="set or replace the password for the pages")
        parser.add_argument("--email", help="where digests and results are sent")
        parser.add_argument("--revoke-tokens", action="store_true", help="revoke the user's earlier tokens")

    def handle(
        self, *args: Any, name: str, role: list[str], new_password: bool, revoke_tokens: bool, **options: Any
    ) -> None:
        user = roles.enrol(name, role, options["email"])
        self.stdout.write(f"{name}: {', '.join(role)}")
        if new_password or (user.is_staff and not user.has_usable_password()):
            self.stdout.write(f"Password{' for the admin' * user.is_staff}: {roles.new_password(user)}")
        if revoke_tokens:
            tokens.revoke_all(user)
        self.stdout.write(f"API token, shown only now:\n{tokens.issue(user)}")
