"""The operator's pages for registering platforms."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.postgres.forms import SimpleArrayField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.admin.asking_first import ask_first
from coaching.accounts.sso.forms import DomainsField
from coaching.core.errors import Problem
from coaching.core.web.links import public_url
from coaching.core.web.pages import OperatorAdmin, cleaned, reporting, require
from coaching.integrations.lms.admin.closing import change_closing
from coaching.integrations.lms.admin.fields import OriginsField
from coaching.integrations.lms.lti import keys, platforms
from coaching.integrations.lms.models import Link, Platform, RecordStore

ROUTES = {
    "Login URL": "lti_login",
    "Launch, redirect and deep linking URL": "lti_launch",
    "Public keyset URL": "lti_keys",
}


class NameForm(forms.Form):
    name = forms.CharField(max_length=40, help_text="Such as Moodle.")


class PlatformForm(NameForm):
    issuer = forms.CharField(max_length=490, help_text="Moodle calls it the platform ID.")
    client_id = forms.CharField(max_length=255, label="Client ID")
    deployments = SimpleArrayField(
        forms.CharField(max_length=255), required=False, label="Deployment IDs", help_text="Leave it empty to take any."
    )
    login_url = forms.CharField(max_length=1000, label="Authentication request URL")
    token_url = forms.CharField(max_length=1000, label="Access token URL")
    keys_url = forms.CharField(max_length=1000, label="Its public keyset URL")
    token_audience = forms.CharField(max_length=1000, required=False, help_text="Only if it is not the token URL.")
    origins = OriginsField()
    domains = DomainsField(
        max_length=5000,
        required=False,
        label="Domains that it is trusted for",
        help_text="A learner with an address in these gets the account that has it. List none if people can change "
        "their own address in the LMS.",
    )
    is_enabled = forms.BooleanField(required=False, label="Take launches from it, and send it grades")


@admin.register(Platform)
class PlatformAdmin(OperatorAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        if request.method == "POST":
            with reporting(request):
                platform = Platform.objects.create(**cleaned(NameForm(request.POST)))
                return redirect("admin:plumbline_coaching_platform_change", platform.pk)
        context = {"platforms": Platform.objects.all(), "stores": RecordStore.objects.all(), "form": NameForm()}
        return self.page(request, "lms/platforms", "LMS set-up", **context)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        platform, error, invitation = self.viewed(request, object_id), "", ""
        form = PlatformForm(initial=vars(platform) | {"is_enabled": platform.is_enabled or not platform.issuer})
        page_digest = request.POST.get("page_digest", str(platform.revision))
        if "delete" in request.POST:
            return self.delete(request, platform)
        try:
            if "invite" in request.POST:
                invitation = platforms.invite(platform, request.POST.get("invited", ""))
            elif "page_digest" in request.POST:
                return self.save(request, platform, cleaned(form := PlatformForm(request.POST)), page_digest)
        except Problem as problem:
            error = problem.detail
        context = {
            "invitation": invitation,
            "invited": platforms.invitation_state(platform),
            "public_key": keys.current()[1],
            "to_register": [(name, public_url(route)) for name, route in ROUTES.items()],
        }
        return self.page(
            request,
            "lms/platform",
            str(platform),
            original=platform,
            form=form,
            page_digest=page_digest,
            error=error,
            **context,
        )

    def save(self, request: HttpRequest, platform: Platform, given: dict[str, Any], page_digest: str) -> HttpResponse:
        closed = Link.objects.none() if given["is_enabled"] else Link.objects.filter(course__platform=platform)
        change = change_closing(closed, f"Turn {platform} off", lambda: platforms.save(platform, given, page_digest))
        if asked := ask_first(self, request, change):
            return asked
        messages.success(request, f"{platform} was saved.")
        return redirect(request.path)

    def delete(self, request: HttpRequest, platform: Platform) -> HttpResponse:
        note = f"{platform} is deleted, with its activities and any grades that still wait."
        closed, stored = Link.objects.filter(course__platform=platform), Platform.objects.get(pk=platform.pk)
        change = change_closing(closed, "Delete this platform", lambda: platforms.delete(stored), [note])
        if asked := ask_first(self, request, change):
            return asked
        messages.success(request, f"{platform} was deleted. Its learners keep their accounts and records.")
        return redirect("admin:plumbline_coaching_platform_changelist")
