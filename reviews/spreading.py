"""Carrying rulings to other answers: those in the same words follow them, and those that wait are read again."""

import threading
from collections import Counter
from collections.abc import Iterator, Set
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from assessments.attempts import certificates, log, precedents, rereading
from assessments.attempts.certificates import Held
from assessments.engine import events
from assessments.engine.decide import state_after
from assessments.engine.precedents import adds_to
from assessments.insight.kept_rulings import ruled_nodes
from assessments.models import Attempt, GivenAnswer, Precedent, PrecedentChange, Version
from assessments.models.attempts import FINAL
from assessments.reading.scoring.learning import grams_of, in_common
from reviews.models import Case, Claim

# These bound the work that one ruling makes.
MOST_REREAD, MOST_RANKED = 200, 300
# Below this likeness, a ruling on one wording seldom settles another.
ALIKE = 0.4
CATCHING_UP = threading.Lock()


def catch_up() -> None:
    """Safe to call at any time and again: each step looks at how things stand under the attempt's lock."""
    with CATCHING_UP:
        changes = list(PrecedentChange.objects.all())
        agreed = {pk for change in changes for pk in change.may_revoke}
        for fingerprint in {change.fingerprint for change in changes}:
            for answer in _may_be_moved_by(fingerprint):
                _follow(answer, agreed)
        for answer in _waiting_despite_a_precedent():
            _follow(answer, agreed)
        for question in {change.question for change in changes}:
            withdrawn = [each.taught_since for each in changes if each.question == question and each.taught_since]
            _read_again(question, min(withdrawn, default=None))
        PrecedentChange.objects.filter(pk__in=[change.pk for change in changes]).delete()
        unranked = GivenAnswer.objects.filter(Exists(_open_cases().filter(alike=None).exclude(fingerprint="")))
        for question in {*(change.question for change in changes), *unranked.values_list("question", flat=True)}:
            _rank(question)


def would_revoke(fingerprint: str) -> Iterator[Held]:
    """The certificates that would go if answers in these words followed their precedent now. It changes nothing."""
    answers = _may_be_moved_by(fingerprint)
    nodes = dict(answers.values_list("attempt", "node"))
    for held in certificates.resting_on(Attempt.objects.filter(pk__in=answers.values("attempt"))):
        attempt, stored, node = held.attempt, log.Log.of(held.attempt), nodes.get(held.attempt.pk)
        given = node and not _is_for_a_person(attempt, stored, node) and _due(attempt, stored, node, fingerprint)
        if given and not certificates.would_stand(attempt, state_after(attempt.version.graph, stored.state, given)):
            yield held


def _open_cases() -> QuerySet[Case]:
    """Those of an indexed answer that a ruling elsewhere can settle."""
    return Case.objects.open().filter(attempt=OuterRef("attempt"), node=OuterRef("node"), kind=Case.Kind.ESCALATION)


def _may_be_moved_by(fingerprint: str) -> QuerySet[GivenAnswer]:
    """Leaves out the final results that have the verdict already, of which there may be thousands."""
    answers = GivenAnswer.objects.filter(fingerprint=fingerprint)
    in_force = dict(Precedent.objects.filter(fingerprint=fingerprint).values_list("case", "ruling"))
    if not in_force:
        return answers.exclude(follows=None)
    if any(ruling["verdict"] == "partial" or ruling["unsafe"] for ruling in in_force.values()):
        return answers
    has_it = Q(verdict=next(iter(in_force.values()))["verdict"], attempt__status__in=FINAL)
    # An incorrect one that follows may have been unsafe until now.
    return answers.exclude(has_it & (Q(follows=None) | Q(follows__in=in_force, verdict="correct")))


def _waiting_despite_a_precedent() -> QuerySet[GivenAnswer]:
    """A case may have been in a reviewer's hands, or have opened just as the ruling was made."""
    ruled = Precedent.objects.filter(fingerprint=OuterRef("fingerprint")).exclude(reviewer=OuterRef("attempt__learner"))
    return GivenAnswer.objects.filter(Exists(_open_cases().exclude(fingerprint="")), Exists(ruled))


def _is_for_a_person(attempt: Attempt, stored: log.Log, node: str) -> bool:
    """Whether a person has ruled on this very answer, or is about to."""
    held = Claim.objects.filter(case__in=attempt.cases.filter(node=node).open(), expires_at__gt=timezone.now())
    return node in ruled_nodes(attempt, stored.state) or held.exists()


@transaction.atomic
def _follow(answer: GivenAnswer, agreed: Set[int]) -> None:
    if (locked := _lock(answer)) and (given := _due(*locked, answer.node, answer.fingerprint)):
        _advance(*locked, given, agreed)


