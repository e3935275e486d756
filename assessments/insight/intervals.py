"""95% confidence intervals. SciPy's statistics take a second to import, so that waits until one is wanted."""

from collections.abc import Sequence
from math import hypot

Interval = tuple[float, float]


def wilson(hits: int, total: int) -> Interval:
    """Wilson's interval for a share. With nothing counted it is 0 to 1."""
    from scipy.stats import binomtest

    low, high = binomtest(hits, total).proportion_ci(method="wilson") if total else (0, 1)
    return float(low), float(high)


def difference_of_shares(first: tuple[int, int], second: tuple[int, int]) -> Interval:
    """Newcombe's interval for the second share less the first. Each is hits and total."""
    one, other = first[0] / first[1], second[0] / second[1]
    (one_low, one_high), (other_low, other_high) = wilson(*first), wilson(*second)
    below, above = hypot(other - other_low, one_high - one), hypot(other_high - other, one - one_low)
    return other - one - below, other - one + above


def difference_of_means(first: Sequence[float], second: Sequence[float]) -> Interval:
    """Welch's interval for the second mean less the first."""
    from scipy.stats import ttest_ind

    low, high = ttest_ind(second, first, equal_var=False).confidence_interval()
    return float(low), float(high)
