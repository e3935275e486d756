"""Arithmetic on independent chances. It only adds and multiplies, so that a log replays alike on any machine."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

# For each share of the points, the chance that a person would give it.
Shares = dict[Fraction, float]


def summed(parts: Iterable[Shares]) -> Shares:
    total: Shares = {Fraction(0): 1.0}
    for part in parts:
        grown: Shares = defaultdict(float)
        for so_far, chance in total.items():
            for share, own in part.items():
                grown[so_far + share] += chance * own
        total = {share: chance for share, chance in grown.items() if chance}
    return total


def shares_of(chances: Iterable[float], needed: int) -> Shares:
    """The chance of each share, where each thing is met by its own chance and `needed` of them earn the whole."""
    shares: Shares = defaultdict(float)
    for met, chance in summed({Fraction(1): each, Fraction(0): 1 - each} for each in chances).items():
        shares[min(Fraction(1), met / needed)] += chance
    return dict(shares)


def unless(shares: Shares, chance: float) -> Shares:
    """The same, where something that happens by this chance would leave no points at all."""
    left = {share: own * (1 - chance) for share, own in shares.items()}
    left[Fraction(0)] = left.get(Fraction(0), 0.0) + chance
    return {share: own for share, own in left.items() if own}
