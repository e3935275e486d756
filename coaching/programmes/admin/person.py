"""One person's page: where they stand, what can be done about it, and what has happened."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db import transaction
from django.http import Http404, HttpRequest
from django.utils import timezone

from assessments.attempts import access
from assessments.insight import progress as results
from assessments.models import GRANT, SEE_ALL_ATTEMPTS, TAKE, Allowance, Assessment
from assessments.models.people import display_name, marked_name
from coaching.accounts import known_people, person_heading
from coaching.core import teams
from coaching.core.days import in_words
from coaching.core.errors import Conflict, Invalid
from coaching.core.web.pages import cleaned, require, user_of
from coaching.programmes import (
    certificate_names,
    chasing,
    concessions,
    matrix,
    nudging,
    overview,
    revoking,
    timeline,
    updates,
)
from coaching.programmes.models import RUN_PROGRAMMES, Programme

ENTRIES_ON_A_PAGE = 100
BETWEEN_LIKE_GRANTS = timedelta(minutes=1)


class ConcessionForm(forms.Form):
    programme = forms.ModelChoiceField(Programme.objects.all(), to_field_name="slug")
    until = forms.DateField(required=False, label="Until")
    reason = forms.CharField(max_length=2000, required=False)


class RevocationForm(forms.Form):
    revoke = forms.CharField(max_length=32, label="Certificate")
    why = forms.CharField(max_length=2000, required=False, label="Why it is revoked")


class NameForm(forms.Form):
    name = forms.CharField(max_length=known_people.LONGEST_NAME, label="Their name")


class AllowanceForm(forms.Form):
    assessment = forms.ModelChoiceField(Assessment.objects.order_by("title"), empty_label=None)
    attempts = forms.IntegerField(min_value=0, max_value=1000, initial=0, label="More attempts")
    minutes = forms.IntegerField(min_value=0, max_value=100_000, initial=0, label="More minutes")


def context_for(request: HttpRequest, person: User) -> dict[str, Any]:
    by = user_of(request)
    theirs = matrix.Scope(learner=person, by=by).standings.order_by("programme__title")
    theirs = theirs.select_related("programme", "enrolment", "certificate", "learner__profile")
    standings = list(theirs.prefetch_related("enrolment__certificates", "programme__required_by"))
    progress, obstacles = overview.progress_in(standings), nudging.obstacles(standings)
    given = teams.within(by, person.updates.select_related("version__assessment", "passed_by"))
    due = dict(updates.to_do().filter(learner=person).values_list("pk", "due_by"))
    scores = results.of_learner(person, by) if by.has_perm(SEE_ALL_ATTEMPTS) else []
    last = teams.within(by, person.attempts.real()).values_list("assessment", flat=True).first()
    form = AllowanceForm(request.POST if "assessment" in request.POST else None, initial={"assessment": last})
    waiting = person.deliveries.waiting().filter(kind__in=[chasing.REMINDER, nudging.NUDGE])
    return person_heading.context_for(person, by) | {
        "fault_in_name": certificate_names.known_fault(display_name(person)),
        "held_up": waiting.exclude(error="").first(),
        "lacks_the_role": person.is_active and not person.has_perm(TAKE),
        "programmes": [(each, progress[each.enrolment_id], obstacles.get(each.enrolment_id)) for each in standings],
        "updates": [(each, due.get(each.pk)) for each in given],
        "scores": scores,
        "form": teams.narrowed(by, form),
        "sheet": Paginator(timeline.of(person, by), ENTRIES_ON_A_PAGE).get_page(request.GET.get("page")),
    }


def act(request: HttpRequest, person: User) -> str:
    """Returns what was done."""
    if "assessment" in request.POST:
        return _grant(request, person)
    require(request.user.has_perm(RUN_PROGRAMMES))
    if "name" in request.POST:
        certificate_names.correct(person, cleaned(NameForm(request.POST))["name"])
        return "The name was corrected. Their certificates have it now, with the same dates."
    return _revoke(request, person) if "revoke" in request.POST else _act_in_programme(request, person)


@transaction.atomic
def _grant(request: HttpRequest, person: User) -> str:
    require(request.user.has_perm(GRANT))
    given = cleaned(teams.narrowed(user_of(request), AllowanceForm(request.POST)))
    # A second click waits here, and then finds what the first one gave.
    User.objects.select_for_update(no_key=True).get(pk=person.pk)
    earlier = _just_given(person, given)
    allowance = earlier or access.grant(user_of(request), person, **given)
    done = f"{marked_name(person)} has {allowance} for “{allowance.assessment}”."
    return f"{done} That was given less than a minute ago, so nothing was added." if earlier else done


def _just_given(person: User, given: dict[str, Any]) -> Allowance | None:
    """The very same, if they have begun no attempt since."""
    same = person.allowances.filter(created_at__gt=timezone.now() - BETWEEN_LIKE_GRANTS, **given).last()
    if same and person.attempts.real().filter(assessment=same.assessment_id, created_at__gt=same.created_at).exists():
        return None
    return same


def _revoke(request: HttpRequest, person: User) -> str:
    given = cleaned(RevocationForm(request.POST))
    certificate = revoking.by_code(given["revoke"], user_of(request))
    if certificate.enrolment.learner_id != person.pk:
        raise Http404
    revoking.revoke(user_of(request), certificate, given["why"])
    return f"The certificate of {marked_name(person)} for “{certificate.title}” was revoked."


def _act_in_programme(request: HttpRequest, person: User) -> str:
    by, name = user_of(request), marked_name(person)
    given = cleaned(teams.narrowed(by, ConcessionForm(request.POST)))
    programme, until = given["programme"], given["until"]
    if "remind" in request.POST:
        found = nudging.nudge(by, matrix.Scope(programme, learner=person).standings)
        if obstacle := next(iter(found.values()), nudging.Obstacle.NOTHING_DUE):
            raise Conflict("not_reminded", f"No reminder was sent. {obstacle.value}")
        return f"A reminder is on its way to {name}."
    if "end" in request.POST:
        concessions.end_exemption(programme, person)
        return f"{name} is no longer exempt from “{programme}”."
    if "exempt" in request.POST:
        concessions.exempt(by, programme, person, until, given["reason"])
        return f"{name} is exempt from “{programme}”{f' until {in_words(until)}' if until else ''}."
    if until is None:
        raise Invalid("invalid_date", "Choose the new due date.")
    concessions.extend(by, programme, person, until, given["reason"])
    return f"{name} now has until {in_words(until)} for “{programme}”."
