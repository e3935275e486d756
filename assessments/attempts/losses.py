"""Who would lose what by a change. It is found by making the change, so it can't differ from what then happens."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.db.models import QuerySet

from assessments.attempts import access
from assessments.models import TAKE, Assessment
from coaching.core.hooks import Hook


class Held(NamedTuple):
    """Something that a learner has. `loss` says what losing it means, and is followed by the title."""

    loss: str
    pk: int
    title: str
    team_id: int | None


# What these people hold besides assessments, by their ids.
also_held = Hook[Callable[[Collection[int]], Iterable[tuple[int, Held]]]]()


def through(change: Callable[[], object], people: QuerySet[User]) -> dict[Held, set[int]]:
    """Makes the change, and gives the ids of those who lost each thing. The caller may then roll it back."""
    user_ids = list(people.values_list("pk", flat=True))
    before = _holders(user_ids)
    change()
    after = {held[:2]: holders for held, holders in _holders(user_ids).items()}
    return {held: lost for held, holders in before.items() if (lost := holders - after.get(held[:2], set()))}


def _holders(user_ids: Collection[int]) -> dict[Held, set[int]]:
    learners = ModelBackend().with_perm(TAKE, include_superusers=False).filter(pk__in=user_ids)
    assessments = {
        pk: Held("will lose access to", pk, title, team_id)
        for pk, title, team_id in Assessment.objects.values_list("pk", "title", "team")
    }
    holders: dict[Held, set[int]] = defaultdict(set)
    opened = access.open_to_each(learners)
    for user_id, assessment_ids in opened.items():
        for pk in assessments.keys() & assessment_ids:
            holders[assessments[pk]].add(user_id)
    for user_id, held in also_held.get()(list(opened)):
        holders[held].add(user_id)
    return holders
