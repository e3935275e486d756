"""The programme or assessment that people are invited to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import Protocol

from django.contrib.auth.models import User
from django.db import transaction

from assessments.attempts import access
from assessments.models import MANAGE_GROUPS, Assessment, Cohort
from coaching.accounts import assignment_mail
from coaching.core import days, teams
from coaching.core.errors import Invalid
from coaching.core.hooks import Hook

RUN_PROGRAMMES = "plumbline_coaching.change_programme"


class Programmes(Protocol):
    def offered(self, by: User) -> dict[str, str]:
        """Their titles, by slug."""

    def give(self, slug: str, people: Sequence[User], due_on: date) -> None:
        """Someone who has it already keeps their date."""

    def are_given_to(self, group: Cohort) -> bool: ...


programmes = Hook[Programmes]()


@dataclass(frozen=True)
class Destination:
    kind: str
    slug: str
    title: str

    @property
    def value(self) -> str:
        return f"{self.kind}:{self.slug}"


def offered(by: User) -> list[Destination]:
    found = []
    if by.has_perm(RUN_PROGRAMMES):
        found += [Destination("programme", *each) for each in programmes.get().offered(by).items()]
    if by.has_perm(MANAGE_GROUPS):
        assessments = teams.within(by, Assessment.objects.order_by("title"))
        found += [Destination("assessment", *each) for each in assessments.values_list("slug", "title")]
    return found


def chosen(value: str, due_on: date | None, by: User) -> Destination | None:
    if not value:
        return None
    if (destination := next((each for each in offered(by) if each.value == value), None)) is None:
        raise Invalid("invalid_request", "That training is no longer there. Choose again.")
    if destination.kind == "programme":
        if due_on is None:
            raise Invalid("invalid_date", "Choose the day by which the programme is due.")
        days.check_ahead(due_on)
    return destination


@transaction.atomic
def give(destination: Destination, people: Sequence[User], due_on: date | None, by: User) -> None:
    if destination.kind == "programme":
        assert due_on
        programmes.get().give(destination.slug, people, due_on)
    else:
        _let_in(Assessment.objects.select_for_update(no_key=True).get(slug=destination.slug), people, by)


def _let_in(assessment: Assessment, people: Sequence[User], by: User) -> None:
    """Those who can't take it yet join a group of its own, so that “Who may take it” still says who may."""
    opened = access.open_to_each(User.objects.filter(pk__in=[each.pk for each in people]))
    outside = [each for each in people if assessment.pk not in opened[each.pk]]
    audience = access.audience_of(assessment)[0]
    if outside and audience == "everyone":
        raise Invalid(
            "not_in_audience",
            f"“{assessment}” is for every learner of {assessment.team or 'this service'}, and {outside[0].email} is "
            "not one. Add them to one of its groups, or invite them to a programme. Nobody was invited.",
        )
    if outside:
        groups = list(Cohort.objects.filter(assignments__assessment=assessment)) if audience == "groups" else []
        own = _group_for(assessment, groups, by)
        own.members.add(*outside)
        access.assign(assessment, [*groups, own])
    assignment_mail.tell([each.pk for each in people], [assessment.pk])


def _group_for(assessment: Assessment, groups: Sequence[Cohort], by: User) -> Cohort:
    """A group of that name that does not have it may hold people who were never invited to it."""
    stem = assessment.invited_group_name
    its_own = {each.name for each in groups if _may_grow(each, assessment, by)}
    names = (stem if number == 1 else f"{stem} ({number})" for number in count(1))
    name = next(each for each in names if each in its_own or not Cohort.objects.filter(name__iexact=each).exists())
    return access.cohort_named(name, by)


def _may_grow(group: Cohort, assessment: Assessment, by: User) -> bool:
    """Not if it is beyond the user's team, or has other training, which its new members would get too."""
    if (team := teams.team_of(by)) and list(group.teams.all()) != [team]:
        return False
    others = Assessment.objects.filter(assignments__cohort=group).exclude(pk=assessment.pk)
    return not others.exists() and not programmes.get().are_given_to(group)
