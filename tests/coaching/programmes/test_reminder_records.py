"""The record lists a reminder only if a real mail server took it."""

from contextlib import suppress
from importlib import import_module

import pytest
from django.apps import apps
from django.core.mail import EmailMessage
from django.utils import timezone

from coaching import tasks
from coaching.core.models import Delivery
from coaching.programmes.models import Reminder, Update
from tests.coaching.programmes.campaign import complete

DELIVERIES = "/admin/plumbline_core/delivery/"
REFUSED = {"ada@example.org": "550 No such user"}


@pytest.fixture
def ada(campaign):
    person = campaign.person("ada")
    campaign.assign()
    return person


def reminders_in_pack(campaign):
    return [each["about"] for each in campaign.pack("ada")[0]["programmes"][0]["reminders"]]


def send_again(admin_client):
    chosen = list(Delivery.objects.failed().values_list("pk", flat=True))
    admin_client.post(DELIVERIES, {"action": "send_again", "_selected_action": chosen})
    tasks.deliver()


def test_a_refused_reminder_is_not_listed_as_sent_until_it_is_sent_again(campaign, ada, smtp, post, admin_client):
    smtp.answers = REFUSED
    post()
    post()
    assert ("E-mailed on" in campaign.page_about(ada), reminders_in_pack(campaign)) == (False, [])
    assert "the mail server refused the e-mail to ada@example.org" in campaign.pack("ada")[1]
    assert [each.status for each in Delivery.objects.filter(kind="reminder")] == ["failed"]
    smtp.answers = {}
    send_again(admin_client)
    assert (smtp.taken, [each.status for each in Delivery.objects.all()]) == (["ada@example.org"], ["sent"])
    assert "E-mailed on 4 Jan 2027" in campaign.page_about(ada)
    assert reminders_in_pack(campaign) == ["“Desk” is due in 27 days, 31 January 2027"]


def test_sending_again_what_is_no_longer_true_sends_nothing_and_says_so(campaign, ada, smtp, post, admin_client):
    smtp.answers = REFUSED
    post()
    campaign.act("exemptions", learner="ada", reason="Away")
    smtp.answers = {}
    send_again(admin_client)
    assert (smtp.taken, ">no longer needed<" in admin_client.get(DELIVERIES).text) == ([], True)


def test_a_refused_reminder_goes_to_the_corrected_address(campaign, ada, smtp, post):
    smtp.answers = REFUSED
    post()
    campaign.put("ada", email="ada.l@example.org")
    post()
    post()
    assert smtp.taken == ["ada.l@example.org"]


def test_a_reminder_that_was_only_logged_is_not_listed_and_goes_once_there_is_a_server(
    campaign, ada, smtp, post, settings
):
    with_a_server, settings.EMAIL_BACKEND = settings.EMAIL_BACKEND, "django.core.mail.backends.console.EmailBackend"
    post()
    post()
    assert ("E-mailed on" in campaign.page_about(ada), reminders_in_pack(campaign)) == (False, [])
    assert campaign.page_about(ada).count("No mail server was set up") == 1
    settings.EMAIL_BACKEND = with_a_server
    post()
    assert (smtp.taken, len(reminders_in_pack(campaign))) == (["ada@example.org"], 1)


@pytest.mark.parametrize("fault", [OSError, SystemExit], ids=["server down", "worker killed"])
def test_a_reminder_is_sent_at_least_once(campaign, ada, clock, post, fault):
    def fail(message):
        raise fault

    with pytest.MonkeyPatch.context() as patch, suppress(SystemExit):
        patch.setattr(EmailMessage, "send", fail)
        post()
    assert reminders_in_pack(campaign) == []
    clock("2027-01-04T12:30")
    assert (len(post()), len(post()), len(reminders_in_pack(campaign))) == (1, 0, 1)


def test_reminders_of_earlier_releases_claim_no_more_than_is_known(campaign, ada, shorten_loans):
    complete(ada)
    shorten_loans(14)
    campaign.trainer.post("/api/v1/assessments/library/updates/", {"due_on": "2027-01-20"})
    stored = {"user": ada.user, "outcome": "unknown", "tried_at": timezone.now()}
    enrolment = ada.user.enrolments.get()
    Reminder.objects.create(key="a", about="A reminder that could not be delivered", enrolment=enrolment, **stored)
    Reminder.objects.create(key=f"update-{Update.objects.get().pk}:2027-01-20:new", about="Take it", **stored)
    import_module("coaching.migrations.0013_earlier_reminders").say_what_is_known(apps, None)
    record, words = campaign.pack("ada")
    assert (record["programmes"][0]["reminders"], record["updates"][0]["reminders"][0]["about"]) == ([], "Take it")
    assert ("Whether it was sent was not recorded" in words, "E-mailed on" in campaign.page_about(ada)) == (True, False)


def test_a_reminder_that_is_deferred_shows_as_waiting(campaign, ada, smtp, post):
    smtp.answers = {"ada@example.org": "451 Try later"}
    post()
    page = campaign.page_about(ada)
    assert ("still being tried: The mail server answered 451" in page, "E-mailed on" in page) == (True, False)
