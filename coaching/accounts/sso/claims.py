"""What a provider says of a person, in one form for both protocols."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from coaching.core.errors import Forbidden
from coaching.core.text.plain import storable

LONGEST_SUBJECT = 255
# Entra sends one of these in place of a long list of groups.
POINTERS = ("_claim_names.groups", "hasgroups", "groups.link")


class Refusal(Forbidden):
    """Nobody is signed in. Its detail is for the person and their operator, and holds no secret."""


def check_subject(subject: str) -> None:
    if not 0 < len(subject) <= LONGEST_SUBJECT or storable(subject) != subject:
        raise Refusal("no_subject", "No usable identifier was sent for the person.")


@dataclass(frozen=True)
class Attributes:
    values: dict[str, list[str]]

    @classmethod
    def of(cls, sent: Mapping[str, Any]) -> "Attributes":
        return cls(dict(_flattened(sent, "")))

    def all(self, *names: str) -> list[str]:
        """A SAML attribute may be named by the end of its address, as `groups` is for `http://…/claims/groups`."""
        return [
            value
            for name in names
            for key, values in self.values.items()
            if name.lower() in (key.lower(), key.lower().rpartition("/")[2])
            for value in values
        ]

    def first(self, *names: str) -> str:
        return next(filter(None, self.all(*names)), "")


def _flattened(sent: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, list[str]]]:
    for name, value in sent.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{name}.")
        elif value is not None:
            yield (
                storable(prefix + name),
                [storable(str(each)) for each in (value if isinstance(value, list) else [value])],
            )


@dataclass(frozen=True)
class Claims:
    subject: str
    address: str
    # None if the provider does not say.
    is_verified: bool | None
    name: str
    attributes: Attributes
    # Its own marks show that the organisation does not control the address, whatever the operator has ticked.
    is_outsider: bool = False

    def __post_init__(self) -> None:
        check_subject(self.subject)

    def groups(self, claim_names: str) -> set[str] | None:
        """None if the provider left the list out for being too long."""
        if self.attributes.all(*POINTERS):
            return None
        return {each.casefold() for each in self.attributes.all(*claim_names.replace(",", " ").split())}
