import socket
import ssl
import threading
from html import unescape
from ipaddress import ip_network

import jsonschema
import pytest
import time_machine
from django.contrib.auth.models import User
from django.utils import timezone
from standardwebhooks import Webhook

from assessments import tasks as assessment_tasks
from coaching import tasks
from coaching.accounts import privacy
from coaching.core.background import receiver_queues
from coaching.core.errors import Invalid
from coaching.core.models import Delivery
from coaching.integrations.webhooks import announcing, destinations, endpoints, events, sending
from coaching.integrations.webhooks.models import Endpoint, Reply
from tests.coaching.personal_data import tables_holding
from tests.coaching.programmes.campaign import complete
from tests.counterparts.keys import key_and_certificate
from tests.counterparts.receiver import Receiver
from tests.course import POLICY, VAGUE
from tests.end_to_end.service import eventually

LIST = "/admin/plumbline_coaching/endpoint/"


@pytest.fixture
def receiver(db, settings):
    settings.WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    with Receiver() as server:
        server.endpoint, server.secret = endpoints.create(server.url, list(events.EVENTS))
        yield server


def send_due(endpoint):
    receiver_queues.send_due(endpoint.receiver_queue, sending.sender_for)


def send_test(endpoint):
    announcing.tell([endpoint], events.TEST, [(None, endpoint)])
    send_due(endpoint)
    return endpoints.deliveries_of(endpoint).first()


def resolve_to(monkeypatch, *answers):
    """Stands in for DNS, giving each answer in turn for our own made-up name."""
    real, remaining = socket.getaddrinfo, list(answers)

    def resolve(host, *more, **options):
        if host != "hooks.test":
            return real(host, *more, **options)
        return [(0, 0, 0, "", (each, 0)) for each in (remaining.pop(0) if remaining[1:] else remaining[0]).split()]

    monkeypatch.setattr(socket, "getaddrinfo", resolve)


def test_a_campaign_is_told_once_in_the_shape_that_the_schema_gives(campaign, receiver, reviewer, clock, add_document):
    picky, _ = endpoints.create(receiver.url, ["keys.broken"])
    ada, _ = campaign.person("zebedee"), campaign.person("bo")
    campaign.assign()
    complete(ada, *VAGUE, "12")
    case = reviewer.post("/api/v1/reviews/next/").json()["id"]
    reviewer.post(f"/api/v1/reviews/{case}/resolve/", {"verdict": "correct"})
    reviewer.post(f"/api/v1/reviews/{case}/revise/", {"verdict": "incorrect"})
    add_document(POLICY.replace("21 days", "14 days"))
    assessment_tasks.check_editions()
    clock("2027-02-02")
    tasks.chase()
    tasks.chase()
    send_due(receiver.start().endpoint)
    told = [Webhook(receiver.secret).verify(each["body"], each["headers"]) for each in receiver.received]
    assert sorted(
        (each["type"], each["data"].get("learner"), each["data"].get("passed"))
        for each in told
        if each["type"] != "result.changed"
    ) == [
        ("attempt.finished", "zebedee", None),
        ("case.opened", None, None),
        ("certificate.issued", "zebedee", None),
        ("certificate.revoked", "zebedee", None),
        ("keys.broken", None, None),
        ("programme.completed", "zebedee", None),
        ("programme.overdue", "bo", None),
        ("programme.overdue", "zebedee", None),
    ]
    assert [each["data"]["passed"] for each in told if each["type"] == "result.changed"] == [True, False]
    assert (endpoints.deliveries_of(picky).count(), VAGUE[0] in str(told)) == (1, False)
    schema = reviewer.get("/api/v1/schema/").json()
    for each in told:
        shape = schema["x-webhooks"][each["type"]]["post"]["requestBody"]["content"]["application/json"]["schema"]
        faults = jsonschema.Draft4Validator(shape | {"components": schema["components"]}).iter_errors(each)
        assert [
            fault.message for fault in faults if not (fault.instance is None and fault.schema.get("nullable"))
        ] == []
    privacy.erase(User.objects.get(pk=ada.user.pk))
    assert tables_holding("zebedee") == set()


def test_it_is_tried_for_days_under_one_id_and_can_be_sent_again(receiver, admin_client):
    began, page = timezone.now(), f"{LIST}{receiver.endpoint.pk}/change/"
    delivery = send_test(receiver.endpoint)
    assert "Connection refused" in delivery.error
    receiver.start().status, receiver.text = 500, b"<b>Oops\0" + b"x" * 10**6
    with time_machine.travel(began) as traveller:
        while (delivery := Delivery.objects.get()).status == "waiting":
            traveller.move_to(delivery.held_until)
            send_due(receiver.endpoint)
    assert (delivery.status, (delivery.finished_at - began).days, Reply.objects.count()) == ("failed", 3, 24)
    assert len({each["headers"]["webhook-signature"] for each in receiver.received}) == 23
    shown = admin_client.get(page).text
    assert ("&lt;b&gt;Oops" in shown, len(shown) < 10**5, receiver.secret in shown) == (True, True, False)
    receiver.status = 204
    admin_client.post(page, {"again": delivery.pk})
    send_due(receiver.endpoint)
    assert (Delivery.objects.get().status, len({each["headers"]["webhook-id"] for each in receiver.received})) == (
        "sent",
        1,
    )


