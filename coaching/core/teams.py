"""Limiting staff to what their own team has. Someone who is in no team, and a command, reaches everything."""

from typing import Any, TypeVar

from django import forms
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from coaching.core.errors import Forbidden
from coaching.core.models import Team

Rows = TypeVar("Rows", bound=QuerySet[Any])
Form = TypeVar("Form", bound=forms.BaseForm)


def team_of(user: User | None) -> Team | None:
    return user.post.team if user and not user.is_superuser and hasattr(user, "post") else None


def within(user: User | None, rows: Rows) -> Rows:
    """Narrows people, or rows of a model whose `team_path` leads to its team. Of any other model, a team has none."""
    if (team := team_of(user)) is None:
        return rows
    if issubclass(rows.model, User):
        in_groups = User.objects.filter(cohorts__teams=team)
        return rows.filter(Q(pk__in=team.invited.values("pk")) | Q(pk__in=in_groups.values("pk")))
    return rows.filter(**{rows.model.team_path: team}) if hasattr(rows.model, "team_path") else rows.none()


def reaches(user: User | None, owner_id: int | None) -> bool:
    """Whether the user may use something that belongs to this team, or to none."""
    return (team := team_of(user)) is None or team.pk == owner_id


def narrowed(user: User, form: Form) -> Form:
    """Leaves the form with only the team's choices, to show and to accept."""
    for field in form.fields.values():
        if isinstance(field, forms.ModelChoiceField) and field.queryset is not None:
            field.queryset = within(user, field.queryset)
    return form


def refuse_if_limited(user: User) -> None:
    if team_of(user):
        raise Forbidden("limited_to_team", "This reaches beyond one team, and your account is limited to its own.")
