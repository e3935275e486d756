import pytest
from aiosmtpd.controller import Controller

from coaching.ops.stack.addresses import free_port


class Mailbox:
    """A real SMTP server's handler, which defers or refuses the addresses that it is told to."""

    def __init__(self):
        self.answers, self.taken, self.texts = {}, [], []

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.answers.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.taken += envelope.rcpt_tos
        self.texts.append(envelope.content.decode())
        return "250 OK"


@pytest.fixture
def smtp(db, settings):
    server = Controller(Mailbox(), "127.0.0.1", free_port(), server_hostname="localhost")
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    server.start()
    yield server.handler
    server.stop()
