"""Putting statements in a record store."""

from functools import partial
from typing import Any

import requests

from coaching.accounts.sso import fetching
from coaching.core.background import outbound
from coaching.core.background.deliveries import Sender
from coaching.core.background.receiver_queues import NotTaken
from coaching.core.background.remote import release_connection
from coaching.core.database.sealed import unseal
from coaching.core.errors import Invalid
from coaching.core.models import Delivery
from coaching.integrations.lms.models import RecordStore

CONFLICT = 409


def _call(store: RecordStore, method: str, **options: Any) -> requests.Response:
    url = fetching.check_secure(f"{store.url}/statements", "The record store's address")
    headers = {"X-Experience-API-Version": "1.0.3", "Content-Type": "application/json"}
    login: Any = (store.username.encode(), unseal(store.sealed_password, "The record store's password").encode())
    try:
        with outbound.Session() as session:
            return session.request(method, url, headers=headers, auth=login, allow_redirects=False, **options)
    except requests.RequestException as fault:
        raise fetching.unreachable("The record store", store.url, fault) from None


def check(store: RecordStore) -> None:
    """Reads one statement, and writes none. A key that may only write gets a 403, and so passes."""
    status = _call(store, "GET", params={"limit": 1}).status_code
    if status == 401:
        raise Invalid("bad_login", "The record store does not accept that user name and password.")
    if status not in (200, 403):
        raise Invalid("no_record_store", f"{store.url}/statements answered {status}. Check the address.")


def sender_for(store_id: int) -> Sender | None:
    store = RecordStore.objects.filter(pk=store_id, is_paused=False).first()
    return partial(_send, store) if store else None


def _send(store: RecordStore, delivery: Delivery) -> bool:
    body = delivery.message.body
    release_connection()
    response = _call(store, "PUT", params={"statementId": delivery.subject.split()[0]}, data=body)
    # Only we make these ids, so a conflict means that an earlier try arrived.
    if not (200 <= response.status_code < 300 or response.status_code == CONFLICT):
        raise NotTaken(f"It answered {response.status_code}. {response.text[:300]}".strip())
    return True
