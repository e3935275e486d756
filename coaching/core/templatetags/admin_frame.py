"""What the admin's menu and lists need from Django's objects."""

from typing import Any

from django import template
from django.contrib.admin.templatetags.admin_list import result_headers, results
from django.contrib.admin.views.main import ChangeList

register = template.Library()


@register.simple_tag(takes_context=True)
def menu_entry(context: template.RequestContext) -> dict[str, Any] | None:
    """The entry of the menu that this page lies under."""
    entries = (item for group in context.get("sidebar_navigation") or () for item in group["items"])
    return next((item for item in entries if context.request.path.startswith(str(item["link"]))), None)


@register.simple_tag
def listing(changelist: ChangeList) -> dict[str, Any]:
    return {
        "filters": [(each.title, each.choices(changelist)) for each in changelist.filter_specs],
        "columns": result_headers(changelist),
        "rows": list(results(changelist)),
        "sheet": changelist.paginator.get_page(changelist.page_num),
    }
