"""The messages in a receiver's queue, for the list and buttons of `plumbline/operating/messages.html`."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest

from coaching.core.background import receiver_queues
from coaching.core.models import Delivery
from coaching.core.text.plain import counted
from coaching.core.web.pages import id_in

# The others are only for e-mail.
STATUSES = [Delivery.Status.WAITING.value, Delivery.Status.SENT.value, Delivery.Status.FAILED.value]


def of(request: HttpRequest, queue: str) -> dict[str, Any]:
    listed = (
        Delivery.objects.filter(receiver_queue=queue).select_related("message").prefetch_related("message__replies")
    )
    if (status := request.GET.get("status", "")) in STATUSES:
        listed = listed.filter(status=status)
    sheet = Paginator(listed, 25).get_page(request.GET.get("page"))
    return {"status": status, "statuses": STATUSES, "sheet": sheet}


def send_again(request: HttpRequest, queue: str) -> None:
    stored = Delivery.objects.filter(receiver_queue=queue)
    chosen = stored.exclude(error="") if "undelivered" in request.POST else stored.filter(pk=id_in(request, "again"))
    messages.success(request, f"{counted(receiver_queues.send_again(chosen), 'message')} will be sent again.")
