"""An admin whose page for deleting a row says what else that would do, and refuses if it has moved."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from coaching.core.web import stale_pages
from coaching.core.web.consequences import Consequence, digest_of
from coaching.core.web.pages import PageAdmin, reporting


class DeletingAdmin(PageAdmin):
    delete_confirmation_template = "plumbline/deleting.html"

    def consequences_of_deleting(self, request: HttpRequest, row: Any) -> Sequence[Consequence]:
        raise NotImplementedError

    @transaction.atomic
    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        row = self.get_object(request, object_id) if self.has_delete_permission(request) else None
        if row and request.POST:
            row = self.model.objects.select_for_update(no_key=True).filter(pk=row.pk).first()
        told = self.consequences_of_deleting(request, row) if row else ()
        with reporting(request):
            if row and request.POST:
                page_digest = request.POST.get("page_digest", digest_of(()))
                stale_pages.check(
                    page_digest, digest_of(told), "What rests on this has changed since you opened the page."
                )
            context = {"title": f"Delete {row}", "consequences": told, "page_digest": digest_of(told)}
            response: HttpResponse = super().delete_view(request, object_id, context)
            return response
        return redirect(request.path)
