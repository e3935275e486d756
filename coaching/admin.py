"""The admin as a whole, and its page for tokens."""

from importlib import import_module

from django.apps import apps
from django.contrib import admin
from django.http import HttpRequest
from unfold.admin import ModelAdmin

from assessments.models.people import marked_name
from coaching.accounts.admin import LearnerAdmin
from coaching.accounts.models import Token
from coaching.accounts.scim.admin import DirectoryAdmin
from coaching.accounts.sso.admin import ProviderAdmin
from coaching.accounts.user_admin import UserAdmin
from coaching.integrations.lms import admin as lms
from coaching.integrations.webhooks.admin import EndpointAdmin
from coaching.integrations.xapi.admin import RecordStoreAdmin
from coaching.programmes import admin as programmes
from coaching.teams.admin import TeamAdmin
from coaching.teams.organisation_admin import OrganisationAdmin

# Importing them registers their pages.
__all__ = [
    "DirectoryAdmin",
    "EndpointAdmin",
    "LearnerAdmin",
    "OrganisationAdmin",
    "ProviderAdmin",
    "RecordStoreAdmin",
    "TeamAdmin",
    "UserAdmin",
    "lms",
    "programmes",
]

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


@admin.register(Token)
class TokenAdmin(ModelAdmin):  # type: ignore[misc]
    """Lists API tokens. Deleting a token revokes it. `plumbline adduser` issues them."""

    list_display = fields = readonly_fields = ["holder", "created_at", "expires_at"]
    list_select_related = ["user__identity"]
    search_fields = ["user__username", "user__first_name"]

    @admin.display(description="user", ordering="user__username")
    def holder(self, token: Token) -> str:
        return marked_name(token.user)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
