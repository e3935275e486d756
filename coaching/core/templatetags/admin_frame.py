"""What the admin's menu and lists need from Django's objects."""

from typing import Any

from django import template
from django.contrib.admin.templatetags.admin_list import result_headers, results
from django.contrib.admin.views.main import ChangeList
from django.urls import reverse

register = template.Library()


@register.simple_tag(takes_context=True)
def menu_entry(context: template.RequestContext) -> dict[str, Any] | None:
    """The entry of the menu that this page lies under."""
    path, home = context.request.path, reverse("admin:index")
    entries = (item for group in context.get("sidebar_navigation") or () for item in group["items"])
    above = (item for item in entries if path.startswith(link := str(item["link"])) and (link != home or path == home))
    return next(above, None)


@register.simple_tag(takes_context=True)
def menu_groups(context: template.RequestContext) -> list[tuple[str, list[dict[str, Any]]]]:
    """The menu's entries that the user may open, under the job that they are for."""
    groups = context.get("sidebar_navigation") or ()
    allowed = [(group["title"], [item for item in group["items"] if item["has_permission"]]) for group in groups]
    return [(job, entries) for job, entries in allowed if entries]


@register.simple_tag
def listing(changelist: ChangeList) -> dict[str, Any]:
    return {
        "filters": [(each.title, each.choices(changelist)) for each in changelist.filter_specs],
        "columns": result_headers(changelist),
        "rows": list(results(changelist)),
        "sheet": changelist.paginator.get_page(changelist.page_num),
    }
