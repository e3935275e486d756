"""What the readers of a conversation are told about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Talk:
    """What has been said at this node, and the setting that it is said in."""

    coach_lines: Sequence[str]
    background: Sequence[str]
    has_role: bool
    language: str
    today: date
