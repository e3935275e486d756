"""A reply in plain text, handed over sentence by sentence as the server writes it."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

from assessments.llm.job import Job
from assessments.llm.thinking import without_thoughts
from assessments.llm.transport import Completion, Messages, request_for, send
from coaching.core.text.plain import sentence_spans, storable

# Takes a sentence, and says whether to go on.
Listener = Callable[[str], bool]


def stream(job: Job, messages: Messages, seconds: float, listener: Listener) -> Completion:
    async def listen(client: Any, request: dict[str, Any]) -> Completion:
        async with client.chat.completions.with_streaming_response.create(**request) as response:
            reply = Reply(listener)
            async for line in _lines_until_dropped(response):
                if (
                    line.startswith("data:")
                    and line[5:].strip() != "[DONE]"
                    and not await reply.take(json.loads(line[5:]))
                ):
                    return reply.ended("rejected")
            return await reply.finish()

    return asyncio.run(
        send(request_for(job, messages) | {"stream": True, "stream_options": {"include_usage": True}}, seconds, listen)
    )


async def _lines_until_dropped(response: Any) -> AsyncIterator[str]:
    # A dropped connection raises an error of the client's HTTP library, which differs between its releases.
    with suppress(Exception):
        async for line in response.iter_lines():
            yield line


class Reply:
    def __init__(self, listener: Listener) -> None:
        self.listener, self.received, self.spoken, self.finish_reason = listener, "", 0, ""
        self.usage: dict[str, int] = {}

    @property
    def pending(self) -> str:
        return without_thoughts(self.received)[self.spoken :]

    async def take(self, chunk: dict[str, Any]) -> bool:
        self.usage = chunk.get("usage") or self.usage
        for choice in chunk.get("choices") or ():
            delta = choice.get("delta") or {}
            self.received += storable(delta.get("content") or "")
            self.finish_reason = (
                "content_filter" if delta.get("refusal") else choice.get("finish_reason") or self.finish_reason
            )
        # A sentence is whole only once the next has begun: "2." may yet become "2.5".
        while len(spans := sentence_spans(self.pending)) > 1:
            sentence, self.spoken = self.pending[spans[0][0] : spans[0][1]], self.spoken + spans[1][0]
            if not await self.hand_over(sentence):
                return False
        return True

    async def hand_over(self, sentence: str) -> bool:
        # In a thread, since checking a sentence queries the database.
        return await asyncio.to_thread(self.listener, sentence)

    async def finish(self) -> Completion:
        """Hands over the last sentence, if the stream ended properly, and returns the outcome.

        A stream that closes early raises nothing, and is told only by its missing finish reason.
        """
        if self.finish_reason != "stop":
            return self.ended("refused" if self.finish_reason == "content_filter" else "cut_off")
        if not self.pending.strip():
            return self.ended("empty")
        return self.ended("ok" if await self.hand_over(self.pending.strip()) else "rejected")

    def ended(self, outcome: str) -> Completion:
        return Completion(
            outcome, "", int(self.usage.get("prompt_tokens") or 0), int(self.usage.get("completion_tokens") or 0)
        )
