"""The events in the OpenAPI document. That is of version 3.0, which has them under `x-webhooks`."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.settings import spectacular_settings
from rest_framework.views import APIView

from coaching.integrations.webhooks import events

HEADERS = {
    "webhook-id": "The same on every try, so use it to pass over a message that you have had.",
    "webhook-timestamp": "When this try was signed, in seconds since 1970, UTC.",
    "webhook-signature": "By Standard Webhooks. For a day after the secret is replaced, there are two.",
}


def describe_events(result: dict[str, Any], generator: Any, **details: Any) -> dict[str, Any]:
    inspector = AutoSchema()
    inspector.registry, inspector.view, inspector.method = generator.registry, APIView(request=None), "POST"
    result["x-webhooks"] = {
        name: {"post": _operation(name, kind.meaning, inspector.resolve_serializer(kind.serializer, "response").ref)}
        for name, kind in events.ALL.items()
    }
    result["components"] = generator.registry.build(spectacular_settings.APPEND_COMPONENTS)
    return result


def _operation(name: str, meaning: str, data: dict[str, str]) -> dict[str, Any]:
    keys = {
        "type": {"type": "string", "enum": [name]},
        "timestamp": {"type": "string", "format": "date-time"},
        "data": data,
    }
    body = {"type": "object", "properties": keys, "required": list(keys)}
    return {
        "summary": meaning,
        "parameters": [
            {"name": header, "in": "header", "required": True, "description": text, "schema": {"type": "string"}}
            for header, text in HEADERS.items()
        ],
        "requestBody": {"required": True, "content": {"application/json": {"schema": body}}},
        "responses": {
            "2XX": {"description": "It is taken."},
            "410": {"description": "The webhook is paused. After any other answer, the message is tried again."},
        },
    }
