"""What Entra and Okta send that the library does not take as it is."""

import json
import re
from contextlib import suppress
from typing import Any
from uuid import UUID

from coaching.accounts.scim import entries, resources

MANAGER = f"{resources.Enterprise.__schema__}:manager"
ONE_MEMBER = re.compile(r'members\[value eq "([^"]*)"\]', re.IGNORECASE)


def with_numbers_as_text(body: bytes) -> bytes:
    """A mapping in the directory may give any id as a number. Nothing that is stored here is one."""
    with suppress(ValueError, RecursionError):
        return json.dumps(json.loads(body, parse_int=str)).encode()
    return body


def _operations_in(body: bytes) -> tuple[Any, list[dict[str, Any]]]:
    """The request and its operations. It gives none for a malformed one, which is the library's to refuse."""
    try:
        sent = json.loads(body)
        operations = list(sent["Operations"])
    except (ValueError, KeyError, TypeError, RecursionError):
        return None, []
    return sent, operations if all(isinstance(each, dict) for each in operations) else []


def with_managers_mended(body: bytes) -> bytes:
    """Entra sends a manager as a bare id, and in its older form as a list under a short path."""
    sent, operations = _operations_in(body)
    for operation in operations:
        if str(operation.get("path")).lower() in ("manager", MANAGER.lower()):
            operation["path"] = MANAGER
            if str(operation.get("op")).lower() == "remove":
                operation.pop("value", None)
            else:
                operation["value"] = _manager_in(operation.get("value"))
        elif isinstance(values := operation.get("value"), dict) and MANAGER in values:
            values[MANAGER] = _manager_in(values[MANAGER])
    return json.dumps(sent).encode() if operations else body


def with_person_mended(body: bytes) -> bytes:
    """A mapping in the directory may give a manager as a bare id."""
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        sent = json.loads(body)
        employee = sent[str(resources.Enterprise.__schema__)]
        employee["manager"] = _manager_in(employee["manager"])
        return json.dumps(sent).encode()
    return body


def with_filter_mended(query: dict[str, str]) -> dict[str, str]:
    """Entra asks `id eq "…" and manager eq "…"` before it sets a manager."""
    mended = re.sub(r'(" and )manager( eq ")', rf"\1{MANAGER}.value\2", query.get("filter", ""))
    return query | {"filter": mended} if mended else query


def _manager_in(value: object) -> object:
    value = value[0] if isinstance(value, list) and value else value
    return {"value": value} if isinstance(value, str) else value


def with_members_mended(body: bytes) -> bytes:
    """Entra names a member to remove with a null `$ref` beside the id, and that would match no one."""
    sent, operations = _operations_in(body)
    for operation in operations:
        if str(operation.get("path")).lower() == "members" and isinstance(listed := operation.get("value"), list):
            operation["value"] = [{"value": each.get("value")} if isinstance(each, dict) else each for each in listed]
    return json.dumps(sent).encode() if operations else body


def members_touched(body: bytes) -> set[UUID] | None:
    """Those whom a group's PATCH can add or remove, or None if it may be anyone.

    It spares reading a group of thousands for each joiner, and a removal that names no one then removes no one.
    """
    named: list[str | None] = []
    operations = _operations_in(body)[1]
    for operation in operations:
        path, value = str(operation.get("path")), operation.get("value")
        if one := ONE_MEMBER.fullmatch(path):
            named.append(one[1])
        elif path.lower() == "members" and str(operation.get("op")).lower() != "replace" and isinstance(value, list):
            named += [str(each.get("value")) for each in value if isinstance(each, dict)]
        else:
            return None
    return entries.ids_among(named) if operations else None
