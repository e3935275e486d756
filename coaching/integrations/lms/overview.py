"""Each learner's mark in an activity, and how its delivery stands."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet

from assessments.models.people import display_name
from coaching.core.models import Delivery
from coaching.integrations.lms.lti.queueing import GRADE
from coaching.integrations.lms.marks import Mark, mark_of
from coaching.models import Link, Seat


@dataclass(frozen=True)
class Row:
    seat: Seat
    name: str
    mark: Mark
    # `sent`, `waiting`, `failed`, or blank where there is nothing to tell.
    status: str
    cause: str


def seats_of(link: Link) -> QuerySet[Seat]:
    return link.seats.select_related("user__identity").order_by("user__first_name", "pk")


def rows(link: Link, seats: Iterable[Seat]) -> list[Row]:
    seats = list(seats)
    stored = Delivery.objects.filter(kind=GRADE, user__in=[each.user_id for each in seats]).order_by("pk")
    latest = {each.subject: each for each in stored}
    return [_row(link, each, latest.get(str(each.pk))) for each in seats]


def _row(link: Link, seat: Seat, delivery: Delivery | None) -> Row:
    mark = mark_of(link, seat.user)
    if delivery and delivery.status != Delivery.Status.SENT:
        status, cause = delivery.status, delivery.error
    elif mark.stored == seat.told:
        status, cause = "sent" * bool(seat.told), ""
    elif link.course:
        status, cause = "failed", "The LMS has given this activity no column in its gradebook."
    else:
        status, cause = "waiting", "The LMS gets it when the learner next opens the package."
    return Row(seat, display_name(seat.user), mark, status, cause)
