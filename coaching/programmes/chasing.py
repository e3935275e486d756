"""Reminders: what each person is to be told today, gathered into one e-mail, and never told twice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Max, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from assessments import lines
from assessments.lines import say, say_count
from assessments.models import Attempt
from assessments.models.people import display_name
from coaching.accounts.profiles import zone_of
from coaching.core import deliveries
from coaching.core.days import day_of, hour_of
from coaching.core.models import Delivery
from coaching.models import Reminder, Standing
from coaching.models.programmes import DAYS_AFTER, DAYS_BEFORE
from coaching.models.standings import LATE
from coaching.notifications import smtp
from coaching.programmes import calendar_file, updates

REMINDER = "reminder"
FIRST_HOUR = 8
MOST_NAMES = 50
CHASED = ("not_started", "in_progress", "revoked", "renewal_due", "overdue", "expired")


@dataclass(frozen=True)
class Due:
    """A programme or an update that someone has to do."""

    uid: str
    title: str
    day: date
    before: Sequence[int] = DAYS_BEFORE
    after: Sequence[int] = DAYS_AFTER
    enrolment_id: int | None = None

    def key_on(self, today: date) -> str | None:
        """Names the latest reminder that has fallen due. Any that were missed before it are not made up for."""
        if (left := (self.day - today).days) >= 0:
            mark = str(min((days for days in self.before if left <= days), default="new"))
        elif passed := [days for days in self.after if -left >= days]:
            mark = f"late-{max(passed)}"
        else:
            return None
        return f"{self.uid}:{self.day}:{mark}"

    def worded(self, today: date) -> str:
        left, values = (self.day - today).days, {"title": self.title, "day": lines.day(self.day)}
        if left < 0:
            return say_count(
                "{title} was due by {day}, and is {count} day overdue",
                "{title} was due by {day}, and is {count} days overdue",
                -left,
                **values,
            )
        if left < 2:
            return (
                say("{title} is due tomorrow, {day}", **values)
                if left
                else say("{title} is due today, {day}", **values)
            )
        return say_count(
            "{title} is due in {count} day, {day}", "{title} is due in {count} days, {day}", left, **values
        )


def _due_from(whose: Q) -> dict[int, list[Due]]:
    """By learner. Nobody is chased for what they can't do: while a reviewer has it, or with no tries left."""
    found = defaultdict[int, list[Due]](list)
    chased = Standing.objects.at().filter(whose, status__in=CHASED).exclude(stage__in=["waiting", "out_of_tries"])
    # Someone who is overdue only with an update is reminded of that, below.
    chased = chased.exclude(status="overdue", certificate__isnull=False).order_by("due_on", "pk")
    columns = ("programme__title", "due_on", "programme__remind_before", "programme__remind_after")
    for learner, enrolment, held, title, *terms in chased.values_list("learner", "enrolment", "certificate", *columns):
        named = say("Renewing “{title}”", title=title) if held else f"“{title}”"
        found[learner].append(Due(f"programme-{enrolment}", named, *terms, enrolment_id=enrolment))  # type: ignore[misc]
    in_review = Attempt.objects.filter(purpose=Attempt.Purpose.UPDATE, status=Attempt.Status.AWAITING_REVIEW)
    sent = updates.to_do().filter(whose).exclude(learner__in=in_review.values("learner"))
    for learner, pk, title, day in sent.values_list("learner", "pk", "version__assessment__title", "due_on"):
        found[learner].append(Due(f"update-{pk}", say("A short update to “{title}”", title=title), day))
    return found


def _late() -> QuerySet[Standing]:
    return Standing.objects.at().filter(status__in=LATE)


def _team_key(today: date) -> str:
    """A manager hears once a week."""
    return f"team:{today - timedelta(days=today.weekday())}"


def _unsaid(due: Sequence[Due], has_late_people: bool, today: date, said: set[str]) -> Iterator[tuple[str, Due | None]]:
    keyed = [*((each.key_on(today), each) for each in due), *[(_team_key(today), None)] * has_late_people]
    return ((key, each) for key, each in keyed if key and key not in said)


def _may_be_written_to(now: datetime, zone: str, last: datetime | None) -> bool:
    return hour_of(now, zone) >= FIRST_HOUR and (last is None or day_of(last, zone) < day_of(now, zone))


def add_due() -> None:
    """Adds a delivery for everyone who has something new to be told, and has had no reminder today."""
    now, due, managers = (
        timezone.now(),
        _due_from(Q()),
        set(_late().values_list("learner__profile__manager", flat=True)),
    )
    queued = Delivery.objects.waiting().filter(kind=REMINDER).values("user")
    ids = sorted({*due, *filter(None, managers)})
    for start in range(0, len(ids), 2000):
        people = User.objects.filter(pk__in=ids[start : start + 2000], is_active=True)
        people = people.exclude(email="").exclude(pk__in=queued)
        said, wanted = defaultdict[int, set[str]](set), []
        for user_id, key in Reminder.objects.filter(user__in=people).values_list("user", "key"):
            said[user_id].add(key)
        for pk, zone, last in people.values_list("pk", "profile__time_zone").annotate(Max("reminders__sent_at")):
            news = _unsaid(due.get(pk, ()), pk in managers, day_of(now, zone), said[pk])
            if _may_be_written_to(now, zone, last) and any(news):
                wanted.append(Delivery(kind=REMINDER, user_id=pk, priority=Delivery.Priority.BULK))
        if wanted:
            deliveries.add(wanted)


def send(delivery: Delivery) -> bool:
    with smtp.speaking_to(delivery.person):
        return _send(delivery)


def _send(delivery: Delivery) -> bool:
    """What it says is noted before it is sent, so a worker that dies meanwhile can't send it twice."""
    user, now = delivery.person, timezone.now()
    zone = zone_of(user)
    today = day_of(now, zone)
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        said = dict(user.reminders.values_list("key", "sent_at"))
        if not (user.is_active and user.email and _may_be_written_to(now, zone, max(said.values(), default=None))):
            return False
        late = list(
            _late()
            .filter(learner__profile__manager=user)
            .select_related("learner__identity", "programme")
            .order_by("due_on")
        )
        news = list(_unsaid(_due_from(Q(learner=user)).get(user.pk, ()), bool(late), today, set(said)))
        noted = Reminder.objects.bulk_create(
            Reminder(
                user=user,
                key=key,
                enrolment_id=each.enrolment_id if each else None,
                about=each.worded(today) if each else "Who in their team is overdue",
                sent_at=now,
            )
            for key, each in news
        )
    try:
        return bool(news) and _write(user, [each for _, each in news if each], late * (not news[-1][1]), today)
    except deliveries.Refused:
        # The record must not claim that they were told.
        Reminder.objects.filter(pk__in=[each.pk for each in noted]).update(
            about="A reminder that could not be delivered"
        )
        raise
    except Exception:
        Reminder.objects.filter(pk__in=[each.pk for each in noted]).delete()
        raise


def _write(user: User, due: Sequence[Due], late: Sequence[Standing], today: date) -> bool:
    coming = [(each.uid, each.title, each.day) for each in due if each.day >= today]
    return smtp.send(
        user,
        "reminder",
        reverse("learn:home"),
        [calendar_file.of(coming)] if coming else [],
        lines=[each.worded(today) for each in due],
        signs_in=user.has_usable_password() or not hasattr(user, "identity"),
        people=len({each.learner_id for each in late}),
        late=[(display_name(each.learner), each) for each in late[:MOST_NAMES]],
        more=len(late[MOST_NAMES:]),
    )
