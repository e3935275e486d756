from datetime import UTC, datetime

import pytest
import time_machine

from coaching import tasks
from tests.coaching.programmes.campaign import Campaign


@pytest.fixture
def clock():
    """It stands at noon on Monday 4 January 2027, until a test moves it."""
    with time_machine.travel(datetime(2027, 1, 4, 12, tzinfo=UTC)) as traveller:
        yield lambda moment: traveller.move_to(datetime.fromisoformat(moment).replace(tzinfo=UTC))


@pytest.fixture
def campaign(clock, publish, trainer, integration, settings):
    settings.TURNS_PER_MINUTE = 0
    publish(pass_mark=1, max_attempts=2)
    return Campaign(trainer, integration)


@pytest.fixture
def post(mailoutbox):
    """Runs the sweeps, and gives the mail that they sent."""

    def sweep():
        mailoutbox.clear()
        tasks.chase()
        tasks.deliver()
        return list(mailoutbox)

    return sweep
