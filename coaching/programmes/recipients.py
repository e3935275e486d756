"""Who needs an update: those who passed on a fact that a new edition has changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypedDict
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from assessments.attempts import old_facts
from assessments.engine.nodes.strict import StrictNode
from assessments.models import Assessment, Attempt, KeyChange, ResultChange, Version
from assessments.publishing import stale_keys
from coaching.programmes.models import Certificate, Enrolment, Programme, Update
from documents.services.citations import Citation


class Change(TypedDict):
    node: str
    old: Citation
    new: Citation


@dataclass(frozen=True)
class Recipient:
    # Their latest pass of the whole assessment.
    attempt: Attempt
    changes: list[Change]


def _is_a_leaver() -> Q:
    """For an attempt: its learner has had the assessment through programmes, and has left them all."""
    through = Enrolment.objects.filter(learner=OuterRef("learner"), programme__steps__assessment=OuterRef("assessment"))
    return Q(learner__is_active=False) | Q(Exists(through) & ~Exists(through.filter(left_at=None)))


def corrected_in(version: Version) -> list[tuple[KeyChange, Change]]:
    """The changed keys that this version corrects and still asks about, the newest first."""
    changes = KeyChange.objects.filter(version__assessment=version.assessment_id, status=KeyChange.Status.CORRECTED)
    found = []
    for change in changes.select_related("version"):
        questions = version.graph.questions
        node = questions.get(change.node) or next(
            (q for q in questions.values() if q.ask == change.question.lines()[0]), None
        )
        if node and (cited := version.citations[node.id]):
            new = next((each for each in cited if each["document"] == change.old["document"]), cited[0])
            found.append((change, Change(node=node.id, old=change.old, new=new)))
    return found


def of(assessment: Assessment) -> list[Recipient]:
    """Those whose latest pass earned points for a key that has since been corrected, and who have no update for it."""
    if not (corrected := corrected_in(assessment.latest)):
        return []
    passes = assessment.attempts.on_record().filter(passed=True).exclude(_is_a_leaver())
    passes = passes.filter(learner__in=_may_know_old_facts(assessment, [change for change, _ in corrected]))
    sent = Update.objects.pending().filter(version__assessment=assessment)
    asked, lapsed, found = dict(sent.values_list("rests_on", "changes")), _lapsed(assessment), []
    for attempt, known in _knowledge_in(passes):
        stale = {each["node"]: each for change, each in corrected if stale_keys.still_in(change, known)}
        changes = list(stale.values())
        if changes and attempt.pk not in lapsed and asked.get(attempt.pk) != changes:
            found.append(Recipient(attempt, changes))
    return found


def _may_know_old_facts(assessment: Assessment, corrected: list[KeyChange]) -> QuerySet[Any]:
    """Reading logs is slow, so this leaves out the learners who surely need no update."""
    stale = [
        version.pk
        for version in assessment.versions.all()
        if any(stale_keys.still_in(change, version.graph.steps) for change in corrected)
    ]
    passes = assessment.attempts.on_record().filter(passed=True)
    since = passes.real().filter(learner=OuterRef("learner"), created_at__gt=OuterRef("created_at"))
    changed = ResultChange.objects.filter(
        attempt__learner=OuterRef("learner"),
        attempt__assessment=assessment,
        attempt__version__in=stale,
        created_at__gte=OuterRef("created_at"),
    )
    sent = Update.objects.filter(version__assessment=assessment, replaced_at=None, rests_on__passed=True)
    have_one = sent.exclude(version__in=stale).exclude(Exists(changed)).values("learner")
    on_old_keys = passes.filter(version__in=stale).exclude(Exists(since.exclude(version__in=stale)))
    return on_old_keys.exclude(learner__in=have_one).values("learner")


def _knowledge_in(passes: QuerySet[Attempt]) -> Iterator[tuple[Attempt, list[StrictNode]]]:
    """Each person's latest whole pass, with the questions that they last earned points for, there or in updates."""
    latest: dict[int, tuple[Attempt, dict[str, StrictNode]]] = {}
    for attempt, earned in old_facts.earned_in(passes.order_by("created_at")):
        if attempt.is_real:
            latest[attempt.learner_id] = (attempt, earned)
        elif attempt.learner_id in latest:
            known = latest[attempt.learner_id][1]
            for name in [name for name, node in known.items() if any(node.ask == each.ask for each in earned.values())]:
                del known[name]
            known.update(earned)
    return ((attempt, list(known.values())) for attempt, known in latest.values())


def _lapsed(assessment: Assessment) -> set[UUID]:
    """The attempts whose certificates have all expired. Those people have the whole assessment to take again."""
    issued = Certificate.objects.filter(enrolment__programme__steps__assessment=assessment, revoked_at=None)
    by_status: dict[str, set[UUID]] = {"valid": set(), "expired": set()}
    for certificate in issued:
        by_status[certificate.status_at(timezone.now())].update(certificate.attempt_ids)
    return by_status["expired"] - by_status["valid"]


def unsent_in(programme: Programme) -> list[tuple[Assessment, int]]:
    """Each of its assessments that people passed on an old fact, with how many of them have no update yet."""
    changed = Assessment.objects.filter(
        steps__programme=programme, versions__key_changes__status=KeyChange.Status.CORRECTED
    )
    return [(each, count) for each in changed.distinct() if (count := len(of(each)))]
