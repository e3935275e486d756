from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.timesince import timeuntil

from coaching.core.background import deliveries
from coaching.core.models import Delivery, DeliveryQuerySet
from coaching.core.text.plain import counted
from coaching.core.web.pages import PageAdmin, badge, require


@admin.register(Delivery)
class DeliveryAdmin(PageAdmin):
    """E-mail that has been sent, what waits and what has failed, for operators."""

    list_display = ["what", "to", "state", "tries", "error", "next_try", "created_at"]
    list_display_links = None
    list_filter = ["status", "kind"]
    list_select_related = ["user"]
    search_fields = ["user__email", "user__username"]
    actions = ["send_again"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(receiver_queue="")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        require(self.has_view_permission(request))
        return redirect("admin:plumbline_core_delivery_changelist")

    def what(self, delivery: Delivery) -> str:
        return delivery.kind.replace("_", " ").capitalize()

    def to(self, delivery: Delivery) -> str:
        return delivery.person.email

    @admin.display(description="status", ordering="status")
    def state(self, delivery: Delivery) -> str:
        return badge(delivery.status)

    def next_try(self, delivery: Delivery) -> str:
        if delivery.status != Delivery.Status.WAITING:
            return ""
        is_later = delivery.held_until and (delivery.held_until - timezone.now()).total_seconds() >= 60
        return f"in {timeuntil(delivery.held_until)}" if is_later and delivery.held_until else "shortly"

    @admin.action(description="Send again", permissions=["change"])
    def send_again(self, request: HttpRequest, chosen: DeliveryQuerySet) -> None:
        count = counted(deliveries.send_again(chosen), "e-mail")
        messages.success(request, f"{count} will be sent again. Those with no error were left.")
