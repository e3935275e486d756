"""The operator's pages for signing in."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.admin.asking_first import Change, ask_first
from assessments.models.people import marked_name
from coaching.accounts.sso import forms, oidc, providers, saml, trials
from coaching.accounts.sso.models import ClaimRule, Provider, SignOn
from coaching.core.errors import Problem
from coaching.core.web.links import public_url
from coaching.core.web.moments import moment
from coaching.core.web.pages import OperatorAdmin, cleaned, id_in, reporting, require

LIST = "admin:plumbline_coaching_provider_changelist"


def _to_register(provider: Provider) -> dict[str, str]:
    if provider.kind == Provider.Kind.OIDC:
        own = {"Redirect URI": oidc.callback_url(provider)}
    else:
        own = {"Entity ID, and our metadata": saml.entity_id(provider), "Reply (ACS) URL": saml.reply_url(provider)}
    return own | {"Link that starts a sign-in": public_url("sign_on", provider.slug)}


def _naming(warning: str, people: QuerySet[User]) -> list[str]:
    names = [marked_name(user) for user in people.select_related("identity").order_by("first_name", "username")]
    return [f"{warning}: {', '.join(names)}."] if names else []


@admin.register(Provider)
class ProviderAdmin(OperatorAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        if request.method == "POST":
            with reporting(request):
                if "kind" in request.POST:
                    provider = providers.create(**cleaned(forms.NewProviderForm(request.POST)))
                    return redirect("admin:plumbline_coaching_provider_change", provider.pk)
                providers.save_policy(
                    **cleaned(forms.PolicyForm(request.POST)), page_digest=request.POST.get("page_digest", "")
                )
                messages.success(request, "The rules for passwords were saved.")
            return redirect(request.path)
        policy = providers.policy()
        context = {
            "providers": Provider.objects.all(),
            "new": forms.NewProviderForm(),
            "policy": forms.PolicyForm(initial=vars(policy) | {"emergency_account": policy.emergency_account_id}),
            "page_digest": providers.state_of(policy),
        }
        return self.page(request, "operating/sign_in", "Sign-in", **context)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        provider, error = self.viewed(request, object_id), ""
        kind_of_form = forms.OidcForm if provider.kind == Provider.Kind.OIDC else forms.SamlForm
        form, page_digest = kind_of_form(initial=vars(provider)), str(provider.revision)
        if "page_digest" in request.POST:
            form, page_digest = kind_of_form(request.POST), request.POST["page_digest"]
            try:
                providers.save(provider, dict(cleaned(form)), page_digest)
                messages.success(request, f"{provider} was saved.")
                if Provider.objects.filter(pk=provider.pk, is_required=True, tried_at=None).exists():
                    messages.warning(request, "It is required, and these settings have not been tried. Try them now.")
                return redirect(request.path)
            except Problem as problem:
                error = f"{problem.detail} Type the secret again." if request.POST.get("secret") else problem.detail
        elif request.method == "POST":
            with reporting(request):
                return self.act(request, provider)
            return redirect(request.path)
        context = {
            "form": form,
            "page_digest": page_digest,
            "error": error,
            "to_register": _to_register(provider).items(),
            "rules": provider.rules.select_related("team", "cohort"),
            "rule_form": forms.RuleForm(),
            "trial": request.session.pop(trials.session_key(provider), None),
        }
        return self.page(request, "operating/provider", str(provider), original=provider, **context)

    def act(self, request: HttpRequest, provider: Provider) -> HttpResponse:
        if "delete" in request.POST:
            return self.delete(request, provider)
        if "remove" in request.POST:
            return self.remove_rule(request, provider.rules.filter(pk=id_in(request, "remove")))
        provider.rules.create(**cleaned(forms.RuleForm(request.POST)))
        messages.success(request, "The rule was added. It holds from each person's next sign-in.")
        return redirect(request.path)

    def delete(self, request: HttpRequest, provider: Provider) -> HttpResponse:
        notes = _naming("These people have no password or other provider to sign in with", provider.dependants())
        change = Change(
            "Delete the provider", Provider.objects.filter(pk=provider.pk).delete, User.objects.none(), notes
        )
        if asked := ask_first(self, request, change):
            return asked
        messages.success(request, f"{provider} was deleted. Its people keep their accounts.")
        return redirect(LIST)

    def remove_rule(self, request: HttpRequest, chosen: QuerySet[ClaimRule]) -> HttpResponse:
        warning = "These people may lose {} at their next sign-in"
        notes = [note for rule in chosen for note in _naming(warning.format(rule), rule.holders())]
        if asked := ask_first(self, request, Change("Remove the rule", chosen.delete, User.objects.none(), notes)):
            return asked
        messages.success(request, "The rule was removed. What it gave is taken back at each person's next sign-in.")
        return redirect(request.path)


@admin.register(SignOn)
class SignOnAdmin(OperatorAdmin):
    """Who is known through a provider. Unlinking someone lets their next sign-in link them afresh."""

    list_display = ["person", "issuer", "subject", "linked", "last_used"]
    list_display_links = None
    list_select_related = ["user__identity"]
    search_fields = ["user__username", "user__email", "user__first_name", "subject"]
    actions = ["unlink"]

    @admin.display(ordering="user__first_name")
    def person(self, link: SignOn) -> str:
        return f"{marked_name(link.user)} {link.user.email}"

    @admin.display(ordering="created_at")
    def linked(self, link: SignOn) -> str:
        return moment(link.created_at)

    @admin.display(ordering="used_at")
    def last_used(self, link: SignOn) -> str:
        return moment(link.used_at)

    @admin.action(description="Unlink", permissions=["change"])
    def unlink(self, request: HttpRequest, chosen: Any) -> None:
        messages.success(request, f"Unlinked: {chosen.delete()[0]}. Their accounts and records are kept.")
