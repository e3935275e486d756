"""The character's mood, which rises and falls with what the learner does. It never changes a mark."""

from fractions import Fraction
from typing import Literal

from assessments.engine.observations import Observations

Mood = Literal["upset", "impatient", "listening", "warming", "at_ease"]
Ending = Literal["good", "mixed", "bad"]

MOODS: tuple[Mood, ...] = ("upset", "impatient", "listening", "warming", "at_ease")
LOWEST, HIGHEST = -2, 2
KINDNESSES = ("apologises", "shows_empathy")


def after(level: int, seen: Observations, newly_shown: int, is_excused: bool, is_suspected: bool) -> int:
    """A message that does nothing lowers it, unless it `is_excused`."""
    if seen.conduct:
        # However well it was going, an insult leaves the character cross.
        return max(LOWEST, min(level - 2, -1))
    if is_suspected:
        return max(LOWEST, level - 1)
    if newly_shown:
        return min(HIGHEST, level + newly_shown)
    if any(act in seen.acts for act in KINDNESSES):
        return level + 1 if level < 0 else level
    # Asking what happened, or saying hello, costs nothing.
    return level if seen.acts or is_excused else max(LOWEST, level - 1)


def named(level: int) -> Mood:
    return MOODS[level - LOWEST]


def ending(level: int, share: Fraction, was_wronged: bool) -> Ending:
    if share == 1:
        return "mixed" if was_wronged and level < HIGHEST else "good"
    return "bad" if level == LOWEST or not share else "mixed"
