import pytest

from documents.remote import valkey
from tests.assessments.llm.scripted import Scripted


@pytest.fixture
def llm(settings, monkeypatch):
    with Scripted() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        settings.LLM_MODEL = "scripted"
        yield server
        server.shutdown()
    valkey().flushdb()
