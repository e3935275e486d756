"""The operator's pages for roles."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.models import Group
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse

from coaching.accounts import roles
from coaching.accounts.permission_field import PermissionsField
from coaching.accounts.user_forms import ROLE_PURPOSES
from coaching.core.web.pages import require

admin.site.unregister(Group)


class RoleForm(forms.ModelForm):  # type: ignore[type-arg]
    permissions = PermissionsField("Permissions")

    class Meta:
        model = Group
        fields = ["name", "permissions"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["permissions"]
        assert isinstance(field, PermissionsField)
        field.put_first(self.initial.get("permissions", ()))


@admin.register(Group)
class RoleAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Sign-on, invitations and commands know our own roles by name."""

    form = RoleForm
    change_form_template = add_form_template = "plumbline/operating/role.html"
    change_list_template = "plumbline/operating/roles.html"
    delete_confirmation_template = "plumbline/operating/delete_role.html"
    actions = None
    ordering = ["name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        roles: QuerySet[Group] = super().get_queryset(request).annotate(holders=Count("user"))
        return roles

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_or_change_permission(request))
        rows = [(each, ROLE_PURPOSES.get(each.name, "A role of your own")) for each in self.get_queryset(request)]
        return super().changelist_view(request, {"title": "Roles", "rows": rows})

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        role = context["original"]
        context |= {
            "title": role.name.capitalize() if role else "Add a role",
            "purpose": role and ROLE_PURPOSES.get(role.name),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        return super().delete_view(request, object_id, {"title": "Delete a role"})

    def get_readonly_fields(self, request: HttpRequest, obj: Group | None = None) -> list[str]:
        return ["name"] if obj and obj.name in roles.ROLES else []

    def has_delete_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return not (obj and obj.name in roles.ROLES) and super().has_delete_permission(request, obj)
