"""What one person has to do, and has done."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from django.contrib.auth.models import User
from django.utils import timezone

from assessments.models import Attempt
from coaching.core.text import lines
from coaching.programmes import certificates, updates
from coaching.programmes.facts import Plan
from coaching.programmes.models import Concession, Standing, Update
from coaching.programmes.progress import Progress, StepProgress, progress_of


def programmes_of(learner: User) -> list[dict[str, Any]]:
    """What is due first comes first. A programme that they have left stays only if it gave them a certificate."""
    theirs = Standing.objects.at().filter(learner=learner).exclude(stage="left", certificate=None)
    found = [described(each) for each in theirs.select_related("programme", "enrolment__learner")]
    return sorted(found, key=lambda each: (each["due_on"] or date.max, bool(each["requires"]), each["title"]))


def described(standing: Standing) -> dict[str, Any]:
    plan, enrolment = Plan(standing.programme), standing.enrolment
    facts = plan.facts_of([enrolment])[enrolment.learner_id]
    progress, exemption = (
        progress_of(plan, enrolment, facts, timezone.now()),
        facts.concession(Concession.Kind.EXEMPTION),
    )
    held = facts.certificate or next(reversed(facts.certificates), None)
    return {
        "slug": plan.programme.slug,
        "title": plan.programme.title,
        "description": plan.programme.description,
        "status": standing.status,
        "label": standing.label,
        "due_on": standing.next_date,
        "exempt_until": exemption.until if exemption and standing.status == "exempt" else None,
        "renews_at": standing.renews_at,
        "requires": [each.title for each in progress.lacking],
        "steps": [_step(each) for each in progress.steps],
        "certificate": certificates.described(held) if held else None,
    }


def progress_in(standings: Sequence[Standing]) -> dict[int, Progress]:
    """By enrolment. Its queries grow with the programmes, and not with the people."""
    found, now = dict[int, Progress](), timezone.now()
    for programme in {each.programme for each in standings}:
        plan, enrolments = Plan(programme), [each.enrolment for each in standings if each.programme == programme]
        facts = plan.facts_of(enrolments)
        found |= {each.pk: progress_of(plan, each, facts[each.learner_id], now) for each in enrolments}
    return found


def _step(progress: StepProgress) -> dict[str, Any]:
    step = progress.step
    return {
        "kind": step.kind,
        "slug": step.slug,
        "title": step.title,
        "state": progress.state,
        "done_at": progress.done_at,
        "attempt": progress.attempt_id,
    }


def updates_of(learner: User) -> list[dict[str, Any]]:
    theirs = updates.to_do().filter(learner=learner).select_related("version")
    return [_update(each, each.due_by) for each in theirs]


def _update(update: Update, due_on: date) -> dict[str, Any]:
    last = updates.attempts_at(update).first()
    states: dict[str, str] = {Attempt.Status.ACTIVE: "under_way", Attempt.Status.AWAITING_REVIEW: "waiting"}
    return {
        "id": update.pk,
        "assessment": update.version.graph.slug,
        "title": update.version.graph.title_in(lines.chosen()),
        "due_on": due_on,
        "changes": update.changes,
        "state": states.get(last.status, "to_do") if last else "to_do",
        "attempt": last.pk if last else None,
    }
