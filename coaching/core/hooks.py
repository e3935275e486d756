"""How a lower layer asks a higher one, which it may not import. `coaching/wiring.py` plugs in every answer."""

from typing import Generic, TypeVar

from django.core.exceptions import ImproperlyConfigured

Plugged = TypeVar("Plugged")


class Hook(Generic[Plugged]):
    """It has no default, so a rule that nobody plugged in stops the request instead of letting it through."""

    def __init__(self) -> None:
        self._plugged: Plugged | None = None

    def plug(self, answer: Plugged) -> None:
        self._plugged = answer

    def get(self) -> Plugged:
        if self._plugged is None:
            raise ImproperlyConfigured("Nothing is plugged into this hook. See coaching/wiring.py.")
        return self._plugged
