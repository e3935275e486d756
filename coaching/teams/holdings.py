"""Giving a team its staff, groups, documents, assessments and programmes."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import ProtectedError, QuerySet

from assessments.models import Assessment, Cohort
from assessments.models.people import marked_name
from assessments.studio.models import Draft
from coaching.accounts import roles, staffing
from coaching.core.database.locks import lock_by_name
from coaching.core.errors import Conflict, Invalid
from coaching.core.models import Team
from coaching.core.web import stale_pages
from coaching.programmes.models import Programme
from coaching.teams import lms_groups
from documents.models import Document


@dataclass(frozen=True)
class Holdings:
    staff: Collection[User]
    documents: Collection[Document]
    assessments: Collection[Assessment]
    programmes: Collection[Programme]
    cohorts: Collection[Cohort]


def staff_of(team: Team) -> QuerySet[User]:
    return User.objects.filter(post__team=team).order_by("username")


def holdings_of(team: Team) -> Holdings:
    return Holdings(
        staff_of(team), team.documents.all(), team.assessments.all(), team.programmes.all(), team.cohorts.all()
    )


def state_of(team: Team) -> str:
    return stale_pages.digest(team.name, [sorted(row.pk for row in rows) for rows in vars(holdings_of(team)).values()])


@transaction.atomic
def save(team: Team, name: str, wanted: Holdings, page_digest: str | None = None) -> None:
    """Gives the team these things and no other. What it gives up belongs to no team."""
    lock_by_name("teams")
    stale_pages.check(
        page_digest, state_of(Team.objects.get(pk=team.pk)), "The team has changed since you opened the page."
    )
    if Team.objects.filter(name__iexact=name).exclude(pk=team.pk).exists():
        raise Conflict("name_taken", f"There is a team “{name}” already.")
    if causes := list(dict.fromkeys(_lacking(wanted))):
        raise Invalid("incomplete_team", f"{' '.join(causes)} Tick those too. Nothing was changed.", causes)
    Team.objects.filter(pk=team.pk).update(name=name)
    _let_go(staff_of(team).exclude(pk__in=[each.pk for each in wanted.staff]))
    for user in wanted.staff:
        staffing.limit(user, team)
    team.documents.set(wanted.documents)
    _close_unassigned(team.assessments.exclude(pk__in=[each.pk for each in wanted.assessments]))
    team.cohorts.set(wanted.cohorts)
    with lms_groups.following(team):
        team.assessments.set(wanted.assessments)
        team.programmes.set(wanted.programmes)
    team.drafts.exclude(assessment=None).update(team=None)
    Draft.objects.filter(assessment__team=team).update(team=team)


def _let_go(leaving: QuerySet[User]) -> None:
    """Someone in no team reaches everything, so that is never a step on the way to another."""
    for user in leaving:
        if not (user.is_superuser or roles.is_only_a_learner(user)):
            advice = "To move them, tick them on the other team's page. To lift the limit, open them under Users."
            raise Invalid(
                "would_be_unlimited", f"{marked_name(user)} would reach every team. {advice} Nothing was changed."
            )
        staffing.limit(user, None)


def _lacking(wanted: Holdings) -> Iterator[str]:
    """A team's trainers could not publish or save what rests on things that they can't reach."""
    for assessment in wanted.assessments:
        for edition in assessment.latest.editions.select_related("document"):
            if edition.document not in wanted.documents:
                yield f"“{assessment}” rests on the document “{edition.document}”."
    for programme in wanted.programmes:
        steps = programme.steps.select_related("document", "assessment")
        for part in [*(step.document or step.assessment for step in steps), *programme.requires.all()]:
            if part not in [*wanted.documents, *wanted.assessments, *wanted.programmes]:
                yield f"“{programme}” needs “{part}”."


def _close_unassigned(leaving: QuerySet[Assessment]) -> None:
    """Open to every one of a team's learners must not become open to everyone."""
    open_to_all(leaving).update(is_closed=True)


def open_to_all(assessments: QuerySet[Assessment]) -> QuerySet[Assessment]:
    return assessments.filter(assignments=None, is_closed=False)


@transaction.atomic
def delete(team: Team) -> None:
    _close_unassigned(team.assessments.all())
    try:
        Team.objects.filter(pk=team.pk).delete()
    except ProtectedError:
        detail = "Staff, or a rule for signing in, are still limited to this team. Move them first."
        raise Conflict("team_in_use", detail) from None
