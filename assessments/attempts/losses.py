"""Who would lose what by a change. It is found by making the change, so it can't differ from what then happens."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.db.models import QuerySet

from assessments.attempts import access
from assessments.models import TAKE, Guest


class Held(NamedTuple):
    """Something that a learner has. `loss` says what losing it means, and is followed by the title."""

    loss: str
    pk: int
    title: str
    team_id: int | None


# Each gives what these people hold besides assessments, by their ids. Higher floors add theirs at start-up.
also_held: list[Callable[[Collection[int]], Iterable[tuple[int, Held]]]] = []
# With `also_held` and being a guest, this is all that decides which assessments are open to someone.
TIES = ("cohorts", "invited_by", "groups", "user_permissions", "post__team")


def through(change: Callable[[], object], people: QuerySet[User]) -> dict[Held, set[int]]:
    """Makes the change, and gives the ids of those who lost each thing. The caller may then roll it back."""
    user_ids = list(people.values_list("pk", flat=True))
    before = _holders(user_ids)
    change()
    after = {held[:2]: holders for held, holders in _holders(user_ids).items()}
    return {held: lost for held, holders in before.items() if (lost := holders - after.get(held[:2], set()))}


def _holders(user_ids: Collection[int]) -> dict[Held, set[int]]:
    learners = ModelBackend().with_perm(TAKE, include_superusers=False).filter(pk__in=user_ids)
    ties: dict[int, set[object]] = {pk: set() for pk in learners.values_list("pk", flat=True)}
    holders: dict[Held, set[int]] = defaultdict(set)
    for find in also_held:
        for user_id, held in find(list(ties)):
            holders[held].add(user_id)
            ties[user_id].add(held)
    for alike in _alike(ties):
        for assessment in access.open_to(User.objects.get(pk=alike[0])).values_list("pk", "title", "team"):
            holders[Held("will lose access to", *assessment)].update(alike)
    return holders


def _alike(ties: dict[int, set[object]]) -> Iterable[list[int]]:
    """Sorts thousands of people into the few kinds to which the same assessments are open."""
    for name in TIES:
        for user_id, other in User.objects.filter(pk__in=ties).values_list("pk", name):
            ties[user_id].add((name, other))
    for user_id in Guest.objects.filter(user__in=ties).values_list("user", flat=True):
        ties[user_id].add("guest")
    kinds = defaultdict(list)
    for user_id, theirs in ties.items():
        kinds[frozenset(theirs)].append(user_id)
    return kinds.values()
