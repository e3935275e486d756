"""Who may practise what. Practice tells keys, so it pauses while a real attempt on the same documents is under way."""

from collections.abc import Iterable

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone

from assessments.attempts import access
from assessments.lines import say
from assessments.models import Assessment, Attempt, Version
from coaching.core.errors import Conflict


def open_to(learner: User) -> QuerySet[Assessment]:
    return access.open_to(learner).filter(practice__is_open=True)


def sittings_of(learner: User) -> list[Attempt]:
    running = learner.attempts.on_record().active().exclude(expires_at__lte=timezone.now())
    return list(running.select_related("version"))


def in_the_way(sittings: Iterable[Attempt], version: Version) -> Attempt | None:
    documents = set(version.graph.documents)
    for sitting in sittings:
        if sitting.assessment_id == version.assessment_id or documents.intersection(sitting.version.graph.documents):
            return sitting
    return None


def why_paused(sitting: Attempt) -> str:
    return say(
        "Practice is paused until you finish your attempt at “{title}”.",
        title=sitting.version.graph.title_in(sitting.language),
    )


def check_not_sitting(learner: User, version: Version) -> None:
    if sitting := in_the_way(sittings_of(learner), version):
        raise Conflict("attempt_active", why_paused(sitting))
