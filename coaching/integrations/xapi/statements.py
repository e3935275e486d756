"""What is said of a result. Each id follows from what it is about, so no retry or resending can double a statement."""

import uuid
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User

from assessments.attempts import results
from assessments.models import Attempt, ResultChange
from assessments.models.people import display_name, public_id
from coaching.programmes.models import Certificate

Statement = dict[str, Any]
ADL = "http://adlnet.gov/expapi"
LMS_IDS = "urn:plumbline:xapi:lms-ids"
NAMESPACE = uuid.uuid5(uuid.NAMESPACE_URL, "urn:plumbline:xapi")


def _id(*parts: object) -> str:
    return str(uuid.uuid5(NAMESPACE, ":".join(map(str, parts))))


def _said(id: str, learner: User, verb: str, thing: Statement, at: datetime, **more: Any) -> Statement:
    account = {"homePage": settings.URL, "name": public_id(learner)}
    return {
        "id": id,
        "actor": {"objectType": "Agent", "name": display_name(learner), "account": account},
        "verb": {"id": f"{ADL}/verbs/{verb}", "display": {"en-US": verb}},
        "object": thing,
        "timestamp": at.isoformat(timespec="milliseconds"),
        **more,
    }


def _activity(path: str, kind: str, name: str) -> Statement:
    definition = {"type": f"{ADL}/activities/{kind}", "name": {"und": name}}
    return {"objectType": "Activity", "id": f"{settings.URL}/xapi/{path}", "definition": definition}


def _voiding(id: str, learner: User, at: datetime) -> Statement:
    return _said(_id(id, "voided"), learner, "voided", {"objectType": "StatementRef", "id": id}, at)


def with_lms_ids(statement: Statement, ids: list[dict[str, str]] | None) -> Statement:
    """An actor can have only one id, and that must stay the same for a learner's statements to be found together."""
    return statement | {"context": statement.get("context", {}) | {"extensions": {LMS_IDS: ids}}} if ids else statement


def of_result(changes: Sequence[ResultChange], with_answers: bool) -> Iterator[Statement]:
    """For the last of an attempt's changes. A corrected outcome voids the one before it."""
    latest = changes[-1]
    attempt, learner, at = latest.attempt, latest.attempt.learner, latest.created_at
    if attempt.status == Attempt.Status.CANCELLED:
        return
    path = f"assessments/{attempt.assessment.slug}" + ("" if attempt.is_real else "/update")
    thing, context = _activity(path, "assessment", attempt.version.graph.title), {"registration": str(attempt.pk)}
    if len(changes) == 1:
        if with_answers:
            yield from _answers(attempt, path, context | {"contextActivities": {"parent": [{"id": thing["id"]}]}}, at)
        yield _said(
            _id(attempt.pk, "completed"), learner, "completed", thing, at, context=context, result={"completion": True}
        )
    elif changes[-2].passed is not None:
        yield _voiding(_id(attempt.pk, changes[-2].revision), learner, at)
    if latest.passed is not None:
        score = {
            "scaled": round(latest.score / (latest.max_score or 1), 4),
            "raw": latest.score,
            "min": 0,
            "max": latest.max_score,
        }
        result = {"completion": True, "success": latest.passed} | ({"score": score} if latest.max_score else {})
        verb = "passed" if latest.passed else "failed"
        yield _said(_id(attempt.pk, latest.revision), learner, verb, thing, at, context=context, result=result)


def _answers(attempt: Attempt, path: str, context: Statement, at: datetime) -> Iterator[Statement]:
    """They carry no verdict, so a ruling has nothing in them to correct."""
    for node in results.full_result(attempt)["nodes"]:
        if node["said"]:
            thing, result = (
                _activity(f"{path}/{node['node']}", "question", node["question"]),
                {"response": "\n".join(node["said"])},
            )
            yield _said(
                _id(attempt.pk, "answered", node["node"]),
                attempt.learner,
                "answered",
                thing,
                at,
                context=context,
                result=result,
            )


def of_certificate(certificate: Certificate) -> Statement:
    id, learner = _id("certificate", certificate.code), certificate.enrolment.learner
    if certificate.revoked_at:
        return _voiding(id, learner, certificate.revoked_at)
    thing = _activity(f"programmes/{certificate.enrolment.programme.slug}", "course", certificate.title)
    return _said(id, learner, "completed", thing, certificate.issued_at, result={"completion": True, "success": True})
