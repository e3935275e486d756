"""Secrets that must be read back. They are encrypted with the service's key, so no backup or dump holds them."""

import base64

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.utils.crypto import salted_hmac

from coaching.core.errors import Unavailable


class Unreadable(Unavailable):
    def __init__(self, what: str) -> None:
        super().__init__(
            "secret_unreadable",
            f"{what} was stored under another PLUMBLINE_SECRET_KEY. An operator must restore that key, or set it anew.",
        )


def _cipher() -> Fernet:
    key = salted_hmac("plumbline.sealed", "key", settings.SECRET_KEY, algorithm="sha256").digest()
    return Fernet(base64.urlsafe_b64encode(key))


def seal(secret: str) -> str:
    return _cipher().encrypt(secret.encode()).decode()


def unseal(sealed: str, what: str = "A secret") -> str:
    try:
        return _cipher().decrypt(sealed).decode()
    except InvalidToken:
        raise Unreadable(what) from None
