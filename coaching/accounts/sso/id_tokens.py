"""Checking an ID token, from an identity provider or an LMS."""

from typing import Any

import jwt

from coaching.accounts.sso import fetching
from coaching.accounts.sso.claims import Refusal

ALGORITHMS = [f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)] + ["EdDSA"]
CLOCK_SKEW_SECONDS = 60
FAULTS: dict[type[Exception], str] = {
    jwt.ExpiredSignatureError: "has expired. If this keeps happening, check both servers' clocks",
    jwt.ImmatureSignatureError: "is dated in the future. Check both servers' clocks",
    jwt.InvalidAudienceError: "is meant for another application",
    jwt.InvalidIssuerError: "comes from another issuer",
    jwt.InvalidSignatureError: "has a signature that does not match its published keys",
    jwt.InvalidAlgorithmError: "is not signed with a public key",
    jwt.MissingRequiredClaimError: "lacks a claim that it must have",
}


def verified(token: str, whose: str, keys_url: str, issuer: str, client_id: str, nonce: str) -> dict[str, Any]:
    """`whose` begins a sentence, as “The provider's” does."""
    keys = fetching.json_at(keys_url, f"{whose} keys")
    try:
        sent: dict[str, Any] = jwt.decode(
            token,
            _key_for(token, keys),
            ALGORITHMS,
            {"require": ["exp", "iat", "sub"]},
            audience=client_id,
            issuer=issuer,
            leeway=CLOCK_SKEW_SECONDS,
        )
        if sent.get("azp", client_id) != client_id:
            raise jwt.InvalidAudienceError
    except jwt.PyJWTError as fault:
        cause = FAULTS.get(type(fault), "is missing or can't be read")
        raise Refusal("bad_token", f"{whose} ID token {cause}.") from None
    if sent.get("nonce") != nonce:
        raise Refusal("bad_token", f"{whose} ID token was made for another sign-in.")
    return sent


def _key_for(token: str, published: dict[str, Any]) -> jwt.PyJWK:
    header = jwt.get_unverified_header(token)
    if header.get("alg") not in ALGORITHMS:
        raise jwt.InvalidAlgorithmError
    for key in published.get("keys", ()):
        if key.get("use", "sig") == "sig" and header.get("kid") in (None, key.get("kid")):
            return jwt.PyJWK(key, header["alg"])
    raise jwt.InvalidSignatureError