def _due(attempt: Attempt, stored: log.Log, name: str, fingerprint: str) -> events.Ruled | events.Unruled | None:
    """What an answer needs, to agree with the precedent that its words have or lack now."""
    node, visit = attempt.version.graph.met_in(stored.state).questions[name], stored.state.visits[name]
    if (ruling := precedents.on_words(attempt, node, fingerprint, visit.said)) is None:
        return events.Unruled(node=name) if visit.ruling else None
    is_news = ruling != visit.ruling and (visit.ruling or adds_to(node, ruling, visit.verdict, visit.progress))
    return ruling if is_news else None


def _advance(
    attempt: Attempt, stored: log.Log, given: events.Ruled | events.Unruled | events.Reread, agreed: Set[int]
) -> None:
    """If that would revoke a certificate which no reviewer was told of, the answer goes to one instead."""
    unannounced = {held.id for held in certificates.of(attempt)} - agreed
    if not unannounced or certificates.would_stand(attempt, state_after(attempt.version.graph, stored.state, given)):
        log.advance(attempt, given, log=stored)
    # With no fingerprint, a case is taken singly, and no sweep comes back for it.
    elif not attempt.cases.open().filter(node=given.node).exclude(kind=Case.Kind.AUDIT).update(fingerprint=""):
        verdict = stored.state.visits[given.node].verdict
        attempt.cases.create(node=given.node, reason_code=Case.CERTIFICATE, engine_verdict=verdict)


def _lock(answer: GivenAnswer) -> tuple[Attempt, log.Log] | None:
    """None if the answer has been erased, corrected or regraded since it was listed, or is not to be touched."""
    try:
        attempt = log.lock(answer.attempt_id)
    except Attempt.DoesNotExist:
        return None
    is_over = attempt.status == Attempt.Status.CANCELLED and not attempt.cases.open().exists()
    if is_over or not attempt.given_answers.filter(node=answer.node, fingerprint=answer.fingerprint).exists():
        return None
    stored = log.Log.of(attempt)
    return None if _is_for_a_person(attempt, stored, answer.node) else (attempt, stored)


def _read_again(question: str, taught_since: datetime | None) -> None:
    """Weighs again what waits for a person or in a result that does, and what rested on a withdrawn ruling."""
    answers = GivenAnswer.objects.filter(question=question).select_related("attempt")
    in_force = Precedent.objects.filter(fingerprint__in=answers.values("fingerprint"))
    others = answers.exclude(fingerprint__in=in_force.values("fingerprint"))
    others = others.exclude(attempt__learner__in=in_force.values("reviewer"))
    waiting = others.filter(Exists(_open_cases()) | Q(attempt__status=Attempt.Status.AWAITING_REVIEW))
    since = others.filter(attempt__updated_at__gte=taught_since) if taught_since else ()
    for answer in {*waiting.order_by("pk")[:MOST_REREAD], *since}:
        _reread(answer)


def _reread(answer: GivenAnswer) -> None:
    attempt = log.with_version(answer.attempt)
    stored = log.Log.of(attempt)
    if not stored.events or not (given := rereading.reread(attempt, stored, answer.node)):
        return
    with transaction.atomic():
        locked = _lock(answer)
        if locked and locked[1].state.visits[answer.node] == stored.state.visits[answer.node]:
            _advance(*locked, given, frozenset())


def _rank(question: str) -> None:
    """Counts for each waiting case the others in similar words, so that the queue offers the most typical first."""
    waiting = GivenAnswer.objects.filter(Exists(_open_cases()), question=question)
    rows = list(waiting.values_list("fingerprint", "words", "attempt__language", "attempt__version"))
    counts = Counter(row[0] for row in rows)
    grams = {row[0]: grams_of(row[1], row[2] or Version.published(row[3]).graph.language) for row in rows}
    ranked = [fingerprint for fingerprint, _ in counts.most_common(MOST_RANKED)]
    for fingerprint in counts:
        others = [other for other in ranked if other != fingerprint] if fingerprint in ranked else []
        likeness = {other: in_common(grams[fingerprint], grams[other]) for other in others}
        alike = round(sum(counts[other] * like**2 for other, like in likeness.items() if like >= ALIKE), 2)
        # Rows that are being ruled on are passed over, since this holds no attempt's lock.
        with transaction.atomic():
            cases = Case.objects.open().filter(fingerprint=fingerprint).exclude(alike=alike)
            free = list(cases.select_for_update(skip_locked=True).values_list("pk", flat=True))
            Case.objects.filter(pk__in=free).update(alike=alike)
