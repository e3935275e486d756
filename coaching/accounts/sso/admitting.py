"""Which account a provider's claims open."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction

from coaching.accounts import known_people
from coaching.accounts.sso import granting
from coaching.accounts.sso.claims import Claims, Refusal
from coaching.accounts.sso.models import Provider, SignOn, domain_of
from coaching.core.database.locks import lock_by_name


@dataclass(frozen=True)
class Admitted:
    user: User
    # `known`, `linked` or `new`.
    how: str


@transaction.atomic
def admit(provider: Provider, claims: Claims) -> Admitted:
    # Two first sign-ins at once would each make an account.
    lock_by_name(f"person:{claims.address or claims.subject}")
    link = SignOn.objects.filter(issuer=provider.issuer, subject=claims.subject).select_related("user").first()
    admitted = Admitted(link.user, "known") if link else _first_time(provider, claims)
    if not admitted.user.is_active:
        raise Refusal("account_inactive", "Your account here has been closed. Ask whoever runs Plumbline.")
    if not hasattr(admitted.user, "directory_entry"):
        known_people.rename(admitted.user, "" if _doubt_about(provider, claims) else claims.address, claims.name)
    given = ["learner"] if admitted.how == "new" else []
    link = link or SignOn(user=admitted.user, issuer=provider.issuer, subject=claims.subject, roles=given)
    granting.follow(link, provider, claims.groups(provider.group_claims))
    return admitted


def _doubt_about(provider: Provider, claims: Claims) -> str | None:
    """Why the address proves nothing about who this is."""
    if not claims.address:
        return f"{provider} did not send your e-mail address."
    if domain_of(claims.address) not in provider.domains:
        return f"{provider} is not trusted here for addresses at {domain_of(claims.address)}."
    if claims.is_outsider:
        return f"{provider} says that your account is not managed by the owner of {domain_of(claims.address)}."
    if not (claims.is_verified or provider.trusts_addresses):
        return f"{provider} does not say that {claims.address} has been verified."
    return None


def _first_time(provider: Provider, claims: Claims) -> Admitted:
    if doubt := _doubt_about(provider, claims):
        raise Refusal(
            "address_unproven" if claims.address else "no_address",
            f"{doubt} That is needed the first time you sign in.",
        )
    found = known_people.at_address(claims.address)
    # A closed account that was someone else's, by this issuer's word, only means that the address has been reused.
    candidates = list(found.filter(is_active=True)) or list(found.exclude(sign_ons__issuer=provider.issuer))
    if not candidates and provider.creates_accounts:
        return Admitted(known_people.new_learner(claims.address, claims.address, claims.name), "new")
    if not candidates:
        raise Refusal("no_account", f"There is no account here for {claims.address}. Ask your trainer to invite you.")
    if candidates[1:] and candidates[0].is_active:
        advice = "An operator must change the address of all but yours."
        raise Refusal("several_accounts", f"Several accounts here have the address {claims.address}. {advice}")
    if candidates[0].sign_ons.filter(issuer=provider.issuer).exists():
        raise Refusal(
            "linked_to_another",
            f"The account here for {claims.address} belongs to someone else at {provider}. If it is yours, an operator "
            "must unlink it. If they have left, an operator must close it.",
        )
    if hasattr(candidates[0], "newcomer") and not candidates[0].sign_ons.exists():
        # A trainer was shown their invitation's link, and may have set the password.
        known_people.end_access(candidates[0])
        candidates[0].newcomer.delete()
    return Admitted(candidates[0], "linked")
