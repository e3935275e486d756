"""The `plumbline` command: Django's, run with the private servers up where the command needs them."""

import io
import os
import signal
import sys
from contextlib import ExitStack
from importlib.metadata import version
from types import FrameType

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command, execute_from_command_line, get_commands, load_command_class
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from coaching.ops.stack import StackError, servers

OWN_COMMANDS = (
    "up",
    "adduser",
    "invite",
    "ingest",
    "reread",
    "draft",
    "import",
    "export",
    "publish",
    "take",
    "simulate",
    "replay",
    "regrade",
    "learner",
    "evaluate",
)
# These take the database as they find it, and so don't migrate it first.
UPKEEP_COMMANDS = ("backup", "restore", "doctor")
NEED_NO_DATABASE = {
    "check",
    "collectstatic",
    "evaluate",
    "fit_coach",
    "fit_explanations",
    "fit_multilingual",
    "fit_terms",
    "help",
    "spectacular",
    "version",
}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "coaching.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that lacks a character should not end the command, and a file should lack none.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _interrupt)
    try:
        _run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(0 if sys.argv[1:2] == ["up"] else 130)
    except (StackError, ImproperlyConfigured) as fault:
        sys.exit(str(fault))
    except OperationalError as fault:
        sys.exit(f"The database can't be used: {fault}")


def _interrupt(number: int, frame: FrameType | None) -> None:
    """Raises KeyboardInterrupt and ignores later signals, so that a second can't cut the stopping short."""
    for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(each, lambda *_: None)
    raise KeyboardInterrupt


def _run(arguments: list[str]) -> None:
    if arguments in ([], ["-h"], ["--help"]):
        return _print_overview()
    if arguments == ["--version"]:
        return print(version("plumbline-coach"))
    with ExitStack() as stack:
        if _needs_database(arguments):
            stack.enter_context(servers.running())
            django.setup()
            stack.callback(connection.close_pool)  # type: ignore[attr-defined]
            # Someone else's database is migrated only when they say so, with `up` or `migrate`.
            if arguments[0] == "up" or (arguments[0] in OWN_COMMANDS and not os.environ.get("DATABASE_URL")):
                _migrate()
        return execute_from_command_line(["plumbline", *arguments])


def _needs_database(arguments: list[str]) -> bool:
    if arguments[0] == "import":
        return any(each.startswith("--d") for each in arguments)
    return arguments[0] not in NEED_NO_DATABASE and not {"-h", "--help"} & set(arguments)


def _migrate() -> None:
    with servers.guard("migrate"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            print("Setting up the database", file=sys.stderr)
            call_command("migrate", verbosity=0, skip_checks=True)


def _print_overview() -> None:
    django.setup()
    print("usage: plumbline COMMAND [--help]\n")
    for name in (*OWN_COMMANDS, *UPKEEP_COMMANDS):
        print(f"  {name:10}{load_command_class(get_commands()[name], name).help}")
    print("\n`plumbline help` lists Django's own commands, which work too.")
