"""The one mark that an LMS is given for a learner, whatever their attempts."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from django.contrib.auth.models import User

from assessments.models import Assessment, Attempt
from coaching.models import Certificate, Link, Programme, Standing


@dataclass(frozen=True)
class Mark:
    state: Literal["none", "pending", "final"] = "none"
    passed: bool | None = None
    score: float | None = None
    max_score: float | None = None

    def __str__(self) -> str:
        if self.state != "final":
            return "No result yet" if self.state == "none" else "Waiting for a reviewer"
        points = f", with {self.score:g} of {self.max_score:g} points" * (self.max_score != 1)
        return ("Passed" if self.passed else "Not passed") + points

    @property
    def stored(self) -> dict[str, Any] | None:
        return None if self.state == "none" else asdict(self)


def mark_of(link: Link, learner: User) -> Mark:
    target = link.target
    return _at_assessment(target, learner) if isinstance(target, Assessment) else _in_programme(target, learner)


def _at_assessment(assessment: Assessment, learner: User) -> Mark:
    """A pass stands whatever comes after it. Without one, a result that waits may still be better than the rest."""
    ended = list(assessment.attempts.real().ended().not_void().filter(learner=learner).select_related("version"))
    decided = [each for each in ended if each.passed is not None]
    if len(decided) < len(ended) and not any(each.passed for each in decided):
        return Mark("pending")
    return max(map(_of_attempt, decided), key=_merit, default=Mark())


def _of_attempt(attempt: Attempt) -> Mark:
    # A learner sees their gradebook, so it must not show a score that the assessment withholds.
    if not attempt.max_score or attempt.version.graph.feedback == "never":
        return Mark("final", attempt.passed, float(bool(attempt.passed)), 1)
    return Mark("final", attempt.passed, round(attempt.score, 4), round(attempt.max_score, 4))


def _merit(mark: Mark) -> tuple[bool, float]:
    return bool(mark.passed), (mark.score or 0) / (mark.max_score or 1)


def _in_programme(programme: Programme, learner: User) -> Mark:
    """A certificate that has expired was still earned, so only revoking takes the mark back."""
    issued = Certificate.objects.filter(enrolment__programme=programme, enrolment__learner=learner)
    if issued.filter(revoked_at=None).exists():
        return Mark("final", True, 1, 1)
    stage = (
        Standing.objects.filter(programme=programme, learner=learner, until=None)
        .values_list("stage", flat=True)
        .first()
    )
    if stage == "waiting":
        return Mark("pending")
    return Mark("final", False, 0, 1) if stage == "out_of_tries" or issued.exists() else Mark()
