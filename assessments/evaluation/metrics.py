"""Figures from predictions that have labels."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from assessments.evaluation.prediction import Prediction

GRID = np.linspace(0, 1, 101).round(2)


@dataclass(frozen=True)
class Operating:
    """One choice of thresholds, and what it would give."""

    reject: float
    accept: float
    decided: float
    agreement: float


def share(flags: Iterable[bool]) -> float | None:
    found = list(flags)
    return sum(found) / len(found) if found else None


def percent(part: float | None) -> str:
    return "n/a" if part is None else f"{part:.1%}"


def headline(predictions: Sequence[Prediction]) -> dict[str, float | None]:
    decided = [each for each in predictions if each.decision != "unclear"]
    right = [each for each in predictions if each.row.is_correct]
    return {
        "accuracy": share((each.probability >= 0.5) == each.row.is_correct for each in predictions),
        "decided": len(decided) / len(predictions),
        "agreement": share((each.decision == "correct") == each.row.is_correct for each in decided),
        "contradictions passed": share(
            each.decision == "correct" for each in predictions if each.row.label == "contradictory"
        ),
        "right accepted": share(each.decision == "correct" for each in right),
        "right failed": share(each.decision == "incorrect" for each in right),
        "others accepted": share(each.decision == "correct" for each in predictions if not each.row.is_correct),
        "calibration error": _calibration_error(predictions),
    }


def _calibration_error(predictions: Sequence[Prediction]) -> float:
    """How far the probability is from the share that is right, on average over its ten tenths."""
    gaps = np.zeros(10)
    for each in predictions:
        gaps[min(9, int(each.probability * 10))] += each.probability - each.row.is_correct
    return float(np.abs(gaps).sum() / len(predictions))


def confusion(predictions: Sequence[Prediction]) -> Counter[tuple[str, str]]:
    return Counter((str(each.row.label), each.decision) for each in predictions)


def frontier(predictions: Sequence[Prediction]) -> list[Operating]:
    """The thresholds that no others beat on both counts, from the fewest answers decided to the most."""
    probability = np.array([each.probability for each in predictions])
    correct = np.array([each.row.is_correct for each in predictions])
    below = {
        edge: (int((probability < edge).sum()), int((~correct[probability < edge]).sum())) for edge in GRID[GRID <= 0.5]
    }
    above = {
        edge: (int((probability >= edge).sum()), int(correct[probability >= edge].sum())) for edge in GRID[GRID >= 0.5]
    }
    choices = [
        Operating(float(reject), float(accept), (failed + passed) / len(correct), (wrong + right) / (failed + passed))
        for reject, (failed, wrong) in below.items()
        for accept, (passed, right) in above.items()
        if failed + passed
    ]
    best: list[Operating] = []
    for choice in sorted(choices, key=lambda each: (-each.decided, -each.agreement, each.reject - each.accept)):
        if not best or choice.agreement > best[-1].agreement:
            best.append(choice)
    return best[::-1]


def for_agreement(curve: Sequence[Operating], wanted: float) -> Operating | None:
    return next((choice for choice in reversed(curve) if choice.agreement >= wanted), None)


def for_share(curve: Sequence[Operating], decided: float) -> Operating:
    return next((choice for choice in curve if choice.decided >= decided), curve[-1])
