"""Everything that a reviewer needs to settle a case."""

from fractions import Fraction
from typing import Any

from assessments.engine.state import fold
from assessments.services.conversation import transcript
from assessments.services.examples import explanations_of
from assessments.services.results import in_points
from reviews.models import Case

REASONS = {
    "missing": "No answer found",
    "hedged": "Several answers offered",
    "negated": "Says only what it is not",
    "imprecise": "Not exact enough",
    "wrong_unit": "Unit of another kind",
    "unit_missing": "Unit missing",
    "not_whole": "Not a whole number",
    "padded": "List padded with extras",
    "out_of_range": "Out of range",
    "off_topic": "Off topic",
    "incomplete": "Incomplete",
    "order_unknown": "Order not clear",
    "unassigned": "Not clear which value is which",
    "doubtful": "Key point in doubt",
    "disagrees": "Disagrees with the documents",
    "forbidden_in_doubt": "May have done something forbidden",
    "intake_incomplete": "A required value is missing",
    "not_confirmed": "Never confirmed",
    "asked_for_human": "Asked for a person",
    "reading_failed": "The service could not read it",
    "unsupported_language": "Language not covered",
}


def reason_of(case: Case) -> str:
    return REASONS.get(case.reason_code, case.reason_code)


def casefile(case: Case) -> dict[str, Any]:
    version, rows = case.attempt.version, list(case.attempt.events.all())
    node, visit = version.graph.by_id[case.node], fold(row.parsed() for row in rows).visits[case.node]
    citations = version.citations.get(case.node, [])
    return {
        "question": visit.asked,
        "exchange": [line for line in transcript(rows) if line["node"] == case.node],
        "key": {name: field.key() for name, field in node.captures.items() if field.key()}
        | {
            name: [goal.description + " (forbidden)" * getattr(goal, "forbidden", False)]
            for name, goal in getattr(node, "goals", {}).items()
        },
        "passage": next(iter(citations), None),
        "passages": citations,
        "answer": visit.answer,
        "points_so_far": in_points(Fraction(node.points) * visit.share),
        "max_points": in_points(Fraction(node.points)),
        "can_be_example": bool(explanations_of(node))
        and version.graph.learn
        and case.reason_code != "unsupported_language",
        "rulings": list(case.rulings.select_related("reviewer")),
    }
