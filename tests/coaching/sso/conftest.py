import pytest

from coaching.accounts.sso.models import Provider
from coaching.core.background.remote import valkey
from coaching.core.database.sealed import seal
from tests.coaching.sso.staged import SECRET, Oidc


@pytest.fixture(autouse=True)
def public_address(settings, db):
    settings.URL = "http://testserver"
    yield
    valkey().flushdb()


@pytest.fixture
def idp(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with Oidc() as server:
        connection = {"issuer": server.url, "client_id": "plumbline", "sealed_secret": seal(SECRET)}
        server.provider = Provider.objects.create(
            slug="corp", name="Corp", kind="oidc", domains=["example.org"], is_offered=True, **connection
        )
        yield server
        server.shutdown()
