"""A person's records in programmes, as plain data for their export and for evidence packs."""

from collections.abc import Iterable
from typing import Any

from django.contrib.auth.models import User
from django.db.models import F, Q

from assessments.models.people import display_name
from coaching.programmes.models import Enrolment, Reminder

HISTORY = ("since", "until", "stage", "due_on", "expires_at", "update_due_on", "is_exempt", "exempt_until")
CERTIFICATE = (
    *("code", "title", "issued_at", "completed_on", "expires_on", "grounds"),
    *("revoked_at", "revoked_because", "trainers_reason"),
)


def of_person(user: User) -> dict[str, Any]:
    return {
        "assignments": list(user.programme_assignments.values("programme__slug", "due_on", "due_days", "created_at")),
        "programmes": [of_enrolment(each) for each in user.enrolments.select_related("programme")],
        "updates": updates_of(user),
        "nudges": list(user.nudges.values("is_from_manager", "created_at")),
        **reminders_among(user.reminders.all()),
    }


def of_enrolment(enrolment: Enrolment) -> dict[str, Any]:
    edition = {
        "document": F("edition__document__slug"),
        "number": F("edition__number"),
        "sha256": F("edition__checksum"),
    }
    return {
        "programme": enrolment.programme.slug,
        "title": enrolment.programme.title,
        "assigned_at": enrolment.assigned_at,
        "left_at": enrolment.left_at,
        "history": list(enrolment.standings.order_by("pk").values(*HISTORY)),
        "concessions": list(
            enrolment.concessions.values(
                "kind", "until", "reason", "created_at", "ended_at", by=F("granted_by__username")
            )
        ),
        "readings": list(enrolment.readings.values("acknowledgement", "created_at", **edition)),
        "certificates": list(enrolment.certificates.values(*CERTIFICATE, revoker=F("revoked_by__username"))),
        **reminders_among(enrolment.reminders.all()),
    }


def reminders_among(reminders: Iterable[Reminder]) -> dict[str, list[dict[str, Any]]]:
    found: dict[str, list[dict[str, Any]]] = {"reminders": [], "unsent_reminders": []}
    for each in reminders:
        listed, time = ("unsent_reminders", "tried_at") if each.has_failed else ("reminders", "sent_at")
        found[listed].append({"about": each.about, time: each.tried_at, "to": each.address, "outcome": each.outcome})
        if each.asked_by:
            found[listed][-1]["asked_by"] = display_name(each.asked_by)
    return found


def updates_of(user: User, chosen: Q | None = None) -> list[dict[str, Any]]:
    named = {"assessment": F("version__assessment__slug"), "title": F("version__assessment__title")}
    # `real` where a pass of the whole assessment made the update needless.
    named["passed_as"] = F("passed_by__purpose")
    rows = user.updates.filter(chosen or Q()).values(
        "pk", "changes", "due_on", "created_at", "rests_on", "passed_by", "replaced_at", **named
    )
    found: list[dict[str, Any]] = [dict(row) for row in rows]
    reminders = list(Reminder.objects.filter(update__in=[row["pk"] for row in found]))
    for row in found:
        pk = row.pop("pk")
        row |= reminders_among(each for each in reminders if each.update_id == pk)
    return found
