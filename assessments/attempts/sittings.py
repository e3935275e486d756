"""The attempts that a learner has under way. While one is, nothing else may tell them its keys."""

from collections.abc import Iterable

from django.contrib.auth.models import User
from django.utils import timezone

from assessments.models import Attempt, Version


def of(learner: User) -> list[Attempt]:
    running = learner.attempts.on_record().active().exclude(expires_at__lte=timezone.now())
    return list(running.select_related("version"))


def in_the_way(sittings: Iterable[Attempt], version: Version) -> Attempt | None:
    documents = set(version.graph.documents)
    for sitting in sittings:
        if sitting.assessment_id == version.assessment_id or documents.intersection(sitting.version.graph.documents):
            return sitting
    return None
