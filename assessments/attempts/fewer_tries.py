"""Who is left with no attempt when a version allows fewer than the one before it."""

from collections.abc import Iterator

from django.contrib.auth.models import User
from django.db.models import Count, OuterRef, Subquery

from assessments.attempts import access
from assessments.models import Version
from assessments.models.people import display_name
from coaching.core.web import confirming


def warnings(previous: Version | None, most: int | None) -> Iterator[str]:
    if previous and most and (names := sorted(map(display_name, _shut_out(previous, most)))):
        yield (
            f"With fewer attempts allowed, these have not passed and have none left: {confirming.some_names(names)}. "
            "You can grant them more under Learners."
        )


def _shut_out(previous: Version, most: int) -> Iterator[User]:
    before, assessment_id = previous.graph.max_attempts, previous.assessment_id
    if before is not None and before <= most:
        return
    sat = previous.assessment.attempts.real().not_void()
    often = sat.order_by().values("learner").annotate(count=Count("pk")).filter(count__gte=most).values("learner")
    last_passed = Subquery(sat.filter(learner=OuterRef("pk")).order_by("-created_at").values("passed")[:1])
    people = User.objects.filter(pk__in=often, is_active=True).annotate(last_passed=last_passed)
    for learner in (each for each in people.select_related("identity") if not each.last_passed):
        used = access.used_and_granted(learner, [assessment_id])[0][assessment_id]
        if most <= used and (before is None or used < before):
            yield learner
