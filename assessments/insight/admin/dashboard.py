"""How a class did, on the whole assessment or on one question."""

from typing import Any

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect

from assessments.insight import advice, export, standing
from assessments.insight.admin.charts import Charts
from assessments.insight.admin.scoping import scope_in
from assessments.insight.figures import Figures
from assessments.insight.scope import Scope
from assessments.models import Assessment, Outcome
from coaching.core.files import spreadsheets

PEOPLE_NAMED, ANSWERS_SHOWN = 8, 20


def page(request: HttpRequest, assessment: Assessment) -> HttpResponseBase | dict[str, Any]:
    scope, context = scope_in(request, assessment)
    if "csv" in request.GET:
        name = f"{assessment.slug}-simulated.csv" if scope.simulated else f"{assessment.slug}.csv"
        return StreamingHttpResponse(export.results_csv(scope), headers=spreadsheets.headers(name))
    figures = Figures(scope)
    nodes = figures.by_node()
    if scope.node and not nodes:
        # The version in view has no such question.
        rest = request.GET.copy()
        del rest["node"]
        return redirect(f"{request.path}?{rest.urlencode()}")
    about = _of_a_question(figures, nodes) if scope.node else _of_the_class(figures, nodes)
    return context | about | {"overall": figures.overall(), "nodes": nodes}


def _of_the_class(figures: Figures, nodes: list[dict[str, Any]]) -> dict[str, Any]:
    scope = figures.scope
    graph, stands = scope.assessment.latest.graph, standing.of(scope)
    has_points = any(node.points for node in graph.steps)
    passed = "Attempts passed" if has_points else "Attempts completed"
    return {
        "standing": stands,
        "headline": advice.on_the_class(stands, scope.simulated, has_points),
        "has_points": has_points,
        "not_passed": [] if scope.simulated or not stands.not_passed else standing.not_passed(scope, PEOPLE_NAMED),
        "hardest": advice.hardest(nodes, scope),
        "charts": Charts(figures).of("Results", {"pass_rate": passed, "earned": "Average score"}),
    }


def _of_a_question(figures: Figures, nodes: list[dict[str, Any]]) -> dict[str, Any]:
    [row] = nodes
    hard = advice.hardest(nodes, figures.scope) or advice.muddling(nodes, figures.scope)
    return {
        "row": row,
        "advice": hard[0][1] if hard else None,
        "missed": _latest_missed(figures.scope),
        "charts": Charts(figures).of("Results", {"earned": "Average score", "clarified": "Asked again"}),
    }


def _latest_missed(scope: Scope) -> list[Outcome]:
    missed = scope.outcomes.filter(share__lt=1).exclude(verdict=Outcome.UNREACHED)
    return list(missed.select_related("attempt__learner__identity").order_by("-started_at")[:ANSWERS_SHOWN])
