"""What an act would do to other things, named before it is done."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet

from coaching.core import teams
from coaching.core.text.plain import counted
from coaching.core.web import stale_pages


@dataclass(frozen=True)
class Consequence:
    text: str
    names: list[str]


def for_rows(
    rows: QuerySet[Any], by: User, noun: str, text: str, name: Callable[[Any], str] = str
) -> Iterator[Consequence]:
    """One for all the rows, if there are any. Their count takes the place of `{}`, and the user's team's are named."""
    if count := rows.count():
        names = sorted(map(name, teams.within(by, rows)))
        others = [f"{count - len(names):,} outside your team"] if count > len(names) else []
        yield Consequence(text.format(counted(count, noun)), [*names, *others])


def digest_of(consequences: Sequence[Consequence]) -> str:
    return stale_pages.digest(*consequences)
