"""The compliance matrix: people by programmes, today or on any earlier day."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from assessments.models import Cohort
from coaching.core import teams
from coaching.core.days import day_of, end_of, in_words
from coaching.core.errors import Invalid
from coaching.programmes.models import Programme, Standing
from coaching.programmes.models.standings import COMPLIANT, LASTING, LATE, NOT_COMPLIANT, STATUSES, held_at

# What may be asked for. Someone with a renewal or an update still to come is compliant.
FILTERS = {"compliant": "", "not_compliant": "Not compliant"} | STATUSES | {"compliant": "Compliant, or with more due"}
SEVERAL = {"compliant": COMPLIANT, "not_compliant": NOT_COMPLIANT}
# An index on the users' table has this order, so that a page need not sort everyone.
BY_NAME = ("first_name", "username")
EARLIEST = date(2000, 1, 1)


def having(status: str) -> Q:
    """For standings with their `status`: those that one of the `FILTERS` finds."""
    return LASTING[status] if status in LASTING else Q(status__in=SEVERAL.get(status, [status]))


@dataclass(frozen=True)
class Scope:
    programme: Programme | None = None
    group: Cohort | None = None
    manager: User | None = None
    learner: User | None = None
    status: str = ""
    on: date | None = None
    search: str = ""
    # Who is looking.
    by: User | None = None

    def __post_init__(self) -> None:
        if self.on and not EARLIEST <= self.on <= day_of(timezone.now()):
            raise Invalid(
                "invalid_date", f"There is no history for {in_words(self.on)}. Choose today or an earlier day."
            )

    @cached_property
    def moment(self) -> datetime | None:
        """The last instant of the day that was asked for, or None for now."""
        is_past = self.on and self.on < day_of(timezone.now())
        return end_of(self.on) - timedelta(microseconds=1) if self.on and is_past else None

    @property
    def standings(self) -> QuerySet[Standing]:
        """All but leavers, unless they or one person are asked for."""
        chosen = {"programme": self.programme, "learner__profile__manager": self.manager, "learner": self.learner}
        found = Standing.objects.at(self.moment).filter(**{name: each for name, each in chosen.items() if each})
        found = teams.within(self.by, found)
        if self.group:
            found = found.filter(learner__in=self.group.memberships.filter(held_at(self.moment)).values("user"))
        if self.search:
            columns = ("first_name", "username", "email", "identity__external_id")
            found = found.filter(
                Q(*((f"learner__{each}__icontains", self.search) for each in columns), _connector=Q.OR)
            )
        if self.status:
            return found.filter(having(self.status))
        return found if self.learner else found.exclude(stage="left")

    @property
    def people(self) -> QuerySet[User]:
        return User.objects.filter(Exists(self.standings.filter(learner=OuterRef("pk")))).order_by(*BY_NAME)

    @property
    def listed(self) -> QuerySet[Standing]:
        """The standings, person by person, with all that a list shows of each."""
        named = self.standings.select_related("programme", "certificate", "learner__identity")
        named = named.select_related("learner__profile__manager__identity")
        return named.order_by(*(f"learner__{each}" for each in BY_NAME), "programme__title", "pk")


@dataclass(frozen=True)
class Totals:
    by_status: Counter[str]

    @property
    def compliant(self) -> int:
        return sum(self.by_status[status] for status in COMPLIANT)

    @property
    def required(self) -> int:
        """Everyone but the exempt and leavers."""
        return self.compliant + sum(self.by_status[status] for status in NOT_COMPLIANT)

    @property
    def late(self) -> int:
        return sum(self.by_status[status] for status in LATE)


def totals(standings: QuerySet[Any]) -> dict[int, Totals]:
    """By the programme's id."""
    found: dict[int, Totals] = {}
    for row in standings.values("programme", "status").annotate(count=Count("*")):
        found.setdefault(row["programme"], Totals(Counter())).by_status[row["status"]] = row["count"]
    return found


def rows(
    scope: Scope, people: Sequence[User], programmes: Sequence[Programme]
) -> Iterator[tuple[User, list[tuple[Programme, Standing | None]]]]:
    theirs = scope.standings.filter(learner__in=people).select_related("certificate")
    cells = {(each.learner_id, each.programme_id): each for each in theirs}
    return ((person, [(each, cells.get((person.pk, each.pk))) for each in programmes]) for person in people)
