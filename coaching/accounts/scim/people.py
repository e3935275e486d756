"""What the directory's word about a person does to their account."""

import logging

from django.contrib.auth.models import User
from django.db.models import QuerySet
from scim2_models import UniquenessException

from coaching.accounts import known_people, memberships, profiles
from coaching.accounts.scim import entries, managers, resources
from coaching.accounts.scim.models import DirectoryUser
from coaching.core.errors import Invalid

logger = logging.getLogger(__name__)


def rows() -> QuerySet[DirectoryUser]:
    return DirectoryUser.objects.filter(is_deleted=False)


def store(entry: DirectoryUser | None, sent: resources.User) -> DirectoryUser:
    is_new = entry is None
    entry = entry or _returning(sent) or DirectoryUser()
    before = resources.Person.model_validate(entry.attributes if not is_new else {})
    if before.active is False and entry.external_id and sent.external_id not in (None, entry.external_id):
        detail = "This user has left, and had another externalId. Delete them, and then create the new one."
        raise UniquenessException(detail=detail)
    entries.fill(entry, sent, sent.user_name)
    if rows().filter(name=entry.name).exclude(pk=entry.pk).exists():
        raise UniquenessException(detail=f"There is a user “{sent.user_name}” already.")
    address = _address_in(sent)
    if not entry.user_id:
        entry.user = _adopted(entry.name, address) or known_people.new_learner(entry.name, address, "")
    is_back, entry.is_deleted = entry.is_deleted, False
    entry.save()
    # A password link goes to the address, so the directory's token must not be a way into a staff account.
    known_people.rename(entry.user, "" if entry.user.is_staff else address, _name_in(sent))
    # Only a change counts, so that a new surname does not reopen an account that an operator has closed.
    if sent.active is False or is_back or (sent.active and before.active is False):
        _set_active(entry.user, sent.active is not False)
    if sent.timezone and sent.timezone != before.timezone:
        _set_time_zone(entry, sent.timezone)
    managers.follow(entry, before, sent)
    return entry


def remove(entry: DirectoryUser) -> None:
    """Closes the account. Its record is kept, and only an operator erases that."""
    _set_active(entry.user, False)
    for group in entry.groups.select_related("cohort"):
        memberships.take_out(group.cohort, [entry.user_id], by=memberships.Owner.DIRECTORY)
    entry.is_deleted, entry.attributes, entry.awaited_manager = True, {}, ""
    entry.save()


def _set_time_zone(entry: DirectoryUser, zone: str) -> None:
    try:
        profiles.set_time_zones({entry.user: zone})
    except Invalid:
        # A zone that can't be told is no reason to refuse the person.
        logger.warning(
            "The directory's time zone %r for its user %s can't be used, and is left out.", zone[:64], entry.pk
        )


def _set_active(user: User, is_active: bool) -> None:
    if user.is_active != is_active and not known_people.is_emergency_account(user):
        known_people.set_active(user, is_active)


def _returning(sent: resources.User) -> DirectoryUser | None:
    """Only the directory's own id brings a record back. A user name may have gone to someone else."""
    gone = DirectoryUser.objects.filter(is_deleted=True, external_id=sent.external_id or "").exclude(external_id="")
    return gone.order_by("updated_at").last()


def _adopted(user_name: str, address: str) -> User | None:
    """The one open account that this person had before the directory was connected."""
    for each in filter(None, (address, known_people.address_in(user_name))):
        if len(found := known_people.at_address(each).filter(is_active=True, directory_entry=None)[:2]) == 1:
            return found[0]
    return None


def _address_in(sent: resources.User) -> str:
    emails = sorted(sent.emails or (), key=lambda each: (not each.primary, each.type != "work"))
    return next(filter(None, map(known_people.address_in, [*(each.value for each in emails), sent.user_name])), "")


def _name_in(sent: resources.User) -> str:
    name = sent.name or resources.Name()
    return " ".join(filter(None, (name.given_name, name.family_name))) or name.formatted or sent.display_name or ""
