"""Who said something that a reviewer found unsafe or dishonest, and whether a trainer has followed it up."""

from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.admin import listing
from assessments.models import PUBLISH, UnsafeAnswer
from coaching.core.web.pages import PageAdmin, id_in, require, user_of
from reviews.models import FollowUp

STATES: listing.Tabs = {
    "waiting": ("To follow up", Q(follow_up__isnull=True)),
    "done": ("Followed up", Q(follow_up__isnull=False)),
}
SEARCHED = ["words", "rule", "question", *listing.names_at("attempt__learner")]


@admin.register(UnsafeAnswer)
class UnsafeAnswerAdmin(PageAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # It goes with its attempt, and in no other way than by a new ruling.
        return obj is not None and request.user.has_perm("plumbline_assessments.delete_attempt")

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        return self.change_view(request, object_id)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        return redirect("admin:plumbline_assessments_attempt_change", self.viewed(request, object_id).attempt_id)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        if request.method == "POST":
            require(request.user.has_perm(PUBLISH))
            self.follow_up(request)
            return redirect(request.get_full_path())
        related = ("attempt__learner__identity", "attempt__assessment", "follow_up__by__identity")
        found = self.get_queryset(request).select_related(*related)
        found, filters = listing.narrowed(request, found, "attempt__assessment", SEARCHED)
        listed = listing.in_tabs(request, found, "state", STATES)
        return self.page(request, "unsafe_answers", "Unsafe answers", **filters, **listed)

    @transaction.atomic
    def follow_up(self, request: HttpRequest) -> None:
        is_done = "followed_up" in request.POST
        named = self.get_queryset(request).filter(pk=id_in(request, "followed_up" if is_done else "reopen"))
        # Locked, since a revised ruling deletes it.
        if (answer := named.select_for_update(of=["self"]).first()) is None:
            messages.info(request, "That answer is no longer on this list.")
        elif is_done:
            FollowUp.objects.get_or_create(answer=answer, defaults={"by": user_of(request)})
            messages.success(request, "Marked as followed up.")
        else:
            FollowUp.objects.filter(answer=answer).delete()
            messages.success(request, "It is back among those to follow up.")
