"""The page that says who would lose what, before a change is made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from assessments.attempts import losses
from assessments.models.people import marked_name
from coaching.core import teams
from coaching.core.web import stale_pages
from coaching.core.web.pages import PageAdmin, user_of

MOST_NAMES = 500


@dataclass(frozen=True)
class Change:
    # The words of its button, such as "Delete the team".
    name: str
    make: Callable[[], object]
    # Everyone who could lose by it.
    people: QuerySet[User]
    # What else must be said first.
    notes: Sequence[str] = ()


def ask_first(admin: PageAdmin, request: HttpRequest, change: Change, back: str = "") -> HttpResponse | None:
    """Makes the change if there is nothing to tell, or if just this was told and agreed to. Or else gives the page.

    That page sends the request again, so the view needs no second branch.
    """
    agreed = request.POST.get("agreed")
    with transaction.atomic():
        lost = sorted(losses.through(change.make, change.people).items(), key=lambda each: each[0][:2])
        told = stale_pages.digest(change.notes, [(held, sorted(user_ids)) for held, user_ids in lost])
        if agreed == told or not (lost or change.notes):
            return None
        transaction.set_rollback(True)
    context = {
        "notes": change.notes,
        "losses": [_described(held, user_ids, user_of(request)) for held, user_ids in lost],
        "has_moved": agreed is not None,
        "carried": [
            (name, value)
            for name, values in request.POST.lists()
            for value in values
            if name not in ("agreed", "csrfmiddlewaretoken")
        ],
    }
    return admin.page(request, "asking_first", change.name, told=told, back=back or request.get_full_path(), **context)


def _described(held: losses.Held, user_ids: set[int], by: User) -> dict[str, object]:
    people = teams.within(by, User.objects.filter(pk__in=user_ids)).select_related("identity")
    names = [marked_name(user) for user in people.order_by("first_name", "username")[:MOST_NAMES]]
    is_theirs = teams.reaches(by, held.team_id)
    return {
        "count": len(user_ids),
        "what": f"{held.loss} “{held.title}”" if is_theirs else "will lose training outside your team",
        "names": names,
        "more": len(user_ids) - len(names),
    }
