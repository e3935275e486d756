"""E-mail to learners. What is due is a row, which stays until the mail server has taken the message."""

from django.db import transaction
from django.urls import reverse

from assessments.models import Attempt
from coaching.accounts.invitations import link_path
from coaching.models import Invitation
from coaching.notifications.mail import send

AT_ONCE = 200


def send_due() -> None:
    for step in (send_result, send_invitation):
        for _ in range(AT_ONCE):
            if not step():
                break


@transaction.atomic
def send_result() -> bool:
    """It says whether they passed and no more, since that is all that every `feedback` allows."""
    due = Attempt.objects.filter(has_news=True).select_related("learner", "assessment").order_by("updated_at")
    attempt = due.select_for_update(of=["self"], skip_locked=True, no_key=True).first()
    if attempt is None:
        return False
    learner = attempt.learner
    if learner.email and learner.is_active:
        context = {"attempt": attempt, "signs_in": learner.has_usable_password()}
        send(learner, "result", reverse("learn:attempt", args=[attempt.pk]), context)
    Attempt.objects.filter(pk=attempt.pk).update(has_news=False)
    return True


@transaction.atomic
def send_invitation() -> bool:
    invitation = Invitation.objects.select_related("user").select_for_update(of=["self"], skip_locked=True).first()
    if invitation is None:
        return False
    if invitation.user.email:
        send(invitation.user, "invitation", link_path(invitation.user), {})
    invitation.delete()
    return True
