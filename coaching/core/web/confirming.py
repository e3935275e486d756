"""Saying what a change would do before it is kept. It is made, looked at, and rolled back unless that was agreed to.

So what a page says can't differ from what then happens.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.http import HttpRequest

from coaching.core.web import stale_pages

MOST_NAMES = 500


class Unconfirmed(Exception):
    """Whoever asked for the change has not seen these effects. Their page sends the digest back as `agreed`."""

    def __init__(self, effects: Sequence[Any], digest: str) -> None:
        self.effects, self.digest = effects, digest


def check_agreed(agreed: str | None, effects: Sequence[Any], *state: object) -> None:
    """`state` is all that matters of the effects. Call it in the change's transaction, which a refusal rolls back."""
    if agreed != (digest := stale_pages.digest(*state)):
        raise Unconfirmed(effects, digest)


@contextmanager
def rolled_back() -> Iterator[None]:
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def carried(request: HttpRequest, without: Collection[str] = ()) -> list[tuple[str, str]]:
    """The hidden fields with which the page that asks sends the request again."""
    names = (name for name in request.POST if name not in ("csrfmiddlewaretoken", "agreed", *without))
    return [(name, value) for name in names for value in request.POST.getlist(name)]


def some_names(names: Sequence[str], count: int = 0) -> str:
    """As many as a page can list. Give the `count` of people if some of them are not among the names."""
    listed = names[:MOST_NAMES]
    more = max(count, len(names)) - len(listed)
    return ", ".join(listed) + (f" and {more:,} more" if listed and more else "")
