import pytest

from tests.assessments.engine.walkthrough import Walkthrough


@pytest.fixture
def walk():
    """Every walkthrough ends by replaying its log to the same result."""
    started = []

    def start(*nodes, **keys):
        started.append(Walkthrough(list(nodes), **keys))
        return started[-1]

    yield start
    for walkthrough in started:
        walkthrough.assert_replays()
