from celery import shared_task
from django.core.management import call_command

from assessments.attempts import result_changes
from assessments.practice import retention
from assessments.reading.warming_up import warm_up
from coaching.accounts import assignment_mail, password_mail, tokens
from coaching.accounts.sso import providers
from coaching.core.background import deliveries, receiver_queues
from coaching.core.background.leases import one_thread_at_a_time
from coaching.core.branding import logos
from coaching.integrations.lms.lti import queueing
from coaching.integrations.lms.lti import sending as lti
from coaching.integrations.webhooks import endpoints, listeners
from coaching.integrations.webhooks import sending as webhooks
from coaching.integrations.xapi import sending as xapi
from coaching.learn import invitation_mail, result_mail
from coaching.notifications import digests
from coaching.ops import health
from coaching.programmes import (
    certificate_fonts,
    certificate_mail,
    chasing,
    enrolling,
    more_time_mail,
    nudging,
    standings,
)

# A new way of telling the outside is a line in each of these.
RECEIVERS: list[result_changes.Receiver] = [result_mail.for_result_change]
SENDERS: dict[str, deliveries.Sender] = {
    password_mail.INVITATION: invitation_mail.send,
    password_mail.PASSWORD_LINK: invitation_mail.send,
    result_mail.RESULT: result_mail.send_result,
    digests.DIGEST: digests.send,
    assignment_mail.ASSIGNED: assignment_mail.send_assigned,
    assignment_mail.TRY_GRANTED: assignment_mail.send_try_granted,
    chasing.REMINDER: chasing.send,
    nudging.NUDGE: nudging.send,
    more_time_mail.MORE_TIME: more_time_mail.send,
    standings.CERTIFICATE: certificate_mail.send,
}
RECEIVER_QUEUES: dict[str, receiver_queues.Opener] = {
    "webhook": webhooks.sender_for,
    "lms": lti.sender_for,
    "xapi": xapi.sender_for,
}
# Then it stops to fan out the changes that have come meanwhile, and beat starts it again.
DELIVERING_SECONDS = 20


@shared_task(name="coaching.heartbeat")
def heartbeat() -> None:
    warm_up()
    health.record_heartbeat()


@shared_task(name="coaching.fetch_fonts")
def fetch_fonts() -> None:
    certificate_fonts.install_in_background()


@shared_task(name="coaching.deliver")
@one_thread_at_a_time
def deliver() -> None:
    result_changes.fan_out(RECEIVERS)
    deliveries.send_due(SENDERS, DELIVERING_SECONDS)


@shared_task(name=receiver_queues.TASK)
@one_thread_at_a_time
def call_out() -> None:
    receiver_queues.start_due(RECEIVER_QUEUES)


@shared_task(name="coaching.send_mail")
def send_mail() -> None:
    digests.add_due()


@shared_task(name="coaching.chase")
@one_thread_at_a_time
def chase() -> None:
    # Each change enrols people itself. This catches one that raced with an assignment, or went round Django.
    enrolling.catch_up()
    chasing.add_due()
    listeners.announce_missed_dates()


@shared_task(name="coaching.tidy")
def tidy() -> None:
    # It imports SCIM's schemas, which would add a second to the start of every worker.
    from coaching.accounts.scim import managers

    tokens.forget_expired()
    deliveries.forget_old()
    retention.forget_old_sets()
    call_command("clearsessions")
    endpoints.forget_strays()
    logos.forget_unused()
    managers.settle()
    queueing.stale_rosters()
    providers.refresh_metadata()
