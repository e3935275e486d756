"""The admin as a whole."""

from importlib import import_module

from django.apps import apps
from django.contrib import admin

from coaching.accounts.admin import LearnerAdmin
from coaching.accounts.role_admin import RoleAdmin
from coaching.accounts.scim.admin import DirectoryAdmin
from coaching.accounts.sso.admin import ProviderAdmin
from coaching.accounts.token_admin import TokenAdmin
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
    "RoleAdmin",
    "TeamAdmin",
    "TokenAdmin",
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
