"""Reminders that a trainer or a manager asks for. They keep to the rule of one reminder a day."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from enum import Enum

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, Max, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from coaching.accounts import ways_in
from coaching.accounts.profiles import zone_of
from coaching.core.background import deliveries
from coaching.core.database.bulk import among
from coaching.core.database.locks import lock_by_name
from coaching.core.days import day_of
from coaching.core.models import Delivery
from coaching.core.text.lines import line
from coaching.notifications import smtp
from coaching.programmes import chasing
from coaching.programmes.models import Nudge, Reminder, Standing

NUDGE = "nudge"
BETWEEN_A_MANAGERS = timedelta(days=3)


class Obstacle(Enum):
    """Why someone is not reminded. Managers read these too."""

    NOTHING_DUE = line("Nothing is due from them.")
    WITH_A_REVIEWER = line("They are waiting for a reviewer.")
    OUT_OF_TRIES = line("A trainer must give them another try.")
    NO_MAIL_SERVER = line("This service can't send e-mail.")
    NO_ADDRESS = line("They have no e-mail address.")
    ON_ITS_WAY = line("A reminder is on its way to them.")
    REMINDED_TODAY = line("They have been e-mailed about their training today.")
    FAILED_TODAY = line("Today's reminder could not be sent to them.")
    NUDGED_LATELY = line("You have nudged them in the last three days.")


def obstacles(standings: Sequence[Standing], is_from_manager: bool = False) -> dict[int, Obstacle]:
    """By enrolment, for those that can't be reminded of. Each standing comes with its learner and certificate."""
    people = {each.learner_id: each.learner for each in standings}
    due = chasing.due_from(Q(learner__in=among(people)))
    personal = _keeping_mail_from(list(people.values()), is_from_manager)
    found = {
        each.enrolment_id: personal.get(each.learner_id)
        if chasing.due_in(each, due[each.learner_id])
        else _why_not_due(each)
        for each in standings
    }
    return {enrolment_id: obstacle for enrolment_id, obstacle in found.items() if obstacle}


def _why_not_due(standing: Standing) -> Obstacle:
    if standing.next_date is None:
        return Obstacle.NOTHING_DUE
    if standing.stage == "out_of_tries":
        return Obstacle.OUT_OF_TRIES
    is_waiting = standing.stage == "waiting" or (standing.update_due_on and not standing.update_due_at)
    return Obstacle.WITH_A_REVIEWER if is_waiting else Obstacle.NOTHING_DUE


def _recent_reminders() -> QuerySet[Reminder]:
    """Of people's own training, and not of their reports'. They cover today in every time zone."""
    return Reminder.objects.filter(tried_at__gt=timezone.now() - timedelta(days=2)).exclude(enrolment=None, update=None)


def _was_reminded_on(day: date, user: User) -> bool:
    sent = _recent_reminders().filter(user=user, outcome=Reminder.Outcome.SENT).values_list("tried_at", flat=True)
    return any(day_of(each, zone_of(user)) == day for each in sent)


