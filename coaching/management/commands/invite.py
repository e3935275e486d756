from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from coaching.accounts import invitations, reporting_lines, roster
from coaching.accounts.roster_columns import KINDS
from coaching.core import commands
from coaching.core.files import columns
from coaching.notifications import smtp


def _links_to_pass_on(invited: invitations.Invited) -> dict[str, str]:
    waiting = invitations.newcomers().filter(pk__in=[user.pk for user in (*invited.new, *invited.known)])
    return {user.email.lower(): invitations.link_for(user) for user in waiting}


class Command(commands.Command):
    help = (
        "Invite the learners in a spreadsheet or a list of addresses. Prints each one's name, address and groups, "
        "and with no mail server their link."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help="only print who would be invited")
        parser.add_argument("--group", default="", metavar="NAME", help="a group that all of them join")
        columns.add_flag(parser, KINDS)

    def handle(self, *args: Any, file: Path, dry_run: bool, group: str, **options: Any) -> None:
        read = roster.read_upload(commands.read_bytes(file), dict(options["column"]))
        for table in read.tables:
            self.note(table.described())
        listed = read.result()
        listed.entries, others = invitations.without_others(listed.entries)
        listed.skipped += others
        for line in listed.skipped:
            self.note(f"skipped {' '.join(line.split())}")
        for line in [*listed.warnings, *reporting_lines.managers_in(listed.entries)[1]]:
            self.note(f"warning: {line}")
        if zones := sorted({entry.time_zone for entry in listed.entries if entry.time_zone}):
            self.note(f"Time zones: {', '.join(zones)}.")
        if not listed.entries:
            raise CommandError("Nobody could be invited.")
        invited = None if dry_run else invitations.invite(listed.entries, group)
        links = _links_to_pass_on(invited) if invited and not smtp.is_set_up() else {}
        for entry in listed.entries:
            row = f"{entry.name}\t{entry.email}\t{'; '.join(filter(None, (*entry.groups, group)))}"
            self.stdout.write(f"{row}\t{links.get(entry.email, '')}" if links else row)
        if links:
            self.note("No mail server is set up, so nothing was sent. Pass the links on yourself.")
        done = (
            f"{len(invited.new)} invited, {len(invited.known)} known already" if invited else "Nobody was invited yet"
        )
        self.note(f"{done}, {len(listed.skipped)} skipped.")
