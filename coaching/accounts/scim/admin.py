"""The operator's page for connecting the directory."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from coaching.accounts import roles, tokens
from coaching.accounts.models import Token
from coaching.accounts.scim import status
from coaching.accounts.scim.models import DirectoryGroup, DirectoryUser
from coaching.core.database.locks import lock_by_name
from coaching.core.web import stale_pages
from coaching.core.web.pages import OperatorAdmin, id_in, reporting, require

ROLE = "directory"


def _account() -> User:
    """The account that the directory's tokens belong to. A namesake's is never taken over."""
    if found := User.objects.filter(groups__name=ROLE, is_active=True).order_by("pk").first():
        return found
    taken = set(User.objects.filter(username__startswith=ROLE).values_list("username", flat=True))
    names = (f"{ROLE}-{number}" if number else ROLE for number in range(len(taken) + 1))
    return roles.enrol(next(name for name in names if name not in taken), [ROLE])


def _issued() -> QuerySet[Token]:
    return Token.objects.filter(user__groups__name=ROLE).order_by("pk")


def _state() -> str:
    return stale_pages.digest(*_issued().values_list("pk", flat=True))


@transaction.atomic
def _issue(page_digest: str) -> str:
    lock_by_name("directory's tokens")
    moved = "This form has been sent already, or the tokens have changed since. A token is shown only once."
    stale_pages.check(page_digest, _state(), moved)
    return tokens.issue(_account())


@admin.register(DirectoryUser)
class DirectoryAdmin(OperatorAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        token = ""
        if "issue" in request.POST:
            with reporting(request):
                token = _issue(request.POST.get("page_digest", ""))
            if not token:
                return redirect(request.path)
        if "revoke" in request.POST:
            Token.objects.filter(pk__in=_issued().filter(pk=id_in(request, "revoke"))).delete()
            messages.success(request, "The token was revoked.")
            return redirect(request.path)
        people = DirectoryUser.objects.filter(is_deleted=False)
        context = {
            "token": token,
            "tokens": _issued(),
            "page_digest": _state(),
            "url": status.base_url(),
            "people": people.aggregate(all=Count("pk"), inactive=Count("pk", Q(user__is_active=False))),
            "group_count": DirectoryGroup.objects.count(),
            "waiting": people.exclude(awaited_manager="").order_by("name")[:20],
        }
        return self.page(request, "operating/directory", "Directory", **context, **status.lately())
