"""Calling another system, with one limit on the time of the whole call.

An HTTP library's timeout is for each read. It covers neither the name's lookup nor an answer that trickles.
"""

import os
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import requests
from django.conf import settings
from requests.adapters import HTTPAdapter

Answer = TypeVar("Answer")
MAX_ANSWER_BYTES = 10 * 1024 * 1024


class Deadline:
    """The time for one call. When it is up, the caller goes on, and the call's connections are cut."""

    def __init__(self) -> None:
        self.seconds: float = settings.CALL_SECONDS
        # An address that is dead leaves time for the name's next one.
        self.seconds_to_connect = self.seconds / 2
        self._connections: list[socket.socket] = []
        self._lock, self.is_over = threading.Lock(), False

    def run(self, call: Callable[[], Answer]) -> Answer:
        """Raises TimeoutError if it takes too long. The call runs in another thread, so it can't use the database."""
        outcome = Future[Answer]()

        def work() -> None:
            try:
                outcome.set_result(call())
            except Exception as fault:
                outcome.set_exception(fault)

        threading.Thread(target=work, daemon=True).start()
        try:
            return outcome.result(self.seconds)
        finally:
            self.is_over = True
            self._cut()

    def watch(self, connection: socket.socket) -> None:
        """The call passes each connection that it opens. One that opens too late is cut before anything is sent."""
        with self._lock:
            # A copy, since TLS takes over the original, and a closed one's number may go to another.
            self._connections.append(socket.socket(fileno=os.dup(connection.fileno())))
        if self.is_over:
            self._cut()

    def _cut(self) -> None:
        with self._lock:
            while self._connections:
                with self._connections.pop() as connection, suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)


class Session(requests.Session):
    """Each request, with its redirects and its answer's body, has one deadline and a limit on size."""

    def request(self, *args: Any, **options: Any) -> requests.Response:
        deadline = Deadline()
        self.close()
        for scheme in ("http://", "https://"):
            self.mount(scheme, _WholeAnswers(deadline))
        options["timeout"] = (deadline.seconds_to_connect, deadline.seconds)
        try:
            return deadline.run(partial(super().request, *args, **options))
        except TimeoutError:
            raise requests.Timeout from None


class Adapter(HTTPAdapter):
    """Hands each connection that it opens to the deadline."""

    def __init__(self, deadline: Deadline) -> None:
        super().__init__()
        self.deadline = deadline
        # Until this is set, nothing has been sent.
        self.has_connected = False

    def get_connection_with_tls_context(self, *args: Any, **options: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*args, **options)
        adapter = self

        class Watched(type(pool).ConnectionCls):  # type: ignore[misc]
            def _new_conn(self) -> socket.socket:
                connection: socket.socket = super()._new_conn()
                adapter.deadline.watch(connection)
                return connection

            def connect(self) -> None:
                super().connect()
                adapter.has_connected = True

        pool.ConnectionCls = Watched
        return pool


class _WholeAnswers(Adapter):
    def send(self, *args: Any, **options: Any) -> requests.Response:
        body = bytearray()
        with super().send(*args, **options) as response:
            for piece in response.iter_content(65536):
                body += piece
                if len(body) > MAX_ANSWER_BYTES:
                    raise requests.RequestException("The answer is too large.")
        response._content = bytes(body)
        return response
