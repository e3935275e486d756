"""Letting someone whom an LMS names into an activity."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from assessments.attempts.access import UserId, cohort_named
from assessments.models import Assessment, Cohort, Guest
from coaching.accounts import known_people, roles, tokens
from coaching.accounts.models import Token
from coaching.accounts.sso.claims import Refusal, check_subject
from coaching.accounts.sso.models import SignOn, domain_of
from coaching.core.database.locks import lock_by_name
from coaching.integrations.lms.models import Link, Seat
from coaching.programmes import assigning
from coaching.programmes.models import Programme

LAUNCH_LASTS = timedelta(hours=12)
USUAL_DAYS = 30


@dataclass(frozen=True)
class Person:
    issuer: str
    subject: str
    name: str
    address: str = ""


@transaction.atomic
def account_of(person: Person, trusted_domains: list[str]) -> User:
    """Finds or makes their account. An address counts only in a trusted domain, and never leads to staff."""
    check_subject(person.subject)
    lock_by_name(f"person:{person.issuer}:{person.subject}")
    if known := SignOn.objects.filter(issuer=person.issuer, subject=person.subject).select_related("user").first():
        if hasattr(known.user, "guest"):
            known_people.rename(known.user, "", person.name)
        return known.user
    address = person.address if domain_of(person.address) in trusted_domains else ""
    holders = list(known_people.at_address(address)) if address else []
    if (
        len(holders) == 1
        and roles.is_only_a_learner(holders[0])
        and not holders[0].sign_ons.filter(issuer=person.issuer)
    ):
        user = holders[0]
    elif address and not holders:
        user = known_people.new_learner(address, address, person.name)
    else:
        user = known_people.new_learner(f"lms-{secrets.token_hex(6)}", "", person.name or person.subject)
        Guest.objects.create(user=user)
    SignOn.objects.create(user=user, issuer=person.issuer, subject=person.subject)
    return user


def new_group(name: str) -> Cohort:
    """Never one that exists, or its members would be let in and its assessments opened."""
    name = known_people.tidy_name(name)[:92]
    return cohort_named(f"{name} {secrets.token_hex(3)}" if Cohort.objects.filter(name__iexact=name).exists() else name)


def open_target(link: Link, due_days: int | None = None) -> None:
    """Gives a programme to the link's group, unless it has it. An assessment is opened by `opened_to`."""
    target = link.target
    if target.team:
        link.cohort.teams.add(target.team)
    if isinstance(target, Programme) and not target.assignments.filter(cohort=link.cohort).exists():
        assigning.assign(target, [link.cohort], [], due_days=due_days or USUAL_DAYS)


def opened_to(user_id: UserId) -> Q:
    """The assessments that an activity opens to the user, whatever their audience."""
    is_offered = Q(course=None) | Q(course__platform__is_enabled=True, course__platform__assessments=F("assessment"))
    links = Link.objects.filter(is_offered, cohort__members=user_id, is_revoked=False, programme=None)
    return Q(pk__in=links.values("assessment"))


def put_in_group(cohort: Cohort, user_ids: Collection[int]) -> list[int]:
    """Those of these people who are in the group through a package or a course."""
    in_a_package = Seat.objects.filter(link__cohort=cohort, link__course=None, user__in=user_ids)
    in_a_course = cohort.courses.filter(learners__in=user_ids)
    return [*in_a_package.values_list("user", flat=True), *in_a_course.values_list("learners", flat=True)]


@transaction.atomic
def seat(link: Link, person: Person, trusted_domains: list[str]) -> tuple[Seat, str]:
    """Gives their seat, and a token for the learner's pages."""
    check_open(link)
    user = account_of(person, trusted_domains)
    if not user.is_active:
        raise Refusal("account_inactive", "Your account in Plumbline has been closed. Ask your trainer.")
    if not roles.is_only_a_learner(user):
        raise Refusal(
            "not_a_learner", "Your account in Plumbline has other roles, so an LMS can't open it. Sign in there."
        )
    link.cohort.members.add(user)
    if link.course:
        link.course.learners.add(user)
    taken, _ = link.seats.update_or_create(
        defaults={"subject": person.subject, "launched_at": timezone.now()}, user=user
    )
    return taken, tokens.issue_until(user, timezone.now() + LAUNCH_LASTS, taken.pk)


def check_open(link: Link) -> None:
    if not link.is_open:
        raise Refusal("link_revoked", "This activity has been withdrawn. Ask your trainer.")


@transaction.atomic
def set_revoked(link: Link, is_revoked: bool) -> None:
    Link.objects.filter(pk=link.pk).update(is_revoked=is_revoked)
    if is_revoked:
        Token.objects.filter(seat__link=link).delete()


def target_columns(target: Assessment | Programme) -> dict[str, object]:
    return {"assessment": None, "programme": None} | {str(target._meta.model_name): target}
