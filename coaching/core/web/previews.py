"""Holding an uploaded spreadsheet while its user checks which column is taken for what."""

import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from coaching.core.background.remote import valkey
from coaching.core.errors import Invalid
from coaching.core.files import tables
from coaching.core.files.columns import LEFT_OUT, Chosen, Table
from coaching.core.text.plain import storable
from coaching.core.web import confirming

HELD_SECONDS = 3600
EXAMPLES = 3
OWN_FIELDS = {"held", "name", "column", "kind", "previewed_kinds", "confirm", "rows"}


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes
    chosen: Chosen
    # The user has seen the preview of these very columns, and said to go on.
    is_confirmed: bool
    token: str


def upload_in(request: HttpRequest, pasted: str = "") -> Upload | None:
    """The file or pasted text that came with the request, or the one that an earlier request left."""
    post = request.POST
    if token := storable(post.get("held", "")):
        data: Any = valkey().get(_key(request, token))
        if data is None:
            raise Invalid("upload_expired", "The file is kept for only an hour. Choose it again.")
        kinds = post.getlist("kind")
        chosen = dict(zip(map(storable, post.getlist("column")), kinds, strict=False))
        is_confirmed = "confirm" in post and post.get("previewed_kinds") == json.dumps(kinds)
        return Upload(storable(post.get("name", "")), data, chosen, is_confirmed, token)
    if file := request.FILES.get("file"):
        return Upload(file.name or "", file.read(tables.MAX_BYTES + 1), {}, False, "")
    return Upload("", pasted.encode(errors="replace"), {}, False, "") if pasted.strip() else None


def hold(request: HttpRequest, upload: Upload, found: Sequence[Table], kinds: Mapping[str, str]) -> dict[str, Any]:
    """Keeps the upload for the next request, and returns what `plumbline/columns.html` shows."""
    token = upload.token or secrets.token_urlsafe()
    valkey().set(_key(request, token), upload.data, ex=HELD_SECONDS)
    columns = {
        name: {"name": name, "kind": kind, "examples": table.column(place)[:EXAMPLES]}
        for table in reversed(found)
        for place, (name, kind) in enumerate(table.named())
        if table.column(place)
    }
    previewed_kinds = json.dumps([column["kind"] for column in columns.values()])
    return {
        "columns": list(columns.values()),
        "was_read_again": "confirm" in request.POST and not upload.is_confirmed,
        "kinds": {LEFT_OUT: "Nothing: leave it out", **kinds},
        "carried": [
            *confirming.carried(request, OWN_FIELDS),
            ("held", token),
            ("name", upload.name),
            ("previewed_kinds", previewed_kinds),
        ],
    }


def release(request: HttpRequest, upload: Upload) -> None:
    valkey().delete(_key(request, upload.token))


def _key(request: HttpRequest, token: str) -> str:
    return f"plumbline:upload:{request.user.pk}:{token}"
