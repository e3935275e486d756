"""Reminders: what each person is to be told today, gathered into one e-mail, with a record of what became of it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.contrib.auth.models import User
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from assessments.models import Attempt
from assessments.models.people import display_name
from coaching.accounts import password_mail, ways_in
from coaching.accounts.profiles import zone_of
from coaching.core.background import deliveries
from coaching.core.days import day_of, hour_of
from coaching.core.models import Delivery
from coaching.core.text import lines
from coaching.core.text.lines import say, say_count
from coaching.notifications import mime, smtp
from coaching.programmes import calendar_file, updates
from coaching.programmes.models import Certificate, Reminder, Standing
from coaching.programmes.models.definitions import DAYS_AFTER, DAYS_BEFORE

Outcome = Reminder.Outcome
REMINDER = "reminder"
FIRST_HOUR = 8
MOST_IN_A_MAIL = 50
CHASED = ("not_started", "in_progress", "revoked", "renewal_due", "overdue", "expired")
# When each of a person's reminders was settled, by its key.
Said = dict[str, datetime]


@dataclass(frozen=True)
class Due:
    """A programme or an update that someone has to do."""

    uid: str
    title: str
    day: date
    before: Sequence[int] = DAYS_BEFORE
    after: Sequence[int] = DAYS_AFTER
    enrolment_id: int | None = None
    update_id: int | None = None
    # That of an update.
    assessment_id: int | None = None
    # The programme's title, while they have never had its certificate.
    assigned: str = ""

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


# Each reminder's key, and what it is about, which is None for a manager's people.
News = Sequence[tuple[str, Due | None]]


def due_from(whose: Q) -> defaultdict[int, list[Due]]:
    """By learner. Nobody is chased for what they can't do: while a reviewer has it, or with no tries left."""
    found = defaultdict[int, list[Due]](list)
    chased = Standing.objects.at().filter(whose, status__in=CHASED).exclude(stage__in=["waiting", "out_of_tries"])
    # Someone who is overdue only with an update is reminded of that, below.
    chased = chased.exclude(status="overdue", certificate__isnull=False).order_by("due_on", "pk")
    columns = ("programme__title", "due_on", "programme__remind_before", "programme__remind_after")
    rows = chased.annotate(was_certified=Exists(Certificate.objects.filter(enrolment=OuterRef("enrolment"))))
    for learner, enrolment, held, was_certified, title, day, before, after in rows.values_list(
        "learner", "enrolment", "certificate", "was_certified", *columns
    ):
        named = say("Renewing “{title}”", title=title) if held else f"“{title}”"
        assigned = "" if was_certified else title
        found[learner].append(Due(f"programme-{enrolment}", named, day, before, after, enrolment, assigned=assigned))
    in_review = Attempt.objects.filter(purpose=Attempt.Purpose.UPDATE, status=Attempt.Status.AWAITING_REVIEW)
    sent = updates.to_do().filter(whose).exclude(learner__in=in_review.values("learner"))
    for learner, pk, assessment, title, day in sent.values_list(
        "learner", "pk", "version__assessment", "version__assessment__title", "due_by"
    ):
        named = say("A short update to “{title}”", title=title)
        found[learner].append(Due(f"update-{pk}", named, day, update_id=pk, assessment_id=assessment))
    return found


def due_in(standing: Standing, theirs: Sequence[Due]) -> list[Due]:
    updated = standing.certificate.assessment_ids if standing.certificate and standing.update_due_on else []
    return [each for each in theirs if each.enrolment_id == standing.enrolment_id or each.assessment_id in updated]


def _told(user: User) -> QuerySet[Reminder]:
    return user.reminders.filter(outcome__in=[Outcome.SENT, Outcome.UNKNOWN])


def untold(user: User, due: Sequence[Due], today: date) -> list[tuple[str, Due]]:
    """For an e-mail that stands in for today's reminder: those of `due` that it would have held, under their keys."""
    told = set(_told(user).values_list("key", flat=True))
    return [(key, each) for each in due if (key := each.key_on(today)) and key not in told]


def unheard_of(user: User, due: Sequence[Due]) -> list[Due]:
    """The programmes that no e-mail has named to them yet."""
    heard_of = set(_told(user).values_list("enrolment", flat=True))
    return [each for each in due if each.assigned and each.enrolment_id not in heard_of]


def calendar_for(due: Sequence[Due], today: date) -> list[mime.Attachment]:
    coming = [(each.uid, each.title, each.day) for each in due if each.day >= today]
    return [calendar_file.of(coming)] if coming else []


def _settled(is_repeat: bool = False) -> QuerySet[Reminder]:
    """The reminders that are not tried again. One that failed is, once its cause has gone or an operator asks."""
    is_settled = Q(outcome__in=[Outcome.SENT, Outcome.UNKNOWN])
    if not is_repeat:
        is_settled |= Q(outcome=Outcome.REFUSED, address=F("user__email"))
        is_settled |= Q() if smtp.is_set_up() else Q(outcome=Outcome.NO_MAIL_SERVER)
    return Reminder.objects.filter(is_settled)


