"""Putting staff in teams."""

from django.contrib.auth.models import User

from coaching.core.errors import Invalid
from coaching.core.models import Post, Team


def team_named(name: str) -> Team:
    if team := Team.objects.filter(name__iexact=name.strip()).first():
        return team
    raise Invalid("unknown_team", f"There is no team “{name}”. Add it under Teams in the admin.")


def limit(user: User, team: Team | None) -> None:
    if team is None:
        Post.objects.filter(user=user).delete()
    elif user.is_superuser:
        raise Invalid("superuser", f"{user} is a superuser, and so can't be limited to a team.")
    else:
        Post.objects.update_or_create(user=user, defaults={"team": team})
