"""Making a course's group agree with the platform's list of its learners."""

from collections.abc import Iterator

from django.db import transaction
from django.utils import timezone
from pydantic import ValidationError

from coaching.core.lanes import NotTaken
from coaching.core.models import Delivery
from coaching.integrations.lms import seating
from coaching.integrations.lms.lti import calling
from coaching.integrations.lms.lti.messages import ROSTER_SCOPE, Id, Member, Sent, part_of
from coaching.models import Course, Platform, Seat

MOST_PAGES = 1000


class Listed(Member):
    user_id: Id
    roles: list[str] = []
    status: str | None = None


class Page(Sent):
    members: list[Listed]


def read(platform: Platform, delivery: Delivery) -> bool:
    """Nothing changes unless every page was read."""
    if (course := platform.courses.filter(pk=delivery.subject).first()) is None:
        return False
    began = timezone.now()
    learners = [
        each for each in _members(course) if each.status in (None, "Active") and part_of(each.roles) == "learner"
    ]
    users = [seating.account_of(each.person(platform, each.user_id), platform.domains).pk for each in learners]
    with transaction.atomic():
        course.cohort.members.add(*users)
        launched_since = Seat.objects.filter(link__course=course, launched_at__gte=began).values("user")
        theirs = course.cohort.members.filter(sign_ons__issuer=platform.people)
        course.cohort.members.remove(*theirs.exclude(pk__in=users).exclude(pk__in=launched_since))
    return True


def _members(course: Course) -> Iterator[Listed]:
    url, kind = course.roster_url, "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
    for _ in range(MOST_PAGES):
        answer = calling.call(course.platform, ROSTER_SCOPE, url, accept=kind)
        try:
            yield from Page.model_validate(answer["body"]).members
        except ValidationError:
            raise NotTaken("The LMS's answer is no list of members.") from None
        if not answer["next_page_url"]:
            return
        url = answer["next_page_url"]
    raise NotTaken(f"The LMS's list goes on for over {MOST_PAGES:,} pages.")