def _keeping_mail_from(people: Sequence[User], is_from_manager: bool) -> dict[int, Obstacle]:
    ids, now = among(each.pk for each in people), timezone.now()
    # The queue is read first, since a reminder is noted before it leaves the queue.
    waiting = Delivery.objects.waiting().filter(kind__in=[NUDGE, chasing.REMINDER], user__in=ids)
    queued = set(waiting.values_list("user", flat=True))
    lately = _recent_reminders().filter(user__in=ids)
    sent = dict(lately.filter(outcome=Reminder.Outcome.SENT).values_list("user").annotate(Max("tried_at")))
    refused = lately.filter(outcome=Reminder.Outcome.REFUSED).values_list("user", "address")
    refused_at = {(user, address): moment for user, address, moment in refused.annotate(Max("tried_at"))}
    by_managers = Nudge.objects.filter(is_from_manager=True, learner__in=ids, created_at__gt=now - BETWEEN_A_MANAGERS)
    by_managers = by_managers.filter(asked_by=F("learner__profile__manager"))
    nudged = set(by_managers.values_list("learner", flat=True)) if is_from_manager else set()
    found = {}
    for person in people:
        zone = zone_of(person)
        sent_today, refused_today = (
            bool(moment and day_of(moment, zone) == day_of(now, zone))
            for moment in (sent.get(person.pk), refused_at.get((person.pk, person.email)))
        )
        tests = {
            Obstacle.NO_MAIL_SERVER: not smtp.is_set_up(),
            Obstacle.NO_ADDRESS: not person.email,
            Obstacle.ON_ITS_WAY: person.pk in queued,
            Obstacle.REMINDED_TODAY: sent_today,
            Obstacle.FAILED_TODAY: refused_today,
            Obstacle.NUDGED_LATELY: person.pk in nudged,
        }
        if holding := [obstacle for obstacle, holds in tests.items() if holds]:
            found[person.pk] = holding[0]
    return found


@transaction.atomic
def nudge(by: User, chosen: QuerySet[Standing], is_from_manager: bool = False) -> dict[int, Obstacle | None]:
    """Queues one e-mail for each person. Returns each enrolment's obstacle, which is None if it is in an e-mail."""
    # A second click waits here, and then finds the first one's e-mail.
    lock_by_name("nudges")
    standings = list(chosen.select_related("learner__profile", "certificate"))
    skipped, by_learner = obstacles(standings, is_from_manager), defaultdict[int, list[int]](list)
    for each in standings:
        if each.enrolment_id not in skipped:
            by_learner[each.learner_id].append(each.enrolment_id)
    asked = Nudge.objects.bulk_create(
        Nudge(learner_id=learner_id, enrolment_ids=ids, asked_by=by, is_from_manager=is_from_manager)
        for learner_id, ids in by_learner.items()
    )
    priority = Delivery.Priority.NORMAL if len(asked) == 1 else Delivery.Priority.BULK
    deliveries.add(
        Delivery(kind=NUDGE, user_id=each.learner_id, subject=str(each.pk), priority=priority) for each in asked
    )
    return {each.enrolment_id: skipped.get(each.enrolment_id) for each in standings}


def send(delivery: Delivery) -> bool:
    """It tells of what is due by now, which may be nothing."""
    user, asked = delivery.person, Nudge.objects.filter(pk=delivery.subject).first()
    if not (asked and user.is_active and user.email):
        return False
    today = day_of(timezone.now(), zone_of(user))
    # The day's own reminder may have overtaken a nudge that was held up.
    if not delivery.is_repeat and _was_reminded_on(today, user):
        return False
    with smtp.speaking_to(user):
        theirs = chasing.due_from(Q(learner=user))[user.pk]
        standings = Standing.objects.at().filter(enrolment__in=asked.enrolment_ids).order_by("due_on", "pk")
        # Under the key of today's own reminder, which it then stands in for.
        due = [each for standing in standings for each in chasing.due_in(standing, theirs)]
        news = {each.key_on(today) or each.uid: each for each in due}
        if not news:
            return False
        path, needs_a_password = ways_in.path_for(user, reverse("learn:home")), ways_in.needs_a_password(user)
        with chasing.on_record(user, list(news.items()), today, asked.asked_by):
            smtp.send(
                user,
                "nudge",
                path or "",
                team_id=standings[0].programme.team_id,
                # A reply would quote the link that chooses their password.
                reply_to=None if needs_a_password else asked.asked_by,
                lines=[each.worded(today) for each in news.values()],
                asked_by=_name_of(asked.asked_by) if asked.asked_by else "",
                is_from_manager=asked.is_from_manager,
                signs_in=path is not None,
                needs_a_password=needs_a_password,
            )
    return True


def _name_of(asker: User) -> str:
    """A portal's id would mean nothing to the reader."""
    return asker.get_full_name() or (asker.email if hasattr(asker, "identity") else asker.username)
