"""Writing what a programme consists of."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from datetime import timedelta
from itertools import count

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.text import slugify

from assessments.attempts import access
from coaching.core import teams
from coaching.core.cycles import cycle_in
from coaching.core.database.locks import lock_by_name
from coaching.core.days import day_of, end_of
from coaching.core.errors import Conflict, Invalid, NotFound
from coaching.core.web import stale_pages
from coaching.programmes import audiences, enrolling, new_work, standings
from coaching.programmes.facts import Plan
from coaching.programmes.models import Certificate, Concession, Programme, Reading, Reminder, Standing, Step
from coaching.programmes.models.definitions import DAYS_AFTER, DAYS_BEFORE
from documents.services import catalogue

MOST_STEPS, MOST_MONTHS, MOST_REMINDERS = 50, 120, 12
SHORTEST_MONTH = 28


@dataclass(frozen=True)
class StepDefinition:
    kind: str
    slug: str
    acknowledgement: str = ""
    waits: bool = True


@dataclass(frozen=True)
class Definition:
    title: str
    steps: Sequence[StepDefinition]
    description: str = ""
    requires: Sequence[str] = ()
    valid_months: int | None = None
    renew_days: int = 30
    counts_earlier_passes: bool = True
    remind_before: Sequence[int] = DAYS_BEFORE
    remind_after: Sequence[int] = DAYS_AFTER


@dataclass(frozen=True)
class Saved:
    programme: Programme
    is_new: bool
    # The enrolments of those who now have more to do.
    given_more: Sequence[int]
    dropped: Sequence[Step]


def by_slug(slug: str, by: User | None = None) -> Programme:
    if programme := teams.within(by, Programme.objects.filter(slug=slug)).first():
        return programme
    raise NotFound("unknown_programme", f"There is no programme “{slug}”.")


def slug_for(title: str, by: User) -> str:
    """For a new programme. Refusing a title that the user has already also keeps a double click from making two."""
    if namesake := teams.within(by, Programme.objects.filter(title__iexact=title)).first():
        raise Conflict("title_taken", f"There is a programme “{namesake}” already. Choose another title.")
    # A title in another script has no slug of its own.
    stem = slugify(title)[:90] or "programme"
    taken = set(Programme.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    return next(slug for number in count(1) if (slug := stem if number == 1 else f"{stem}-{number}") not in taken)


@transaction.atomic
def save(slug: str, definition: Definition, page_digest: str | None = None, by: User | None = None) -> Saved:
    """Creates or replaces a programme. Certificates that were issued stay as they are.

    `page_digest` is the revision that the trainer's page showed, which is 0 for a new programme.
    """
    _check(definition)
    # Two trainers could otherwise each add half of a circle.
    lock_by_name("programmes")
    new = {"team": teams.team_of(by)}
    programme, is_new = Programme.objects.select_for_update(no_key=True).get_or_create(new, slug=slug)
    if not teams.reaches(by, programme.team_id):
        raise Conflict("slug_taken", f"A programme outside your team has the slug “{slug}”. Choose another name.")
    if page_digest == "0" and not is_new:
        raise Conflict("slug_taken", f"There is a programme “{programme}” already. Choose another title.")
    stale_pages.check(
        page_digest, str(programme.revision), "Someone has changed this programme since you opened the page."
    )
    former = Plan(copy(programme))
    for name in ("title", "description", "valid_months", "renew_days", "counts_earlier_passes"):
        setattr(programme, name, getattr(definition, name))
    programme.remind_before = sorted(set(definition.remind_before), reverse=True)
    programme.remind_after, programme.revision = sorted(set(definition.remind_after)), programme.revision + 1
    programme.save()
    programme.steps.all().delete()
    Step.objects.bulk_create(_step(programme, place, each, by) for place, each in enumerate(definition.steps, 1))
    formerly_needed = audiences.with_prerequisites(programme)
    _require(programme, definition.requires, by)
    given_more = new_work.give_time_for(programme, former)
    standings.refresh(programme.enrolments.all())
    for each in dict.fromkeys([*formerly_needed, *audiences.with_prerequisites(programme)]):
        enrolling.reconcile(each)
    kept = {(each.kind, each.slug) for each in definition.steps}
    return Saved(programme, is_new, given_more, [each for each in former.steps if (each.kind, each.slug) not in kept])


def _check(definition: Definition) -> None:
    months, named = definition.valid_months, [(each.kind, each.slug) for each in definition.steps]
    reminders = (definition.remind_before, definition.remind_after)
    faults = {
        f"A programme has 1 to {MOST_STEPS} steps.": not 1 <= len(named) <= MOST_STEPS,
        **{f"“{slug}” is in the programme twice.": named.count((kind, slug)) > 1 for kind, slug in named[:MOST_STEPS]},
        "Only a document can be acknowledged.": any(
            each.acknowledgement and each.kind != "read" for each in definition.steps
        ),
        f"A certificate lasts 1 to {MOST_MONTHS} months, or for good.": not 1
        <= (1 if months is None else months)
        <= MOST_MONTHS,
        "Renewal would open as soon as a certificate is issued. Give fewer days for it, or more months.": bool(
            months and definition.renew_days >= months * SHORTEST_MONTH
        ),
        f"Give up to {MOST_REMINDERS} reminders on each side of the date, each within 365 days of it.": any(
            len(each) > MOST_REMINDERS or not all(0 <= day <= 365 for day in each) for each in reminders
        ),
    }
    if causes := [text for text, holds in faults.items() if holds]:
        raise Invalid("invalid_programme", " ".join(causes), causes)


def _step(programme: Programme, position: int, wanted: StepDefinition, by: User | None) -> Step:
    step = Step(programme=programme, position=position, acknowledgement=wanted.acknowledgement, waits=wanted.waits)
    try:
        if wanted.kind == "read":
            step.document = catalogue.current_edition(wanted.slug, by).document
        else:
            step.assessment = access.managed_by(by, wanted.slug)
    except (NotFound, Conflict) as problem:
        raise Invalid("invalid_programme", f"Step {position}: {problem.detail}") from problem
    return step


def _require(programme: Programme, slugs: Sequence[str], by: User | None) -> None:
    try:
        programme.requires.set([by_slug(slug, by) for slug in slugs])
    except NotFound as problem:
        raise Invalid("invalid_programme", problem.detail) from problem
    everything = Programme.objects.prefetch_related("requires")
    if cycle := cycle_in({each: list(each.requires.all()) for each in everything}):
        path = " needs ".join(f"“{each}”" for each in cycle)
        raise Invalid("circle", f"The prerequisites would go in a circle: {path}. Nothing was changed.")


@transaction.atomic
def delete(programme: Programme) -> None:
    lock_by_name("programmes")
    list(programme.enrolments.select_for_update().order_by("pk").values_list("pk"))
    if other := programme.required_by.first():
        raise Conflict("programme_in_use", f"“{other}” has it as a prerequisite. Change that first.")
    if has_records(programme):
        raise Conflict(
            "programme_in_use", "People have records in it, so it is kept. Withdraw its assignments instead."
        )
    needed = [each for each in audiences.with_prerequisites(programme) if each != programme]
    programme.delete()
    for each in needed:
        enrolling.reconcile(each)


def has_records(programme: Programme) -> bool:
    """Anything but having been given it today, which is in no day's history yet."""
    midnight = end_of(day_of(timezone.now()) - timedelta(days=1))
    theirs = {"enrolment__programme": programme}
    records = [
        programme.enrolments.filter(assigned_at__lt=midnight),
        Standing.objects.filter(programme=programme).exclude(stage__in=["not_started", "left"]),
        Reminder.objects.filter(outcome=Reminder.Outcome.SENT, **theirs),
        *(model.objects.filter(**theirs) for model in (Certificate, Reading, Concession)),
    ]
    return any(each.exists() for each in records)
