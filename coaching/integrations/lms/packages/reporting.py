"""What a package is to tell its LMS, and what it says has come of that."""

from typing import Any

from django.contrib.auth.models import User
from django.utils import timezone

from assessments.attempts import access
from assessments.models import Case
from assessments.publishing import experiments
from coaching.integrations.lms.marks import Mark, attempts_at, mark_of, stage_in
from coaching.integrations.lms.models import Link, Seat

_AGAIN = "Give the learner a new attempt in the LMS, and have them open it."
# Why a package could not record a mark, by the code that it sends, in words for the trainer.
HINDRANCES = {
    "review": f"The LMS opened it for review, and so recorded nothing. {_AGAIN}",
    "no_credit": f"The LMS opened it for no credit, and so recorded nothing. {_AGAIN}",
    "browse": "The learner opened it as a preview, so the LMS recorded nothing. They should open it in the usual way.",
    "not_saved": "The LMS did not save it. It is offered again when the learner next opens the package.",
    "next_visit": "cmi5 takes one result in a visit. This one is offered when the learner next opens the package.",
    "pass_kept": "The LMS has an earlier pass, which cmi5 has no way to change. Correct it in the LMS.",
}


def reported(link: Link, learner: User, mark: Mark) -> Mark:
    """An LMS reopens a failed package only for review, so it is told of no fail that may yet become a pass."""
    return Mark("open") if mark.passed is False and _may_still_pass(link, learner) else mark


def _may_still_pass(link: Link, learner: User) -> bool:
    attempts = attempts_at(link, learner)
    if attempts.active().exists() or Case.objects.open().filter(kind=Case.Kind.APPEAL, attempt__in=attempts).exists():
        return True
    if link.programme:
        return stage_in(link.programme, learner) != "out_of_tries"
    return _attempts_left(link, learner) != 0


def _attempts_left(link: Link, learner: User) -> int | None:
    if not link.assessment:
        return None
    return access.limits(learner, experiments.versions_for(learner, [link.assessment]))[0].attempts_left


def owed_to_lms(seat: Seat, receipt: str, hindrance: str) -> dict[str, Any]:
    """The package sends back the receipt of the mark that the LMS has taken from it, or else what was in the way."""
    mark = mark_of(seat.link, seat.user)
    due, row = reported(seat.link, seat.user, mark), Seat.objects.filter(pk=seat.pk)
    if hindrance in HINDRANCES:
        row.update(hindrance=hindrance)
    elif receipt == repr(due) and (seat.told != due.stored or seat.hindrance):
        row.update(told=due.stored, told_at=timezone.now(), hindrance="")
    left = _attempts_left(seat.link, seat.user)
    return vars(due) | {"words": str(mark), "receipt": repr(due), "attempts_left": left}
