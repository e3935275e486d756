"""What needs a member of staff today. Each line leads to a page that they may open, and counts what is listed there."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.urls import reverse

from assessments.models import Attempt, KeyChange, UnsafeAnswer
from coaching.accounts import failed_mail
from coaching.core import teams
from coaching.programmes.matrix import Scope
from reviews.models import SEE_CASES
from reviews.services import cases_for


@dataclass(frozen=True)
class Concern:
    # Whoever may view this model can open its list, which is where the line leads.
    listed_under: str
    query: str
    rows: Callable[[User], QuerySet[Any]]
    one: str
    several: str
    advice: str
    icon: str
    is_urgent: bool = False


@dataclass(frozen=True)
class Need:
    concern: Concern
    words: str
    link: str


def _unsafe_answers(user: User) -> QuerySet[UnsafeAnswer]:
    return teams.within(user, UnsafeAnswer.objects.filter(follow_up=None))


def _results_waiting_for_others(user: User) -> QuerySet[Attempt]:
    """A reviewer has the line about the queue instead."""
    waiting = teams.within(user, Attempt.objects.on_record().filter(status=Attempt.Status.AWAITING_REVIEW))
    return waiting.none() if user.has_perm(SEE_CASES) else waiting


def _changed_keys(user: User) -> QuerySet[KeyChange]:
    return teams.within(user, KeyChange.objects.filter(status=KeyChange.Status.OUTSTANDING))


def _people_who_are(status: str) -> Callable[[User], QuerySet[User]]:
    return lambda user: Scope(status=status, by=user).people


CONCERNS = [
    Concern(
        listed_under="plumbline_assessments.unsafeanswer",
        query="",
        rows=_unsafe_answers,
        one="unsafe answer needs following up",
        several="unsafe answers need following up",
        advice="Talk to whoever said it, before they do it at work.",
        icon="warning",
        is_urgent=True,
    ),
    Concern(
        listed_under="plumbline_assessments.keychange",
        query="",
        rows=_changed_keys,
        one="right answer may be out of date",
        several="right answers may be out of date",
        advice="A document has changed since the question was written.",
        icon="difference",
        is_urgent=True,
    ),
    Concern(
        listed_under="plumbline_reviews.case",
        query="",
        rows=lambda user: cases_for(user).open(),
        one="answer is waiting for your review",
        several="answers are waiting for your review",
        advice="Those that hold up a result come first.",
        icon="gavel",
    ),
    Concern(
        listed_under="plumbline_assessments.attempt",
        query="?result=waiting",
        rows=_results_waiting_for_others,
        one="result is waiting for a reviewer",
        several="results are waiting for a reviewer",
        advice="Ask someone with the reviewer's role to open the review queue.",
        icon="gavel",
    ),
    Concern(
        listed_under="plumbline_coaching.standing",
        query="?status=overdue",
        rows=_people_who_are("overdue"),
        one="person is overdue",
        several="people are overdue",
        advice="They need a reminder, or more time.",
        icon="schedule",
    ),
    Concern(
        listed_under="plumbline_coaching.standing",
        query="?status=expired",
        rows=_people_who_are("expired"),
        one="person has an expired certificate",
        several="people have an expired certificate",
        advice="They are not compliant until they renew it.",
        icon="event_busy",
    ),
    Concern(
        listed_under="plumbline_coaching.standing",
        query="?status=out_of_tries",
        rows=_people_who_are("out_of_tries"),
        one="person is out of tries",
        several="people are out of tries",
        advice="They can't go on until they are given another.",
        icon="block",
    ),
    Concern(
        listed_under="plumbline_coaching.learner",
        query="?mail=failed",
        rows=failed_mail.people,
        one="person did not get their e-mail",
        several="people did not get their e-mail",
        advice="Check the address, or hand them a link yourself.",
        icon="unsubscribe",
    ),
]


def of(user: User) -> list[Need]:
    found = []
    for concern in CONCERNS:
        app, model = concern.listed_under.split(".")
        if user.has_perm(f"{app}.view_{model}") and (count := concern.rows(user).count()):
            words = f"{count:,} {concern.one if count == 1 else concern.several}"
            found.append(Need(concern, words, reverse(f"admin:{app}_{model}_changelist") + concern.query))
    return found
