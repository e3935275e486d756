"""A person's records in programmes, as plain data for their export and for evidence packs."""

from typing import Any

from django.contrib.auth.models import User
from django.db.models import F, QuerySet

from coaching.models import Enrolment

HISTORY = ("since", "until", "stage", "due_on", "expires_at", "update_due_on", "is_exempt", "exempt_until")
CERTIFICATE = ("code", "title", "issued_at", "completed_on", "expires_on", "revoked_at", "revoked_because", "grounds")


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
        "certificates": list(enrolment.certificates.values(*CERTIFICATE)),
        "reminders": list(enrolment.reminders.values("about", "sent_at")),
    }


def updates_of(user: User) -> QuerySet[Any]:
    named = {"assessment": F("version__assessment__slug"), "title": F("version__assessment__title")}
    return user.updates.values("changes", "due_on", "created_at", "rests_on", "passed_by", "replaced_at", **named)
