"""Which assessments a learner may take, how often and for how long."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Protocol

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.contrib.postgres.expressions import ArraySubquery
from django.db import transaction
from django.db.models import Exists, OuterRef, ProtectedError, Q, QuerySet
from django.dispatch import Signal

from assessments.attempts import expiry, log
from assessments.models import SEE_ALL_ATTEMPTS, Allowance, Assessment, Assignment, Attempt, Cohort, Guest, Version
from coaching.core import teams
from coaching.core.errors import Conflict, Forbidden, Invalid, NotFound
from coaching.core.hooks import Hook
from coaching.core.models import Team
from coaching.core.text.lines import say
from coaching.core.web import stale_pages

# By the names of the models that protect a group.
USERS_OF_GROUPS = {
    "programmeassignment": "A programme",
    "claimrule": "A rule for signing in",
    "directorygroup": "The directory",
    "course": "An LMS",
    "link": "An LMS",
}


# A user's id, or a reference to one in an outer query. For that to resolve, use it exactly one subquery down.
UserId = int | OuterRef


class Members(Protocol):
    """Who else puts people in groups."""

    def sources(self, cohort: Cohort, user_ids: Collection[int]) -> dict[int, str]:
        """What put each of them there, if it was not a person."""

    def warnings(self, cohort: Cohort, user: User) -> list[str]:
        """What staff must know before they take this person out."""

    def take_out(self, cohort: Cohort, user: User) -> None:
        """Raises if that is not for staff to do."""


members = Hook[Members]()
# Each gives assessments that the user may take whatever their audience.
openers = Hook[Sequence[Callable[[UserId], Q]]]()
# Raises if something else must be done first.
check_prerequisites = Hook[Callable[[User, Assessment], None]]()
# By the id of an assessment, when the user's tries at it began afresh.
tries_count_from = Hook[Callable[[User], dict[int, datetime]]]()
# Sent with an `assessment`, and the `cohorts` that have just been given it.
assigned = Signal()


def open_to(user: User) -> QuerySet[Assessment]:
    own_team = Q(pk__in=[])
    if user.has_perm(SEE_ALL_ATTEMPTS):
        if (team := teams.team_of(user)) is None:
            return Assessment.objects.all()
        own_team = Q(team=team)
    return Assessment.objects.filter(_open_to_learner(user.pk) | own_team)


def open_to_each(users: QuerySet[User]) -> dict[int, list[int]]:
    """`open_to` for thousands of people at once, in ids."""
    theirs = Assessment.objects.filter(_open_to_learner(OuterRef(OuterRef("pk")))).order_by().values("pk")
    of_learners = dict(users.values_list("pk", ArraySubquery(theirs)))
    staff = ModelBackend().with_perm(SEE_ALL_ATTEMPTS).filter(pk__in=users)
    return of_learners | {user.pk: list(open_to(user).values_list("pk", flat=True)) for user in staff}


def _open_to_learner(user_id: UserId) -> Q:
    return Q(_in_its_audience(user_id), *(opener(user_id) for opener in openers.get()), _connector=Q.OR)


def _in_its_audience(user_id: UserId) -> Q:
    assigned = Assignment.objects.filter(assessment=OuterRef("pk"))
    # For a team's assessment, every learner means every one of the team's.
    is_among_all = (
        Q(team=None)
        | Q(team__in=Team.objects.filter(invited=user_id))
        | Q(team__in=Cohort.objects.filter(members=user_id).values("teams"))
    )
    is_among_all &= ~Q(Exists(Guest.objects.filter(user=user_id)))
    in_audience = (~Exists(assigned) & is_among_all) | Exists(assigned.filter(cohort__members=user_id))
    return Q(in_audience, is_closed=False)


def check_still_open(user: User, attempt: Attempt) -> None:
    if attempt.is_real and not open_to(user).filter(pk=attempt.assessment_id).exists():
        raise Forbidden(
            "not_assigned", say("This assessment is no longer assigned to you. Your answers so far are kept.")
        )


def get_assessment(user: User, slug: str) -> Assessment:
    """Fetches an assessment that the user may take. One for other groups raises NotFound, like a missing one."""
    return by_slug(slug, open_to(user))


def managed_by(user: User | None, slug: str) -> Assessment:
    return by_slug(slug, teams.within(user, Assessment.objects.all()))


def by_slug(slug: str, among: QuerySet[Assessment] | None = None) -> Assessment:
    if assessment := (Assessment.objects.all() if among is None else among).filter(slug=slug).first():
        return assessment
    raise NotFound("unknown_assessment", f"There is no assessment “{slug}”.")


def find_learner(name: str, by: User | None = None) -> User | None:
    """Finds a user by a portal's id, or else by user name."""
    people = teams.within(by, User.objects.all())
    return people.filter(identity__external_id=name).first() or people.filter(username=name).first()


@dataclass(frozen=True)
class Limits:
    attempts_left: int | None
    minutes: float | None


