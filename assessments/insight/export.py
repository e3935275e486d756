"""Results as CSV, a row for each answer."""

from collections.abc import AsyncIterator

from asgiref.sync import sync_to_async

from assessments.insight.scope import Scope
from coaching.core.files import spreadsheets

COLUMNS = {
    "attempt": "attempt_id",
    "learner": "attempt__learner__username",
    "portal id": "attempt__learner__identity__external_id",
    "name": "attempt__learner__first_name",
    "simulated": "attempt__simulated",
    "version": "version_number",
    "started": "started_at",
    "status": "attempt__status",
    "passed": "attempt__passed",
    "score": "attempt__score",
    "max score": "attempt__max_score",
    "node": "node",
    "verdict": "verdict",
    "points": "points",
    "max points": "max_points",
    "by reviewer": "by_reviewer",
    "clarifications": "clarifications",
    "answer": "said",
}
ROWS_AT_ONCE = 2000


async def results_csv(scope: Scope) -> AsyncIterator[bytes]:
    """Streams the results as CSV.

    It is asynchronous, since under ASGI Django would gather a plain iterator in memory.
    """
    yield spreadsheets.first_line(COLUMNS)
    wanted = scope.outcomes.order_by("started_at", "attempt_id", "pk")
    ids = [pk async for pk in wanted.values_list("pk", flat=True)]
    for start in range(0, len(ids), ROWS_AT_ONCE):
        rows = wanted.filter(pk__in=ids[start : start + ROWS_AT_ONCE]).values_list(*COLUMNS.values())
        yield await sync_to_async(spreadsheets.lines)(rows)
