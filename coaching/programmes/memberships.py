"""Keeping the history of who was in which group."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from assessments.models import Cohort
from coaching.accounts.models import Membership


def catch_up(user_ids: Collection[int] | None = None) -> None:
    """Records the joinings and leavings that the history lacks, for these people or for everyone."""
    theirs = Q() if user_ids is None else Q(user__in=user_ids)
    members, recorded = Cohort.members.through.objects.filter(theirs), Membership.objects.filter(theirs, until=None)
    same, now = {"cohort": OuterRef("cohort"), "user": OuterRef("user")}, timezone.now()
    recorded.filter(~Exists(Cohort.members.through.objects.filter(**same))).update(until=now)
    joined = members.filter(~Exists(Membership.objects.filter(until=None, **same))).values_list("cohort", "user")
    new = (Membership(cohort_id=cohort, user_id=user, since=now) for cohort, user in joined)
    Membership.objects.bulk_create(new, 5000, ignore_conflicts=True)
