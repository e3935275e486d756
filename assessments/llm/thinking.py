"""Leaving out the thoughts that a reasoning model writes before its reply."""

import re

OPENING = "<think>"
# Some chat templates write the opening tag themselves, so only the closing one is in the reply.
THOUGHT = re.compile(r"<think>.*?(?:</think>|\Z)|\A.*?</think>", re.S)


def without_thoughts(text: str) -> str:
    """The reply so far. A thought that is still open is left out, and so is what may be the start of its tag."""
    text = THOUGHT.sub("", text)
    begun = next((size for size in range(len(OPENING) - 1, 0, -1) if text.endswith(OPENING[:size])), 0)
    return text[: len(text) - begun].lstrip()
