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
from coaching.core.web import confirming
from coaching.core.web.pages import PageAdmin, user_of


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
    try:
        _make(change, agreed)
    except confirming.Unconfirmed as question:
        context = {
            "notes": change.notes,
            "losses": [_described(held, user_ids, user_of(request)) for held, user_ids in question.effects],
            "has_moved": agreed is not None,
            "told": question.digest,
            "carried": confirming.carried(request),
        }
        return admin.page(request, "asking_first", change.name, back=back or request.get_full_path(), **context)
    return None


@transaction.atomic
def _make(change: Change, agreed: str | None) -> None:
    lost = sorted(losses.through(change.make, change.people).items(), key=lambda each: each[0][:2])
    if lost or change.notes:
        confirming.check_agreed(agreed, lost, change.notes, [(held, sorted(user_ids)) for held, user_ids in lost])


def _described(held: losses.Held, user_ids: set[int], by: User) -> dict[str, object]:
    people = teams.within(by, User.objects.filter(pk__in=user_ids)).select_related("identity")
    names = [marked_name(user) for user in people.order_by("first_name", "username")[: confirming.MOST_NAMES]]
    is_theirs = teams.reaches(by, held.team_id)
    return {
        "count": len(user_ids),
        "what": f"{held.loss} “{held.title}”" if is_theirs else "will lose training outside your team",
        "names": confirming.some_names(names, len(user_ids)),
    }
