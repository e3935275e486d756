"""The operator's page for a record store."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from coaching.core.database.sealed import seal
from coaching.core.errors import Invalid, Problem
from coaching.core.models import Delivery
from coaching.core.web.pages import OperatorAdmin, cleaned, require
from coaching.integrations import listing
from coaching.integrations.lms.models import RecordStore
from coaching.integrations.xapi import sending

SET_UP = "admin:plumbline_coaching_platform_changelist"


class StoreForm(forms.Form):
    url = forms.CharField(max_length=1000, label="xAPI endpoint", help_text="Such as https://lrs.example.org/xapi")
    username = forms.CharField(max_length=255, label="User name or key")
    password = forms.CharField(
        max_length=1000,
        required=False,
        label="Password or secret",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="It is never shown again. Leave it empty to keep the one that is stored.",
    )
    sends_answers = forms.BooleanField(required=False, label="Send the questions, and learners' own words")
    is_paused = forms.BooleanField(required=False, label="Pause it", help_text="Statements wait until you untick this.")


def _save(store: RecordStore, given: dict[str, Any]) -> None:
    password, url = given.pop("password"), given.pop("url").rstrip("/").removesuffix("/statements")
    # Or whoever changes the address would be sent the stored one.
    if not password and url != store.url:
        raise Invalid("no_password", "Give the password.")
    vars(store).update(given, url=url, sealed_password=seal(password) if password else store.sealed_password)
    if not store.is_paused:
        sending.check(store)
    store.save()


@admin.register(RecordStore)
class RecordStoreAdmin(OperatorAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        return redirect(SET_UP)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        require(self.has_change_permission(request))
        return self.editor(request, RecordStore())

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        store = self.viewed(request, object_id)
        if "delete" in request.POST:
            with transaction.atomic():
                Delivery.objects.filter(receiver_queue=store.receiver_queue).delete()
                store.delete()
            return redirect(SET_UP)
        if "again" in request.POST or "undelivered" in request.POST:
            listing.send_again(request, store.receiver_queue)
            return redirect(request.get_full_path())
        return self.editor(request, store, **listing.of(request, store.receiver_queue))

    def editor(self, request: HttpRequest, store: RecordStore, **context: Any) -> HttpResponse:
        form, error = StoreForm(initial=vars(store)), ""
        if request.method == "POST":
            try:
                _save(store, dict(cleaned(form := StoreForm(request.POST))))
                messages.success(request, "The record store was saved. Results from now on are sent to it.")
                return redirect("admin:plumbline_coaching_recordstore_change", store.pk)
            except Problem as problem:
                error = problem.detail
        return self.page(request, "lms/store", "Record store", original=store, form=form, error=error, **context)
