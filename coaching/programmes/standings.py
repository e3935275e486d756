"""Bringing people's standing up to date. This is the only place where standings are written and certificates issued."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from itertools import chain

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone

from assessments.models import Attempt
from coaching.core.background import deliveries
from coaching.core.background.queueing import enqueue
from coaching.core.database.bulk import among, copy_in
from coaching.core.days import end_of
from coaching.core.models import Delivery
from coaching.programmes import certificates, due_dates
from coaching.programmes.facts import Facts, Plan
from coaching.programmes.models import Certificate, Concession, Enrolment, Programme, Standing
from coaching.programmes.progress import progress_of

CERTIFICATE = "certificate"
AT_ONCE = 2000
COMPARED = [each.attname for each in Standing._meta.fields if each.name not in ("id", "since", "until")]
# The standing that has ended, if any, and the one that has begun.
Change = tuple[Standing | None, Standing]
# Sent with those that have just been `issued` and `revoked`.
certificates_changed = Signal()


@transaction.atomic
def refresh(enrolments: QuerySet[Enrolment]) -> None:
    """Issues and revokes what is due, and records each standing that has changed. Safe to call at any time."""
    locked = Enrolment.objects.filter(pk__in=enrolments.values("pk")).select_for_update(no_key=True).order_by("pk")
    by_programme: dict[int, list[Enrolment]] = {}
    for enrolment in locked:
        by_programme.setdefault(enrolment.programme_id, []).append(enrolment)
    for programme in Programme.objects.filter(pk__in=by_programme):
        refresh_held(programme, by_programme[programme.pk])


def refresh_held(programme: Programme, enrolments: Sequence[Enrolment]) -> None:
    """The caller has locked these enrolments, or has just made them."""
    plan = Plan(programme)
    for start in range(0, len(enrolments), AT_ONCE):
        if changed := _refresh_some(plan, enrolments[start : start + AT_ONCE]):
            _pass_on(programme, changed)


def _pass_on(programme: Programme, changed: Sequence[Change]) -> None:
    """To the programmes that this one comes before. They wait for it, so they are due no sooner than it has become."""
    later = Enrolment.objects.filter(programme__requires=programme)
    postponed = defaultdict[date, list[int]](list)
    for old, new in changed:
        is_later = old and (old.certificate_id or (old.due_on or date.max) < (new.due_on or date.min))
        if is_later and new.due_on and not (new.certificate_id or new.is_exempt or new.stage == "left"):
            postponed[new.due_on].append(new.learner_id)
    for day, learner_ids in postponed.items():
        due_dates.put_off(later.filter(learner__in=among(learner_ids)), day)
    freed = [new.learner_id for _, new in changed if new.certificate_id or new.is_exempt]
    refresh(later.filter(learner__in=among([*freed, *chain(*postponed.values())])))


def _refresh_some(plan: Plan, enrolments: Sequence[Enrolment]) -> list[Change]:
    now, facts = timezone.now(), plan.facts_of(enrolments)
    issuer, issued, revoked = certificates.Issuer(plan.programme), list[Certificate](), list[Certificate]()
    stages = []
    for enrolment in enrolments:
        own = facts[enrolment.learner_id]
        revoked += certificates.revoke_unfounded(own, now)
        progress = progress_of(plan, enrolment, own, now)
        if progress.is_complete:
            issued.append(issuer.unsaved(enrolment, progress, own, now))
            own.certificates.append(issued[-1])
        stages.append("not_started" if progress.is_complete else progress.stage)
    Certificate.objects.bulk_create(issued)
    tell_of(issued, revoked, enrolments)
    current = Standing.objects.filter(enrolment__in=among(each.pk for each in enrolments), until=None)
    stored, wanted = {each.enrolment_id: each for each in current}, []
    for enrolment, stage in zip(enrolments, stages, strict=True):
        standing = _standing(enrolment, facts[enrolment.learner_id], stage, now)
        if _is_late_through_us(stored.get(enrolment.pk), standing, now):
            enrolment.not_before = due_dates.soonest(now, enrolment.time_zone)
            enrolment.save(update_fields=["not_before"])
            standing = _standing(enrolment, facts[enrolment.learner_id], stage, now)
        wanted.append(standing)
    return _record(wanted, stored, now)


def tell_of(issued: Sequence[Certificate], revoked: Sequence[Certificate], enrolments: Sequence[Enrolment]) -> None:
    learners = {each.pk: each.learner_id for each in enrolments}
    if changed := [*revoked, *issued]:
        deliveries.add(
            Delivery(kind=CERTIFICATE, user_id=learners[each.enrolment_id], subject=str(each.pk)) for each in changed
        )
    if revoked:
        # They may now need a prerequisite that their certificate had spared them.
        enqueue("coaching.chase")
    certificates_changed.send(None, issued=issued, revoked=revoked)


def _is_late_through_us(old: Standing | None, new: Standing, now: datetime) -> bool:
    """Whether the date passed while a reviewer had their answer, or while an update that is back was not asked for."""
    if old is None or new.stage == "left":
        return False
    if new.update_due_at and not old.update_due_on:
        return new.update_due_at <= now
    if old.update_due_on and old.update_due_at is None:
        return bool(new.update_due_at and old.since < new.update_due_at <= now)
    return old.stage == "waiting" and new.stage != "waiting" and bool(new.due_at and old.since < new.due_at <= now)


def _record(wanted: Sequence[Standing], stored: Mapping[int, Standing], now: datetime) -> list[Change]:
    changed = [each for each in wanted if not _is_same(each, stored.get(each.enrolment_id))]
    ended = [stored[each.enrolment_id].pk for each in changed if each.enrolment_id in stored]
    Standing.objects.filter(pk__in=ended).update(until=now)
    copy_in(changed)
    return [(stored.get(each.enrolment_id), each) for each in changed]


def _is_same(new: Standing, old: Standing | None) -> bool:
    return old is not None and all(getattr(new, name) == getattr(old, name) for name in COMPARED)


def _standing(enrolment: Enrolment, facts: Facts, stage: str, now: datetime) -> Standing:
    zone, held = enrolment.time_zone, facts.certificate
    is_revoked = bool(facts.certificates) and not held and stage in ("not_started", "in_progress")
    due_on, exemption = due_dates.of_certificate(enrolment, facts), facts.concession(Concession.Kind.EXEMPTION)
    standing = Standing(
        enrolment_id=enrolment.pk,
        programme_id=enrolment.programme_id,
        learner_id=enrolment.learner_id,
        since=now,
        stage="left" if enrolment.left_at else "revoked" if is_revoked else stage,
        due_on=due_on,
        due_at=end_of(due_on, zone) if due_on else None,
    )
    if exemption and not exemption.ended_at:
        standing.is_exempt, standing.exempt_until = True, end_of(exemption.until, zone) if exemption.until else None
    if held:
        standing.certificate_id, standing.expires_at, standing.renews_at = held.pk, held.expires_at, held.renews_at
        if day := due_dates.of_updates(enrolment, held, facts):
            standing.update_due_on = day
            standing.update_due_at = None if _has_an_update_waiting(facts) else end_of(day, zone)
    return standing


def _has_an_update_waiting(facts: Facts) -> bool:
    return any((each.purpose, each.status) == ("update", Attempt.Status.AWAITING_REVIEW) for each in facts.sittings)
