"""The earlier states of a draft, and what changed after each."""

from datetime import timedelta
from difflib import unified_diff
from itertools import pairwise
from typing import Any

from django.utils import timezone

from assessments.studio.models import Draft

MOST_KEPT = 200
# The editor saves twice a second. One person's typing within this time is one entry.
ONE_SITTING = timedelta(minutes=2)
# Unless it takes out this many characters.
A_DELETION = 25
LINES_SHOWN = 200


def is_same_sitting(draft: Draft, user_id: int, source: str) -> bool:
    """Whether the draft's present source is a mere step in someone's typing of `source`."""
    last = draft.history.defer("source").first()
    is_recent = last is not None and timezone.now() - last.saved_at < ONE_SITTING
    return is_recent and user_id == draft.updated_by_id and _taken_out(draft.source, source) < A_DELETION


def keep(draft: Draft) -> None:
    """Keeps the draft's present source. The caller holds the draft's lock."""
    draft.history.create(source=draft.source, saved_by_id=draft.updated_by_id, saved_at=draft.updated_at)
    draft.history.filter(pk__in=list(draft.history.values_list("pk", flat=True)[MOST_KEPT:])).delete()


def _taken_out(old: str, new: str) -> int:
    gone = set(old.splitlines()) - set(new.splitlines())
    return len(old) - len(new) if len(gone) < 3 else sum(map(len, gone))


def changes(draft: Draft, start: int, count: int) -> list[dict[str, Any]]:
    """Some of the kept states, newest first, each with the lines that were changed after it."""
    kept = list(draft.history.select_related("saved_by")[max(0, start - 1) : start + count])
    states: list[Any] = kept if start else [draft, *kept]
    return [{"kept": old, "lines": _changed_lines(old.source, new.source)} for new, old in pairwise(states)]


def _changed_lines(old: str, new: str) -> list[tuple[str, str]]:
    lines = list(unified_diff(old.splitlines(), new.splitlines(), n=1, lineterm=""))[3:]
    return [("@", "⋯") if line.startswith("@@") else (line[0], line[1:]) for line in lines[:LINES_SHOWN]]
