"""The one mark that an LMS is given for a learner, whatever their attempts."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Literal

from django.contrib.auth.models import User
from django.db.models import Max, Q, QuerySet

from assessments.models import Assessment, Attempt, Turn
from assessments.models.attempts import AttemptQuerySet
from coaching.integrations.lms.models import Link
from coaching.programmes.models import Certificate, Programme, Reading, Standing


@dataclass(frozen=True)
class Mark:
    # Only a package is told `open`: not passed, with a chance left.
    state: Literal["none", "open", "pending", "final"] = "none"
    passed: bool | None = None
    score: float | None = None
    max_score: float | None = None

    def __str__(self) -> str:
        if self.state != "final":
            return "Waiting for a reviewer" if self.state == "pending" else "No result yet"
        points = f", with {self.score:g} of {self.max_score:g} points" if self.max_score != 1 else ""
        return ("Passed" if self.passed else "Not passed") + points

    @property
    def stored(self) -> dict[str, Any] | None:
        return None if self.state == "none" else asdict(self)


def mark_of(link: Link, learner: User) -> Mark:
    target = link.target
    return _at_assessment(target, learner) if isinstance(target, Assessment) else _in_programme(target, learner)


def answered_at(link: Link, learner: User) -> datetime | None:
    """When the learner finished the work that their mark rests on. A slow reviewer does not move it."""
    if link.assessment:
        attempt = _counted(link.assessment, learner)
        return (_newest(attempt.turns.all()) or attempt.created_at) if attempt else None
    theirs = {"enrolment__programme": link.programme, "enrolment__learner": learner}
    held = Certificate.objects.filter(revoked_at=None, **theirs).order_by("issued_at").first()
    in_time = Q(created_at__lte=held.issued_at) if held else Q()
    answered = _newest(Turn.objects.filter(in_time, attempt__in=attempts_at(link, learner)))
    read = _newest(Reading.objects.filter(in_time, **theirs))
    return max(filter(None, [answered, read]), default=held.issued_at if held else None)


def attempts_at(link: Link, learner: User) -> AttemptQuerySet:
    about = {"assessment": link.assessment} if link.assessment else {"assessment__steps__programme": link.programme}
    return Attempt.objects.real().filter(learner=learner, **about)


def _newest(rows: QuerySet[Turn] | QuerySet[Reading]) -> datetime | None:
    moment: datetime | None = rows.aggregate(newest=Max("created_at"))["newest"]
    return moment


def _at_assessment(assessment: Assessment, learner: User) -> Mark:
    attempt = _counted(assessment, learner)
    return _of_attempt(attempt) if attempt else Mark()


def _counted(assessment: Assessment, learner: User) -> Attempt | None:
    """A pass stands whatever comes after it. Without one, a result that waits may still be better than the rest."""
    ended = assessment.attempts.real().ended().not_void().filter(learner=learner).select_related("version")
    return max(ended.order_by("created_at"), key=lambda each: _merit(_of_attempt(each)), default=None)


def _of_attempt(attempt: Attempt) -> Mark:
    if attempt.passed is None:
        return Mark("pending")
    # A learner sees their gradebook, so it must not show a score that the assessment withholds.
    if not attempt.max_score or attempt.version.graph.feedback == "never":
        return Mark("final", attempt.passed, float(bool(attempt.passed)), 1)
    return Mark("final", attempt.passed, round(attempt.score, 4), round(attempt.max_score, 4))


def _merit(mark: Mark) -> tuple[bool, bool, float]:
    return bool(mark.passed), mark.state == "pending", (mark.score or 0) / (mark.max_score or 1)


def _in_programme(programme: Programme, learner: User) -> Mark:
    """A certificate that has expired was still earned, so only revoking takes the mark back."""
    issued = Certificate.objects.filter(enrolment__programme=programme, enrolment__learner=learner)
    if issued.filter(revoked_at=None).exists():
        return Mark("final", True, 1, 1)
    stage = stage_in(programme, learner)
    if stage == "waiting":
        return Mark("pending")
    return Mark("final", False, 0, 1) if stage == "out_of_tries" or issued.exists() else Mark()


def stage_in(programme: Programme, learner: User) -> str | None:
    current = Standing.objects.filter(programme=programme, learner=learner, until=None)
    return current.values_list("stage", flat=True).first()
