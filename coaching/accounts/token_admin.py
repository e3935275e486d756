"""The operator's page for API tokens. `plumbline adduser` issues them."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from assessments.models.people import marked_name
from coaching.accounts.models import Token
from coaching.core.text.plain import counted
from coaching.core.web.moments import moment
from coaching.core.web.pages import PageAdmin, require


@admin.register(Token)
class TokenAdmin(PageAdmin):
    list_display = ["holder", "made", "ends"]
    list_display_links = None
    list_select_related = ["user__identity"]
    search_fields = ["user__username", "user__first_name"]
    actions = ["delete_selected"]
    change_list_template = "plumbline/operating/tokens.html"

    @admin.display(description="Belongs to", ordering="user__username")
    def holder(self, token: Token) -> str:
        return marked_name(token.user)

    @admin.display(ordering="created_at")
    def made(self, token: Token) -> str:
        return moment(token.created_at)

    @admin.display(ordering="expires_at")
    def ends(self, token: Token) -> str:
        if token.expires_at is None:
            return "When revoked"
        return moment(token.expires_at) + (" (ended)" if token.expires_at <= timezone.now() else "")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "API tokens"})

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        require(self.has_view_permission(request))
        return redirect("admin:plumbline_coaching_token_changelist")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.action(description="Revoke", permissions=["delete"])
    def delete_selected(self, request: HttpRequest, chosen: QuerySet[Token]) -> HttpResponse | None:
        if "post" not in request.POST:
            rows = [(each, self.holder(each)) for each in chosen]
            return self.page(request, "operating/revoke_tokens", f"Revoke {counted(len(rows), 'token')}", rows=rows)
        self.log_deletions(request, chosen)
        messages.success(request, f"Revoked {counted(chosen.delete()[0], 'token')}.")
        return None
