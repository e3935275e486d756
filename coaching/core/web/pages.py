"""What the admin pages of every app share. They show and call services, and never edit a row through a form."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.html import format_html
from unfold.admin import ModelAdmin

from coaching.core import teams
from coaching.core.errors import Invalid, Problem


class PageAdmin(ModelAdmin):  # type: ignore[misc]
    actions: list[str] | None = None
    list_per_page = 50

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        """What the user's team has. An admin that overrides this starts from it."""
        rows: QuerySet[Any] = super().get_queryset(request)
        return teams.within(user_of(request), rows)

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


class OperatorAdmin(PageAdmin):
    """Pages that decide who gets in or what gets out. Each is a way to everything, so they are for superusers."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(request.user.is_superuser)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_view_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Where a row has no page of its own."""
        require(self.has_view_permission(request))
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")


class TeamsChoices(admin.RelatedFieldListFilter):
    """A list's filter that offers only what the user's team has."""

    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> list[tuple[Any, Any]]:
        return [(each.pk, str(each)) for each in teams.within(user_of(request), field.related_model.objects.all())]


class DateInput(forms.DateInput):
    """The browser's own date picker."""

    input_type = "date"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%d")


def require(allowed: bool) -> None:
    if not allowed:
        raise PermissionDenied


def badge(value: str) -> str:
    return format_html('<span class="pl-badge pl-{}">{}</span>', value, value.replace("_", " "))


def user_of(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def cleaned(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        causes = [f"{form[name].label}: {faults[0]}" for name, faults in form.errors.items()]
        raise Invalid("invalid_request", " ".join(causes), causes)
    return form.cleaned_data


@contextmanager
def reporting(request: HttpRequest) -> Iterator[None]:
    """Shows a refusal at the top of the next page."""
    try:
        yield
    except Problem as problem:
        messages.error(request, problem.detail)


def ids_in(values: Iterable[str]) -> list[int]:
    return [int(value) for value in values if value.isdecimal() and len(value) < 16]


def id_in(request: HttpRequest, name: str) -> int:
    """A posted number, or -1, which matches nothing."""
    return next(iter(ids_in(request.POST.getlist(name))), -1)
