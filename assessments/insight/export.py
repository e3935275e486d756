"""Results as CSV, a row for each answer."""

import csv
import io
import re
from datetime import datetime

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
# Also after a separator or line end, where a spreadsheet set up for another locale would begin a new cell.
FORMULA = re.compile(r"""(^|[;,\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")


def as_text(value: object) -> object:
    if isinstance(value, float):
        return round(value, 4)
    if isinstance(value, datetime):
        return timezone.localtime(value).strftime("%Y-%m-%d %H:%M:%S")
    return FORMULA.sub(r"\1'", value) if isinstance(value, str) else value


def results_csv(scope: Scope) -> bytes:
    """With a byte order mark, without which Excel doesn't read UTF-8."""
    written = io.StringIO()
    writer = csv.writer(written)
    writer.writerow(COLUMNS)
    rows = scope.outcomes.order_by("started_at", "attempt_id", "pk").values_list(*COLUMNS.values())
    writer.writerows(map(as_text, row) for row in rows.iterator(2000))
    return written.getvalue().encode("utf-8-sig")
