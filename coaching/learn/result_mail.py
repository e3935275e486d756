"""E-mail that tells a learner their final result."""

from collections.abc import Iterator

from django.db.models import Q
from django.urls import reverse

from assessments.attempts import appeal_rulings
from assessments.attempts.log import Log
from assessments.engine import events
from assessments.engine.scoring import outcome_of
from assessments.models import Attempt, Case, ResultChange
from assessments.models.attempts import FINAL
from coaching.accounts.sso.models import Provider
from coaching.core.models import Delivery
from coaching.notifications import smtp

RESULT = "result"
# An attempt is active after a change of its result only if that has reopened it.
TOLD = (*FINAL, Attempt.Status.ACTIVE)


def for_result_change(change: ResultChange) -> Iterator[Delivery]:
    if change.status in TOLD and change.attempt.learner.email and _is_news(change):
        yield Delivery(kind=RESULT, user=change.attempt.learner, subject=str(change.attempt_id))


def _is_news(change: ResultChange) -> bool:
    """The e-mail gives no points, so it would only repeat itself if nothing else has changed."""
    before = change.attempt.result_changes.filter(pk__lt=change.pk).last()
    if before is None or before.status not in FINAL or _outcome_of(before) != _outcome_of(change):
        return True
    was_decided = Q(resolved_at__gt=before.created_at) | Q(rulings__created_at__gt=before.created_at)
    return change.attempt.cases.filter(was_decided, kind=Case.Kind.APPEAL).exists()


def _outcome_of(change: ResultChange) -> str:
    return outcome_of(change.status, change.passed, change.max_score)


def send_result(delivery: Delivery) -> bool:
    """E-mails a learner whether they passed and how any appeal ended, which is all that every `feedback` allows."""
    attempt, learner = Attempt.objects.filter(pk=delivery.subject, status__in=TOLD).first(), delivery.person
    if attempt is None or not learner.is_active:
        return False
    path, stored = reverse("learn:attempt", args=[attempt.pk]), Log.of(attempt)
    with smtp.speaking_to(learner):
        appeals = appeal_rulings.among(attempt.cases.all(), attempt.version.graph, stored)
    finals = attempt.result_changes.filter(status__in=FINAL).values_list("passed", "score", "max_score")
    return smtp.send(
        learner,
        "result",
        path,
        team_id=attempt.assessment.team_id,
        attempt=attempt,
        appeals=appeals.values(),
        is_of_an_appeal=_last_ruled_in(stored) in appeals,
        is_marked_again=len(set(finals)) > 1,
        title=attempt.version.graph.title_in(attempt.language) if attempt.language else attempt.assessment.title,
        signs_in=learner.has_usable_password() or bool(Provider.objects.instead_of_a_password(learner)),
    )


def _last_ruled_in(stored: Log) -> str | None:
    """The node of the ruling that is the last thing to have happened to the attempt, if one is."""
    last = next(event for event in reversed(stored.events) if isinstance(event, events.Input))
    return last.node if isinstance(last, events.Ruled) else None
