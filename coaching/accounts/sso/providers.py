"""Setting providers up, so that no change locks everyone out."""

import logging
import secrets
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.text import slugify

from coaching.accounts.sso import oidc, saml
from coaching.accounts.sso.models import Provider, SignInPolicy
from coaching.core.database.locks import lock_by_name
from coaching.core.database.sealed import seal
from coaching.core.errors import Conflict, Invalid, Problem
from coaching.core.web import stale_pages

logger = logging.getLogger(__name__)

# A change to any of these calls for a new trial.
TRIED = ("issuer", "client_id", "sealed_secret", "scopes", "metadata", "has_slash", "domains", "trusts_addresses")
MOVED = "Someone has changed this since you opened the page."


def create(name: str, kind: str) -> Provider:
    slug = slugify(name)[:40] or kind
    if Provider.objects.filter(slug=slug).exists():
        slug = f"{slug}-{secrets.token_hex(2)}"
    return Provider.objects.create(slug=slug, name=name, kind=kind)


def _connection(provider: Provider, given: dict[str, Any]) -> dict[str, Any]:
    """Takes the protocol's own fields out of `given`. The provider is asked only about what has changed."""
    if provider.kind == Provider.Kind.OIDC:
        issuer, secret = given.pop("issuer"), given.pop("secret")
        found = {"issuer": issuer if issuer == provider.issuer else oidc.discover(issuer)["issuer"]}
        if not secret and found["issuer"] != provider.issuer:
            raise Invalid("no_secret", "Give the client secret.")
        return found | ({"sealed_secret": seal(secret)} if secret else {})
    url, xml = given.pop("metadata_url"), given.pop("metadata_xml")
    if xml:
        url, metadata = "", saml.read_metadata(xml)
    elif url and url != provider.metadata_url:
        metadata = saml.fetch_metadata(url)
    elif not (metadata := provider.metadata):
        raise Invalid("no_metadata", "Give the address of the provider's metadata, or paste it.")
    return {"metadata_url": url, "metadata": metadata, "issuer": metadata["entityId"]}


def save(provider: Provider, given: dict[str, Any], page_digest: str | None = None) -> None:
    connection = _connection(provider, given)
    with transaction.atomic():
        lock_by_name("sign-in")
        stored = Provider.objects.get(pk=provider.pk)
        stale_pages.check(page_digest, str(stored.revision), MOVED)
        changes = given | connection | {"revision": stored.revision + 1}
        if other := Provider.objects.filter(issuer=changes["issuer"]).exclude(pk=stored.pk).first():
            raise Conflict("issuer_taken", f"“{other}” has this issuer already.")
        if any(changes[name] != getattr(stored, name) for name in TRIED if name in changes):
            changes["tried_at"] = None
        if changes["is_required"]:
            _check_may_be_required(stored, changes)
        Provider.objects.filter(pk=stored.pk).update(**changes)


def _check_may_be_required(stored: Provider, changes: dict[str, Any]) -> None:
    if not changes["is_offered"]:
        raise Invalid("not_offered", "A provider that is required must be offered on the sign-in page too.")
    if not stored.is_required and not changes.get("tried_at", stored.tried_at):
        raise Invalid("not_tried", "Save these settings and try them, before you require the provider.")
    if not stored.is_required and not policy().emergency_account:
        raise Invalid("no_emergency_account", "Name an emergency account under Sign-in, before you require a provider.")


def policy() -> SignInPolicy:
    return SignInPolicy.objects.first() or SignInPolicy(pk=1)


def state_of(current: SignInPolicy) -> str:
    return stale_pages.digest(current.emergency_account_id, current.requires_second_factor)


@transaction.atomic
def save_policy(emergency_account: User | None, requires_second_factor: bool, page_digest: str | None = None) -> None:
    lock_by_name("sign-in")
    stale_pages.check(page_digest, state_of(policy()), MOVED)
    if emergency_account is None and (required := Provider.objects.filter(is_required=True).first()):
        raise Invalid("no_emergency_account", f"{required} is required, so there must be an emergency account.")
    if emergency_account and not emergency_account.has_usable_password():
        raise Invalid("no_password", f"{emergency_account} has no password, so it would be no use in an emergency.")
    SignInPolicy(pk=1, emergency_account=emergency_account, requires_second_factor=requires_second_factor).save()


def refresh_metadata() -> None:
    """Picks up the new certificates that SAML providers publish before they use them."""
    for provider in Provider.objects.exclude(metadata_url=""):
        try:
            metadata = saml.fetch_metadata(provider.metadata_url)
        except Problem as problem:
            logger.warning("The metadata of %s was not refreshed: %s", provider.slug, problem.code)
        else:
            same = Provider.objects.filter(pk=provider.pk, revision=provider.revision, issuer=metadata["entityId"])
            same.update(metadata=metadata)
