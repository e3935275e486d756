"""Asking for grades to be sent, and rosters to be read. What is sent is worked out when its turn comes."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from coaching.core.background import deliveries
from coaching.core.models import Delivery
from coaching.integrations.lms.models import Course, Seat

GRADE, ROSTER = "grade", "roster"
FRESH_AT_A_LAUNCH, FRESH_OTHERWISE = timedelta(hours=1), timedelta(days=1)


def grades_for(seats: QuerySet[Seat]) -> None:
    graded = seats.exclude(link__line_item="").select_related("link__course__platform")
    wanted = [
        Delivery(
            kind=GRADE,
            receiver_queue=each.link.course.platform.receiver_queue,
            user_id=each.user_id,
            subject=str(each.pk),
        )
        for each in graded
        if each.link.course
    ]
    if wanted:
        deliveries.add(wanted)


def grades_again(seats: QuerySet[Seat]) -> None:
    """Even where the platform has taken the same mark already."""
    # They may have been chosen by what the platform was told.
    seats = Seat.objects.filter(pk__in=list(seats.values_list("pk", flat=True)))
    seats.exclude(told=None).update(told={})
    grades_for(seats)


def roster_of(course: Course) -> None:
    Course.objects.filter(pk=course.pk).update(roster_asked_at=timezone.now())
    queue, subject = course.platform.receiver_queue, str(course.pk)
    Delivery.objects.filter(kind=ROSTER, receiver_queue=queue, subject=subject).delete()
    deliveries.add([Delivery(kind=ROSTER, receiver_queue=queue, subject=subject, priority=Delivery.Priority.BULK)])


def roster_if_stale(course: Course) -> None:
    if course.roster_url and not (
        course.roster_asked_at and timezone.now() - course.roster_asked_at < FRESH_AT_A_LAUNCH
    ):
        roster_of(course)


def stale_rosters() -> None:
    is_stale = Q(roster_asked_at=None) | Q(roster_asked_at__lt=timezone.now() - FRESH_OTHERWISE)
    for course in Course.objects.followed().filter(is_stale):
        roster_of(course)
