"""An operator's trial of a provider: the whole sign-in, with nothing kept and nobody signed in."""

from typing import Any

from django.contrib.auth.models import User
from django.utils import timezone

from coaching.accounts.sso import admitting
from coaching.accounts.sso.claims import Claims
from coaching.accounts.sso.models import Provider
from coaching.core.errors import Problem
from coaching.core.teams import team_of
from coaching.core.web import confirming

ADVICE = {
    "no_address": "Have the provider send the address as a claim or attribute named “email”.",
    "address_unproven": "Check the domains. Tick “Take its addresses as verified” only if people can't set their own.",
    "no_account": "Invite them, have the directory send them, or tick “Make an account for anyone new”.",
}


def session_key(provider: Provider) -> str:
    return f"trial-{provider.pk}"


def report_on(provider: Provider, claims: Claims, revision: int) -> dict[str, Any]:
    sent = [("Subject", claims.subject), *((name, ", ".join(each)) for name, each in claims.attributes.values.items())]
    report = {"sent": sent, "warnings": _warnings(provider, claims)}
    try:
        with confirming.rolled_back():
            outcome = _described(admitting.admit(provider, claims))
    except Problem as problem:
        return report | failure(problem)
    Provider.objects.filter(pk=provider.pk, revision=revision).update(tried_at=timezone.now())
    return report | outcome


def failure(problem: Problem) -> dict[str, Any]:
    return {"error": f"{problem.detail} {ADVICE.get(problem.code, '')}".strip()}


def _described(admitted: admitting.Admitted) -> dict[str, Any]:
    user = User.objects.get(pk=admitted.user.pk)
    return {
        "how": admitted.how,
        "username": user.username,
        "roles": (["superuser"] if user.is_superuser else []) + sorted(user.groups.values_list("name", flat=True)),
        "groups": [each.name for each in user.cohorts.all()],
        "team": str(team_of(user) or ""),
    }


def _warnings(provider: Provider, claims: Claims) -> list[str]:
    groups = claims.groups(provider.group_claims)
    faults = {
        "The subject is an e-mail address. If that changes, the person gets a new account. Have the provider send an "
        "identifier that never changes.": claims.subject.lower() == claims.address,
        "The provider left out this person's groups for being too many, so no rule for a group gives them a role. "
        "Have it send only the groups that are assigned to this application.": groups is None,
        f"Nothing was sent under “{provider.group_claims}”, so no rule for a group fits.": groups == set()
        and provider.rules.exists(),
    }
    return [text for text, holds in faults.items() if holds]
