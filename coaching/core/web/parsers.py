"""Request bodies."""

import json
import math
from collections.abc import Mapping
from typing import IO, Any

from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

from coaching.core.text.plain import UNSTORABLE

MAX_DEPTH = 20


class StorableJSONParser(JSONParser):
    """Parses a JSON body, refusing what PostgreSQL or a tokenizer would fail on later."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            data = json.loads(stream.read())
        except RecursionError as fault:
            raise ParseError(f"The body is nested over {MAX_DEPTH} deep.") from fault
        except ValueError as fault:
            raise ParseError(f"The body is not valid JSON: {fault}") from fault
        _check(data, 0)
        return data


def _check(value: object, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise ParseError(f"The body is nested over {MAX_DEPTH} deep.")
    if isinstance(value, str) and UNSTORABLE.search(value):
        raise ParseError("The body holds a NUL character or half of a surrogate pair.")
    if isinstance(value, float) and not math.isfinite(value):
        raise ParseError("The body holds a number that is not finite.")
    if isinstance(value, dict | list):
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(inner, depth + 1)
