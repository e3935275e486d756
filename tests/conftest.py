import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.files.base import ContentFile
from hypothesis import HealthCheck, settings
from rest_framework.test import APIClient

from assessments import tasks as assessment_tasks
from assessments.attempts import judging, turns
from assessments.publishing import grounding, versions
from coaching import celery
from coaching.accounts import roles, tokens
from coaching.core.background import remote
from coaching.core.files import capped
from documents.parsing.capped import parse
from documents.services import ingestion, uploads
from reviews import tasks as review_tasks
from tests import shared_models, uncapped
from tests.assessments.llm.scripted import Scripted
from tests.course import POLICY, QUESTIONS, assessment
from tests.end_to_end.demo import Demo

# One of each kind of simulated learner. The manual's pictures are taken with more.
FEW = ("--simulated", os.environ.get("SIMULATED", "6"))

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_configure(config):
    if hasattr(config, "workerinput"):
        shared_models.connect()
    else:
        shared_models.serve()


@pytest.fixture
def shared():
    """Other people's files, which lie beside the repository and are no part of it.

    Only `-m shared` runs their tests.
    """
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.fail(f"The tests marked `shared` read other people's files from {folder}, which is not there.", False)
    return folder


@pytest.fixture
def real_caps():
    """Has files read in a child process under its caps, as the service does."""


@pytest.fixture(autouse=True)
def no_child_for_files(request, monkeypatch):
    if "real_caps" not in request.fixturenames:
        monkeypatch.setattr(capped, "stream", uncapped.stream)


@pytest.fixture
def read(tmp_path):
    """Parses bytes as the worker does, under a name that says nothing of their format."""

    def parse_bytes(content):
        (tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
        parsed = parse(tmp_path / "file", 300, 2000, lambda done: None)
        parsed.lines = [block.labelled or block.text for block in parsed.blocks]
        return parsed

    return parse_bytes


@pytest.fixture
def add_document(db):
    def add(content=POLICY, slug="policy", name="policy.md"):
        edition = uploads.upload(ContentFile(content.encode() if isinstance(content, str) else content, name), slug)
        ingestion.ingest(edition.pk)
        edition.refresh_from_db()
        return edition

    return add


@pytest.fixture
def publish(add_document):
    add_document()
    return lambda nodes=QUESTIONS, **keys: versions.publish(assessment(nodes, **keys), grounding.ground)


@pytest.fixture
def worker(monkeypatch):
    """Stands in for the worker process, inside the test's transaction. tests/end_to_end runs the real one."""
    celery.app.loader.import_default_modules()
    wait = turns.wait

    def judge_and_wait(turn, seconds):
        judging.judge(turn.pk)
        return wait(turn, 0)

    monkeypatch.setattr(turns, "wait", judge_and_wait)
    for tasks in (assessment_tasks, review_tasks):
        monkeypatch.setattr(tasks, "worker_threads", SimpleNamespace(start=lambda work, *args: work(*args)))
    asked = ("assessments.ask_documents", "assessments.ground", "assessments.studio", "documents.search")
    for name in (*asked, "documents.find", "reviews.spread"):
        task = celery.app.tasks[name]
        monkeypatch.setattr(task, "apply_async", lambda args, run=task.run, **options: run(*args))
    yield
    remote.valkey().flushdb()


@pytest.fixture
def client_for(db, worker):
    def make(name, *role):
        client = APIClient()
        client.user = roles.enrol(name, role or [name])
        client.credentials(HTTP_AUTHORIZATION=f"Bearer {tokens.issue(client.user)}")
        client.default_format = "json"
        client.force_login(client.user, "django.contrib.auth.backends.ModelBackend")
        return client

    return make


@pytest.fixture
def trainer(client_for):
    return client_for("trainer")


@pytest.fixture
def reviewer(client_for):
    return client_for("reviewer")


@pytest.fixture
def integration(client_for):
    return client_for("integration")


@pytest.fixture
def learner(client_for):
    return client_for("learner")


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """`plumbline up --demo`, in a home whose path is longer than a socket's may be."""
    running = Demo(tmp_path_factory.mktemp("service") / ("a long name " * 9).strip(), "--demo", *FEW)
    try:
        running.prepare()
        yield running
    finally:
        running.stop()


@pytest.fixture
def service(demo):
    demo.put_back()
    return demo


@pytest.fixture
def llm(settings, monkeypatch):
    with Scripted() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        settings.LLM_MODEL = "scripted"
        yield server
        server.shutdown()
    remote.valkey().flushdb()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a running service stay in one process. They take longest, so they go first."""
    for item in items:
        if running := {"service", "cluster"} & set(item.fixturenames):
            item.add_marker(pytest.mark.xdist_group(running.pop()))
        if "shared" in item.fixturenames:
            item.add_marker(pytest.mark.shared)
    items.sort(key=lambda item: not item.get_closest_marker("xdist_group"))
