"""Marking quotes in a text, as pieces that a template escapes one by one."""

from collections.abc import Iterable
from itertools import groupby

from coaching.core.text.plain import splits_a_word


def pieces(text: str, quotes: Iterable[str]) -> list[tuple[str, bool]]:
    marked: set[int] = set()
    for quote in quotes:
        start = text.find(quote)
        while start >= 0:
            if not splits_a_word(text, start) and not splits_a_word(text, start + len(quote)):
                marked.update(range(start, start + len(quote)))
            start = text.find(quote, start + max(1, len(quote)))
    runs = groupby(enumerate(text), lambda entry: entry[0] in marked)
    return [("".join(char for _, char in run), is_marked) for is_marked, run in runs]
