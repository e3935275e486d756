"""95% confidence intervals."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import fmean, variance

Z = 1.959964


def wilson(hits: int, total: int) -> tuple[float, float]:
    """For a share. With nothing counted it could be anything."""
    centre, spread = hits + Z**2 / 2, Z * sqrt(hits * (total - hits) / max(1, total) + Z**2 / 4)
    return max(0.0, (centre - spread) / (total + Z**2)), min(1.0, (centre + spread) / (total + Z**2))


def difference_of_shares(first: tuple[int, int], second: tuple[int, int]) -> tuple[float, float]:
    """Newcombe's interval for the second share less the first. Each is hits and total."""
    (one, other), ((one_low, one_high), (other_low, other_high)) = (
        (first[0] / first[1], second[0] / second[1]),
        (wilson(*first), wilson(*second)),
    )
    return other - one - hypot(other - other_low, one_high - one), other - one + hypot(
        other_high - other, one - one_low
    )


def difference_of_means(first: Sequence[float], second: Sequence[float]) -> tuple[float, float]:
    """By the normal approximation, which wants some thirty on each side."""
    centre, spread = (
        fmean(second) - fmean(first),
        Z * sqrt(variance(first) / len(first) + variance(second) / len(second)),
    )
    return centre - spread, centre + spread
