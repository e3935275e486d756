"""How a message sounds. A signal may change the pace of a talk, and never a score or what is required."""

from assessments.engine.observations import Observations
from assessments.engine.thresholds import Thresholds

MANNERS = ("hesitation", "terseness", "verbosity", "confusion", "clarity")


def signals_in(seen: Observations, thresholds: Thresholds) -> tuple[str, ...]:
    """Those that reach their thresholds."""
    return tuple(name for name in MANNERS if seen.signals.get(name, 0) >= getattr(thresholds, name))
