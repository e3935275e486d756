"""Reminding, extending or exempting many people from the matrix: first who it would reach, and then who it did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.models.people import marked_name
from coaching.core import teams
from coaching.core.database.bulk import among
from coaching.core.errors import Invalid, Problem
from coaching.core.web.pages import DateInput, PageAdmin, cleaned, ids_in, user_of
from coaching.programmes import concessions, matrix, nudging
from coaching.programmes.models import Concession, Programme, Standing

OUTCOME = "bulk_outcome"
# By enrolment, why it is skipped. It is blank for one that is not.
Reasons = Mapping[int, str]


@dataclass(frozen=True)
class Action:
    title: str
    will: str
    # Of the people that it reached, whose number takes the place of `{}`.
    done: str
    # That of the concession, if it grants one.
    kind: str = ""


ACTIONS = {
    "remind": Action("Send a reminder", "will be e-mailed", "A reminder is on its way to {}"),
    "extend": Action("Give more time", "will get more time", "More time was given to {}", Concession.Kind.EXTENSION),
    "exempt": Action("Exempt people", "will be exempt", "An exemption was given to {}", Concession.Kind.EXEMPTION),
}


class TermsForm(forms.Form):
    until = forms.DateField(required=False, widget=DateInput)
    reason = forms.CharField(max_length=2000, required=False, widget=forms.TextInput({"required": True}))


@dataclass
class Part:
    """What happens in one programme."""

    programme: Programme
    enrolment_ids: list[int] = field(default_factory=list)
    reached: list[str] = field(default_factory=list)
    # Names, by the reason.
    skipped: dict[str, list[str]] = field(default_factory=dict)


def answer(admin: PageAdmin, request: HttpRequest, scope: matrix.Scope) -> HttpResponse:
    name, is_confirmed = request.POST.get("act", ""), "confirm" in request.POST
    if name not in ACTIONS or scope.moment:
        raise Invalid("invalid_request", "Choose what to do, in today's matrix.")
    action, by, form, error = ACTIONS[name], user_of(request), TermsForm(request.POST if is_confirmed else None), ""
    if is_confirmed:
        try:
            reasons = _carry_out(action, _posted(request, "chosen"), form, by)
            request.session[OUTCOME] = {"action": name, "reasons": list(reasons.items())}
            return redirect(request.get_full_path())
        except Problem as problem:
            error = problem.detail
    standings = _listed(_posted(request, "shown") if is_confirmed else _ticked(request, scope))
    parts = _parts(standings, _foreseen(action, standings))
    ticked = set(ids_in(",".join(request.POST.getlist("chosen")).split(",")))
    context = {
        "name": name,
        "action": action,
        "parts": [(each, not is_confirmed or each.enrolment_ids[0] in ticked) for each in parts],
        "reaches_anyone": any(each.reached for each in parts),
    }
    return admin.page(request, "programmes/bulk", action.title, form=form, error=error, **context)


def last_outcome(request: HttpRequest) -> dict[str, Any] | None:
    """It is shown once. The session holds no names, so none outlives an erasure."""
    if not (kept := request.session.pop(OUTCOME, None)):
        return None
    reasons = dict(kept["reasons"])
    standings = _listed(_current(list(reasons), user_of(request)))
    count = len({each.learner_id for each in standings if not reasons[each.enrolment_id]})
    who = "1 person" if count == 1 else f"{count:,} people"
    headline = ACTIONS[kept["action"]].done.format(who) if count else "Everyone was skipped"
    return {"headline": headline, "count": count, "parts": _parts(standings, reasons)}


def _ticked(request: HttpRequest, scope: matrix.Scope) -> QuerySet[Standing]:
    people = ids_in(request.POST.getlist("person"))
    found = scope.standings if "everyone" in request.POST else scope.standings.filter(learner__in=people)
    if not found.exists():
        raise Invalid("nobody_named", "Tick at least one person in the list.")
    return found


def _posted(request: HttpRequest, name: str) -> QuerySet[Standing]:
    """Each value holds a programme's enrolments, since a form may have only a thousand fields."""
    return _current(ids_in(",".join(request.POST.getlist(name)).split(",")), user_of(request))


def _current(enrolment_ids: Sequence[int], by: User) -> QuerySet[Standing]:
    return teams.within(by, Standing.objects.at().filter(enrolment__in=among(enrolment_ids)))


def _listed(standings: QuerySet[Standing]) -> list[Standing]:
    named = standings.select_related("programme", "enrolment", "certificate", "learner__identity", "learner__profile")
    return list(named.order_by("programme__title", *(f"learner__{each}" for each in matrix.BY_NAME)))


def _foreseen(action: Action, standings: Sequence[Standing]) -> Reasons:
    if not action.kind:
        return {pk: obstacle.value for pk, obstacle in nudging.obstacles(standings).items()}
    found = {each.enrolment_id: concessions.obstacle_to(action.kind, each) for each in standings}
    return {pk: obstacle.value for pk, obstacle in found.items() if obstacle}


def _carry_out(action: Action, chosen: QuerySet[Standing], form: TermsForm, by: User) -> Reasons:
    if not (ids := list(chosen.values_list("enrolment", flat=True))):
        raise Invalid("nobody_named", "Tick at least one programme.")
    found = (
        concessions.grant_to_many(by, action.kind, ids, **cleaned(form)) if action.kind else nudging.nudge(by, chosen)
    )
    return {pk: obstacle.value if obstacle else "" for pk, obstacle in found.items()}


def _parts(standings: Sequence[Standing], reasons: Reasons) -> list[Part]:
    parts: dict[int, Part] = {}
    for each in standings:
        part, reason = parts.setdefault(each.programme_id, Part(each.programme)), reasons.get(each.enrolment_id)
        part.enrolment_ids.append(each.enrolment_id)
        (part.skipped.setdefault(reason, []) if reason else part.reached).append(marked_name(each.learner))
    return list(parts.values())
