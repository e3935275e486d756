"""What an operator fills in under Users."""

from typing import Any, cast

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import Group
from django.core.exceptions import ValidationError
from django.utils.html import format_html
from django.utils.text import capfirst

from coaching.accounts import roles, staffing
from coaching.accounts.known_people import is_emergency_account
from coaching.accounts.permission_field import PermissionsField
from coaching.core.models import Team
from coaching.core.teams import team_of

EVERY_TEAM = "all"
HELP = {
    "is_active": "Closing an account ends its sessions, tokens, password and links for good, and keeps its record.",
    "is_staff": "It follows the roles trainer, reviewer and auditor. Tick it yourself only for a role of your own.",
    "is_superuser": "An operator, who may do everything in every team.",
    "username": "Letters, digits and @ . + - _ only.",
}
ROLE_PURPOSES = {
    "trainer": "Writes assessments, invites learners and runs programmes",
    "reviewer": "Marks the answers that are sent to a person",
    "auditor": "Reads compliance records, and changes nothing",
    "learner": "Takes assessments",
    "integration": "For a portal that adds learners and reads results",
    "monitor": "For a program that reads the service's metrics",
    "directory": "For a directory that sends people and groups by SCIM",
}


class RolesField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Group) -> str:
        return format_html('{} <span class="pl-muted">{}</span>', capfirst(obj.name), ROLE_PURPOSES.get(obj.name, ""))


class NewUserForm(auth_forms.AdminUserCreationForm):  # type: ignore[type-arg]
    """Leaving the password empty says what Django's own form has a switch for."""

    usable_password = None  # type: ignore[assignment]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = HELP["username"]
        self.fields["password1"].help_text = "Leave it empty, and give them a link to choose their own."
        self.fields["password2"].help_text = ""

    def clean(self) -> dict[str, Any] | None:
        has_one = self.cleaned_data.get("password1") or self.cleaned_data.get("password2")
        self.cleaned_data["usable_password"] = "true" if has_one else "false"
        return super().clean()


class UserChangeForm(auth_forms.UserChangeForm):  # type: ignore[type-arg]
    password = None  # type: ignore[assignment]
    groups = RolesField(
        Group.objects.order_by("name"), required=False, label="Roles", widget=forms.CheckboxSelectMultiple
    )
    user_permissions = PermissionsField("Permissions of their own")
    # With its first value in the page, so that a page left open does not undo a move.
    team = forms.ChoiceField(required=False, show_hidden_initial=True)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.teams = {str(team.pk): team for team in Team.objects.all()}
        team_field = cast(forms.ChoiceField, self.fields["team"])
        team_field.choices = [("", "Not chosen"), *self.teams.items(), (EVERY_TEAM, "Every team")]
        team = team_of(self.instance)
        self.initial["team"] = team.pk if team else EVERY_TEAM if self.instance.is_staff else ""
        permissions = self.fields["user_permissions"]
        assert isinstance(permissions, PermissionsField)
        permissions.put_first(self.initial.get("user_permissions", ()))
        for name in HELP.keys() & self.fields.keys():
            self.fields[name].help_text = HELP[name]

    def clean(self) -> dict[str, Any]:
        given: dict[str, Any] = super().clean() or {}
        if is_emergency_account(self.instance) and not all(map(given.get, ("is_active", "is_staff", "is_superuser"))):
            raise ValidationError("This is the emergency account. Name another under Sign-in first.")
        is_superuser = given.get("is_superuser")
        has_role = any(role.name in roles.USE_THE_ADMIN for role in given.get("groups", ()))
        if (has_role or is_superuser) and self.instance.is_staff and not given.get("is_staff"):
            self.add_error("is_staff", "The API would stay open to them. Take the role away, or close the account.")
        if is_superuser and self.is_moved and given.get("team") in self.teams:
            self.add_error("team", "A superuser can't be limited to a team.")
        elif has_role and self.teams and not (is_superuser or self.instance.is_staff or given.get("team")):
            self.add_error("team", "Choose their team, or “Every team”.")
        return given

    @property
    def is_moved(self) -> bool:
        return "team" in self.changed_data and bool(self.cleaned_data.get("team"))

    def save_team(self) -> None:
        if self.is_moved:
            staffing.limit(self.instance, self.teams.get(self.cleaned_data["team"]))
