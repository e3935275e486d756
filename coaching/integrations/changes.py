"""What every integration makes of the record of a result."""

from itertools import groupby

from assessments.models import ResultChange


def real_changes(latest: ResultChange) -> list[ResultChange]:
    """The attempt's results in order, ending with this one. Empty if it changed nothing, as an appeal may."""
    runs = groupby(
        latest.attempt.result_changes.all(), lambda each: (each.status, each.passed, each.score, each.max_score)
    )
    firsts = [next(run) for _, run in runs]
    return firsts if firsts[-1] == latest else []
