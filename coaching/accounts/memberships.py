"""Each membership of a group has one owner, which is worked out from what each source has said of the person."""

from collections.abc import Callable, Collection
from enum import IntEnum

from django.contrib.auth.models import User
from django.db import transaction

from assessments.models import Cohort
from assessments.models.people import marked_name
from coaching.accounts.models import Token
from coaching.accounts.scim.models import DirectoryGroup
from coaching.accounts.sso.models import ClaimRule, SignOn
from coaching.core.errors import Conflict
from coaching.core.hooks import Hook


class Owner(IntEnum):
    """Of those that put someone in a group, the highest owns the membership. None takes away a higher one's."""

    # A trainer, or a portal.
    PERSON = 0
    LMS = 1
    SIGN_ON = 2
    DIRECTORY = 3


SOURCES = {Owner.LMS: "an LMS", Owner.SIGN_ON: "a rule for signing in", Owner.DIRECTORY: "the directory"}
NEXT_HEARD = {Owner.LMS: "launch", Owner.SIGN_ON: "sign-in"}
put_in_by_an_lms = Hook[Callable[[Cohort, Collection[int]], Collection[int]]]()


def owners_in(cohort: Cohort, user_ids: Collection[int]) -> dict[int, Owner]:
    links = SignOn.objects.filter(user__in=user_ids)
    issuers = ClaimRule.objects.filter(cohort=cohort).values("provider__issuer")
    ruled = links.filter(issuer__in=issuers, cohort_ids__contains=[cohort.pk])
    listed = DirectoryGroup.objects.filter(cohort=cohort, members__user__in=user_ids)
    claims = [
        (Owner.PERSON, user_ids),
        (Owner.LMS, put_in_by_an_lms.get()(cohort, user_ids)),
        (Owner.SIGN_ON, ruled.values_list("user", flat=True)),
        (Owner.DIRECTORY, listed.values_list("members__user", flat=True)),
    ]
    return {user_id: owner for owner, claimed in claims for user_id in claimed}


def take_out(cohort: Cohort, user_ids: Collection[int], by: Owner) -> None:
    """Leaves those whose membership belongs to a higher owner."""
    if leaving := [user_id for user_id, owner in owners_in(cohort, user_ids).items() if owner <= by]:
        _remove(cohort, leaving)


@transaction.atomic
def _remove(cohort: Cohort, user_ids: Collection[int]) -> None:
    """No claim outlives the membership, so whoever adds the person next owns the new one."""
    for link in SignOn.objects.filter(user__in=user_ids, cohort_ids__contains=[cohort.pk]):
        link.cohort_ids.remove(cohort.pk)
        link.save(update_fields=["cohort_ids"])
    listed = DirectoryGroup.members.through.objects.filter(directorygroup__cohort=cohort)
    listed.filter(directoryuser__user__in=user_ids).delete()
    for course in cohort.courses.all():
        course.learners.remove(*user_ids)
    cohort.members.remove(*user_ids)


class Members:
    """A provider, or an LMS with no roster, hears nothing of a leaver. So staff may step in there."""

    def sources(self, cohort: Cohort, user_ids: Collection[int]) -> dict[int, str]:
        return {user_id: SOURCES[owner] for user_id, owner in owners_in(cohort, user_ids).items() if owner in SOURCES}

    def warnings(self, cohort: Cohort, user: User) -> list[str]:
        if (owner := owners_in(cohort, [user.pk])[user.pk]) not in NEXT_HEARD:
            return []
        cause = f"{marked_name(user)} was put in this group by {SOURCES[owner]}."
        return [f"{cause} If that still holds at their next {NEXT_HEARD[owner]}, they are put back."]

    def take_out(self, cohort: Cohort, user: User) -> None:
        is_connected = Token.objects.filter(user__groups__name="directory", user__is_active=True).exists()
        if is_connected and owners_in(cohort, [user.pk])[user.pk] == Owner.DIRECTORY:
            raise Conflict(
                "directory_member", f"The directory put {marked_name(user)} in this group. Take them out there."
            )
        if cohort.courses.followed().filter(learners=user).exists():
            raise Conflict("lms_member", f"The LMS lists {marked_name(user)} in this course. Take them out there.")
        _remove(cohort, [user.pk])
