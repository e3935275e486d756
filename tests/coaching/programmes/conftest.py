from datetime import UTC, datetime

import pytest
import time_machine

from assessments import tasks as assessment_tasks
from coaching import tasks
from coaching.programmes import certificate_fonts
from tests.coaching.programmes.campaign import Campaign
from tests.course import BOOKS, LOAN, POLICY, strict


@pytest.fixture(scope="session", autouse=True)
def fonts():
    certificate_fonts.install(print)


@pytest.fixture
def clock():
    """It stands at noon on Monday 4 January 2027, until a test moves it."""
    with time_machine.travel(datetime(2027, 1, 4, 12, tzinfo=UTC)) as traveller:
        yield lambda moment: traveller.move_to(datetime.fromisoformat(moment).replace(tzinfo=UTC))


@pytest.fixture
def campaign(clock, publish, trainer, integration, settings):
    settings.TURNS_PER_MINUTE = 0
    # The clock may be moved on by months.
    settings.SESSION_COOKIE_AGE = 10**8
    trainer.force_login(trainer.user, "django.contrib.auth.backends.ModelBackend")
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


@pytest.fixture
def shorten_loans(add_document, publish):
    def change(days, corrected=True):
        add_document(POLICY.replace("21 days", f"{days} days"))
        assessment_tasks.check_editions()
        if corrected:
            publish(
                [strict("loan", LOAN["ask"], {"type": "number", "unit": "day", "expect": days}), BOOKS], max_attempts=1
            )

    return change
