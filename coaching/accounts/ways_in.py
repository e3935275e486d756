"""Where the link in an e-mail to a learner should lead, given how they sign in."""

from collections.abc import Iterable

from django.contrib.auth.models import User

from coaching.accounts import invitations, password_mail
from coaching.accounts.sso.models import Provider
from coaching.core.database.bulk import among


def needs_a_password(user: User) -> bool:
    """They have not used their invitation, or have no other way past the sign-in page."""
    if invitations.newcomers().filter(pk=user.pk).exists():
        return True
    # Where there is a provider, someone who was never invited is meant to come through it.
    return not user.has_usable_password() and signs_in_here(user) and not Provider.objects.offered().exists()


def never_signed_in(people: Iterable[User]) -> set[int]:
    """Their ids. Whoever comes through a portal, an LMS or a token has no need to sign in."""
    absent = User.objects.filter(last_login=None, identity=None, guest=None, tokens=None, attempts=None)
    return set(absent.filter(pk__in=among(each.pk for each in people)).values_list("pk", flat=True))


def signs_in_here(user: User) -> bool:
    """The learners of a portal or an LMS come only through that."""
    is_from_elsewhere = hasattr(user, "identity") or hasattr(user, "guest")
    return not is_from_elsewhere or user.has_usable_password() or bool(Provider.objects.instead_of_a_password(user))


def path_for(user: User, wanted: str) -> str | None:
    if needs_a_password(user):
        return password_mail.password_path(user)
    return wanted if signs_in_here(user) else None
