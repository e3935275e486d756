from typing import Any

from allauth.mfa.models import Authenticator
from django.core.management.base import CommandParser
from django.db import transaction

from coaching.accounts import roles, staffing, tokens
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
        parser.add_argument("--team", help='limit them to this team, or to none with ""')
        parser.add_argument("--reset-second-factor", action="store_true", help="for a lost phone or passkey")
        parser.add_argument("--revoke-tokens", action="store_true", help="revoke the user's earlier tokens")

    def handle(
        self, *args: Any, name: str, role: list[str], new_password: bool, revoke_tokens: bool, **options: Any
    ) -> None:
        team = staffing.team_named(options["team"]) if options["team"] else None
        with transaction.atomic():
            user = roles.enrol(name, role, options["email"])
            if options["team"] is not None:
                staffing.limit(user, team)
        self.stdout.write(f"{name}: {', '.join(role)}{f', limited to {team}' if team else ''}")
        if options["reset_second_factor"]:
            Authenticator.objects.filter(user=user).delete()
        if new_password or (user.is_staff and not user.has_usable_password()):
            self.stdout.write(f"Password{' for the admin' if user.is_staff else ''}: {roles.new_password(user)}")
        if revoke_tokens:
            tokens.revoke_all(user)
        self.stdout.write(f"API token, shown only now:\n{tokens.issue(user)}")
