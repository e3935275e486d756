"""Saying who will be shut out, before activities are closed."""

from collections.abc import Callable, Iterator, Sequence

from django.contrib.auth.models import User
from django.db.models import QuerySet

from assessments.admin.asking_first import Change
from assessments.models.people import marked_name
from coaching.core.web import confirming
from coaching.integrations.lms.models import Link


def change_closing(links: QuerySet[Link], name: str, make: Callable[[], object], notes: Sequence[str] = ()) -> Change:
    open_now = [each for each in links.select_related("programme", "cohort", "course__platform") if each.is_open]
    people = User.objects.filter(cohorts__in=[each.cohort_id for each in open_now]).distinct()
    return Change(name, make, people, [*notes, *_left_with_a_programme(open_now)])


def _left_with_a_programme(links: Sequence[Link]) -> Iterator[str]:
    """They lose only the way in, which the page's own list of losses does not show."""
    for programme, cohort in dict.fromkeys((each.programme, each.cohort) for each in links if each.programme):
        members = cohort.members.filter(is_active=True).select_related("identity").order_by("first_name", "pk")
        if names := [marked_name(each) for each in members]:
            listed = confirming.some_names(names)
            yield f"“{programme}” stays assigned to “{cohort}”, who can no longer open it from the LMS: {listed}."
