"""One request to the server, and every way in which it can fail."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from django.conf import settings

from assessments.llm.job import Job
from assessments.llm.thinking import without_thoughts
from documents.encoders import model_queue

Messages = list[dict[str, str]]


@dataclass(frozen=True)
class Completion:
    outcome: str
    content: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0


def request_for(job: Job, messages: Messages) -> dict[str, Any]:
    request = {
        "model": job.model,
        "messages": messages,
        settings.LLM_TOKEN_PARAMETER: job.max_tokens + settings.LLM_EXTRA_TOKENS,
    }
    request |= {"reasoning_effort": settings.LLM_REASONING} if settings.LLM_REASONING else {}
    return request | ({"temperature": float(settings.LLM_TEMPERATURE)} if settings.LLM_TEMPERATURE else {})


def complete(job: Job, messages: Messages, schema: dict[str, Any], seconds: float) -> Completion:
    async def fetch(client: Any, request: dict[str, Any]) -> Completion:
        response = await client.chat.completions.with_raw_response.create(**request)
        return _completion_of(response.http_response.json())

    response_format = {"type": "json_schema", "json_schema": {"name": job.name, "strict": True, "schema": schema}}
    return asyncio.run(send(request_for(job, messages) | {"response_format": response_format}, seconds, fetch))


async def send(
    request: dict[str, Any], seconds: float, exchange: Callable[[Any, dict[str, Any]], Awaitable[Completion]]
) -> Completion:
    """Makes one request within a deadline, and turns a failure into a `Completion` that names it.

    It is asynchronous because the client's own timeout starts again with every byte that trickles in.
    """
    # Importing the client takes a second, which a service with no LLM need never spend.
    import openai

    model_queue.step_aside()
    try:
        async with openai.AsyncOpenAI(api_key=os.environ.get("OPENAI_API_KEY") or "none", max_retries=0) as client:
            # Other servers may refuse a key that they don't know.
            private: dict[str, Any] = {"store": False} if client.base_url.host == "api.openai.com" else {}
            async with asyncio.timeout(seconds):
                return await exchange(client, request | private)
    except (TimeoutError, openai.APITimeoutError):
        return Completion("timeout")
    except openai.RateLimitError:
        return Completion("rate_limited")
    except openai.APIStatusError as error:
        # Azure's filter answers 400, which says nothing about the server's health.
        return Completion("refused" if error.code == "content_filter" else f"http_{error.status_code}")
    except openai.OpenAIError:
        return Completion("unreachable")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Completion("malformed")


def _completion_of(body: dict[str, Any]) -> Completion:
    choice, usage = body["choices"][0], body.get("usage") or {}
    content = without_thoughts(choice["message"].get("content") or "")
    if choice["message"].get("refusal") or choice.get("finish_reason") == "content_filter":
        outcome = "refused"
    elif choice.get("finish_reason") == "length":
        outcome = "cut_off"
    else:
        outcome = "ok" if content.strip() else "empty"
    return Completion(outcome, content, int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0))