def test_a_new_secret_overlaps_the_old_and_neither_is_stored_or_logged(receiver, caplog):
    new = endpoints.replace_secret(receiver.start().endpoint)
    send_test(receiver.endpoint)
    assert receiver.verified(new) == receiver.verified(receiver.secret) == receiver.payloads != []
    Endpoint.objects.update(old_secret_until=timezone.now())
    send_test(receiver.endpoint)
    assert " " not in receiver.received[-1]["headers"]["webhook-signature"]
    assert (tables_holding(new[6:]), tables_holding(receiver.secret[6:]), new[6:] in caplog.text) == (
        set(),
        set(),
        False,
    )


def test_a_redirect_is_not_followed_and_gone_pauses_without_loss(receiver):
    receiver.start().status = 307
    assert ("not followed" in send_test(receiver.endpoint).error, len(receiver.received)) == (True, 1)
    receiver.status = 410
    send_test(receiver.endpoint)
    send_test(receiver.endpoint)
    assert (Endpoint.objects.get().is_paused, Delivery.objects.waiting().count(), len(receiver.received)) == (
        True,
        3,
        2,
    )


@pytest.mark.django_db(transaction=True)
def test_an_endpoint_that_hangs_holds_up_no_other(receiver):
    receiver.start().answering.clear()
    with Receiver() as other:
        second, _ = endpoints.create(other.start().url, ["case.opened"])
        announcing.tell([receiver.endpoint, second], events.TEST, [(None, second)] * 3)
        tasks.call_out()
        eventually(lambda: len(other.received) == 3 and receiver.held, 10)
        tasks.call_out()
        assert (len(receiver.held), Reply.objects.filter(status=None).count()) == (1, 0)
    receiver.answering.set()
    for thread in receiver_queues.threads.values():
        thread.join()


@pytest.mark.parametrize(
    "addresses",
    [
        "10.0.0.1",
        "127.0.0.2",
        "169.254.1.1",
        "100.64.0.1",
        "0.0.0.0",
        "224.0.0.1",
        "::1",
        "fd00::1",
        "fe80::1",
        "::ffff:10.0.0.1",
        "64:ff9b::a00:1",
        "2002:a00:1::",
        "93.184.215.14 192.168.0.1",
    ],
)
def test_a_name_that_leads_to_a_private_address_is_refused(monkeypatch, addresses):
    """Only the check runs here. Nothing is called."""
    resolve_to(monkeypatch, addresses, "93.184.215.14")
    with pytest.raises(Invalid, match="PLUMBLINE_WEBHOOK_NETWORKS"):
        destinations.addresses_of(destinations.parsed("https://hooks.test/"))
    assert len(destinations.addresses_of(destinations.parsed("https://hooks.test/"))) == 1


def test_the_address_that_was_checked_is_called_under_its_own_name(receiver, monkeypatch, settings, tmp_path):
    (pem := tmp_path / "both.pem").write_text("".join(key_and_certificate("hooks.test")))
    (serving := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(pem)
    receiver.socket = serving.wrap_socket(receiver.socket, server_side=True)
    Endpoint.objects.update(url=f"https://hooks.test:{receiver.start().server_port}/")
    resolve_to(monkeypatch, "127.0.0.1", "127.0.0.1", "127.0.0.2")
    assert "CERTIFICATE_VERIFY_FAILED" in send_test(receiver.endpoint).error
    monkeypatch.setattr(sending, "_trust", lambda: ssl.create_default_context(cafile=pem))
    assert send_test(receiver.endpoint).status == "sent"
    assert "private address 127.0.0.2" in send_test(receiver.endpoint).error
    assert [each["headers"]["host"] for each in receiver.received] == [f"hooks.test:{receiver.server_port}"]


@pytest.mark.parametrize(("first_listens", "status", "taken"), [(False, "sent", 1), (True, "waiting", 0)])
def test_a_names_next_address_is_tried_only_if_nothing_was_sent(
    receiver, monkeypatch, settings, first_listens, status, taken
):
    settings.WEBHOOK_NETWORKS = [ip_network("127.0.0.1"), ip_network("::1")]
    Endpoint.objects.update(url=f"http://hooks.test:{receiver.start().server_port}/")
    resolve_to(monkeypatch, "::1 127.0.0.1")
    with socket.socket(socket.AF_INET6) as first:
        first.bind(("::1", receiver.server_port))
        if first_listens:
            first.listen()
            threading.Thread(target=lambda: first.accept()[0].close(), daemon=True).start()
        assert (send_test(receiver.endpoint).status, len(receiver.received)) == (status, taken)


def test_a_bad_address_is_refused_in_the_admin(admin_client, monkeypatch):
    resolve_to(monkeypatch, "93.184.215.14")
    faults = {
        "hooks.test": "begins with https://",
        "ftp://hooks.test/": "begins with https://",
        "https://hooks.test:99999/": "begins with https://",
        "http://hooks.test/": "must begin with https://",
        "https://me:secret@hooks.test/": "password out",
        "http://127.0.0.1:1/": "private address",
        "http://2130706433/": "private address",
    }
    for url, words in faults.items():
        assert words in unescape(admin_client.post(LIST, {"url": url, "events": "case.opened"}).text), url
    assert not Endpoint.objects.exists()
