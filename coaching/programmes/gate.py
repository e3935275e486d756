"""What being in a programme changes about taking its assessments."""

from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import F, Q
from django.utils import timezone

from assessments.attempts import access
from assessments.models import Assessment
from coaching.core.errors import Conflict
from coaching.core.text.lines import say
from coaching.programmes.facts import Plan
from coaching.programmes.models import Standing, Step
from coaching.programmes.progress import Progress, progress_of, round_began


def refusal(progress: Progress) -> Conflict:
    if progress.lacking:
        return Conflict("prerequisite", say("First complete the programme “{title}”.", title=progress.lacking[0]))
    step = next(each.step for each in progress.steps if each.state != "done")
    return Conflict(
        "prerequisite",
        say("First read “{title}”.", title=step.title)
        if step.kind == "read"
        else say("First pass “{title}”.", title=step.title),
    )


def opened_to(user_id: access.UserId) -> Q:
    theirs = Step.objects.filter(programme__enrolments__learner=user_id, programme__enrolments__left_at=None)
    return Q(pk__in=theirs.filter(document=None).values("assessment"))


def check_prerequisites(user: User, assessment: Assessment) -> None:
    """One programme in which it is open is enough."""
    theirs = Standing.objects.at().filter(learner=user, programme__steps__assessment=assessment)
    refusals = []
    for standing in theirs.exclude(status__in=["left", "exempt"]).select_related("enrolment", "programme"):
        plan, enrolment = Plan(standing.programme), standing.enrolment
        progress = progress_of(plan, enrolment, plan.facts_of([enrolment])[user.pk], timezone.now())
        if not any(each.state == "locked" and each.step.assessment == assessment for each in progress.steps):
            return
        refusals.append(refusal(progress))
    if refusals:
        raise refusals[0]


def tries_count_from(user: User) -> dict[int, datetime]:
    theirs = Standing.objects.filter(learner=user, until=None).exclude(stage="left")
    rows = theirs.select_related("enrolment").annotate(assessment=F("programme__steps__assessment"))
    now = timezone.now()
    began = [(round_began(each.enrolment, each.renews_at, now), each.assessment) for each in rows if each.assessment]
    # Of several programmes, the round that began last.
    return {assessment: moment for moment, assessment in sorted(began)}
