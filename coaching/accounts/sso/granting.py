"""Making someone's roles, groups and team follow their claims. Signing in takes away only what signing in gave."""

from collections.abc import Sequence

from django.contrib.auth.models import Group

from assessments.models import Cohort
from coaching.accounts import known_people, memberships, roles, staffing
from coaching.accounts.sso.models import ClaimRule, Provider, SignOn
from coaching.core.models import Team
from coaching.core.teams import team_of

# No claim makes a superuser, or an account for a program.
GRANTABLE = ("learner", "trainer", "reviewer", "auditor")


def follow(link: SignOn, provider: Provider, groups: set[str] | None) -> None:
    """With `groups` unknown, only rules for everyone give a staff role, and learners keep what they have."""
    rules = list(provider.rules.select_related("team"))
    fitting = [each for each in rules if each.value == ClaimRule.EVERYONE or each.value.casefold() in (groups or ())]
    # After an operator has moved them, the rule for their old team goes on giving the role that it gave.
    kept = {each.role for each in fitting if each.team == link.team and each.role in link.roles}
    team = _set_team(link, [each for each in fitting if each.role in roles.USE_THE_ADMIN])
    wanted = kept | {each.role for each in fitting if each.role in GRANTABLE and each.team in (None, team)}
    if "learner" in link.roles and (groups is None or all(each.role != "learner" for each in rules)):
        wanted.add("learner")
    # While their groups are unknown a role is only suspended, so that it comes back in the team that they have.
    suspended = {*link.roles} - wanted if groups is None else set()
    _set_roles(link, wanted)
    link.roles = sorted(wanted | suspended)
    cohort_ids = {each.cohort_id for each in fitting if each.cohort_id}
    _set_groups(link, cohort_ids if groups is not None else cohort_ids | {*link.cohort_ids})
    link.save()


def _set_team(link: SignOn, for_staff: Sequence[ClaimRule]) -> Team | None:
    """Gives the one team whose rules count. A team that an operator chose stands until the rules name a new one."""
    user, current, last = link.user, team_of(link.user), link.team
    named = next((each.team for each in for_staff if each.team), None)
    held = {*roles.held_by(user), *link.roles} & roles.USE_THE_ADMIN
    if user.is_superuser:
        return named
    if not for_staff or held - {*link.roles, *(each.role for each in for_staff)}:
        return current
    if named is None:
        # Staff who are between two of the provider's groups must not reach everything meanwhile.
        if held or current != last:
            return current
        link.team = None
    else:
        link.team, is_ours = named, current is None or bool(held & {*link.roles})
        if held and not (is_ours and named != last):
            return current
    staffing.limit(user, named)
    return named


def _set_roles(link: SignOn, wanted: set[str]) -> None:
    user, was_staff = link.user, link.user.is_staff
    with roles.changing(user):
        user.groups.remove(*Group.objects.filter(name__in={*link.roles} - wanted))
        user.groups.add(*Group.objects.filter(name__in=wanted))
    if user.is_staff and not was_staff:
        # From now on the provider decides whether they get in.
        known_people.end_access(user)


def _set_groups(link: SignOn, wanted: set[int]) -> None:
    user = link.user
    # Joining comes first, so that moving between two groups with one programme does not count as leaving it.
    user.cohorts.add(*Cohort.objects.filter(pk__in=wanted).exclude(members=user))
    for cohort in user.cohorts.filter(pk__in={*link.cohort_ids} - wanted):
        memberships.take_out(cohort, [user.pk], by=memberships.Owner.SIGN_ON)
    link.cohort_ids = sorted(wanted)
