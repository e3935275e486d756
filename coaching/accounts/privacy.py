"""Everything that is held about a learner: handing it over, and erasing it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import redis
from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, Value
from django.db.models.functions import Concat, Trim

from assessments.attempts import conversation, lifecycle, log, results, turns
from assessments.models import Attempt, Example, Run, Turn
from assessments.models.people import display_name, public_id
from assessments.practice import retention
from coaching.accounts import profiles
from coaching.core.background.remote import valkey
from coaching.core.database.locks import lock_by_name
from coaching.core.hooks import Hook
from reviews.models import FollowUp, Ruling

programme_records = Hook[Callable[[User], dict[str, Any]]]()


def export(user: User, by: User | None = None) -> dict[str, Any]:
    """Returns everything that is held about a learner.

    It holds keys and verdicts whatever `feedback` says, so it is for staff and portals to ask for. `by` is the
    member of staff who asks. Practice is private, so they get it only if they may also erase the learner.
    """
    with_practice = by is None or by.pk == user.pk or by.has_perm("plumbline_coaching.delete_learner")
    return {
        "format": 1,
        "learner": {
            "id": public_id(user),
            "name": user.get_full_name(),
            "email": user.email,
            "joined": user.date_joined,
            "last_signed_in": user.last_login,
            "groups": [cohort.name for cohort in user.cohorts.all()],
            "manager": public_id(manager) if (manager := profiles.manager_of(user)) else None,
            "time_zone": profiles.zone_of(user),
            "language": profiles.language_of(user),
        },
        "memberships": list(user.memberships.values("cohort__name", "since", "until")),
        **programme_records.get()(user),
        "sign_ons": list(user.sign_ons.values("issuer", "subject", "created_at", "used_at")),
        "directory": user.directory_entry.attributes if hasattr(user, "directory_entry") else None,
        "lms_activities": list(user.seats.values("link__title", "subject", "launched_at", "told", "told_at")),
        "tokens": list(user.tokens.values("created_at", "expires_at")),
        "deliveries": list(user.deliveries.values("kind", "status", "error", "created_at")),
        "allowances": list(user.allowances.values("assessment__slug", "minutes", "attempts", "created_at")),
        "assigned": list(user.assignment_notices.values("assessment__slug", "created_at", "told_at")),
        "follow_ups": list(
            FollowUp.objects.filter(answer__attempt__learner=user).values("answer__question", "created_at")
        ),
        "attempts": [
            _exported(attempt)
            for attempt in user.attempts.without_practice().select_related("version").order_by("created_at")
        ],
        "practice": retention.export(user) if with_practice else None,
        "examples": list(
            Example.objects.filter(case__attempt__learner=user).values(
                "key_point", "text", "made", "in_use", "created_at"
            )
        ),
    }


def _exported(attempt: Attempt) -> dict[str, Any]:
    return {
        **conversation.describe(attempt, with_transcript=True),
        "result": results.full_result(attempt),
        "events": [event.model_dump(mode="json") for event in log.read(attempt)],
        "cases": list(attempt.cases.values("node", "kind", "status", "plea", "ruled_verdict", "created_at")),
    }


@transaction.atomic
def erase(user: User) -> int:
    """Erases a learner's data and account, and returns the number of attempts erased.

    Staff keep their account, since rulings and versions name it.
    """
    # First, as a request from the directory takes it. One could otherwise write their name back into a report's row.
    lock_by_name("directory")
    # The lock that starting an attempt takes.
    user = User.objects.select_for_update(no_key=True).get(pk=user.pk)
    count = user.attempts.without_practice().count()
    # In the order in which tallying locks their days' sums.
    ids = list(user.attempts.order_by("assessment_id", "created_at").values_list("pk", flat=True))
    said = Turn.objects.filter(attempt__learner=user).only("attempt", "number")
    spoken = [key for turn in said for key in (turns.speech_key(turn.pk), turns.answer_key(turn))]
    # Before the attempts, or their going would revoke certificates. An attempt's lock comes before an enrolment's.
    for attempt_id in ids:
        log.lock(attempt_id)
    for rows in (user.enrolments, user.programme_assignments, user.reminders, user.memberships, user.seats):
        rows.all().delete()
    for attempt_id in ids:
        lifecycle.erase(attempt_id)
    _forget_in_regrades({str(each) for each in ids})
    LogEntry.objects.filter(content_type__model="attempt", object_id__in=map(str, ids)).delete()
    user.practice_cards.all().delete()
    user.allowances.all().delete()
    user.assignment_notices.all().delete()
    user.nudges.all().delete()
    user.deliveries.all().delete()
    if not user.is_staff and not Ruling.objects.filter(reviewer=user).exists():
        _erase_account(user)
    if spoken:
        with suppress(redis.RedisError):
            valkey().delete(*spoken)
    return count


def _forget_in_regrades(attempt_ids: set[str]) -> None:
    for run in Run.objects.filter(kind="regrade", status=Run.Status.READY):
        for part in ("moves", "rulings"):
            if run.result and any(each["attempt"] in attempt_ids for each in run.result.get(part, ())):
                run.result[part] = [each for each in run.result[part] if each["attempt"] not in attempt_ids]
                run.save(update_fields=["result"])


def _has_a_namesake(user: User) -> bool:
    name, others = display_name(user), User.objects.exclude(pk=user.pk)
    named = others.alias(name=Trim(Concat("first_name", Value(" "), "last_name")))
    return named.filter(Q(name=name) | Q(username=name) | Q(identity__external_id=name)).exists()


def _erase_account(user: User) -> None:
    """Deletes the user, with the admin log entries and failed sign-ins that name them.

    A session holds only the account's id, and is useless once that is gone.
    """
    about = Q(content_type__model__in=["user", "learner"], object_id=str(user.pk))
    LogEntry.objects.filter(
        about | Q(content_type__model="token", object_repr__endswith=f" of {user.username}")
    ).delete()
    erased_attempts = LogEntry.objects.filter(content_type__model="attempt")
    erased_attempts.filter(change_message=f"learner {user.pk}").delete()
    # Entries from before 0.4.0 hold only the name.
    if not _has_a_namesake(user):
        erased_attempts.filter(change_message="", object_repr__startswith=f"{display_name(user)} on ").delete()
    AccessAttempt.objects.filter(username__in=[user.username.lower(), user.email.lower()]).delete()
    # It imports SCIM's schemas, which would add a second to the start of every process.
    from coaching.accounts import mentions

    mentions.forget(user)
    user.delete()
