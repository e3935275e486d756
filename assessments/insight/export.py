"""Results as CSV, a row for each answer."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable
from datetime import datetime

from asgiref.sync import sync_to_async
from django.utils import timezone

from assessments.insight.figures import Scope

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
# Also after a separator or line end, where a spreadsheet set up for another locale would begin a new cell.
FORMULA = re.compile(r"""(^|[;,\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")


def _as_text(value: object) -> object:
    if isinstance(value, float):
        return round(value, 4)
    if isinstance(value, datetime):
        return timezone.localtime(value).strftime("%Y-%m-%d %H:%M:%S")
    return FORMULA.sub(r"\1'", value) if isinstance(value, str) else value


async def results_csv(scope: Scope) -> AsyncIterator[bytes]:
    """Streams the results as CSV.

    It is asynchronous, since under ASGI Django would gather a plain iterator in memory.
    """
    # Without the byte order mark, Excel doesn't read UTF-8.
    yield _as_lines([COLUMNS]).encode("utf-8-sig")
    wanted = scope.outcomes.order_by("started_at", "attempt_id", "pk")
    ids = [pk async for pk in wanted.values_list("pk", flat=True)]
    for start in range(0, len(ids), ROWS_AT_ONCE):
        rows = wanted.filter(pk__in=ids[start : start + ROWS_AT_ONCE]).values_list(*COLUMNS.values())
        yield (await sync_to_async(_as_lines)(rows)).encode()


def _as_lines(rows: Iterable[Iterable[object]]) -> str:
    written = io.StringIO()
    csv.writer(written).writerows(map(_as_text, row) for row in rows)
    return written.getvalue()
