import pytest

from assessments.models import Assessment
from coaching.integrations.lms.models import Platform
from coaching.programmes.models import Programme
from tests.coaching.lms.products import Canvas, Moodle
from tests.coaching.lms.staged import Lms
from tests.coaching.programmes.campaign import Campaign


@pytest.fixture
def library(publish, trainer, settings, monkeypatch):
    """An assessment that is for a group which nobody is in."""
    monkeypatch.setenv("NO_PROXY", "127.0.0.1,localhost")
    settings.URL, settings.TURNS_PER_MINUTE = "https://coach.example", 0
    publish(pass_mark=1)
    trainer.put("/api/v1/assessments/library/groups/", {"groups": ["Others"]})
    return Assessment.objects.get()


def registered(product, library):
    with product() as server:
        urls = {f"{name}_url": f"{server.url}/{name}" for name in ("login", "token", "keys")}
        server.platform = Platform.objects.create(
            name="Campus", issuer=server.url, client_id="tool", origins=[server.url], is_enabled=True, **urls
        )
        server.platform.assessments.add(library)
        yield server
        server.shutdown()


@pytest.fixture
def lms(library):
    yield from registered(Lms, library)


@pytest.fixture
def canvas(library):
    yield from registered(Canvas, library)


@pytest.fixture
def moodle(library):
    yield from registered(Moodle, library)


@pytest.fixture
def campaign(library, trainer, integration):
    """A programme that is offered to each platform whose fixture comes before this one."""
    made = Campaign(trainer, integration)
    Programme.objects.get().platforms.set(Platform.objects.all())
    return made
