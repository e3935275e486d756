"""The operator's pages for users."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html_join
from django.utils.text import capfirst

from assessments.admin.asking_first import Change, ask_first
from assessments.models.people import marked_name
from coaching.accounts import deleting, link_page, roles
from coaching.accounts.user_forms import NewUserForm, UserChangeForm
from coaching.core.text.plain import counted
from coaching.core.web.moments import moment
from coaching.core.web.pages import PageAdmin, reporting, require

LIST, ONE = "admin:auth_user_changelist", "admin:auth_user_change"

admin.site.unregister(User)


def _notes_on_ending_learning(user: User) -> list[str]:
    notes = roles.notes_on_ending_learning.get()(user)
    if user.attempts.active().exists():
        return [f"{marked_name(user)} will not be able to go on with an attempt that is under way.", *notes]
    return notes


class RoleFilter(admin.RelatedFieldListFilter):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.title = "role"


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin, PageAdmin):  # type: ignore[type-arg]
    form = UserChangeForm
    change_form_template = "plumbline/operating/user.html"
    add_form_template = "plumbline/operating/new_user.html"
    change_user_password_template = "plumbline/operating/set_password.html"
    add_form = NewUserForm
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2"]})]
    fieldsets = [
        (None, {"fields": ["username", "first_name", "last_name", "email"]}),
        ("Access", {"fields": ["is_active", "groups", "team", "is_staff", "is_superuser", "user_permissions"]}),
    ]
    filter_horizontal = []
    list_display = ["username", "person", "email", "held_roles", "last_seen"]
    list_filter = [("groups", RoleFilter), "is_active", "is_staff", "is_superuser"]
    list_select_related = ["identity"]
    actions = ["delete_selected"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).prefetch_related("groups")

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """Django's plain boxes, which our styles are made for, in place of the theme's."""
        return db_field.formfield(**kwargs)

    @admin.display(description="name", ordering="first_name")
    def person(self, user: User) -> str:
        return marked_name(user)

    @admin.display(description="roles")
    def held_roles(self, user: User) -> str:
        names = ["superuser"] if user.is_superuser else []
        names += sorted(role.name for role in user.groups.all())
        return format_html_join(" ", '<span class="pl-badge">{}</span>', ([capfirst(name)] for name in names))

    @admin.display(description="last signed in", ordering="last_login")
    def last_seen(self, user: User) -> str:
        return moment(user.last_login)

    def get_urls(self) -> list[URLPattern]:
        link = path("<int:object_id>/link/", self.admin_site.admin_view(self.link), name="password_link")
        return [link, *super().get_urls()]

    def link(self, request: HttpRequest, object_id: int) -> HttpResponse:
        require(self.has_change_permission(request))
        user, back = self.viewed(request, str(object_id)), reverse(ONE, args=[object_id])
        return link_page.answer(self, request, user, back) if request.method == "POST" else redirect(back)

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if user := context["original"]:
            context |= {"title": marked_name(user), "can_be_mailed": link_page.can_be_mailed(user)}
        return super().render_change_form(request, context, *args, **kwargs)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        user = self.viewed(request, object_id)
        learners = str(Group.objects.get(name="learner").pk)
        stops_learning = request.method == "POST" and learners not in request.POST.getlist("groups")
        if stops_learning and "learner" in roles.held_by(user):
            change = Change(
                "Take the learner's role away", lambda: None, User.objects.none(), _notes_on_ending_learning(user)
            )
            if asked := ask_first(self, request, change):
                return asked
        response: HttpResponse = super().change_view(request, object_id, *args, **kwargs)
        return response

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not change:
            obj.save()
            return
        password = obj.password
        with roles.changing(obj):
            obj.save()
            form.save_m2m()
        form.save_team()
        if obj.is_active and obj.password != password:
            messages.warning(request, f"{marked_name(obj)} has no password now. Get them a link on their page.")

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        require(self.has_delete_permission(request))
        user = self.viewed(request, object_id)
        return self.delete(request, User.objects.filter(pk=user.pk), reverse(ONE, args=[user.pk]))

    @admin.action(description="Delete", permissions=["delete"])
    def delete_selected(self, request: HttpRequest, chosen: QuerySet[User]) -> HttpResponse:
        return self.delete(request, chosen, reverse(LIST))

    def delete(self, request: HttpRequest, chosen: QuerySet[User], back: str) -> HttpResponse:
        users = list(chosen)
        name = f"Delete {counted(len(users), 'user')}"

        def make() -> None:
            self.log_deletions(request, chosen)
            deleting.delete(users)

        with reporting(request):
            notes = [note for user in users for note in deleting.notes_on(user)]
            if asked := ask_first(self, request, Change(name, make, chosen, notes), back):
                return asked
            messages.success(request, f"Deleted: {', '.join(user.username for user in users)}.")
            return redirect(LIST)
        return redirect(back)
