"""A changed key stays outstanding until the assessment is published with it corrected, or a trainer dismisses it."""

from collections.abc import Iterable
from typing import TypeVar

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from assessments.engine.graph import Graph
from assessments.engine.nodes.base import BaseNode
from assessments.engine.nodes.strict import StrictNode
from assessments.models import Assessment, KeyChange, Pin, Version
from assessments.publishing.key_sentences import key_sentences
from assessments.publishing.records import Citations
from coaching.core import teams
from coaching.core.errors import Conflict
from documents.models import Edition
from documents.services.passages import Wordings

Status = KeyChange.Status
Node = TypeVar("Node", bound=BaseNode)


def still_in(change: KeyChange, nodes: Iterable[Node]) -> Node | None:
    """The node that still has the stale key or note, under its old id or with its old wording."""
    old = change.question
    for node in nodes:
        is_same = node.lines()[0] == old.lines()[0] or (node.id == old.id and not change.is_in_question)
        if is_same and keys_of(node) == keys_of(old):
            return node
    return None


def keys_of(node: BaseNode) -> list[list[str]]:
    return sorted(field.key() for field in node.captures.values())


def change_to(node: BaseNode, assessment_id: int | None) -> KeyChange | None:
    """What a later edition has done to this key. One that has been corrected is still stale in an older version."""
    if not assessment_id:
        return None
    in_doubt = Q(status=Status.OUTSTANDING) | Q(status=Status.CORRECTED, was_flagged=True)
    changes = list(KeyChange.objects.filter(in_doubt, version__assessment=assessment_id))
    for change in changes:
        change.version = Version.published(change.version_id)
    return next((change for change in changes if still_in(change, [node])), None)


def carried_over(assessment: Assessment | None, graphs: Iterable[Graph]) -> Citations:
    """The flagged questions that these graphs leave as they were, each with the passages that it rested on.

    Such a question may be published though the documents no longer state its key. Its flag stays, since `settle` still
    finds it, and so a reviewer goes on marking its answers. A flag that a later edition has yet to be compared with
    carries nothing, since a version on that edition would never be compared with it.
    """
    later = Edition.objects.ready().filter(
        document=OuterRef("edition__document"), number__gt=OuterRef("edition__number")
    )
    changes = list(KeyChange.objects.outstanding(assessment.pk).exclude(Exists(later))) if assessment else []
    if not (assessment and changes):
        return {}
    latest, carried = assessment.latest, Citations()
    for graph in graphs:
        for change in changes:
            was, now = still_in(change, latest.graph.questions.values()), still_in(change, graph.questions.values())
            if was and now and was.source == now.source:
                cited = latest.citations[was.id]
                carried |= {now.id: cited} if all(each["document"] in graph.documents for each in cited) else {}
    return carried


def settle(newest: Version) -> None:
    """Closes what this version corrects, and reopens what it brings back. The caller holds the assessment's lock."""
    changes = KeyChange.objects.filter(version__assessment=newest.assessment_id).select_related("version")
    wordings = Wordings()
    for change in changes.filter(status__in=[Status.OUTSTANDING, Status.CORRECTED]):
        status = Status.CORRECTED
        if node := still_in(change, newest.graph.steps):
            status = Status.SUPERSEDED if _is_right_again(change, node, newest, wordings) else Status.OUTSTANDING
        changes.filter(pk=change.pk, status=change.status).exclude(status=status).update(status=status)


def _is_right_again(change: KeyChange, node: BaseNode, newest: Version, wordings: Wordings) -> bool:
    """Whether the version rests on an edition that has overtaken the flag's, and has gone back to the old fact."""
    raised = change.edition
    later = Edition.objects.ready().filter(versions=newest, document=raised.document_id, number__gt=raised.number)
    if (edition := later.first()) is None or (change.new and wordings.has(edition, change.new["text"])):
        return False
    if wordings.has(edition, change.old["text"]):
        return True
    # A passage that the flag's edition had too is only a leftover.
    cited = [each["text"] for each in newest.citations.get(node.id, ()) if wordings.has(edition, each["text"])]
    return isinstance(node, StrictNode) and any(
        not wordings.has(raised, sentence)
        for text in cited
        for sentence in key_sentences(node, text, newest.graph.language)
    )


def dismiss(change_id: int, user: User) -> None:
    waiting = teams.within(user, KeyChange.objects.filter(pk=change_id, status=Status.OUTSTANDING))
    if not waiting.update(status=Status.DISMISSED, dismissed_by=user):
        raise Conflict("page_outdated", "This change has been dealt with, or a later edition has replaced it.")


@transaction.atomic
def undo_dismissal(change_id: int, user: User) -> None:
    dismissed = teams.within(user, KeyChange.objects.filter(pk=change_id, status=Status.DISMISSED))
    change = (
        dismissed.select_related("version__assessment")
        .select_for_update(of=["version__assessment"], no_key=True)
        .first()
    )
    if change is None or not dismissed.update(status=Status.OUTSTANDING, dismissed_by=None):
        raise Conflict("page_outdated", "This change is no longer dismissed.")
    assessment = change.version.assessment
    settle(assessment.latest)
    # An edition that has come since was compared while this was dismissed, and so has to be compared again.
    cited = {"edition__document__slug": change.old["document"], "edition__number": change.old["edition"]}
    pins = Pin.objects.filter(version__assessment=assessment, **cited)
    pins.exclude(checked_through=change.edition.number).update(checked_through=0)