def used_and_granted(learner: User, assessment_ids: Collection[int]) -> tuple[Counter[int], Counter[int]]:
    """By assessment: the attempts that count against its limit, less those granted, and the minutes granted."""
    theirs = {"learner": learner, "assessment__in": assessment_ids}
    fresh = ~Q(pk__in=[])
    for assessment_id, since in tries_count_from.get()(learner).items():
        fresh &= ~Q(assessment=assessment_id, created_at__lt=since)
    used = Counter(Attempt.objects.real().not_void().filter(fresh, **theirs).values_list("assessment", flat=True))
    more_minutes = Counter[int]()
    for allowance in Allowance.objects.filter(**theirs).annotate(is_fresh=fresh):
        if allowance.is_fresh:
            used[allowance.assessment_id] -= allowance.attempts
        more_minutes[allowance.assessment_id] += allowance.minutes
    return used, more_minutes


def limits(learner: User, versions: Sequence[Version]) -> list[Limits]:
    """Returns the learner's attempts left and time limit for each version, allowances included."""
    used, more_minutes = used_and_granted(learner, [version.assessment_id for version in versions])

    def of(version: Version) -> Limits:
        most, minutes, assessment = version.graph.max_attempts, version.graph.time_limit_minutes, version.assessment_id
        return Limits(
            None if most is None else max(0, most - used[assessment]),
            None if minutes is None else float(minutes) + more_minutes[assessment],
        )

    return [of(version) for version in versions]


@transaction.atomic
def grant(trainer: User, learner: User, assessment: Assessment, minutes: int, attempts: int) -> Allowance:
    """Gives a learner more minutes or attempts. More time holds for the attempt under way, and for later ones."""
    if not minutes and not attempts:
        raise Invalid("nothing_granted", "Give more minutes, more attempts, or both.")
    # The lock that starting takes, so that an attempt begun at this moment can't miss the time.
    User.objects.select_for_update(no_key=True).get(pk=learner.pk)
    for running in assessment.attempts.active().filter(learner=learner):
        # An attempt that the learner has been told is over stays over.
        expiry.expire_if_due(running)
        attempt = log.lock(running.pk)
        if attempt.expires_at and attempt.status == Attempt.Status.ACTIVE:
            attempt.expires_at += timedelta(minutes=minutes)
        if attempt.time_left is not None:
            attempt.time_left += timedelta(minutes=minutes)
        attempt.save(update_fields=["expires_at", "time_left", "updated_at"])
    return assessment.allowances.create(learner=learner, minutes=minutes, attempts=attempts, granted_by=trainer)


def cohort_named(name: str, by: User | None = None) -> Cohort:
    """Finds the group, or makes it for the user's team."""
    name = " ".join(name.split())
    if not 0 < len(name) <= 100:
        raise Invalid("invalid_group", "A group's name has 1 to 100 characters.")
    cohort, is_new = Cohort.objects.filter(name__iexact=name).first(), False
    if cohort is None:
        cohort, is_new = Cohort.objects.get_or_create(name=name)
    if (team := teams.team_of(by)) and is_new:
        cohort.teams.add(team)
    elif team and not cohort.teams.contains(team):
        raise Conflict("group_taken", f"A group outside your team is named “{cohort}”. Choose another name.")
    return cohort


def check_may_change(cohort: Cohort, by: User | None) -> None:
    if teams.team_of(by) and cohort.teams.count() > 1:
        raise Forbidden("shared_group", f"Other teams use “{cohort}” too, so ask an operator to change who is in it.")


def audience_of(assessment: Assessment) -> tuple[str, list[str]]:
    """Who may take it, as `nobody`, `everyone` or `groups`, and the names of its groups."""
    groups = sorted(assessment.assignments.values_list("cohort__name", flat=True))
    return "nobody" if assessment.is_closed else "groups" if groups else "everyone", groups


@transaction.atomic
def assign(
    assessment: Assessment, cohorts: Iterable[Cohort], is_closed: bool = False, page_digest: str | None = None
) -> None:
    """Assigns the assessment to these groups and no other. With none, it is open to every learner, unless closed."""
    now = audience_of(Assessment.objects.select_for_update(no_key=True).get(pk=assessment.pk))
    stale_pages.check(
        page_digest, stale_pages.digest(now), "Someone has changed who may take it since you opened the page."
    )
    assessment.is_closed = is_closed
    assessment.save(update_fields=["is_closed"])
    wanted = set(cohorts)
    assessment.assignments.exclude(cohort__in=wanted).delete()
    new = (Assignment(assessment=assessment, cohort=cohort) for cohort in wanted)
    Assignment.objects.bulk_create(new, ignore_conflicts=True)
    had_it = now[1] if now[0] == "groups" else []
    if not is_closed and (given := [cohort for cohort in wanted if cohort.name not in had_it]):
        assigned.send(None, assessment=assessment, cohorts=given)


def delete_cohort(cohort: Cohort) -> None:
    if assignment := cohort.assignments.first():
        raise Conflict("group_in_use", f"“{assignment.assessment}” is assigned to this group. Change that first.")
    try:
        Cohort.objects.filter(pk=cohort.pk).delete()
    except ProtectedError as fault:
        user = min(USERS_OF_GROUPS.get(each._meta.model_name or "", "Something") for each in fault.protected_objects)
        raise Conflict("group_in_use", f"{user} uses this group, so it is kept.") from None
