"""How one learner is getting on."""

from typing import Any

from django.contrib.auth.models import User

from assessments.models import Attempt
from coaching.core import teams


def of_learner(learner: User, by: User) -> list[dict[str, Any]]:
    """For each assessment: their scores in order, and what they missed the last time."""
    ended = teams.within(by, learner.attempts.real().ended().not_void().select_related("assessment"))
    by_assessment: dict[int, list[Attempt]] = {}
    for attempt in list(ended[:500])[::-1]:
        by_assessment.setdefault(attempt.assessment_id, []).append(attempt)
    return [
        {
            "assessment": attempts[0].assessment,
            "best": next((attempt.outcome for attempt in reversed(attempts) if attempt.passed), None),
            "scores": [attempt.score / attempt.max_score for attempt in attempts[-12:] if attempt.max_score],
            "missed": [
                attempts[-1].version.graph.by_id[node].lines()[0]
                for node in attempts[-1].outcomes.filter(share__lt=1).order_by("pk").values_list("node", flat=True)
            ],
        }
        for attempts in by_assessment.values()
    ]
