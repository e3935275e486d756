"""Who may practise what. Practice tells keys, so it pauses while a real attempt on the same documents is under way."""

from django.contrib.auth.models import User
from django.db.models import QuerySet

from assessments.attempts import access, sittings
from assessments.models import Assessment, Attempt, Version
from coaching.core.errors import Conflict
from coaching.core.text.lines import say


def open_to(learner: User) -> QuerySet[Assessment]:
    return access.open_to(learner).filter(practice__is_open=True)


def why_paused(sitting: Attempt) -> str:
    return say(
        "Practice is paused until you finish your attempt at “{title}”.",
        title=sitting.version.graph.title_in(sitting.language),
    )


def check_not_sitting(learner: User, version: Version) -> None:
    if sitting := sittings.in_the_way(sittings.of(learner), version):
        raise Conflict("attempt_active", why_paused(sitting))
