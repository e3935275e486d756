"""The e-mail that invites someone: who asks, what for and by when, and how to get in."""

from datetime import date
from typing import Any

from django.contrib.auth.models import User
from django.db.models import F, QuerySet
from django.urls import reverse

from assessments.attempts import access
from assessments.models import Assessment
from coaching.accounts import password_mail
from coaching.accounts.sso.models import Provider
from coaching.core import teams
from coaching.core.models import Delivery
from coaching.notifications import smtp
from coaching.programmes.models import Standing

MOST_LISTED = 6


def send(delivery: Delivery) -> bool:
    """Someone who has been here before, or who asked for it themselves, needs only the link."""
    user = delivery.person
    asked_for_it = delivery.kind == password_mail.PASSWORD_LINK and not delivery.subject
    if asked_for_it or user.last_login or user.has_usable_password() or user.is_staff:
        return password_mail.send_password_link(delivery)
    provider = Provider.objects.instead_of_a_password(user)
    trainer = User.objects.filter(pk=int(delivery.subject or 0), is_staff=True, is_active=True).first()
    team, to_do = teams.team_of(trainer), _to_do(user)
    return smtp.send(
        user,
        "invitation",
        reverse("sign_on", args=[provider.slug]) if provider else password_mail.password_path(user),
        team_id=team.pk if team else None,
        reply_to=trainer,
        provider=provider,
        to_do=to_do[:MOST_LISTED],
        more=len(to_do[MOST_LISTED:]),
        **signed_by(trainer),
    )


def signed_by(trainer: User | None) -> dict[str, Any]:
    """A user name would mean nothing to the reader."""
    name, address = (trainer.get_full_name(), trainer.email) if trainer else ("", "")
    return {"trainer": name or address, "takes_replies": bool(address)}


def _to_do(user: User) -> list[tuple[str, date | None]]:
    """Their programmes, the soonest first, and then the assessments that are part of none of them."""
    standings = Standing.objects.required().filter(learner=user, certificate=None)
    programmes = standings.order_by(F("due_on").asc(nulls_last=True), "pk").values_list("programme__title", "due_on")
    return [*programmes, *((each.title, None) for each in _assessments_of(user))]


def _assessments_of(user: User) -> QuerySet[Assessment]:
    in_programmes = Assessment.objects.filter(steps__programme__enrolments__learner=user)
    passed = user.attempts.real().filter(passed=True).values("assessment")
    return access.open_to(user).exclude(pk__in=in_programmes).exclude(pk__in=passed).order_by("title")
