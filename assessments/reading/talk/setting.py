"""What the readers of a conversation are told about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

# By its key in the scenario, each fact's question and answer as they are said.
Facts = Mapping[str, tuple[str, str]]


@dataclass(frozen=True)
class Talk:
    """What has been said at this node, and the setting that it is said in."""

    coach_lines: Sequence[str]
    background: Sequence[str]
    facts: Facts
    language: str
    today: date
