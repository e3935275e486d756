"""The key that Plumbline signs with, and a platform as pylti1p3 wants it described."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.db import transaction
from pylti1p3.registration import Registration

from coaching.core.database import sealed
from coaching.core.database.locks import lock_by_name
from coaching.integrations.lms.models import Platform, ToolKey


def current() -> tuple[str, str]:
    """The private and public keys. If the service's secret has changed, a new pair is made."""
    return _stored() or _made()


def _stored() -> tuple[str, str] | None:
    if key := ToolKey.objects.order_by("pk").last():
        with suppress(sealed.Unreadable):
            return sealed.unseal(key.sealed_private), key.public
    return None


@transaction.atomic
def _made() -> tuple[str, str]:
    # Of two made at once, an operator might paste the one that is never used.
    lock_by_name("tool key")
    if stored := _stored():
        return stored
    pair, pem = rsa.generate_private_key(65537, 2048), serialization.Encoding.PEM
    private = pair.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()).decode()
    public = pair.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo).decode()
    ToolKey.objects.create(sealed_private=sealed.seal(private), public=public)
    return private, public


def published() -> list[Mapping[str, Any]]:
    current()
    return [Registration.get_jwk(each.public) for each in ToolKey.objects.order_by("-pk")[:3]]


def registration_of(platform: Platform) -> Registration:
    private, public = current()
    described = Registration().set_issuer(platform.issuer).set_client_id(platform.client_id)
    described.set_auth_token_url(platform.token_url).set_auth_audience(platform.token_audience)
    return described.set_tool_private_key(private).set_tool_public_key(public)
