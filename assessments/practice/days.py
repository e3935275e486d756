"""What a day's set holds: the questions that are due, and then a few new ones."""

from dataclasses import dataclass
from datetime import date, timedelta, tzinfo

from django.utils import timezone

from assessments.practice.offers import Offer, key_of
from assessments.practice.schedule import Cards

MOST_IN_A_DAY = 8
# New questions bring a day up to this many.
USUAL_DAY = 5


@dataclass(frozen=True)
class Day:
    due: list[str]
    new: list[str]
    # When there is next something to practise. None if the assessment has no question on offer.
    next_on: date | None

    @property
    def questions(self) -> list[str]:
        return self.due + self.new


def today_of(offer: Offer, cards: Cards, zone: tzinfo) -> Day:
    today, done, unseen, due_on = timezone.localdate(timezone=zone), 0, [], dict[str, date]()
    for name, node in offer.questions.items():
        if (card := cards.get((offer.version.assessment_id, name))) is None:
            unseen.append(name)
            continue
        met_on, wait = card.met_at.astimezone(zone).date(), card.days_to_wait if card.key == key_of(node) else 0
        due_on[name] = met_on + timedelta(days=wait)
        done += met_on >= today and wait > 0
    overdue = sorted((name for name in due_on if due_on[name] <= today), key=lambda name: due_on[name])
    due = overdue[: max(0, MOST_IN_A_DAY - done)]
    new = unseen[: max(0, USUAL_DAY - done - len(due))]
    if due or new:
        return Day(due, new, today)
    soonest = today if unseen else min(due_on.values(), default=None)
    return Day([], [], max(soonest, today + timedelta(days=1)) if soonest else None)
