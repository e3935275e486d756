"""Whose name, logo and colour a learner's page carries."""

from dataclasses import replace

from django.contrib.auth.models import User
from django.template import Context

from assessments.attempts import access
from coaching.core.branding import brands
from coaching.core.branding.brands import Brand


class LastSeen:
    """The service's identity as this process last read it, for the page that says the database may be down."""

    brand = Brand()


def of_page(context: Context) -> Brand:
    """A view that knows best gives `brand` itself."""
    if isinstance(given := context.get("brand"), Brand):
        return given
    if context.get("request") is None:
        return replace(LastSeen.brand, logo="")
    if link := context.get("link") or context.get("activity"):
        return brands.of_team((link.assessment or link.programme).team_id)
    if person := _person_on(context):
        return brands.of_person(person, _team_in_hand(context, person))
    LastSeen.brand = brands.of_team(None)
    return LastSeen.brand


def _person_on(context: Context) -> User | None:
    """Whoever is choosing a password, or else is signed in. A request that was refused early has no user."""
    person = context["form"].user if context.get("validlink") else getattr(context["request"], "user", None)
    return person if isinstance(person, User) else None


def _team_in_hand(context: Context, person: User) -> int | None:
    """Only what is theirs to open counts, so that an address tells nobody whose it is."""
    match = context["request"].resolver_match
    named = match.kwargs if match and match.app_name == "learn" else {}
    if "attempt" in named:
        return person.attempts.filter(pk=named["attempt"]).values_list("assessment__team", flat=True).first()
    if "document" in named:
        theirs = person.enrolments.filter(programme__slug=named["slug"])
        return theirs.values_list("programme__team", flat=True).first()
    if "slug" in named:
        return access.open_to(person).filter(slug=named["slug"]).values_list("team", flat=True).first()
    return None
