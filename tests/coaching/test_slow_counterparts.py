"""Another system that answers slowly is given up on, however it spreads the wait."""

import socket
import threading
from ipaddress import ip_network
from socketserver import BaseRequestHandler, ThreadingTCPServer

import pytest

from coaching.accounts.sso import fetching
from coaching.core.errors import Unavailable
from coaching.integrations.webhooks import endpoints
from coaching.integrations.webhooks.models import Reply
from tests.coaching.programmes.test_webhooks import send_test

HEADERS = b"HTTP/1.1 200 OK\r\nX-Wait: ", b"\r\nContent-Length: 2\r\n\r\n{}"
BODY = b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n{", b"}"


class Trickle(BaseRequestHandler):
    def handle(self):
        server = self.server
        server.requests.append(self.request.recv(65536))
        try:
            self.request.sendall(server.opening)
            for _ in range(100):
                threading.Event().wait(0.05)
                self.request.sendall(b" ")
            self.request.sendall(server.ending)
        except OSError:
            server.hung_up.set()


@pytest.fixture
def slow(db, settings, monkeypatch):
    """Starts a server that sends a byte often enough for any wait on one read, and ends its answer after 5 seconds."""
    settings.WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    settings.CALL_SECONDS = 0.5
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with ThreadingTCPServer(("127.0.0.1", 0), Trickle) as server:
        server.url, server.hung_up = f"http://127.0.0.1:{server.server_address[1]}", threading.Event()
        server.requests = []

        def start(answer):
            server.opening, server.ending = answer
            return server

        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield start
        server.shutdown()


def test_a_webhook_hangs_up_on_headers_that_trickle(slow):
    server = slow(HEADERS)
    delivery = send_test(endpoints.create(server.url, ["case.opened"])[0])
    assert (delivery.status, delivery.error) == ("waiting", "It did not answer within 0.5 seconds.")
    assert server.hung_up.wait(10)


def test_a_webhook_that_was_accepted_is_sent_though_its_answer_trickles(slow):
    server = slow(BODY)
    assert send_test(endpoints.create(server.url, ["case.opened"])[0]).status == "sent"
    assert (Reply.objects.get().text.strip(), server.hung_up.wait(10)) == ("{", True)


def test_a_webhook_gives_up_on_a_slow_name_and_sends_nothing_afterwards(slow, monkeypatch):
    server, real, resolved = slow(BODY), socket.getaddrinfo, threading.Event()
    endpoint, _ = endpoints.create(server.url, ["case.opened"])

    def resolve(*arguments, **options):
        resolved.wait(5)
        resolved.set()
        return real(*arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    earlier = set(threading.enumerate())
    assert send_test(endpoint).error == "It did not answer within 0.5 seconds."
    resolved.set()
    for thread in set(threading.enumerate()) - earlier:
        thread.join(10)
    assert not any(server.requests)


@pytest.mark.parametrize("answer", [HEADERS, BODY], ids=["headers", "body"])
def test_a_provider_that_trickles_is_given_up_on(slow, answer):
    server = slow(answer)
    with pytest.raises(Unavailable, match="did not answer in time"):
        fetching.json_at(server.url, "The provider's keys")
    assert server.hung_up.wait(10)


def test_a_providers_answer_of_endless_size_is_refused(slow, settings):
    settings.CALL_SECONDS = 15
    server = slow((BODY[0] + b" " * 11 * 2**20, BODY[1]))
    with pytest.raises(Unavailable, match="its answer can't be used"):
        fetching.json_at(server.url, "The provider's keys")
