"""What the readers of a conversation are told about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Talk:
    """What has been said at this node, and the setting that it is said in."""

    coach_lines: Sequence[str]
    background: Sequence[str]
    # By its key in the scenario, each fact's question and answer as they are said.
    facts: Mapping[str, tuple[str, str]]
    language: str
    today: date