def _team_key(today: date) -> str:
    """A manager hears once a week."""
    return f"team:{today - timedelta(days=today.weekday())}"


def _unsaid(due: Sequence[Due], has_late_people: bool, today: date, said: Said) -> Iterator[tuple[str, Due | None]]:
    keyed: list[tuple[str | None, Due | None]] = [(each.key_on(today), each) for each in due]
    if has_late_people:
        keyed.append((_team_key(today), None))
    return ((key, each) for key, each in keyed if key and key not in said)


def _may_be_written_to(now: datetime, zone: str, said: Said) -> bool:
    last = max(said.values(), default=None)
    return hour_of(now, zone) >= FIRST_HOUR and (last is None or day_of(last, zone) < day_of(now, zone))


def add_due() -> None:
    """Adds a delivery for everyone who has something new to be told, and has had no reminder today."""
    now, due, managers = (
        timezone.now(),
        due_from(Q()),
        set(Standing.objects.late().values_list("learner__profile__manager", flat=True)),
    )
    queued = Delivery.objects.waiting().filter(kind__in=[REMINDER, password_mail.INVITATION]).values("user")
    ids = sorted({*due, *filter(None, managers)})
    for start in range(0, len(ids), 2000):
        people = User.objects.filter(pk__in=ids[start : start + 2000], is_active=True)
        people = people.exclude(email="").exclude(pk__in=queued)
        said, wanted = defaultdict[int, dict[str, datetime]](dict), []
        for user_id, key, tried_at in _settled().filter(user__in=people).values_list("user", "key", "tried_at"):
            said[user_id][key] = tried_at
        for pk, zone in people.values_list("pk", "profile__time_zone"):
            news = _unsaid(due.get(pk, ()), pk in managers, day_of(now, zone), said[pk])
            if _may_be_written_to(now, zone, said[pk]) and any(news):
                wanted.append(Delivery(kind=REMINDER, user_id=pk, priority=Delivery.Priority.BULK))
        if wanted:
            deliveries.add(wanted)


def send(delivery: Delivery) -> bool:
    with smtp.speaking_to(delivery.person):
        return _send(delivery)


def _send(delivery: Delivery) -> bool:
    """It is noted only once the mail server has answered, so a worker that dies meanwhile can't lose it."""
    user, now = delivery.person, timezone.now()
    zone = zone_of(user)
    said = dict(_settled(delivery.is_repeat).filter(user=user).values_list("key", "tried_at"))
    if not (user.is_active and user.email and (delivery.is_repeat or _may_be_written_to(now, zone, said))):
        return False
    # An invitation says what is due.
    if Delivery.objects.waiting().filter(user=user, kind=password_mail.INVITATION).exists():
        return False
    their_people = Standing.objects.late().filter(learner__profile__manager=user)
    late, today = (
        list(their_people.select_related("learner__identity", "programme").order_by("due_on")),
        day_of(now, zone),
    )
    if not (news := list(_unsaid(due_from(Q(learner=user)).get(user.pk, ()), bool(late), today, said))):
        return False
    is_about_their_people = any(each is None for _, each in news)
    with on_record(user, news, today):
        _write(user, [each for _, each in news if each], late if is_about_their_people else [], today)
    return True


@contextmanager
def on_record(user: User, news: News, today: date, asked_by: User | None = None) -> Iterator[None]:
    """Notes what became of the e-mail that is sent within it, unless that is to be tried again."""
    try:
        yield
    except deliveries.Refused as refusal:
        outcome = Outcome.NO_MAIL_SERVER if isinstance(refusal, deliveries.NoMailServer) else Outcome.REFUSED
        note(user, news, today, outcome, asked_by)
        raise
    note(user, news, today, Outcome.SENT, asked_by)


def note(
    user: User,
    news: News,
    today: date,
    outcome: str,
    asked_by: User | None = None,
    wording: Callable[[Due], str] | None = None,
) -> None:
    """`wording` is for an e-mail that does not put it as a reminder does."""
    Reminder.objects.bulk_create(
        Reminder(
            user=user,
            key=key,
            enrolment_id=each.enrolment_id if each else None,
            update_id=each.update_id if each else None,
            about=(wording(each) if wording else each.worded(today))[:300] if each else "Who in their team is overdue",
            address=user.email,
            outcome=outcome,
            tried_at=timezone.now(),
            asked_by=asked_by,
        )
        for key, each in news
    )


def _write(user: User, due: Sequence[Due], late: Sequence[Standing], today: date) -> None:
    path, new = ways_in.path_for(user, reverse("learn:home")), unheard_of(user, due)
    smtp.send(
        user,
        "reminder",
        path or "",
        calendar_for(due, today),
        assigned=[(each.assigned, each.worded(today)) for each in new],
        lines=[each.worded(today) for each in due if each not in new],
        signs_in=path is not None,
        needs_a_password=ways_in.needs_a_password(user),
        people=len({each.learner_id for each in late}),
        late=[(display_name(each.learner), each) for each in late[:MOST_IN_A_MAIL]],
        more=len(late[MOST_IN_A_MAIL:]),
    )
