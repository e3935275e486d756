"""Where the link in an e-mail to a learner should lead, given how they sign in."""

from django.contrib.auth.models import User

from coaching.accounts import invitations, password_mail
from coaching.accounts.sso.models import Provider


def is_new(user: User) -> bool:
    """They have not used their invitation, and so have no password."""
    return invitations.newcomers().filter(pk=user.pk).exists()


def signs_in_here(user: User) -> bool:
    """The learners of a portal or an LMS come only through that."""
    is_from_elsewhere = hasattr(user, "identity") or hasattr(user, "guest")
    return not is_from_elsewhere or user.has_usable_password() or bool(Provider.objects.instead_of_a_password(user))


def path_for(user: User, wanted: str) -> str | None:
    if is_new(user):
        return password_mail.password_path(user)
    return wanted if signs_in_here(user) else None
