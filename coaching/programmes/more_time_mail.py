"""Telling someone that they have been given more time. It goes at once, even on a day that has had its reminder."""

from collections.abc import Iterable

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from coaching.accounts import ways_in
from coaching.accounts.profiles import zone_of
from coaching.core.background import deliveries
from coaching.core.days import day_of
from coaching.core.models import Delivery
from coaching.notifications import smtp
from coaching.programmes import chasing
from coaching.programmes.models import Standing

MORE_TIME = "more_time"


def tell(extended: Iterable[Standing]) -> None:
    deliveries.add(
        Delivery(
            kind=MORE_TIME, user_id=each.learner_id, subject=str(each.enrolment_id), priority=Delivery.Priority.BULK
        )
        for each in extended
    )


def send(delivery: Delivery) -> bool:
    user, standing = delivery.person, Standing.objects.at().filter(enrolment=int(delivery.subject)).first()
    if not (standing and user.is_active and user.email):
        return False
    today = day_of(timezone.now(), zone_of(user))
    with smtp.speaking_to(user):
        due = chasing.due_in(standing, chasing.due_from(Q(learner=user))[user.pk])
        # Someone who has yet to hear of the programme gets the new date with that news.
        if chasing.unheard_of(user, due) or not (news := chasing.untold(user, due, today)):
            return False
        path = ways_in.path_for(user, reverse("learn:home"))
        with chasing.on_record(user, news, today):
            return smtp.send(
                user,
                "more_time",
                path or "",
                chasing.calendar_for([each for _, each in news], today),
                team_id=standing.programme.team_id,
                title=standing.programme.title,
                lines=[each.worded(today) for _, each in news],
                signs_in=path is not None,
                needs_a_password=ways_in.needs_a_password(user),
            )
