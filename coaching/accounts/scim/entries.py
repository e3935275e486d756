"""Turning a SCIM resource into a stored entry, and back."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypeVar
from uuid import UUID

from scim2_models import InvalidValueException, Meta, Resource

from coaching.accounts.scim.models import DirectoryEntry

Shown = TypeVar("Shown", bound=Resource[Any])
LONGEST = 255


def ids_among(values: Iterable[str | None]) -> set[UUID]:
    found = set()
    for value in values:
        with suppress(ValueError):
            found.add(UUID(value or ""))
    return found


def fill(entry: DirectoryEntry, resource: Resource[Any], name: str | None) -> None:
    entry.name, entry.external_id = " ".join((name or "").split()).lower(), resource.external_id or ""
    if not 0 < len(entry.name) <= LONGEST or len(entry.external_id) > LONGEST:
        raise InvalidValueException(detail=f"A name has 1 to {LONGEST} characters, and an externalId up to that.")
    entry.attributes = resource.model_dump(mode="json", exclude={"id", "meta", "members"})
    if "\\u0000" in json.dumps(entry.attributes):
        raise InvalidValueException(detail="A value holds a NUL character.")


def shown(entry: DirectoryEntry, model: type[Shown], kind: str) -> Shown:
    resource = model.model_validate(entry.attributes)
    resource.id = str(entry.pk)
    resource.meta = Meta(resource_type=kind, created=entry.created_at, last_modified=entry.updated_at)
    return resource
