"""What a manager sees of the people who report to them: each one's steps, and no answers or scores."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.contrib.auth.models import User

from coaching.accounts import ways_in
from coaching.programmes import nudging, overview
from coaching.programmes.matrix import Scope
from coaching.programmes.models import Standing
from coaching.programmes.models.standings import has_missed_a_date
from coaching.programmes.nudging import Obstacle
from coaching.programmes.progress import Progress

# The steps say as much, or the page does once for everyone.
UNSAID = (Obstacle.NOTHING_DUE, Obstacle.WITH_A_REVIEWER, Obstacle.NO_MAIL_SERVER)


@dataclass(frozen=True)
class Report:
    person: User
    programmes: list[tuple[Standing, Progress]]
    # For each programme, why they can't be nudged about it.
    obstacles: list[Obstacle | None]
    has_never_signed_in: bool

    @property
    def is_late(self) -> bool:
        return any(standing.is_late for standing, _ in self.programmes)

    @property
    def next_date(self) -> date:
        return min(standing.next_date or date.max for standing, _ in self.programmes)

    @property
    def can_be_nudged(self) -> bool:
        return None in self.obstacles

    @property
    def notes(self) -> list[str]:
        return list(dict.fromkeys(each.value for each in self.obstacles if each and each not in UNSAID))


def of(scope: Scope) -> list[Report]:
    """Those who are late come first, and then those with the nearest date."""
    listed = scope.listed.select_related("enrolment").annotate(is_late=has_missed_a_date())  # type: ignore[no-redef]
    standings: list[Standing] = list(listed)
    progress, obstacles = overview.progress_in(standings), nudging.obstacles(standings, is_from_manager=True)
    found, absent = [], ways_in.never_signed_in(each.learner for each in standings)
    for person, group in groupby(standings, lambda each: each.learner):
        theirs = list(group)
        programmes = [(each, progress[each.enrolment_id]) for each in theirs]
        found.append(
            Report(person, programmes, [obstacles.get(each.enrolment_id) for each in theirs], person.pk in absent)
        )
    return sorted(found, key=lambda each: (not each.is_late, each.next_date))
