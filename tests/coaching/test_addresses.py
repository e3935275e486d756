"""Addresses of an operator's own servers, as they are really written. The servers here are on loopback."""

import ssl
import subprocess
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, TCPServer

import kombu
import psycopg
import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.handlers import Sink
from django.core.mail.backends.smtp import EmailBackend

from coaching.core.config.environment import Environment
from coaching.ops.stack import addresses


@pytest.fixture
def tls(tmp_path):
    """A server's context, with a self-signed certificate at `tmp_path / "cert.pem"`."""
    making = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext"
    subprocess.run([*making.split(), "subjectAltName=IP:127.0.0.1"], cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    return context


def test_the_queue_refuses_a_certificate_that_nobody_vouches_for(tls, monkeypatch):
    class Handshake(BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                tls.wrap_socket(self.request, server_side=True).close()

    with TCPServer(("127.0.0.1", 0), Handshake) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("REDIS_URL", f"rediss://127.0.0.1:{server.server_address[1]}/0")
        with pytest.raises(Exception, match="CERTIFICATE_VERIFY_FAILED"):
            kombu.Connection(addresses.redis_url()).ensure_connection(max_retries=0)
        server.shutdown()


def test_mail_to_port_465_speaks_tls_from_the_start(tls, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
    config = Environment.email_url_config(addresses.email_url("smtps://127.0.0.1:465"))
    server = Controller(Sink(), "127.0.0.1", addresses.free_port(), ssl_context=tls, server_hostname="localhost")
    server.start()
    ways = {"use_ssl": config.get("EMAIL_USE_SSL", False), "use_tls": config.get("EMAIL_USE_TLS", False)}
    with EmailBackend("127.0.0.1", server.port, **ways) as backend:
        assert backend.connection.noop()[0] == 250
    server.stop()
    assert Environment.email_url_config(addresses.email_url("smtps://u:465@host:587"))["EMAIL_USE_TLS"]


def test_an_option_for_django_is_kept_from_libpq(db, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", f"{addresses.database_url()}?disable_server_side_cursors=1&application_name=x")
    with psycopg.connect(addresses.libpq_url()) as direct:
        assert direct.execute("SHOW application_name").fetchone() == ("x",)
