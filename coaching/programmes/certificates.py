"""Issuing and revoking certificates, and saying what each rests on."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, NotRequired, TypedDict

from dateutil.relativedelta import relativedelta
from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from assessments.models import Attempt, Version
from assessments.models.people import display_name
from coaching.core import models as core
from coaching.core.branding import brands
from coaching.core.days import day_of, end_of
from coaching.core.text import lines
from coaching.core.text.lines import line, say
from coaching.programmes import certificate_codes
from coaching.programmes.facts import Facts, attempt_numbers
from coaching.programmes.models import Certificate, Enrolment, Programme, Reading, Update
from coaching.programmes.progress import Progress, StepProgress
from documents.models import Edition
from documents.services.catalogue import titles_of

GROUNDS = {
    "read": line("Read “{title}” on {day}"),
    "acknowledged": line("Read and acknowledged “{title}” on {day}"),
    "passed": line("Passed “{title}”, version {version}, on {day}"),
    "carried_over": line("Carried over by passing the update to “{title}”, version {version}, on {day}"),
}
# The same in brief, to go beside a title.
DONE = {
    "read": line("Read on {day}"),
    "acknowledged": line("Read and acknowledged on {day}"),
    "passed": line("Passed on {day}"),
    "carried_over": line("Update passed on {day}"),
}
MARKED_AGAIN = line("The attempt at “{title}” was marked again, and is no longer a pass.")
DELETED = line("The attempt at “{title}” was deleted.")
BY_A_TRAINER = line("A trainer revoked it.")


class EditionRecord(TypedDict):
    document: str
    # Certificates from before documents had titles lack it.
    title: NotRequired[str]
    edition: int
    sha256: str


class Ground(TypedDict):
    """One reading, pass or update that a certificate rests on."""

    kind: str
    title: str
    on: str
    assessment: int | None
    attempt: str | None
    # Which try it was. Certificates from before this was recorded lack it.
    attempt_number: NotRequired[int]
    version: int | None
    editions: list[EditionRecord]


def edition_record(edition: Edition) -> EditionRecord:
    document = edition.document
    return {"document": document.slug, "title": document.title, "edition": edition.number, "sha256": edition.checksum}


class Issuer:
    """Makes the certificates of one programme, and reads each version just once."""

    def __init__(self, programme: Programme) -> None:
        self.programme, self.versions = programme, dict[int, Version]()

    @cached_property
    def organisation(self) -> core.Issuer | None:
        return brands.issuer_for(self.programme.team_id)

    def unsaved(self, enrolment: Enrolment, progress: Progress, facts: Facts, now: datetime) -> Certificate:
        zone, times = enrolment.time_zone, [each.done_at for each in progress.steps if each.done_at]
        last = facts.certificate
        certificate = Certificate(
            enrolment=enrolment,
            title=self.programme.title,
            grounds=[self.ground(each, facts, zone) for each in progress.steps],
            issuer=self.organisation,
            issued_at=now,
            completed_on=day_of(max(times), zone),
        )
        if months := self.programme.valid_months:
            # A pass from before the assignment does not get a longer life by being counted late.
            start = day_of(min(times), zone) if min(times) < enrolment.assigned_at else certificate.completed_on
            # And renewing early costs no time.
            start = max(start, last.expires_on) if last and last.expires_on else start
            certificate.expires_on = expiry = start + relativedelta(months=months)
            certificate.expires_at = end_of(expiry, zone)
            certificate.renews_at = end_of(expiry - timedelta(days=self.programme.renew_days + 1), zone)
        return certificate

    def ground(self, done: StepProgress, facts: Facts, zone: str) -> Ground:
        assert done.proof and done.done_at
        day = day_of(done.done_at, zone)
        if isinstance(done.proof, Reading):
            return {
                "kind": "acknowledged" if done.proof.acknowledgement else "read",
                "title": done.step.title,
                "on": day.isoformat(),
                "assessment": None,
                "attempt": None,
                "version": None,
                "editions": [edition_record(done.proof.edition)],
            }
        if done.proof.version_id not in self.versions:
            found = Version.objects.prefetch_related("editions__document").get(pk=done.proof.version_id)
            self.versions[found.pk] = found
        ground = _pass_on(self.versions[done.proof.version_id], "passed", str(done.proof.id), day)
        return ground | {"attempt_number": attempt_numbers(facts.sittings)[done.proof.id]}


def _pass_on(version: Version, kind: str, attempt: str, day: date) -> Ground:
    return {
        "kind": kind,
        "title": version.graph.title,
        "on": day.isoformat(),
        "assessment": version.assessment_id,
        "attempt": attempt,
        "version": version.number,
        "editions": [edition_record(each) for each in version.editions.all()],
    }


def revoke_unfounded(facts: Facts, now: datetime) -> Iterator[Certificate]:
    """Revokes each certificate whose pass is gone. One whose pass a reviewer has yet to decide stands."""
    sittings = {str(each.id): each for each in facts.sittings}
    for certificate in (each for each in facts.certificates if not each.revoked_at):
        for ground in (each for each in certificate.grounds if each["attempt"]):
            sitting = sittings.get(ground["attempt"])
            if sitting is None or not (sitting.passed or sitting.status == Attempt.Status.AWAITING_REVIEW):
                cause = (MARKED_AGAIN if sitting else DELETED).format(title=ground["title"])
                certificate.revoked_at, certificate.revoked_because = now, cause
                certificate.save(update_fields=["revoked_at", "revoked_because"])
                yield certificate
                break


def is_their_newest(certificate: Certificate) -> bool:
    return not certificate.enrolment.certificates.filter(pk__gt=certificate.pk, revoked_at=None).exists()


def worded(ground: Mapping[str, Any]) -> str:
    day = lines.day(date.fromisoformat(ground["on"]))
    said = say(GROUNDS[ground["kind"]], title=ground["title"], version=ground["version"], day=day)
    number = ground.get("attempt_number")
    return say("{passed} (attempt {number})", passed=said, number=number) if number else said


def _shown(grounds: list[Ground]) -> Iterator[dict[str, Any]]:
    """A certificate from before documents had titles named them by their slugs, and is shown with today's titles."""
    untitled = {each["document"] for ground in grounds for each in ground["editions"] if "title" not in each}
    titles = titles_of(untitled) if untitled else {}
    for ground in grounds:
        editions = [{"title": titles.get(each["document"]), **each} for each in ground["editions"]]
        yield {
            **ground,
            "editions": editions,
            "shown_title": ground["title"] if ground["attempt"] else editions[0]["title"],
            "done": say(DONE[ground["kind"]], day=lines.day(date.fromisoformat(ground["on"]))),
            "summary": worded(ground),
        }


