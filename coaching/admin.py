"""Users, groups and tokens, for superusers."""

from importlib import import_module
from typing import Any

from django.apps import apps
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from unfold import forms
from unfold.admin import ModelAdmin

from coaching.accounts.admin import LearnerAdmin
from coaching.accounts.known_people import is_emergency_account
from coaching.accounts.scim.admin import DirectoryAdmin
from coaching.accounts.sso.admin import ProviderAdmin
from coaching.accounts.team_admin import TeamAdmin
from coaching.integrations.lms import admin as lms
from coaching.integrations.webhooks.admin import EndpointAdmin
from coaching.integrations.xapi.admin import RecordStoreAdmin
from coaching.models import Token
from coaching.programmes import admin as programmes

# Importing them registers their pages.
__all__ = [
    "DirectoryAdmin",
    "EndpointAdmin",
    "LearnerAdmin",
    "ProviderAdmin",
    "RecordStoreAdmin",
    "TeamAdmin",
    "lms",
    "programmes",
]

admin.site.unregister([User, Group])
# allauth's own pages would show secrets, or tables that are not used. Its apps come after ours.
for app in ("account", "mfa", "socialaccount"):
    import_module(f"allauth.{app}.admin")
admin.site.unregister(
    [
        model
        for model in apps.get_models()
        if model.__module__.startswith("allauth.") and admin.site.is_registered(model)
    ]
)
admin.site.index_title = "Home"
admin.site.index_template = "plumbline/home.html"


class UserChangeForm(forms.UserChangeForm):  # type: ignore[misc]
    def clean(self) -> dict[str, Any]:
        given: dict[str, Any] = super().clean()
        if is_emergency_account(self.instance) and not all(map(given.get, ("is_active", "is_staff", "is_superuser"))):
            raise ValidationError("This is the emergency account. Name another under Sign-in first.")
        return given


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin, ModelAdmin):  # type: ignore[misc, type-arg]
    form = UserChangeForm
    add_form = forms.UserCreationForm
    change_password_form = forms.AdminPasswordChangeForm


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin, ModelAdmin):  # type: ignore[misc]
    pass


@admin.register(Token)
class TokenAdmin(ModelAdmin):  # type: ignore[misc]
    """Lists API tokens. Deleting a token revokes it. `plumbline adduser` issues them."""

    list_display = fields = readonly_fields = ["user", "created_at", "expires_at"]
    search_fields = ["user__username"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
