"""What a change to a programme does to people. It is found by making the change and comparing their standings."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, NamedTuple, TypeVar

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from assessments.models.people import display_name, marked_name
from coaching.core.database.bulk import among
from coaching.core.days import day_of, in_words
from coaching.core.web import confirming
from coaching.programmes import audiences
from coaching.programmes.definitions import Saved
from coaching.programmes.models import Programme, Standing
from coaching.programmes.models.standings import has_missed_a_date

Kind = Literal[
    "revoked",
    "overdue",
    "due_today",
    "earlier",
    "given",
    "more_to_do",
    "may_lapse",
    "taken_away",
    "step_dropped",
    "issued",
]
WORDS: dict[Kind, str] = {
    "revoked": "would have their certificate for “{programme}” revoked",
    "overdue": "would be overdue with “{programme}” at once",
    "due_today": "would be overdue with “{programme}” at midnight",
    "earlier": "would have less time for “{programme}”",
    "given": "would be given “{programme}”",
    "more_to_do": "would have more to do in “{programme}”",
    "may_lapse": "would have a certificate for “{programme}” that expires before the new work is due",
    "taken_away": "would no longer have “{programme}”, or any assessment that only it opens",
    "step_dropped": "would no longer be let into “{step}” by “{programme}”",
    "issued": "would be issued a certificate for “{programme}”",
}
Outcome = TypeVar("Outcome")


class Affected(NamedTuple):
    learner: User
    due_on: date | None


@dataclass(frozen=True)
class Effect:
    kind: Kind
    programme: Programme
    step: str
    people: list[Affected]

    @property
    def summary(self) -> str:
        who = "1 person" if len(self.people) == 1 else f"{len(self.people):,} people"
        return f"{who} {WORDS[self.kind].format(programme=self.programme, step=self.step)}"

    @property
    def names_by_date(self) -> Iterator[tuple[str, str]]:
        for day in sorted({each.due_on for each in self.people}, key=lambda day: day or date.max):
            names = [marked_name(each.learner) for each in self.people if each.due_on == day]
            yield in_words(day) if day else "", confirming.some_names(names)


def preview(slug: str, change: Callable[[], object]) -> list[Effect]:
    with confirming.rolled_back():
        return _made(slug, change)[1]


@transaction.atomic
def confirmed(slug: str, change: Callable[[], Outcome], agreed: str, asked_for: Collection[Kind] = ()) -> Outcome:
    """Keeps the change if it does nothing beyond what was `asked_for`, or just what `agreed` is the digest of."""
    outcome, effects = _made(slug, change)
    if any(each.kind not in asked_for for each in effects):
        kinds = [(each.kind, each.programme.slug, each.step) for each in effects]
        people = [[(one.learner.pk, one.due_on) for one in each.people] for each in effects]
        confirming.check_agreed(agreed, effects, kinds, people)
    return outcome


def _reach_of(slug: str) -> set[int]:
    """The programmes whose standings a change to this one can move. Those in others have some other cause."""
    if (programme := Programme.objects.filter(slug=slug).first()) is None:
        return set()
    return {each.pk for each in audiences.with_prerequisites(programme)} | audiences.needing(programme)


def _made(slug: str, change: Callable[[], Outcome]) -> tuple[Outcome, list[Effect]]:
    last, reach = Standing.objects.aggregate(last=Max("pk"))["last"] or 0, _reach_of(slug)
    outcome = change()
    found = [
        *_moves_after(last, reach | _reach_of(slug)),
        *(_of_an_edit(outcome) if isinstance(outcome, Saved) else ()),
    ]
    people = defaultdict[tuple[Kind, Programme, str], list[Affected]](list)
    for kind, step, standing in found:
        has_a_date = kind in ("earlier", "given", "more_to_do")
        people[kind, standing.programme, step].append(
            Affected(standing.learner, standing.next_date if has_a_date else None)
        )
    effects = [Effect(*key, affected) for key, affected in people.items()]
    return outcome, sorted(effects, key=lambda each: (list(WORDS).index(each.kind), each.programme.pk, each.step))


def _listed(standings: QuerySet[Any]) -> list[Standing]:
    named = standings.select_related("programme", "enrolment", "learner__identity")
    return sorted(named, key=lambda each: (display_name(each.learner).casefold(), each.learner_id))


def _moves_after(last: int, reach: set[int]) -> Iterator[tuple[Kind, str, Standing]]:
    standings = Standing.objects.with_status().annotate(is_late=has_missed_a_date())
    changed = _listed(standings.filter(pk__gt=last, programme__in=reach, until=None))
    theirs = among(each.enrolment_id for each in changed)
    earlier = standings.filter(pk__lte=last, enrolment__in=theirs)
    before = {each.enrolment_id: each for each in earlier.order_by("enrolment", "-pk").distinct("enrolment")}
    for new in changed:
        if kind := _kind_of(before.get(new.enrolment_id), new):
            yield kind, "", new


def _kind_of(old: Standing | None, new: Standing) -> Kind | None:
    had_it = old is not None and old.status != "left"
    if new.status == "left" and had_it:
        return "taken_away"
    if old and old.certificate_id != new.certificate_id:
        return "issued" if (new.certificate_id or 0) > (old.certificate_id or 0) else "revoked"
    if new.next_date is None or (old and had_it and new.next_date >= (old.next_date or date.min)):
        return None
    if new.is_late:
        return None if old and old.is_late else "overdue"
    if new.next_date == day_of(timezone.now(), new.enrolment.time_zone):
        return "due_today"
    return "earlier" if had_it else "given"


def _of_an_edit(saved: Saved) -> Iterator[tuple[Kind, str, Standing]]:
    theirs = Standing.objects.at().filter(programme=saved.programme).exclude(stage="left")
    for standing in _listed(theirs.filter(enrolment__in=among(saved.given_more)).exclude(status="exempt")):
        yield "more_to_do", "", standing
        if standing.status == "renewal_due" and standing.expires_at != standing.due_at:
            yield "may_lapse", "", standing
    for step in saved.dropped:
        yield from (("step_dropped", step.title, standing) for standing in _listed(theirs))
