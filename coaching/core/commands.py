"""What the commands of every app share."""

import sys
from argparse import ArgumentTypeError
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from django.core.management.base import BaseCommand, CommandError
from rich.console import Console
from rich.progress import Progress

from coaching.core.errors import Invalid, Problem
from coaching.core.files.decoding import decoded

Item = TypeVar("Item")


class Command(BaseCommand):
    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except Problem as problem:
            raise CommandError("\n".join(problem.causes) if len(problem.causes) > 1 else problem.detail) from problem

    def note(self, text: str) -> None:
        """Writes a message to stderr, so that stdout holds only the result."""
        self.stderr.write(text, str)


def progress_bar() -> Progress:
    return Progress(console=Console(stderr=True), transient=True)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("it should be a whole number from 1")
    return int(text)


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as fault:
        raise Invalid("unreadable_file", f"{path} can't be read: {fault.strerror}.") from fault


def read_text(path: Path) -> str:
    """The file's text. If its encoding had to be guessed, a warning goes to stderr."""
    found = decoded(read_bytes(path))
    if found is None:
        raise Invalid("unreadable_file", f"{path} is not a text file.")
    if found.warning:
        sys.stderr.write(f"warning: {path}: {found.warning}\n")
    return found.text


def tracked(items: Sequence[Item], description: str) -> Iterator[Item]:
    with progress_bar() as bar:
        yield from bar.track(items, description=description)
