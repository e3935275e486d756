"""The directory's groups, each of which is a group of learners."""

from collections.abc import Collection
from uuid import UUID

from scim2_models import Group, GroupMember, UniquenessException

from assessments.attempts.access import cohort_named
from assessments.models import Cohort
from coaching.accounts import memberships
from coaching.accounts.scim import entries, people
from coaching.accounts.scim.models import DirectoryGroup, DirectoryUser
from coaching.core.errors import Invalid

LONGEST_NAME = 100


def member_ids(entry: DirectoryGroup, among: Collection[UUID] | None) -> set[UUID]:
    members = entry.members.all() if among is None else entry.members.filter(pk__in=among)
    return set(members.values_list("pk", flat=True))


def listed(ids: Collection[UUID]) -> list[GroupMember] | None:
    return [GroupMember(value=str(pk), ref=f"Users/{pk}", type="User") for pk in sorted(ids)] or None


def store(entry: DirectoryGroup | None, sent: Group, among: Collection[UUID] | None = None) -> DirectoryGroup:
    """With `among`, only those people can have left. A member whom we don't know, such as a group, is passed over."""
    entry, name = entry or DirectoryGroup(), " ".join((sent.display_name or "").split())
    entries.fill(entry, sent, name)
    if DirectoryGroup.objects.filter(name=entry.name).exclude(pk=entry.pk).exists():
        raise UniquenessException(detail=f"There is a group “{name}” already.")
    if entry.cohort_id:
        _rename(entry.cohort, name)
    else:
        entry.cohort = cohort_named(name)
    entry.save()
    had, wanted = member_ids(entry, among), entries.ids_among(each.value for each in sent.members or ())
    joining = list(people.rows().filter(pk__in=wanted - had).only("user"))
    entry.members.add(*joining)
    entry.cohort.members.add(*(each.user_id for each in joining))
    _take_out(entry, had - wanted)
    return entry


def remove(entry: DirectoryGroup) -> None:
    """The group of learners stays, since its history says who had to do what."""
    _take_out(entry, member_ids(entry, None))
    entry.delete()


def _take_out(entry: DirectoryGroup, ids: Collection[UUID]) -> None:
    leaving = list(DirectoryUser.objects.filter(pk__in=ids).values_list("user", flat=True))
    memberships.take_out(entry.cohort, leaving, by=memberships.Owner.DIRECTORY)


def _rename(cohort: Cohort, name: str) -> None:
    if len(name) > LONGEST_NAME:
        raise Invalid("invalid_group", f"A group's name has 1 to {LONGEST_NAME} characters.")
    if Cohort.objects.filter(name__iexact=name).exclude(pk=cohort.pk).exists():
        raise UniquenessException(detail=f"A trainer has made a group “{name}” already. Choose another name.")
    Cohort.objects.filter(pk=cohort.pk).update(name=name)
