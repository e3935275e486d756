"""What a learner is told of an assessment before an attempt at it starts."""

import math
from collections.abc import Sequence
from datetime import timedelta
from statistics import median
from typing import TypedDict

from django.contrib.auth.models import User
from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import DurationField, ExpressionWrapper, F, OuterRef, Subquery

from assessments.attempts import access
from assessments.engine.outline import outline_of
from assessments.models import Assessment, Attempt, Turn, Version
from assessments.publishing import experiments
from coaching.core.text import lines

ENOUGH_SITTINGS, LATEST_SITTINGS = 10, 50


class Described(TypedDict):
    slug: str
    title: str
    languages: dict[str, str]
    attempts_left: int | None
    time_limit_minutes: float | None
    fewest_questions: int
    most_questions: int
    conversations: int
    usual_minutes: int
    pass_mark: float | None
    fewest_must_pass: int
    most_must_pass: int
    unsafe_fails: bool


def describe(learner: User, assessments: Sequence[Assessment]) -> list[Described]:
    """Each as this learner would be given it."""
    versions = experiments.versions_for(learner, assessments)
    limits, measured = access.limits(learner, versions), _measured_seconds(versions)
    return [
        _described(assessment, version, limit, measured.get(version.pk))
        for assessment, version, limit in zip(assessments, versions, limits, strict=True)
    ]


def _described(assessment: Assessment, version: Version, limits: access.Limits, seconds: float | None) -> Described:
    graph = version.graph
    outline = outline_of(graph)
    minutes = min(_rounded_up((seconds or outline.seconds) / 60), limits.minutes or math.inf)
    return {
        "slug": assessment.slug,
        "title": graph.title_in(lines.chosen()) if graph.translations else assessment.title,
        "languages": {each: lines.name_of(each) for each in graph.languages},
        "attempts_left": limits.attempts_left,
        "time_limit_minutes": limits.minutes,
        "fewest_questions": outline.fewest_questions,
        "most_questions": outline.most_questions,
        "conversations": outline.conversations,
        "usual_minutes": max(1, int(minutes)),
        "pass_mark": float(graph.pass_mark) if outline.has_points else None,
        "fewest_must_pass": outline.fewest_must_pass,
        "most_must_pass": outline.most_must_pass,
        "unsafe_fails": graph.on_unsafe == "fail",
    }


def _rounded_up(minutes: float) -> int:
    """To say “about 17 minutes” would claim more than is known."""
    return math.ceil(minutes) if minutes <= 10 else math.ceil(minutes / 5) * 5


def _measured_seconds(versions: Sequence[Version]) -> dict[int, float]:
    """By version, the median time from the start to the last message, where enough people have finished it."""
    last_message = Turn.objects.filter(attempt=OuterRef("pk")).order_by("-number").values("created_at")[:1]
    finished = Attempt.objects.real().filter(
        assessment=OuterRef("assessment"),
        version=OuterRef("pk"),
        status=Attempt.Status.COMPLETED,
        is_reopened=False,
        turn__gt=0,
    )
    took = finished.annotate(took=ExpressionWrapper(Subquery(last_message) - F("created_at"), DurationField()))
    rows = Version.objects.filter(pk__in=[each.pk for each in versions]).values_list(
        "pk", ArraySubquery(took.order_by("-created_at").values("took")[:LATEST_SITTINGS])
    )
    times: dict[int, list[timedelta]] = {pk: list(filter(None, theirs)) for pk, theirs in rows}
    return {
        pk: median(each.total_seconds() for each in theirs)
        for pk, theirs in times.items()
        if len(theirs) >= ENOUGH_SITTINGS
    }
