"""The definition of an LLM job, and helpers for writing the JSON Schema of its reply."""

import os
from dataclasses import dataclass
from typing import Any

from django.conf import settings


@dataclass(frozen=True)
class Job:
    name: str
    # Recorded with every call. Raise it whenever the instructions or the schema change.
    version: int
    instructions: str
    max_tokens: int
    # Only a job that is given no learner's text may be cached.
    cacheable: bool = False

    @property
    def model(self) -> str:
        return os.environ.get(f"PLUMBLINE_LLM_MODEL_{self.name.upper()}") or settings.LLM_MODEL


def strict_object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def nullable(schema: dict[str, Any]) -> dict[str, Any]:
    return {"anyOf": [schema, {"type": "null"}]}
