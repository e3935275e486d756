"""How far the automatic marking can be trusted."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest

from assessments.insight import advice
from assessments.insight.admin.charts import Charts
from assessments.insight.admin.scoping import scope_in
from assessments.insight.figures import Figures
from assessments.models import Assessment, Case


def page(request: HttpRequest, assessment: Assessment) -> dict[str, Any]:
    scope, context = scope_in(request, assessment)
    figures = Figures(replace(scope, node=""))
    overall, nodes, charts = figures.overall(), figures.by_node(), Charts(figures)
    finding = advice.on_the_marking(overall["agreed"], overall["audits"])
    waiting = Case.objects.open().filter(kind=Case.Kind.AUDIT, attempt__in=scope.attempts).count()
    return context | {
        "overall": overall,
        "nodes": nodes,
        "finding": finding,
        "next_step": None if scope.simulated else advice.on_audits(finding, waiting),
        "muddling": advice.muddling(nodes, scope),
        "charts": [
            *charts.of("Unclear answers", {"clarified": "Asked again", "sent_on": "Sent to a reviewer"}),
            *charts.of("Audits", {"agreement": "Reviewers agreed"}),
            *charts.of("Wait for a reviewer", {"hours": "Typical wait, in hours"}, is_share=False),
        ],
        "advanced_charts": [
            *charts.of("Grounding", {"grounding": "Likeness of answers to the documents"}),
            *charts.of("LLM use", {"tokens_each": "Tokens an attempt", "latency": "Milliseconds a call"}, False),
        ],
    }
