"""Making a course's group agree with the platform's list of its learners."""

from collections.abc import Iterator

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from pydantic import ValidationError

from coaching.accounts import memberships
from coaching.accounts.sso.claims import check_subject
from coaching.core.background.receiver_queues import NotTaken
from coaching.core.database.locks import lock_by_name
from coaching.core.models import Delivery
from coaching.integrations.lms import admitting
from coaching.integrations.lms.lti import calling
from coaching.integrations.lms.lti.messages import ROSTER_SCOPE, Id, Member, Sent
from coaching.integrations.lms.lti.roles import part_of
from coaching.integrations.lms.models import Course, Platform, Seat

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
    learners = {
        each.user_id: each
        for each in _members(course)
        if each.status in (None, "Active") and part_of(each.roles) == "learner"
    }
    accounts = {
        subject: admitting.account_of(each.person(platform, subject), platform.domains).pk
        for subject, each in learners.items()
        if subject not in course.teachers
    }
    with transaction.atomic():
        known = course.teachers
        _lock(course)
        # Where the roster does not call them a learner, it needs no correcting, and will tell if they become one.
        _set_teachers(course, [each for each in course.teachers if each in learners or each not in known])
        users = [user for subject, user in accounts.items() if subject not in course.teachers]
        course.cohort.members.add(*users)
        course.learners.add(*users)
        launched_since = Seat.objects.filter(link__course=course, launched_at__gte=began).values("user")
        _take_out(course, course.learners.exclude(pk__in=users).exclude(pk__in=launched_since))
    return True


@transaction.atomic
def note_launch(course: Course, subject: str, is_teacher: bool) -> None:
    """A launch outranks the roster, in which Moodle calls a non-editing teacher a learner."""
    check_subject(subject)
    _lock(course)
    others = [each for each in course.teachers if each != subject]
    _set_teachers(course, [*others, subject] if is_teacher else others)
    if is_teacher:
        _take_out(course, course.learners.filter(sign_ons__issuer=course.platform.people, sign_ons__subject=subject))


def _take_out(course: Course, learners: QuerySet[User]) -> None:
    """Only for those whom the LMS put in. One whom the directory or a rule wants there too stays."""
    if user_ids := list(learners.values_list("pk", flat=True)):
        memberships.take_out(course.cohort, user_ids, by=memberships.Owner.LMS)
        course.learners.remove(*user_ids)


def lock_course(platform: Platform, context: str) -> None:
    lock_by_name(f"course:{platform.pk}:{context}")


def _lock(course: Course) -> None:
    lock_course(course.platform, course.context)
    course.refresh_from_db(fields=["teachers"])


def _set_teachers(course: Course, subjects: list[str]) -> None:
    if subjects != course.teachers:
        course.teachers = subjects
        course.save(update_fields=["teachers"])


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
