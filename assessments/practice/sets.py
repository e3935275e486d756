"""Listing, starting and resuming a learner's daily sets. A set is an attempt at just its questions."""

from datetime import date, tzinfo
from typing import TypedDict

from django.contrib.auth.models import User
from django.db import transaction

from assessments.attempts import access, lifecycle, log, sittings
from assessments.models import Attempt
from assessments.practice import admission, days, offers, schedule
from assessments.practice.offers import Offer
from coaching.core.errors import Conflict, Forbidden
from coaching.core.text import lines
from coaching.core.text.lines import chosen, say


class Summary(TypedDict):
    assessment: str
    title: str
    due: int
    new: int
    next_on: date | None
    attempt: str | None
    paused: str | None


def summaries(learner: User, zone: tzinfo) -> list[Summary]:
    if not (offered := offers.among(admission.open_to(learner))):
        return []
    cards, under_way = schedule.cards_of(learner, offered), sittings.of(learner)
    active = learner.attempts.practice().active().select_related("version").prefetch_related("events")
    begun = {attempt.assessment_id: attempt for attempt in active}

    def summary(offer: Offer) -> Summary:
        version, day = offer.version, days.today_of(offer, cards, zone)
        attempt, sitting = begun.get(version.assessment_id), sittings.in_the_way(under_way, version)
        return {
            "assessment": version.assessment.slug,
            "title": version.graph.title_in(chosen()),
            "due": len(day.due),
            "new": len(day.new),
            "next_on": day.next_on,
            "attempt": str(attempt.pk) if attempt and _is_on_offer(attempt, offer) else None,
            "paused": admission.why_paused(sitting) if sitting else None,
        }

    return [summary(offer) for offer in offered]


@transaction.atomic
def start(learner: User, slug: str, zone: tzinfo) -> tuple[Attempt, bool]:
    """Starts today's set, or resumes the one under way. Returns it, and whether it is new."""
    User.objects.select_for_update(no_key=True).get(pk=learner.pk)
    assessment = access.get_assessment(learner, slug)
    offer = _offer_for(learner, assessment.pk)
    begun = assessment.attempts.practice().active().filter(learner=learner).first()
    if begun and _is_on_offer(begun, offer):
        return begun, False
    schedule.store(cards := schedule.cards_of(learner, [offer]))
    day = days.today_of(offer, cards, zone)
    if not day.questions:
        then = say("Your next set is due on {day}.", day=lines.day(day.next_on)) if day.next_on else ""
        raise Conflict("nothing_due", " ".join([say("There is nothing to practise today."), then]).strip())
    if begun:
        lifecycle.erase(begun.pk)
    return lifecycle.start_part(learner, offer.version, day.questions, Attempt.Purpose.PRACTICE)


def check_usable(learner: User, attempt: Attempt) -> None:
    """Raises unless the set may be read and answered now. Even one that has ended shows questions and keys."""
    if not _is_on_offer(attempt, _offer_for(learner, attempt.assessment_id)):
        raise Conflict("practice_changed", say("The questions have changed since this set began. Start a new one."))


def _offer_for(learner: User, assessment_id: int) -> Offer:
    for offer in offers.among(admission.open_to(learner).filter(pk=assessment_id)):
        admission.check_not_sitting(learner, offer.version)
        return offer
    raise Forbidden("practice_closed", say("This assessment is not open to you for practice."))


def _is_on_offer(attempt: Attempt, offer: Offer) -> bool:
    asked = attempt.version.graph.questions
    return all(
        name in offer.questions and offers.key_of(offer.questions[name]) == offers.key_of(asked[name])
        for name in log.Log.of(attempt, 1).state.only
    )
