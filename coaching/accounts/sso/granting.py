"""Making someone's roles, groups and team follow their claims. What no rule names, or has given, is left alone."""

from collections.abc import Sequence

from django.contrib.auth.models import Group

from coaching.accounts import known_people, roles, staffing
from coaching.core.teams import team_of
from coaching.models import ClaimRule, Provider, SignOn

# No claim makes a superuser, or an account for a program.
GRANTABLE = ("learner", "trainer", "reviewer", "auditor")


def follow(link: SignOn, provider: Provider, groups: set[str] | None) -> None:
    """With `groups` unknown, only rules for everyone give a staff role, and learners keep what they have."""
    rules = list(provider.rules.select_related("team"))
    fitting = [each for each in rules if each.value == ClaimRule.EVERYONE or each.value.casefold() in (groups or ())]
    for_staff = [each for each in fitting if each.role in roles.USE_THE_ADMIN]
    ruled = {each.role for each in rules if each.role} | {*link.roles}
    is_by_hand = link.user.groups.filter(name__in=roles.USE_THE_ADMIN - ruled).exists()
    # One person has one team: the operator's choice, or else the first rule's. A rule for another must not count in it.
    team = team_of(link.user) if is_by_hand else next((each.team for each in for_staff if each.team), None)
    wanted = {each.role for each in fitting if each.role in GRANTABLE and each.team in (None, team)}
    _set_roles(link, wanted, ruled if groups is not None else ruled - {"learner"})
    if not (link.user.is_superuser or is_by_hand) and (team or (for_staff and link.has_set_team)):
        staffing.limit(link.user, team)
        link.has_set_team = team is not None
    _set_groups(link, fitting, rules if groups is not None else None)
    link.save()


def _set_roles(link: SignOn, wanted: set[str], ruled: set[str]) -> None:
    user = link.user
    had = set(user.groups.values_list("name", flat=True))
    user.groups.remove(*Group.objects.filter(name__in=ruled - wanted))
    user.groups.add(*Group.objects.filter(name__in=wanted))
    link.roles, holds = sorted(wanted | ({*link.roles} - ruled)), (had - ruled) | wanted
    if holds & roles.USE_THE_ADMIN and not user.is_staff:
        # A trainer or a portal may have had the keys to this account while it was a learner's.
        known_people.end_access(user)
    if (holds ^ had) & roles.USE_THE_ADMIN:
        user.is_staff = user.is_superuser or bool(holds & roles.USE_THE_ADMIN)
        user.save(update_fields=["is_staff"])


def _set_groups(link: SignOn, fitting: Sequence[ClaimRule], rules: Sequence[ClaimRule] | None) -> None:
    wanted = {each.cohort_id for each in fitting if each.cohort_id}
    ruled = set() if rules is None else {each.cohort_id for each in rules if each.cohort_id} | {*link.cohort_ids}
    held = set(link.user.cohorts.values_list("pk", flat=True))
    # Joining comes first, so that moving between two groups with one programme does not count as leaving it.
    link.user.cohorts.add(*wanted - held)
    link.user.cohorts.remove(*(ruled - wanted) & held)
    link.cohort_ids = sorted(wanted | ({*link.cohort_ids} - ruled))
