"""What the lists of attempts, unsafe answers and examples share: a search, a choice of assessment, and tabs."""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest

from assessments.models import Assessment
from coaching.core import teams
from coaching.core.text.plain import storable
from coaching.core.web.pages import user_of

ROWS_ON_A_PAGE = 50
NAMES = ("first_name", "last_name", "username", "identity__external_id")
# By the value in the address: a tab's label, and the rows that it shows. The first is shown by default.
Tabs = Mapping[str, tuple[str, Q]]


class ListFilter(forms.Form):
    assessment = forms.ModelChoiceField(
        Assessment.objects.order_by("title"), required=False, empty_label="All assessments", to_field_name="slug"
    )


def names_at(path: str) -> list[str]:
    return [f"{path}__{name}" for name in NAMES]


def narrowed(
    request: HttpRequest, rows: QuerySet[Any], assessment_at: str, searched: Sequence[str]
) -> tuple[QuerySet[Any], dict[str, Any]]:
    """The rows that the filters leave, and what `list_filters.html` shows. Each word has to be found somewhere."""
    form, query = teams.narrowed(user_of(request), ListFilter(request.GET)), storable(request.GET.get("q", "")).strip()
    if not form.is_valid():
        rows = rows.none()
    elif assessment := form.cleaned_data["assessment"]:
        rows = rows.filter(**{assessment_at: assessment})
    for word in query.split():
        rows = rows.filter(Q(*(Q(**{f"{name}__icontains": word}) for name in searched), _connector=Q.OR))
    return rows, {"filters": form, "query": query, "is_filtered": bool(query or request.GET.get("assessment"))}


def in_tabs(request: HttpRequest, rows: QuerySet[Any], parameter: str, tabs: Tabs) -> dict[str, Any]:
    """One page of the chosen tab's rows, and what `list_tabs.html` shows."""
    chosen = name if (name := request.GET.get(parameter, "")) in tabs else next(iter(tabs))
    counts = rows.aggregate(**{f"in_{name}": Count("pk", filter=shown) for name, (_, shown) in tabs.items()})
    pages = Paginator(rows.filter(tabs[chosen][1]), ROWS_ON_A_PAGE)
    pages.count = counts[f"in_{chosen}"]
    kept = {name: value for name, value in request.GET.dict().items() if name != "page"}
    return {
        "sheet": pages.get_page(request.GET.get("page")),
        "tab": chosen,
        "tab_parameter": parameter,
        "list_tabs": [
            (f"?{urlencode(kept | {parameter: name})}", label, counts[f"in_{name}"], name == chosen)
            for name, (label, _) in tabs.items()
        ],
    }
