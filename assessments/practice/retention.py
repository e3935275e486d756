"""What is held of a learner's practice: a set or a retry for a day, and the cards until the learner is erased."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from assessments.models import Assessment, Attempt, Turn
from assessments.practice import schedule

KEPT_FOR = timedelta(hours=24)
CARD_COLUMNS = ("node", "met_at", "days_to_wait", "stability", "difficulty")


def forget_old_sets() -> None:
    old = Attempt.objects.private().filter(updated_at__lt=timezone.now() - KEPT_FOR)
    for learner_id in set(old.values_list("learner", flat=True)):
        with transaction.atomic():
            if learner := User.objects.select_for_update(no_key=True).filter(pk=learner_id).first():
                # Locked before the cards are worked out, so that no answer slips in between.
                ids = list(old.filter(learner=learner).select_for_update().values_list("pk", flat=True))
                schedule.store(schedule.cards_of(learner))
                Attempt.objects.filter(pk__in=ids).delete()


def export(learner: User) -> dict[str, Any]:
    """The cards, and the learner's own words. An export passes through staff, so it has no verdicts."""
    cards = schedule.cards_of(learner).values()
    slugs = dict(Assessment.objects.filter(pk__in={card.assessment_id for card in cards}).values_list("pk", "slug"))
    said = Turn.objects.filter(attempt__in=learner.attempts.private()).order_by("created_at")
    return {
        "cards": [
            {"assessment": slugs[card.assessment_id]} | {column: getattr(card, column) for column in CARD_COLUMNS}
            for card in cards
        ],
        "messages": list(said.values("text", "created_at", assessment=F("attempt__assessment__slug"))),
    }
