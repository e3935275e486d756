"""The operator's pages for webhooks."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from coaching.core.errors import Problem
from coaching.core.models import Delivery
from coaching.core.web.pages import OperatorAdmin, cleaned, require
from coaching.integrations import listing
from coaching.integrations.webhooks import announcing, endpoints, events
from coaching.integrations.webhooks.models import Endpoint


class EndpointForm(forms.Form):
    url = forms.CharField(max_length=1000, label="Address", help_text="Such as https://hr.example.org/hooks/training")
    events = forms.MultipleChoiceField(
        choices=[(name, f"{name}: {kind.meaning}") for name, kind in events.EVENTS.items()],
        widget=forms.CheckboxSelectMultiple,
        initial=list(events.EVENTS),
        error_messages={"required": "Tick at least one."},
    )


@admin.register(Endpoint)
class EndpointAdmin(OperatorAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        form, error = EndpointForm(), ""
        if request.method == "POST":
            try:
                given = cleaned(form := EndpointForm(request.POST))
                return self.with_secret(
                    request, *endpoints.create(**given, page_digest=request.POST.get("page_digest", ""))
                )
            except Problem as problem:
                error = problem.detail
        stored = Delivery.objects.filter(kind=announcing.WEBHOOK).order_by().values_list("receiver_queue", "status")
        counts = {(queue, status): count for queue, status, count in stored.annotate(Count("pk"))}
        rows = [
            (each, [counts.get((each.receiver_queue, status), 0) for status in Delivery.Status])
            for each in Endpoint.objects.all()
        ]
        context = {"rows": rows, "form": form, "error": error, "page_digest": endpoints.state_of_all()}
        return self.page(request, "operating/webhooks", "Webhooks", **context)

    def with_secret(self, request: HttpRequest, endpoint: Endpoint, secret: str) -> HttpResponse:
        """It is in this one response, and so never in a session."""
        return self.page(request, "operating/webhook_secret", str(endpoint), original=endpoint, secret=secret)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        endpoint, error = self.viewed(request, object_id), ""
        form, page_digest = EndpointForm(initial=vars(endpoint)), endpoints.state_of(endpoint)
        if request.method == "POST":
            try:
                if "url" not in request.POST:
                    return self.act(request, endpoint)
                form, page_digest = EndpointForm(request.POST), request.POST.get("page_digest", "")
                endpoints.change(endpoint, **cleaned(form), page_digest=page_digest)
                messages.success(request, "The webhook was saved.")
                return redirect(request.path)
            except Problem as problem:
                error = problem.detail
        context = {
            "form": form,
            "page_digest": page_digest,
            "error": error,
            **listing.of(request, endpoint.receiver_queue),
        }
        return self.page(request, "operating/webhook", str(endpoint), original=endpoint, **context)

    def act(self, request: HttpRequest, endpoint: Endpoint) -> HttpResponse:
        post = request.POST
        if "secret" in post:
            return self.with_secret(request, endpoint, endpoints.replace_secret(endpoint, post.get("page_digest", "")))
        if "delete" in post:
            messages.success(request, f"{endpoint} was deleted.")
            endpoints.delete(endpoint)
            return redirect("admin:plumbline_coaching_endpoint_changelist")
        if "test" in post:
            announcing.tell([endpoint], events.TEST, [(None, endpoint)])
            messages.success(request, "A test is on its way. Its answer will be in the list below.")
        elif "pause" in post or "resume" in post:
            Endpoint.objects.filter(pk=endpoint.pk).update(is_paused="pause" in post)
        else:
            listing.send_again(request, endpoint.receiver_queue)
        return redirect(request.get_full_path())
