"""The orders in which the matrix can list people."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db.models import Case, F, OuterRef, Q, QuerySet, Subquery, Value, When

from coaching.programmes.matrix import BY_NAME, Scope
from coaching.programmes.models import Programme

MOST_URGENT_FIRST = (
    *("overdue", "expired", "out_of_tries", "revoked", "not_started", "in_progress"),
    *("update_due", "renewal_due", "waiting", "compliant", "exempt", "left"),
)
URGENCY = Case(*(When(status=status, then=Value(place)) for place, status in enumerate(MOST_URGENT_FIRST)))
# The date that a cell shows.
DATE = Case(
    When(status="compliant", then=F("certificate__expires_on")),
    When(status__in=["update_due", "overdue"], certificate__isnull=False, then=F("update_due_on")),
    When(~Q(status__in=["exempt", "left"]), then=F("due_on")),
)


def choices(programmes: Sequence[Programme]) -> dict[str, str]:
    """A minus before any of these reverses it."""
    found = {"person": "Name", "manager": "Manager"}
    for each in programmes:
        found |= {f"urgency:{each.slug}": f"Urgency in {each}", f"date:{each.slug}": f"Date in {each}"}
    return found


def people(scope: Scope, sort: str) -> QuerySet[User]:
    """Those with nothing to be sorted by come last, in either direction."""
    by, _, slug = sort.removeprefix("-").partition(":")
    cell = scope.standings.filter(learner=OuterRef("pk"), programme__slug=slug)
    urgency, day = (Subquery(cell.annotate(sorted_by=each).values("sorted_by")[:1]) for each in (URGENCY, DATE))
    is_reversed = sort.startswith("-")
    if by == "person":
        return scope.people.reverse() if is_reversed else scope.people
    keys: dict[str, list[F | Subquery]] = {
        "manager": [F(f"profile__manager__{each}") for each in BY_NAME],
        "urgency": [urgency, day],
        "date": [day],
    }
    order = (each.desc(nulls_last=True) if is_reversed else each.asc(nulls_last=True) for each in keys[by])
    return scope.people.order_by(*order, *BY_NAME)
