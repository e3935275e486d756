"""What the admin pages of every app share. They show and call services, and never edit a row through a form."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.html import format_html
from unfold.admin import ModelAdmin


class Pages(ModelAdmin):  # type: ignore[misc]
    actions: list[str] | None = None
    list_per_page = 50

    def page(self, request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
        shared = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, f"plumbline/{template}.html", shared | context)

    def viewed(self, request: HttpRequest, object_id: str) -> Any:
        require(self.has_view_permission(request))
        if (found := self.get_object(request, object_id)) is None:
            raise Http404
        return found

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        title = {"title": str(self.opts.verbose_name_plural).capitalize()}
        response: HttpResponse = super().changelist_view(request, title | (extra_context or {}))
        return response


def require(allowed: bool) -> None:
    if not allowed:
        raise PermissionDenied


def badge(value: str) -> str:
    return format_html('<span class="pl-badge pl-{}">{}</span>', value, value.replace("_", " "))
