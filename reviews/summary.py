"""How the queue stands, and how far audits agree with the engine."""

from typing import Any

from django.contrib.auth.models import User
from django.db.models import Count, Min, Q

from assessments.insight.intervals import wilson
from assessments.models.cases import AGREED, AUDITED
from coaching.core import teams
from reviews.models import Case
from reviews.services import cases_for

LATEST_AUDITS = 500


def queue_summary(reviewer: User) -> dict[str, Any]:
    counts = {f"{kind}s": Count("pk", filter=Q(kind=kind)) for kind in Case.Kind.values}
    counts["holding_results"] = Count("pk", filter=Q(holds_result=True))
    waiting = cases_for(reviewer).open()
    return waiting.aggregate(open=Count("pk"), oldest=Min("created_at"), **counts) | {"agreement": _agreement(reviewer)}


def _agreement(reviewer: User) -> dict[str, Any]:
    """Measures how often the latest audits agree with the engine."""
    latest = teams.within(reviewer, Case.objects.filter(AUDITED)).order_by("-resolved_at")[:LATEST_AUDITS]
    found = latest.aggregate(audits=Count("pk"), agreed=Count("pk", filter=AGREED))
    low, high = wilson(found["agreed"], found["audits"])
    return found | {"share": found["agreed"] / found["audits"] if found["audits"] else None, "low": low, "high": high}
