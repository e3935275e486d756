"""Figures, verdicts and outcomes in the staff's templates. A figure that there is no data for is a dash."""

import math
from datetime import datetime, timedelta

from django import template
from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.html import format_html
from django.utils.timesince import timesince

from assessments.insight.advice import HARD
from assessments.insight.simulation.report import KINDS
from assessments.models import Attempt
from assessments.models.people import display_name, marked_name

register = template.Library()
NOTHING = "–"
VERDICTS = {
    "correct": "Correct",
    "partial": "Partly correct",
    "incorrect": "Incorrect",
    "unsafe": "Unsafe",
    "void": "Not counted",
    "pending": "With a reviewer",
    "skipped": "Skipped",
    "open": "Not answered",
}
OUTCOMES = {
    "passed": "Passed",
    "not_passed": "Not passed",
    "completed": "Completed",
    "not_completed": "Not completed",
    "waiting": "Waiting for a reviewer",
    "active": "Under way",
    "cancelled": "Cancelled",
    "void": "Not counted",
}
# The style of a badge that has none under its own name.
STYLES = {"unsafe": "failed", "not_completed": "failed", "open": "plain"}


@register.filter
def percent(share: object) -> str:
    return f"{share:.0%}" if isinstance(share, int | float) else NOTHING


@register.filter
def score(share: object) -> str:
    """Rounded down as on the learner's page, or 79.6% would read as a pass mark of 80%."""
    return f"{math.floor(100 * share + 1e-9)}%" if isinstance(share, int | float) else NOTHING


@register.filter
def points(amount: float) -> str:
    return f"{amount:.2f}".rstrip("0").rstrip(".")


@register.filter
def per_hundred(share: float) -> str:
    return f"{100 * share:.1f}"


@register.filter
def duration(length: object) -> str:
    if not isinstance(length, timedelta):
        return NOTHING
    seconds = length.total_seconds()
    size, unit = next(
        (size, unit)
        for size, unit in ((86400, "days"), (3600, "hours"), (60, "min"), (1, "sec"))
        if seconds >= 2 * size or size == 1
    )
    return f"{seconds / size:.0f} {unit}"


@register.filter
def ago(moment: datetime) -> str:
    return "just now" if timezone.now() - moment < timedelta(minutes=1) else f"{timesince(moment, depth=1)} ago"


@register.filter
def verdict_badge(verdict: str) -> str:
    return _badge(verdict, VERDICTS.get(verdict, verdict))


@register.filter
def outcome_words(outcome: str) -> str:
    return OUTCOMES[outcome]


@register.filter
def outcome_badge(outcome: str) -> str:
    return _badge(outcome, OUTCOMES[outcome])


def _badge(value: str, words: str) -> str:
    return format_html('<span class="pl-badge pl-{}">{}</span>', STYLES.get(value, value), words)


@register.filter
def score_bar(share: float | None) -> str:
    """A share of the points, as a bar with its figure."""
    if share is None:
        return NOTHING
    tone = "good" if share >= HARD else "wait" if share >= 1 / 2 else "bad"
    bar = '<span class="pl-whole"><progress class="pl-{}-bar" value="{}" aria-hidden="true"></progress> {}</span>'
    return format_html(bar, tone, f"{share:.3f}", percent(share))


@register.filter
def share_of_points(attempt: Attempt) -> float | None:
    return attempt.score / attempt.max_score if attempt.max_score else None


@register.filter
def name_of_person(user: User | None) -> str:
    return display_name(user) if user else "someone who has left"


@register.filter
def taker(attempt: Attempt) -> str:
    """Who took it. A simulated learner is never shown as a person."""
    return f"Simulated: {KINDS[attempt.simulated].lower()}" if attempt.simulated else marked_name(attempt.learner)
