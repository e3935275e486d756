"""The e-mail that invites someone: who asks, what for and by when, and how to get in."""

from datetime import date
from typing import Any

from django.contrib.auth.models import User
from django.db.models import F, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from assessments.attempts import access
from assessments.models import Assessment
from coaching.accounts import invitations, password_mail
from coaching.accounts.profiles import zone_of
from coaching.accounts.sso.models import Provider
from coaching.core import teams
from coaching.core.days import day_of
from coaching.core.models import Delivery
from coaching.core.text import lines
from coaching.core.text.lines import say
from coaching.notifications import smtp
from coaching.programmes import chasing
from coaching.programmes.models import Reminder, Standing

MOST_LISTED = 6


def send(delivery: Delivery) -> bool:
    """Someone who has been here before, or who asked for it themselves, needs only the link."""
    user = delivery.person
    asked_for_it = delivery.kind == password_mail.PASSWORD_LINK and not delivery.subject
    if asked_for_it or user.last_login or user.has_usable_password() or user.is_staff:
        return password_mail.send_password_link(delivery)
    provider = Provider.objects.instead_of_a_password(user)
    trainer = User.objects.filter(pk=int(delivery.subject or 0), is_staff=True, is_active=True).first()
    team, to_do, today = teams.team_of(trainer), _to_do(user), day_of(timezone.now(), zone_of(user))
    # A reply would quote the link, which a trainer may see only for an unused invitation of their team's.
    may_reply = bool(provider) or invitations.newcomers(trainer).filter(pk=user.pk).exists()
    listed = set(_programmes_of(user).values_list("enrolment", flat=True)[:MOST_LISTED])
    with smtp.speaking_to(user):
        due = [each for each in chasing.due_from(Q(learner=user))[user.pk] if each.enrolment_id in listed]
        calendar = chasing.calendar_for(due, today)
    was_sent = smtp.send(
        user,
        "invitation",
        reverse("sign_on", args=[provider.slug]) if provider else password_mail.password_path(user),
        calendar,
        team_id=team.pk if team else None,
        reply_to=trainer if may_reply else None,
        provider=provider,
        to_do=to_do[:MOST_LISTED],
        more=len(to_do[MOST_LISTED:]),
        **signed_by(trainer, may_reply),
    )
    if was_sent:
        # It has said what is due, so no reminder need follow it.
        with smtp.speaking_to(user):
            chasing.note(user, chasing.untold(user, due, today), today, Reminder.Outcome.SENT, wording=_as_listed)
    return was_sent


def _as_listed(due: chasing.Due) -> str:
    by_when = say("due by {day}", day=lines.day(due.day))
    return f"{due.assigned or due.title} · {by_when}"


def signed_by(trainer: User | None, may_reply: bool = True) -> dict[str, Any]:
    """A user name would mean nothing to the reader."""
    name, address = (trainer.get_full_name(), trainer.email) if trainer else ("", "")
    return {"trainer": name or address, "takes_replies": may_reply and bool(address)}


def _to_do(user: User) -> list[tuple[str, date | None]]:
    """Their programmes, the soonest first, and then the assessments that are part of none of them."""
    programmes = _programmes_of(user).values_list("programme__title", "due_on")
    return [*programmes, *((each.title, None) for each in _assessments_of(user))]


def _programmes_of(user: User) -> QuerySet[Standing]:
    standings = Standing.objects.required().filter(learner=user, certificate=None)
    return standings.order_by(F("due_on").asc(nulls_last=True), "pk")


def _assessments_of(user: User) -> QuerySet[Assessment]:
    in_programmes = Assessment.objects.filter(steps__programme__enrolments__learner=user)
    passed = user.attempts.real().filter(passed=True).values("assessment")
    return access.open_to(user).exclude(pk__in=in_programmes).exclude(pk__in=passed).order_by("title")
