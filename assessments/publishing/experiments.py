"""Splitting new attempts between two versions."""

import hashlib
from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from assessments.models import Assessment, Experiment, Version
from coaching.core.errors import Invalid


@transaction.atomic
def start(a: Version, b: Version) -> Experiment:
    if a == b or a.assessment_id != b.assessment_id:
        raise Invalid("invalid_experiment", "Choose two different versions.")
    end(Assessment.objects.select_for_update(no_key=True).get(pk=a.assessment_id))
    return Experiment.objects.create(assessment=a.assessment, a=a, b=b)


def end(assessment: Assessment) -> None:
    assessment.experiments.running().update(ended_at=timezone.now())


def version_for(learner: User, assessment: Assessment) -> tuple[Version, Experiment | None]:
    running = assessment.experiments.running().first()
    return (_side_for(learner, running), running) if running else (assessment.latest, None)


def versions_for(learner: User, assessments: Sequence[Assessment]) -> list[Version]:
    """The version of each that the learner would be given."""
    found = {each.assessment_id: each for each in Version.objects.newest().filter(assessment__in=assessments)}
    running = Experiment.objects.running().filter(assessment__in=assessments).select_related("a", "b")
    found |= {experiment.assessment_id: _side_for(learner, experiment) for experiment in running}
    return [found[assessment.pk] for assessment in assessments]


def _side_for(learner: User, experiment: Experiment) -> Version:
    """Picks the learner's version in an A/B test. A learner stays on one side, however often they try."""
    return experiment.a if hashlib.sha256(f"{experiment.pk}/{learner.pk}".encode()).digest()[0] % 2 else experiment.b
