from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

T = TypeVar("T")


def cycle_in(links: Mapping[T, Iterable[T]]) -> list[T]:
    """A path along the links that ends where it began, or an empty list."""
    try:
        TopologicalSorter(links).prepare()
    except CycleError as found:
        return list(reversed(found.args[1]))
    return []
