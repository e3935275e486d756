"""Each learner's mark in an activity, and how its delivery stands."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet

from assessments.models.people import marked_name
from coaching.core.models import Delivery
from coaching.integrations.lms.lti.queueing import GRADE
from coaching.integrations.lms.marks import Mark, mark_of
from coaching.integrations.lms.models import Link, Seat
from coaching.integrations.lms.packages import reporting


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
    status, cause = _by_lti(link, seat, mark, delivery) if link.course else _by_package(link, seat, mark)
    return Row(seat, marked_name(seat.user), mark, status, cause)


def _by_lti(link: Link, seat: Seat, mark: Mark, delivery: Delivery | None) -> tuple[str, str]:
    if delivery and delivery.status != Delivery.Status.SENT:
        return delivery.status, delivery.error
    if mark.stored == seat.told:
        return "sent" if seat.told else "", ""
    return "failed", "The LMS has given this activity no column in its gradebook."


def _by_package(link: Link, seat: Seat, mark: Mark) -> tuple[str, str]:
    due = reporting.reported(link, seat.user, mark)
    if due.stored == seat.told:
        return "sent" if seat.told else "", "As incomplete, since they may still pass." if due.state == "open" else ""
    if seat.hindrance:
        return "failed", reporting.HINDRANCES[seat.hindrance]
    return "waiting", "The LMS gets it when the learner next opens the package."