def brand_of(certificate: Certificate) -> brands.Brand:
    """Its issuer. One from before any was named takes the look of whoever keeps the record now, and no signatory."""
    if certificate.issuer:
        return brands.Brand.of(certificate.issuer)
    return replace(brands.of_team(certificate.enrolment.programme.team_id), signatory="", signatory_title="")


def _why_revoked(certificate: Certificate) -> str:
    """It is stored in English, for the record."""
    titles = [each["title"] for each in certificate.grounds]
    said = {cause.format(title=title): say(cause, title=title) for cause in (MARKED_AGAIN, DELETED) for title in titles}
    said[BY_A_TRAINER] = say(BY_A_TRAINER)
    return said.get(certificate.revoked_because, certificate.revoked_because)


def _updates_to(certificate: Certificate) -> QuerySet[Update]:
    """Those for a pass that it rests on, or for a later pass while it was their newest certificate."""
    later = certificate.enrolment.certificates.filter(pk__gt=certificate.pk, issued_at__lte=OuterRef("created_at"))
    is_meanwhile = Q(created_at__gte=certificate.issued_at, rests_on__passed=True) & ~Exists(later)
    theirs = Update.objects.filter(learner=certificate.enrolment.learner_id)
    theirs = theirs.filter(version__assessment__in=certificate.assessment_ids)
    return theirs.filter(Q(rests_on__in=certificate.attempt_ids) | (Q() if certificate.revoked_at else is_meanwhile))


def _update_due_on(enrolment: Enrolment, to_take: list[Update]) -> date | None:
    """Their standing has the date, since they may have been given longer."""
    if not to_take:
        return None
    return enrolment.standings.get(until=None).update_due_on or min(each.due_on for each in to_take)


def described(certificate: Certificate) -> dict[str, Any]:
    """What its page, its PDF and the API say. The first two are public, and leave out `trainers_reason`."""
    enrolment, grounds = certificate.enrolment, list(certificate.grounds)
    updates = _updates_to(certificate).select_related("passed_by__version")
    for attempt in dict.fromkeys(each.passed_by for each in updates if each.passed_by):
        day = day_of(attempt.created_at, enrolment.time_zone)
        grounds.append(_pass_on(attempt.version, "passed" if attempt.is_real else "carried_over", str(attempt.pk), day))
    return {
        "code": certificate.code,
        "short_code": certificate_codes.short(certificate.code),
        "has_an_issuer": certificate.issuer_id is not None,
        "url": settings.URL + certificate.path,
        "pdf": f"{settings.URL}{certificate.path}certificate.pdf",
        "name": display_name(enrolment.learner),
        "title": certificate.title,
        "status": certificate.status_at(timezone.now()),
        "completed_on": certificate.completed_on,
        "expires_on": certificate.expires_on,
        "revoked_on": certificate.revoked_at and day_of(certificate.revoked_at, enrolment.time_zone),
        "revoked_because": _why_revoked(certificate),
        "trainers_reason": certificate.trainers_reason,
        "update_due_on": _update_due_on(enrolment, [each for each in updates if each.is_open]),
        "grounds": list(_shown(grounds)),
    }
