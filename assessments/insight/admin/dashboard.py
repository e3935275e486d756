"""Figures and charts, for an assessment or one of its nodes."""

from datetime import timedelta
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.utils import timezone

from assessments.insight import export
from assessments.insight.figures import Figures
from assessments.insight.scope import Scope
from assessments.models import Assessment
from coaching.core.files import spreadsheets


class ScopeForm(forms.Form):
    who = forms.ChoiceField(
        choices=[("people", "People"), ("simulated", "Simulated learners")], required=False, label="Attempts by"
    )
    days = forms.TypedChoiceField(
        choices=[("", "All time"), (7, "7 days"), (30, "30 days"), (90, "90 days"), (365, "A year")],
        coerce=int,
        required=False,
        label="Period",
    )
    version = forms.TypedChoiceField(coerce=int, required=False)
    node = forms.CharField(required=False, widget=forms.HiddenInput)


def page(request: HttpRequest, assessment: Assessment) -> HttpResponseBase | dict[str, Any]:
    # Until there is something of people's to chart, the simulation shows what the page is for.
    is_unused = Scope(assessment).attempts[:5].count() < 5 and Scope(assessment, True).attempts.exists()
    form = ScopeForm({"who": "simulated" if is_unused else "people", **request.GET.dict()})
    form.fields["version"].choices = [("", "All"), *assessment.versions.values_list("number", "number")]  # type: ignore[attr-defined]
    form.is_valid()
    chosen = form.cleaned_data
    since = timezone.now() - timedelta(days=chosen["days"]) if chosen.get("days") else None
    scope = Scope(
        assessment, chosen.get("who") == "simulated", since, chosen.get("version") or None, chosen.get("node", "")
    )
    if "csv" in request.GET:
        headers = spreadsheets.headers(
            f"{assessment.slug}-simulated.csv" if scope.simulated else f"{assessment.slug}.csv"
        )
        return StreamingHttpResponse(export.results_csv(scope), headers=headers)
    figures = Figures(scope)
    (unit, times), nodes = figures.over_time(), figures.by_node()
    return {
        "form": form,
        "scope": scope,
        "overall": figures.overall(),
        "nodes": nodes,
        "is_practice": not any(node.points for node in assessment.latest.graph.steps),
        "charts": _charts(scope, unit, times, nodes),
    }


def _charts(scope: Scope, unit: str, times: list[dict[str, Any]], nodes: list[dict[str, Any]]) -> list[dict[str, Any]]:
    days = [
        f"{each['group']:%b %Y}" if unit == "month" else f"{each['group'].day} {each['group']:%b}" for each in times
    ]
    for each in times:
        each["hours"] = each["wait"].total_seconds() / 3600 if each.get("wait") else None
    marks = {"earned": "Points earned", "agreement": "Audits that agree"} | (
        {} if scope.node else {"pass_rate": "Pass rate"}
    )
    doubts = {"clarified": "Clarified", "sent_on": "Sent to a reviewer"}
    drawn = [
        _chart(f"Results by {unit}", "line", days, times, marks),
        _chart(f"Unclear answers by {unit}", "line", days, times, doubts),
        _chart(
            "Questions side by side",
            "bar",
            [each["node"] for each in nodes],
            [] if scope.node else nodes,
            {"earned": "Points earned"} | doubts,
        ),
        _chart(f"Grounding by {unit}", "line", days, times, {"grounding": "Likeness of answers to the documents"}),
        _chart(f"Time to review by {unit}", "line", days, times, {"hours": "Median hours"}, is_share=False),
        _chart(
            f"LLM use by {unit}",
            "line",
            days,
            times,
            {"tokens_each": "Tokens an attempt", "latency": "Milliseconds a call"},
            is_share=False,
        ),
    ]
    return [each for each in drawn if each["series"]]


def _chart(
    title: str, kind: str, labels: list[str], rows: list[dict[str, Any]], series: dict[str, str], is_share: bool = True
) -> dict[str, Any]:
    values = {
        label: [None if row.get(name) is None else round(row[name] * (100 if is_share else 1), 1) for row in rows]
        for name, label in series.items()
    }
    filled = {label: each for label, each in values.items() if any(value is not None for value in each)}
    table = list(zip(labels, *filled.values(), strict=False))
    unit = "%" if is_share else ""
    return {"title": title, "kind": kind, "labels": labels, "series": filled, "unit": unit, "table": table}
