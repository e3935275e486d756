"""Splitting new attempts between two versions."""

import hashlib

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
    assessment.experiments.filter(ended_at=None).update(ended_at=timezone.now())


def version_for(learner: User, assessment: Assessment) -> tuple[Version, Experiment | None]:
    """A learner stays on one side, however often they try."""
    running = assessment.experiments.filter(ended_at=None).first()
    if running is None:
        return assessment.latest, None
    is_a = hashlib.sha256(f"{running.pk}/{learner.pk}".encode()).digest()[0] % 2
    return running.a if is_a else running.b, running
