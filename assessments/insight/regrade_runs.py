"""A regrade as a worker's run: a preview, and then applying just what that showed."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from assessments.attempts import log
from assessments.insight.regrading import Regrade, Report, is_under
from assessments.models import Assessment, Attempt, Run
from coaching.core.errors import Conflict


def carry_out(run: Run, report: Callable[[float], object]) -> dict[str, Any]:
    asked, assessment = run.arguments, Assessment.objects.get(pk=run.subject)
    # Nothing is applied but through a preview.
    regrade = Regrade(assessment, False, asked["never_lower"], asked.get("same", ()), asked.get("never_right", ()))
    chosen = set(asked.get("send_back", ()))
    regrade.sends_back = lambda ruling: ruling.name in chosen
    if regrade.latest.number != asked["version"]:
        raise Conflict("version_changed", "A newer version has been published since. Preview it again.")
    if (preview := Run.objects.filter(pk=asked.get("preview")).first()) is None or preview.result is None:
        return _stored(regrade.run(report))
    return _apply_as_previewed(regrade, preview.result, report)


def _apply_as_previewed(regrade: Regrade, preview: dict[str, Any], report: Callable[[float], object]) -> dict[str, Any]:
    """Applies a preview if it still holds, and otherwise returns a fresh one."""
    fresh = _stored(regrade.run(lambda done: report(done / 2)))
    # After a crash, some of the preview's moves have been made already.
    previewed, due = _by_attempt(preview["moves"]), _by_attempt(fresh["moves"])
    made = [
        move for attempt, move in previewed.items() if attempt not in due and _is_regraded(attempt, fresh["version"])
    ]
    if due | _by_attempt(made) != previewed:
        return fresh | {"is_outdated": True}
    done = _stored(regrade.apply_preview(lambda done: report((1 + done) / 2)))
    resumed = preview["regraded"] - fresh["regraded"] if made else 0
    return done | {"moves": [*made, *done["moves"]], "regraded": done["regraded"] + resumed}


def _by_attempt(moves: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    return {move["attempt"]: move for move in moves}


def _is_regraded(attempt_id: str, version: int) -> bool:
    visits = (visit for each in Attempt.objects.filter(pk=attempt_id) for visit in log.state_of(each).visits.values())
    return any(is_under(visit, version) for visit in visits)


def _stored(report: Report) -> dict[str, Any]:
    return vars(report) | {
        "moves": [move.nameless() for move in report.moves],
        "rulings": [asdict(ruling) | {"learner": ""} for ruling in report.rulings],
        "left": report.left.most_common(),
        "right_then": sorted(report.right_then.items()),
    }
