"""Finding the holders whose names can't be printed, and correcting those names. Their certificates stand meanwhile."""

from contextlib import suppress

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from assessments.models.people import display_name
from coaching.accounts import known_people
from coaching.core.background import deliveries
from coaching.core.errors import Conflict, Invalid, Unavailable
from coaching.core.models import Delivery
from coaching.programmes import certificate_text, standings
from coaching.programmes.models import Certificate, Programme

# Such a name is sure to print, so a large programme's page need not fetch it.
PLAIN_NAME = r"^[A-Za-z][ -~]*$"


def known_fault(name: str) -> str:
    """For pages, which must open even while the fonts are on their way."""
    with suppress(Unavailable):
        return certificate_text.fault_in_name(name)
    return ""


def _valid() -> QuerySet[Certificate]:
    return Certificate.objects.filter(Q(expires_at=None) | Q(expires_at__gt=timezone.now()), revoked_at=None)


def unprintable_in(programme: Programme) -> list[User]:
    holders = User.objects.filter(pk__in=_valid().filter(enrolment__programme=programme).values("enrolment__learner"))
    doubtful = holders.exclude(first_name__regex=PLAIN_NAME, last_name="").select_related("identity").order_by("pk")
    return [each for each in doubtful if known_fault(display_name(each))]


@transaction.atomic
def correct(person: User, name: str) -> None:
    """Replaces only a name that can't be printed, so that it is no way to put someone else's on a certificate."""
    person = User.objects.select_for_update(no_key=True).get(pk=person.pk)
    if not certificate_text.fault_in_name(display_name(person)):
        raise Conflict("name_is_printable", "Their name can be printed now, so it was left as it is.")
    if fault := certificate_text.fault_in_name(known_people.tidy_name(name)):
        raise Invalid("unprintable_name", f"That name can't be printed either: {fault}.")
    known_people.rename(person, "", name)
    theirs = _valid().filter(enrolment__learner=person)
    deliveries.add(Delivery(kind=standings.CERTIFICATE, user=person, subject=str(each.pk)) for each in theirs)
