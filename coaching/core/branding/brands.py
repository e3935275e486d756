"""Reading and setting the identity of the service and of each team."""

from dataclasses import dataclass, replace
from typing import Self

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q
from django.urls import reverse

from coaching.core import teams
from coaching.core.branding import colours
from coaching.core.database.locks import lock_by_name
from coaching.core.models import Issuer, Letterhead, Logo, Organisation, Team
from coaching.core.web import stale_pages

PRODUCT = "Plumbline"


@dataclass(frozen=True)
class Brand:
    """Whatever has not been set is blank."""

    name: str = ""
    # Its digest.
    logo: str = ""
    colour: str = ""
    signatory: str = ""
    signatory_title: str = ""

    @classmethod
    def of(cls, row: Letterhead | None) -> Self:
        return cls(row.name, row.logo_id or "", row.colour, row.signatory, row.signatory_title) if row else cls()

    def over(self, other: "Brand") -> "Brand":
        """Fills its blanks from the other. A job title goes with its signatory."""
        signing = self if self.signatory else other
        return replace(
            signing, name=self.name or other.name, logo=self.logo or other.logo, colour=self.colour or other.colour
        )

    @property
    def shown_name(self) -> str:
        return self.name or PRODUCT

    @property
    def palette(self) -> colours.Palette:
        return colours.palette_of(self.colour)

    @property
    def logo_path(self) -> str:
        return reverse("logo", args=[self.logo]) if self.logo else ""

    def logo_png(self) -> bytes:
        return bytes(Logo.objects.get(digest=self.logo).png) if self.logo else b""


def set_for(team: Team | None) -> Brand:
    """Just what has been set for the team, or with none for the service."""
    return Brand.of(Organisation.objects.filter(team=team).first())


def of_team(team_id: int | None) -> Brand:
    found = {row.team_id: Brand.of(row) for row in Organisation.objects.filter(Q(team=None) | Q(team=team_id))}
    return found.get(team_id, Brand()).over(found.get(None, Brand()))


def of_person(user: User, team_id: int | None = None) -> Brand:
    """That of the team whose training is in hand, or else of their only team, or else the service's."""
    return of_team(team_id or _only_team_of(user))


def _only_team_of(user: User) -> int | None:
    if user.is_staff:
        return team.pk if (team := teams.team_of(user)) else None
    in_groups = Team.objects.filter(cohorts__members=user)
    theirs = Team.objects.filter(Q(pk__in=user.invited_by.values("pk")) | Q(pk__in=in_groups.values("pk")))
    ids = list(theirs.values_list("pk", flat=True)[:2])
    return ids[0] if len(ids) == 1 else None


def is_set_for(user: User) -> bool:
    return bool(of_person(user).name)


def state_of(team: Team | None) -> str:
    return stale_pages.digest(_columns(set_for(team)))


@transaction.atomic
def save(team: Team | None, brand: Brand, page_digest: str | None = None) -> None:
    lock_by_name("organisation")
    stale_pages.check(page_digest, state_of(team), "Someone has changed this since you opened the page.")
    Organisation.objects.update_or_create(team=team, defaults=_columns(brand))


def issuer_for(team_id: int | None) -> Issuer | None:
    """A lasting copy of the team's identity as it is now. There is none until it has a name."""
    if not (brand := of_team(team_id)).name:
        return None
    return Issuer.objects.filter(**_columns(brand)).first() or Issuer.objects.create(**_columns(brand))


def _columns(brand: Brand) -> dict[str, str | None]:
    return {
        "name": brand.name,
        "logo_id": brand.logo or None,
        "colour": brand.colour,
        "signatory": brand.signatory,
        "signatory_title": brand.signatory_title,
    }
