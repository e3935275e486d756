"""Against a real SMTP server on loopback, which defers or refuses the addresses that it is told to."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db import transaction
from django.test import Client
from django.utils import timezone

from assessments.attempts import log
from assessments.engine import events
from assessments.models import ResultChange
from coaching import tasks
from coaching.accounts import invitations, roster
from coaching.core.background import deliveries
from coaching.core.models import Delivery
from coaching.ops.stack.addresses import free_port
from tests.course import LOAN, VAGUE, sit

PAGE = "/admin/plumbline_core/delivery/"


@pytest.fixture
def zoe(learner):
    User.objects.filter(pk=learner.user.pk).update(email="zoe@example.org")
    return learner


def invite(*names):
    invitations.invite(roster.Entry(f"{name}@example.org", name, ()) for name in names)


def retry_now():
    Delivery.objects.waiting().update(held_until=timezone.now())
    tasks.deliver()


def rule(reviewer, verdict):
    case = reviewer.post("/api/v1/reviews/next/").json()["id"]
    assert reviewer.post(f"/api/v1/reviews/{case}/resolve/", {"verdict": verdict}).status_code == 200


def test_an_address_that_is_deferred_or_refused_holds_up_no_other(smtp):
    smtp.answers = {"full@example.org": "452 Mailbox full", "gone@example.org": "550 No such user"}
    invite("full", "gone", "ada")
    tasks.deliver()
    assert smtp.taken == ["ada@example.org"]
    assert list(Delivery.objects.order_by("pk").values_list("status", "error")) == [
        ("waiting", "The mail server answered 452 Mailbox full"),
        ("failed", "The mail server answered 550 No such user"),
        ("sent", ""),
    ]
    smtp.answers = {}
    tasks.deliver()
    assert smtp.taken == ["ada@example.org"]
    retry_now()
    assert smtp.taken == ["ada@example.org", "full@example.org"]


def test_the_wait_doubles_until_the_delivery_is_given_up(smtp):
    smtp.answers = {"full@example.org": "452 Mailbox full"}
    invite("full")
    waits = []
    while Delivery.objects.waiting().exists():
        retry_now()
        waits += [
            round((each.held_until - timezone.now()) / timedelta(seconds=30)) for each in Delivery.objects.waiting()
        ]
    assert (waits[:4], waits[-1], Delivery.objects.get().tries) == ([1, 2, 4, 8], 720, deliveries.MAX_TRIES)


def test_a_password_reset_goes_before_the_invitations_that_are_being_sent(smtp, zoe):
    def ask_for_a_link_meanwhile(delivery):
        for _ in range(2):
            Client().post("/learn/forgotten/", {"email": "zoe@example.org"})
        return tasks.SENDERS["invitation"](delivery)

    invite("a", "b", "c")
    deliveries.send_due(tasks.SENDERS | {"invitation": ask_for_a_link_meanwhile}, 60)
    assert [address.partition("@")[0] for address in smtp.taken] == ["a", "zoe", "b", "c"]


def test_asking_again_during_an_outage_gives_one_message(smtp, zoe):
    smtp.answers = {"zoe@example.org": "451 Try later"}
    for _ in range(2):
        Client().post("/learn/forgotten/", {"email": "zoe@example.org"})
        tasks.deliver()
    smtp.answers = {}
    retry_now()
    assert smtp.taken == ["zoe@example.org"]


def test_an_operator_sees_what_failed_and_sends_it_again(smtp, admin_client, trainer):
    smtp.answers = {"gone@example.org": "550 <No such user>"}
    invite("gone", "ada")
    tasks.deliver()
    assert "550 &lt;No such user&gt;" in admin_client.get(PAGE, {"status__exact": "failed"}).text
    assert trainer.get(PAGE).status_code == 403
    smtp.answers = {}
    chosen = list(Delivery.objects.values_list("pk", flat=True))
    admin_client.post(PAGE, {"action": "send_again", "_selected_action": chosen})
    tasks.deliver()
    assert (smtp.taken, Delivery.objects.failed().count()) == (["ada@example.org", "gone@example.org"], 0)


def test_a_learner_hears_once_when_the_result_is_final_even_if_mail_was_down(smtp, publish, zoe, reviewer, settings):
    publish([LOAN])
    sit(zoe, *VAGUE)
    tasks.deliver()
    rule(reviewer, "correct")
    port, settings.EMAIL_PORT = settings.EMAIL_PORT, free_port()
    tasks.deliver()
    assert (smtp.taken, Delivery.objects.waiting().count()) == ([], 1)
    settings.EMAIL_PORT = port
    retry_now()
    retry_now()
    assert (smtp.taken, "you have passed" in smtp.texts[0]) == (["zoe@example.org"], True)
    assert list(ResultChange.objects.values_list("status", "passed")) == [
        ("awaiting_review", None),
        ("completed", True),
    ]


def test_a_learner_hears_of_an_appeal_that_changed_nothing(smtp, publish, zoe, reviewer):
    publish([LOAN])
    attempt = sit(zoe, "3 days")
    tasks.deliver()
    zoe.post(f"/api/v1/attempts/{attempt['id']}/appeals/", {"node": "loan", "comment": "Please look."})
    rule(reviewer, "incorrect")
    tasks.deliver()
    assert ["not passed" in text for text in smtp.texts] == [True, True]


def test_a_change_that_is_rolled_back_leaves_no_record(publish, learner):
    publish([LOAN])
    attempt = sit(learner)
    with transaction.atomic():
        log.advance(log.lock(attempt["id"]), events.Cancelled())
        assert ResultChange.objects.count() == 1
        transaction.set_rollback(True)
    assert not ResultChange.objects.exists()


def test_with_no_mail_server_nothing_is_called_sent_and_no_link_is_logged(smtp, admin_client, settings, capsys):
    with_a_server, settings.EMAIL_BACKEND = settings.EMAIL_BACKEND, "django.core.mail.backends.console.EmailBackend"
    invite("ada")
    invitations.invite_again(User.objects.create_superuser("root", "root@example.org"))
    tasks.deliver()
    logged, page = capsys.readouterr().out, admin_client.get(PAGE).text
    assert ("root@example.org" in logged, "/password/" in logged) == (True, False)
    assert (page.count(">not sent<"), ">sent<" in page, Delivery.objects.failed().count()) == (2, False, 0)
    settings.EMAIL_BACKEND = with_a_server
    admin_client.post(PAGE, {"action": "send_again", "_selected_action": [each.pk for each in Delivery.objects.all()]})
    tasks.deliver()
    assert ["/learn/password/" in text for text in smtp.texts] == [True, True]


def test_the_same_message_that_failed_twice_is_sent_again_once_and_both_rows_stay(smtp, admin_client, zoe):
    smtp.answers = {"zoe@example.org": "550 No such user"}
    for _ in range(2):
        invitations.invite_again(zoe.user)
        tasks.deliver()
    smtp.answers = {}
    admin_client.post(PAGE, {"action": "send_again", "_selected_action": [each.pk for each in Delivery.objects.all()]})
    tasks.deliver()
    assert (smtp.taken, [each.status for each in Delivery.objects.all()]) == (
        ["zoe@example.org"],
        ["sent", "no_longer_needed"],
    )
