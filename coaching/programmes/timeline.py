"""All that has happened to one person, as staff read it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from itertools import chain
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Max, Q, QuerySet
from django.template.defaultfilters import floatformat
from django.utils import dateformat

from assessments.engine.scoring import outcome_of
from assessments.models import Attempt, Case, ResultChange
from coaching.core import teams
from coaching.core.days import day_of
from coaching.programmes.models import Certificate, Concession, Reading, Reminder
from reviews.models import Ruling

# By an attempt's outcome: what they did, its icon and its tone.
SITTINGS = {
    "passed": ("Passed", "check", "success"),
    "completed": ("Completed", "check", "success"),
    "not_passed": ("Did not pass", "close", "failed"),
    "not_completed": ("Did not complete", "close", "failed"),
    "waiting": ("Answered", "hourglass_top", "waiting"),
    "void": ("Took", "block", ""),
    "active": ("Began", "forum", ""),
    "cancelled": ("Began, and cancelled,", "block", ""),
}
RESULTS = {"waiting": "with a reviewer", "void": "not counted", "active": "open again"}
VERDICTS = {"correct": "right", "partial": "partly right", "incorrect": "wrong", "void": "out of the score"}
NOT_SENT = {
    Reminder.Outcome.REFUSED: "The mail server refused the e-mail",
    Reminder.Outcome.NO_MAIL_SERVER: "No mail server was set up",
}


@dataclass(frozen=True)
class Entry:
    at: datetime
    icon: str
    title: str
    detail: str = ""
    by: User | None = None
    tone: str = ""
    attempt_id: UUID | None = None
    path: str = ""
    # Words that were written to them, in their language.
    quote: str = ""


def of(person: User, by: User) -> list[Entry]:
    """The newest first. It holds only what is in the team of whoever looks."""
    enrolments = teams.within(by, person.enrolments.all())
    attempts, updates = teams.within(by, person.attempts.on_record()), teams.within(by, person.updates.all())
    entries = chain(
        _assigned(person, enrolments, by),
        _reminders(person.reminders.filter(Q(enrolment__in=enrolments) | Q(update__in=updates))),
        _readings(enrolments),
        _attempts(attempts),
        _reviews(attempts),
        _concessions(enrolments),
        _allowances(person, by),
        _updates(updates),
        _certificates(enrolments),
    )
    return sorted(entries, key=lambda each: each.at)[::-1]


def _day(day: date) -> str:
    return dateformat.format(day, "j M Y")


def _assigned(person: User, enrolments: QuerySet[Any], by: User) -> Iterator[Entry]:
    for each in enrolments.select_related("programme"):
        yield Entry(each.assigned_at, "assignment", f"Assigned “{each.programme}”")
        if each.left_at:
            yield Entry(each.left_at, "logout", f"Left “{each.programme}”")
    for notice in teams.within(by, person.assignment_notices.select_related("assessment")):
        told = "Told by e-mail." if notice.told_at else ""
        yield Entry(notice.created_at, "assignment", f"Assigned “{notice.assessment}”", told)


def _reminders(reminders: QuerySet[Reminder]) -> Iterator[Entry]:
    for each in reminders.select_related("asked_by__identity"):
        if each.outcome == Reminder.Outcome.SENT:
            title = "Reminded" if each.asked_by else "E-mailed"
            yield Entry(each.tried_at, "mail", title, "The e-mail said:", each.asked_by, quote=f"{each.about}.")
        elif each.has_failed:
            to = f" to {each.address}" if each.address and each.outcome == Reminder.Outcome.REFUSED else ""
            cause = f"{NOT_SENT[Reminder.Outcome(each.outcome)]}{to}."
            yield Entry(each.tried_at, "unsubscribe", "Not reminded", cause, each.asked_by, "waiting")
        else:
            yield Entry(each.tried_at, "mail", "A reminder was written", "Whether it was sent was not recorded.")


def _readings(enrolments: QuerySet[Any]) -> Iterator[Entry]:
    for each in Reading.objects.filter(enrolment__in=enrolments).select_related("edition__document"):
        agreed = f" Agreed: “{each.acknowledgement}”" if each.acknowledgement else ""
        title = f"Read “{each.edition.document.title}”"
        yield Entry(each.created_at, "menu_book", title, f"Edition {each.edition.number}.{agreed}")


def _attempts(attempts: QuerySet[Any]) -> Iterator[Entry]:
    """Each with the result that it had at first, and then each change of its outcome."""
    changes = defaultdict[UUID, list[ResultChange]](list)
    for change in ResultChange.objects.filter(attempt__in=attempts):
        changes[change.attempt_id].append(change)
    for attempt in attempts.select_related("assessment").annotate(answered_at=Max("turns__created_at")):
        named = f"“{attempt.assessment}”" if attempt.is_real else f"the update to “{attempt.assessment}”"
        first, *later = changes[attempt.pk] or [attempt]
        did, icon, tone = SITTINGS[outcome := _outcome_of(first)]
        at = attempt.created_at if outcome in ("active", "cancelled") else attempt.answered_at or attempt.created_at
        yield Entry(at, icon, f"{did} {named}", _score_of(first), tone=tone, attempt_id=attempt.pk)
        for change in later:
            if outcome != (outcome := _outcome_of(change)):
                _, icon, tone = SITTINGS[outcome]
                title = f"Their result for {named} became “{RESULTS.get(outcome, outcome.replace('_', ' '))}”"
                yield Entry(change.created_at, icon, title, _score_of(change), tone=tone, attempt_id=attempt.pk)


def _outcome_of(result: Attempt | ResultChange) -> str:
    return outcome_of(result.status, result.passed, result.max_score)


def _score_of(result: Attempt | ResultChange) -> str:
    if _outcome_of(result) in ("passed", "not_passed"):
        return f"{floatformat(result.score, '-2')} of {floatformat(result.max_score, '-2')} points."
    return {"waiting": "Sent to a reviewer.", "void": "It does not count."}.get(_outcome_of(result), "")


def _reviews(attempts: QuerySet[Any]) -> Iterator[Entry]:
    appeals = Case.objects.filter(attempt__in=attempts, kind=Case.Kind.APPEAL)
    for case in appeals.select_related("attempt__version"):
        yield Entry(case.created_at, "front_hand", "Appealed a mark", _question_of(case), attempt_id=case.attempt_id)
    rulings = Ruling.objects.filter(case__attempt__in=attempts)
    for each in rulings.select_related("case__attempt__version", "reviewer__identity"):
        title = f"An answer was ruled {VERDICTS[each.verdict]}"
        detail = _question_of(each.case) + (" The ruling was later undone." if each.is_undone else "")
        yield Entry(each.created_at, "gavel", title, detail, each.reviewer, attempt_id=each.case.attempt_id)


def _question_of(case: Case) -> str:
    node = case.attempt.version.graph.by_id.get(case.node)
    return f"“{node.words}”" if node else ""


def _concessions(enrolments: QuerySet[Any]) -> Iterator[Entry]:
    granted = Concession.objects.filter(enrolment__in=enrolments)
    for each in granted.select_related("enrolment__programme", "granted_by__identity"):
        named, until = f"“{each.enrolment.programme}”", f" until {_day(each.until)}" if each.until else ""
        if each.kind == Concession.Kind.EXTENSION:
            yield Entry(each.created_at, "more_time", f"Given{until} for {named}", each.reason, each.granted_by)
            continue
        yield Entry(each.created_at, "do_not_disturb_on", f"Exempted from {named}{until}", each.reason, each.granted_by)
        # A new exemption also closes one that had run out by itself.
        if each.ended_at and day_of(each.ended_at, each.enrolment.time_zone) <= (each.until or date.max):
            yield Entry(each.ended_at, "undo", f"An exemption from {named} was ended")


def _allowances(person: User, by: User) -> Iterator[Entry]:
    for each in teams.within(by, person.allowances.select_related("assessment", "granted_by__identity")):
        yield Entry(each.created_at, "replay", f"Given {each} for “{each.assessment}”", by=each.granted_by)


def _updates(updates: QuerySet[Any]) -> Iterator[Entry]:
    for each in updates.select_related("version__assessment", "sent_by__identity"):
        yield Entry(each.created_at, "update", f"Given an update to “{each.version.assessment}”", by=each.sent_by)


def _certificates(enrolments: QuerySet[Any]) -> Iterator[Entry]:
    issued = Certificate.objects.filter(enrolment__in=enrolments).defer("grounds")
    for each in issued.select_related("revoked_by__identity"):
        lasts = f", to last until {_day(each.expires_on)}" if each.expires_on else ""
        title, detail = f"Certificate issued for “{each.title}”", f"Completed on {_day(each.completed_on)}{lasts}."
        yield Entry(each.issued_at, "workspace_premium", title, detail, tone="success", path=each.path)
        if each.revoked_at:
            title, why = f"Certificate revoked for “{each.title}”", each.trainers_reason or each.revoked_because
            yield Entry(each.revoked_at, "block", title, why, each.revoked_by, "failed", path=each.path)
