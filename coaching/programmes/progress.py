"""How far one person has come in the present round of a programme: the first, or a renewal."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal
from uuid import UUID

from dateutil.relativedelta import relativedelta

from assessments.models import Attempt
from assessments.models.attempts import FINAL
from coaching.core.text.lines import line
from coaching.programmes.facts import Facts, Plan, Sitting
from coaching.programmes.models import Certificate, Enrolment, Programme, Reading, Step

StepState = Literal["done", "to_do", "under_way", "waiting", "out_of_tries", "locked", "not_needed"]
# As staff and managers read them.
STEP_LABELS: dict[StepState, str] = {
    "done": line("Done"),
    "to_do": line("To do"),
    "under_way": line("In progress"),
    "waiting": line("Waiting for a reviewer"),
    "out_of_tries": line("Out of tries"),
    "locked": line("Not open yet"),
    "not_needed": line("Not done. It was added after their certificate"),
}


@dataclass(frozen=True)
class StepProgress:
    step: Step
    state: StepState
    # The reading or pass that it is done by, or else the latest attempt.
    proof: Reading | Sitting | None = None

    @property
    def label(self) -> str:
        return STEP_LABELS[self.state]

    @property
    def attempt_id(self) -> UUID | None:
        return self.proof.id if isinstance(self.proof, Sitting) else None

    @property
    def done_at(self) -> datetime | None:
        if self.state != "done" or self.proof is None:
            return None
        return self.proof.answered_at if isinstance(self.proof, Sitting) else self.proof.created_at


@dataclass(frozen=True)
class Progress:
    steps: list[StepProgress]
    lacking: list[Programme]
    # They hold a certificate whose renewal has not opened, so nothing is asked of them.
    is_resting: bool = False

    @property
    def is_complete(self) -> bool:
        return not self.is_resting and not self.lacking and all(each.state == "done" for each in self.steps)

    @property
    def outstanding(self) -> set[tuple[str, str]]:
        """The kind and slug of each thing that is still asked of them."""
        steps = {(each.step.kind, each.step.slug) for each in self.steps if each.state not in ("done", "not_needed")}
        return steps | {("complete", each.slug) for each in self.lacking}

    @property
    def stage(self) -> str:
        if self.is_resting:
            return "not_started"
        states = {each.state for each in self.steps}
        if "out_of_tries" in states:
            return "out_of_tries"
        if "waiting" in states and not states & {"to_do", "under_way"}:
            return "waiting"
        return "in_progress" if any(each.proof for each in self.steps) else "not_started"


def round_began(enrolment: Enrolment, renews_at: datetime | None, now: datetime) -> datetime:
    began = renews_at if renews_at and renews_at <= now else enrolment.assigned_at
    return max(began, enrolment.restarted_at or began)


def progress_of(plan: Plan, enrolment: Enrolment, facts: Facts, now: datetime) -> Progress:
    held = facts.certificate
    if held and not (held.renews_at and held.renews_at <= now):
        return Progress([_as_certified(step, held, facts) for step in plan.steps], [], is_resting=True)
    began, months = round_began(enrolment, held.renews_at if held else None, now), plan.programme.valid_months
    takes_earlier = plan.programme.counts_earlier_passes and not held and not enrolment.restarted_at
    limits = [] if takes_earlier else [began]
    if months:
        limits.append(now - relativedelta(months=months))
    lacking = [each for each in plan.requires if each.pk not in facts.prerequisites_met]
    steps: list[StepProgress] = []
    for step in plan.steps:
        own = _reading(step, facts, began) if step.document_id else _passing(plan, step, facts, began, limits)
        must_wait = lacking or (step.waits and any(each.state != "done" for each in steps))
        steps.append(replace(own, state="locked") if must_wait and own.state == "to_do" else own)
    return Progress(steps, lacking)


def _as_certified(step: Step, held: Certificate, facts: Facts) -> StepProgress:
    """A holder has done what their record shows. A step that was added since is not asked of them before renewal."""
    proofs: list[Reading | Sitting]
    if step.document_id:
        read = [each for each in facts.readings if each.edition.document_id == step.document_id]
        proofs = [*read[:1], *(each for each in read if each.created_at <= held.issued_at)]
    else:
        own = [each for each in facts.sittings if (each.assessment_id, each.purpose) == (step.assessment_id, "real")]
        proofs = [*(each for each in own if each.passed), *(each for each in own if each.id in held.attempt_ids)]
    return StepProgress(step, "done", proofs[-1]) if proofs else StepProgress(step, "not_needed")


def _reading(step: Step, facts: Facts, began: datetime) -> StepProgress:
    for reading in reversed(facts.readings):
        is_agreed = reading.acknowledgement or not step.acknowledgement
        if reading.edition.document_id == step.document_id and reading.created_at >= began and is_agreed:
            return StepProgress(step, "done", reading)
    return StepProgress(step, "to_do")


def _passing(plan: Plan, step: Step, facts: Facts, began: datetime, limits: list[datetime]) -> StepProgress:
    """A pass counts if it was given after all of `limits`. Tries count from when the round began."""
    own = [each for each in facts.sittings if (each.assessment_id, each.purpose) == (step.assessment_id, "real")]
    recent = [each for each in reversed(own) if all(each.answered_at >= limit for limit in limits)]
    if passed := next((each for each in recent if each.passed), None):
        return StepProgress(step, "done", passed)
    if running := next((each for each in own if each.status == Attempt.Status.ACTIVE), None):
        return StepProgress(step, "under_way", running)
    if waiting := next((each for each in recent if each.status == Attempt.Status.AWAITING_REVIEW), None):
        return StepProgress(step, "waiting", waiting)
    used = [each for each in own if each.created_at >= began and not (each.status in FINAL and each.passed is None)]
    granted = [each for each in facts.allowances if each.assessment_id == step.assessment_id]
    more, most = sum(each.attempts for each in granted if each.created_at >= began), plan.max_attempts
    is_spent = (limit := most[step.assessment_id or 0]) is not None and len(used) >= limit + more
    return StepProgress(step, "out_of_tries" if is_spent else "to_do", used[-1] if used else None)
