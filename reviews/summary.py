"""How the queue stands, and how far audits agree with the engine."""

from typing import Any

from django.contrib.auth.models import User
from django.db.models import Count, Min, Q

from assessments.insight.intervals import wilson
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
    """Measures how often the latest audits agree with the engine. Voided ones say nothing of it, and are left out."""
    ruled = teams.within(reviewer, Case.objects.ruled()).filter(kind=Case.Kind.AUDIT).exclude(ruled_verdict="void")
    pairs = ruled.order_by("-resolved_at").values_list("engine_verdict", "ruled_verdict")[:LATEST_AUDITS]
    agreed = sum(engine == person for engine, person in pairs)
    low, high = wilson(agreed, len(pairs))
    return {
        "audits": len(pairs),
        "agreed": agreed,
        "share": agreed / len(pairs) if pairs else None,
        "low": low,
        "high": high,
    }
