"""The operator's pages for signing in."""

from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.models.people import marked_name
from coaching.accounts.sso import forms, oidc, providers, saml, trials
from coaching.core.errors import Problem
from coaching.core.links import public_url
from coaching.core.pages import OperatorAdmin, cleaned, id_in, reporting, require
from coaching.models import Provider, SignOn

LIST = "admin:plumbline_coaching_provider_changelist"


def _to_register(provider: Provider) -> dict[str, str]:
    if provider.kind == Provider.Kind.OIDC:
        own = {"Redirect URI": oidc.callback_url(provider)}
    else:
        own = {"Entity ID, and our metadata": saml.entity_id(provider), "Reply (ACS) URL": saml.reply_url(provider)}
    return own | {"Link that starts a sign-in": public_url("sign_on", provider.slug)}


@admin.register(Provider)
class ProviderAdmin(OperatorAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        if request.method == "POST":
            with reporting(request):
                if "kind" in request.POST:
                    provider = providers.create(**cleaned(forms.NewProviderForm(request.POST)))
                    return redirect("admin:plumbline_coaching_provider_change", provider.pk)
                providers.save_policy(**cleaned(forms.PolicyForm(request.POST)), seen=request.POST.get("shown", ""))
                messages.success(request, "The rules for passwords were saved.")
            return redirect(request.path)
        policy = providers.policy()
        context = {
            "providers": Provider.objects.all(),
            "new": forms.NewProviderForm(),
            "policy": forms.PolicyForm(initial=vars(policy) | {"emergency_account": policy.emergency_account_id}),
            "shown": providers.state_of(policy),
        }
        return self.page(request, "operating/sign_in", "Sign-in", **context)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        provider, error = self.viewed(request, object_id), ""
        kind_of_form = forms.OidcForm if provider.kind == Provider.Kind.OIDC else forms.SamlForm
        form, seen = kind_of_form(initial=vars(provider)), str(provider.revision)
        if "shown" in request.POST:
            form, seen = kind_of_form(request.POST), request.POST["shown"]
            try:
                providers.save(provider, dict(cleaned(form)), seen)
                messages.success(request, f"{provider} was saved.")
                if Provider.objects.filter(pk=provider.pk, is_required=True, tried_at=None).exists():
                    messages.warning(request, "It is required, and these settings have not been tried. Try them now.")
                return redirect(request.path)
            except Problem as problem:
                error = problem.detail + " Type the secret again." * bool(request.POST.get("secret"))
        elif request.method == "POST":
            with reporting(request):
                self.act(request, provider)
            return redirect(LIST if "delete" in request.POST else request.path)
        context = {
            "form": form,
            "shown": seen,
            "error": error,
            "to_register": _to_register(provider).items(),
            "rules": provider.rules.select_related("team", "cohort"),
            "rule_form": forms.RuleForm(),
            "trial": request.session.pop(trials.session_key(provider), None),
        }
        return self.page(request, "operating/provider", str(provider), original=provider, **context)

    def act(self, request: HttpRequest, provider: Provider) -> None:
        if "delete" in request.POST:
            provider.delete()
            messages.success(request, f"{provider} was deleted. Its people keep their accounts.")
        elif "remove" in request.POST:
            provider.rules.filter(pk=id_in(request, "remove")).delete()
            messages.success(request, "The rule was removed. What it gave is taken back at each person's next sign-in.")
        else:
            provider.rules.create(**cleaned(forms.RuleForm(request.POST)))
            messages.success(request, "The rule was added. It holds from each person's next sign-in.")


@admin.register(SignOn)
class SignOnAdmin(OperatorAdmin):
    """Who is known through a provider. Unlinking someone lets their next sign-in link them afresh."""

    list_display = ["person", "issuer", "subject", "created_at", "used_at"]
    list_display_links = None
    list_select_related = ["user__identity"]
    search_fields = ["user__username", "user__email", "user__first_name", "subject"]
    actions = ["unlink"]

    @admin.display(ordering="user__first_name")
    def person(self, link: SignOn) -> str:
        return f"{marked_name(link.user)} {link.user.email}"

    @admin.action(description="Unlink", permissions=["change"])
    def unlink(self, request: HttpRequest, chosen: Any) -> None:
        messages.success(request, f"Unlinked: {chosen.delete()[0]}. Their accounts and records are kept.")
