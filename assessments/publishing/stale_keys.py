"""A changed key stays outstanding until the assessment is published with it corrected, or a trainer dismisses it."""

from collections.abc import Iterable
from typing import TypeVar

from django.contrib.auth.models import User
from django.db.models import QuerySet

from assessments.engine.nodes.base import BaseNode
from assessments.models import KeyChange, Version
from coaching.core import teams
from coaching.core.compiled import compiled
from coaching.core.errors import Conflict

Status = KeyChange.Status
Node = TypeVar("Node", bound=BaseNode)


def still_in(change: KeyChange, nodes: Iterable[Node]) -> Node | None:
    """The node that still has the stale key or note, under its old id or with its old wording."""
    old = change.question
    for node in nodes:
        is_same = node.lines()[0] == old.lines()[0] or (node.id == old.id and not change.is_in_question)
        if is_same and _keys_of(node) == _keys_of(old):
            return node
    return None


def _keys_of(node: BaseNode) -> list[list[str]]:
    return sorted(field.key() for field in node.captures.values())


def change_to(node: BaseNode, assessment_id: int | None) -> KeyChange | None:
    """What a later edition has done to this key. One that has been corrected is still stale in an older version."""
    changes = _not_dismissed(assessment_id) if assessment_id else []
    for change in changes:
        change.version = Version.published(change.version_id)
    return next((change for change in changes if still_in(change, [node])), None)


@compiled
def _not_dismissed(assessment_id: int) -> QuerySet[KeyChange]:
    return KeyChange.objects.filter(
        version__assessment=assessment_id, status__in=[Status.OUTSTANDING, Status.CORRECTED]
    )


def settle(newest: Version) -> None:
    """Closes what this version corrects, and reopens what it brings back. The caller holds the assessment's lock."""
    changes = KeyChange.objects.filter(version__assessment=newest.assessment_id).select_related("version")
    for change in changes.filter(status__in=[Status.OUTSTANDING, Status.CORRECTED]):
        status = Status.OUTSTANDING if still_in(change, newest.graph.steps) else Status.CORRECTED
        changes.filter(pk=change.pk, status=change.status).exclude(status=status).update(status=status)


def dismiss(change_id: int, user: User) -> None:
    waiting = teams.within(user, KeyChange.objects.filter(pk=change_id, status=Status.OUTSTANDING))
    if not waiting.update(status=Status.DISMISSED, dismissed_by=user):
        raise Conflict("page_outdated", "This change has been dealt with, or a later edition has replaced it.")
