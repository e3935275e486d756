"""What an operator fills in to set up signing in."""

import re
from typing import Any

from django import forms
from django.contrib.auth.models import User

from assessments.models import Cohort
from coaching.accounts.roles import USE_THE_ADMIN
from coaching.accounts.sso.granting import GRANTABLE
from coaching.accounts.sso.models import Provider
from coaching.core.models import Team


class NewProviderForm(forms.Form):
    name = forms.CharField(max_length=40, help_text="People will see “Sign in with” and this name.")
    kind = forms.ChoiceField(choices=Provider.Kind.choices, label="Protocol")


class PolicyForm(forms.Form):
    emergency_account = forms.ModelChoiceField(
        User.objects.filter(is_superuser=True, is_active=True).order_by("username"),
        required=False,
        empty_label="None",
        help_text="A superuser who can always sign in with a password, even while a provider is down.",
    )
    requires_second_factor = forms.BooleanField(
        required=False,
        label="Staff who sign in with a password need a second factor",
        help_text="Those who have none, you included, are asked to set one up at once.",
    )


class DomainsField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        domains = [each.removeprefix("@") for each in re.findall(r"[^\s,;]+", super().clean(value).lower())]
        if (self.required and not domains) or not all(
            re.fullmatch(r"(?=.{1,253}$)[a-z0-9-]+(\.[a-z0-9-]+)+", each) for each in domains
        ):
            raise forms.ValidationError("Write whole domains with commas between, like example.org, example.com.")
        return list(dict.fromkeys(domains))


class ProviderForm(forms.Form):
    name = forms.CharField(max_length=40)
    domains = DomainsField(
        max_length=5000,
        label="Domains that it is trusted for",
        help_text="A first sign-in needs a verified address in one of these, such as example.org.",
    )
    trusts_addresses = forms.BooleanField(
        required=False,
        label="Take its addresses as verified",
        help_text="Tick this only if people can't change their own address there. SAML has no other way to say so.",
    )
    creates_accounts = forms.BooleanField(
        required=False, label="Make an account for anyone new", help_text="They become a learner."
    )
    group_claims = forms.CharField(
        max_length=500, required=False, label="Claims that list groups", help_text="Such as groups, or roles."
    )
    is_offered = forms.BooleanField(required=False, label="Offer it on the sign-in page")
    is_required = forms.BooleanField(
        required=False,
        label="Require it",
        help_text="Passwords stop working for everyone in these domains or linked to it, but the emergency account.",
    )


class OidcForm(ProviderForm):
    field_order = ["name", "issuer", "client_id", "secret", "scopes"]

    issuer = forms.CharField(max_length=500, help_text="Such as https://login.microsoftonline.com/TENANT-ID/v2.0")
    client_id = forms.CharField(max_length=500, label="Client ID")
    secret = forms.CharField(
        max_length=2000,
        required=False,
        label="Client secret",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="It is never shown again. Leave it empty to keep the one that is stored.",
    )
    scopes = forms.CharField(max_length=500, required=False, label="More scopes", help_text="Okta needs: groups")


class SamlForm(ProviderForm):
    field_order = ["name", "metadata_url", "metadata_xml", "has_slash"]

    metadata_url = forms.CharField(
        max_length=1000, required=False, label="Address of its metadata", help_text="It is read again every hour."
    )
    metadata_xml = forms.CharField(
        required=False,
        label="Or paste its metadata",
        widget=forms.Textarea({"rows": 3}),
        help_text="Leave it empty to keep what is stored.",
    )
    has_slash = forms.BooleanField(
        required=False,
        label="End our entity ID with a slash",
        help_text="Only for a provider that has it registered so. Entra refuses it.",
    )


class RuleForm(forms.Form):
    value = forms.CharField(max_length=500, label="Group, as the provider sends it", help_text="Or * for everyone.")
    role = forms.ChoiceField(choices=[("", "None"), *zip(GRANTABLE, GRANTABLE, strict=True)], required=False)
    team = forms.ModelChoiceField(Team.objects.all(), required=False, empty_label="No limit", label="Limited to team")
    cohort = forms.ModelChoiceField(Cohort.objects.all(), required=False, empty_label="None", label="Group of learners")

    def clean(self) -> None:
        given = self.cleaned_data
        if not given.get("role") and not given.get("cohort"):
            self.add_error("role", "Choose a role, a group of learners, or both.")
        elif given.get("team") and given.get("role") not in USE_THE_ADMIN:
            self.add_error("team", "Only a trainer, reviewer or auditor can be limited to a team.")
