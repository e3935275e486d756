"""A changed key stays outstanding until the assessment is published with it corrected, or a trainer dismisses it."""

from collections.abc import Iterable

from django.contrib.auth.models import User

from assessments.engine.nodes.strict import StrictNode
from assessments.models import KeyChange, Version
from coaching.core import teams
from coaching.core.errors import Conflict

Status = KeyChange.Status


def still_in(change: KeyChange, questions: Iterable[StrictNode]) -> StrictNode | None:
    """The question that still has the stale key, under its old id or with its old wording."""
    old = change.question
    for node in questions:
        is_same = node.ask == old.ask or (node.id == old.id and not change.is_in_question)
        if is_same and _keys_of(node) == _keys_of(old):
            return node
    return None


def _keys_of(node: StrictNode) -> list[list[str]]:
    return sorted(field.key() for field in node.fields.values())


def settle(newest: Version) -> None:
    """Closes what this version corrects, and reopens what it brings back. The caller holds the assessment's lock."""
    changes = KeyChange.objects.filter(version__assessment=newest.assessment_id).select_related("version")
    for change in changes.filter(status__in=[Status.OUTSTANDING, Status.CORRECTED]):
        status = Status.OUTSTANDING if still_in(change, newest.graph.questions.values()) else Status.CORRECTED
        changes.filter(pk=change.pk, status=change.status).exclude(status=status).update(status=status)


def dismiss(change_id: int, user: User) -> None:
    waiting = teams.within(user, KeyChange.objects.filter(pk=change_id, status=Status.OUTSTANDING))
    if not waiting.update(status=Status.DISMISSED, dismissed_by=user):
        raise Conflict("page_outdated", "This change has been dealt with, or a later edition has replaced it.")
