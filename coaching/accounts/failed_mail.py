"""E-mail to learners that failed, and that nothing has made up for since."""

from django.contrib.auth.models import User
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from coaching.accounts.password_mail import INVITATION, PASSWORD_LINK
from coaching.core import teams
from coaching.core.background import deliveries
from coaching.core.models import Delivery, DeliveryQuerySet

LINKS = (INVITATION, PASSWORD_LINK)
# By the kind of delivery.
NAMES = {
    INVITATION: "Their invitation",
    PASSWORD_LINK: "A link for choosing a password",
    "assigned": "News of an assessment",
    "try_granted": "News of another try",
    "more_time": "News of a later due date",
    "result": "A result",
    "reminder": "A reminder",
    "nudge": "A reminder",
    "certificate": "A certificate",
}


def unresolved() -> DeliveryQuerySet:
    """It looks back only as far as sent mail is kept, or what was made up for would seem not to have been."""
    failed = Delivery.objects.mail().failed().filter(finished_at__gt=timezone.now() - deliveries.KEPT)
    later = Delivery.objects.filter(user=OuterRef("user"), pk__gt=OuterRef("pk"))
    later = later.filter(status__in=[Delivery.Status.SENT, Delivery.Status.WAITING, Delivery.Status.FAILED])
    was_repeated = Exists(later.filter(kind=OuterRef("kind"), subject=OuterRef("subject")))
    has_got_in = Q(user__last_login__isnull=False, user__last_login__gt=F("created_at"))
    needs_no_link = Q(kind__in=LINKS) & (has_got_in | Exists(later.filter(kind__in=LINKS)))
    return failed.filter(~was_repeated, ~needs_no_link)


def people(by: User) -> QuerySet[User]:
    """The learners whom the user can see, and whose e-mail failed."""
    learners = User.objects.filter(is_active=True, groups__name="learner", pk__in=unresolved().values("user"))
    return teams.within(by, learners)


def send_again(people: QuerySet[User]) -> int:
    return deliveries.send_again(unresolved().filter(user__in=people.values("pk")))


def described(delivery: Delivery) -> str:
    return NAMES.get(delivery.kind, "An e-mail")
