"""E-mail with a link for choosing a password."""

from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from coaching.accounts.sso.models import Provider
from coaching.core.models import Delivery
from coaching.notifications import smtp

INVITATION, PASSWORD_LINK = "invitation", "password_link"


def invitation_for(user: User, by: User | None = None) -> Delivery:
    return Delivery(kind=INVITATION, user=user, subject=str(by.pk) if by else "", priority=Delivery.Priority.BULK)


def password_link_for(user: User, by: User | None = None) -> Delivery:
    """Builds the delivery of a password link. Someone is waiting for it, so it goes before all others."""
    return Delivery(kind=PASSWORD_LINK, user=user, subject=str(by.pk) if by else "", priority=Delivery.Priority.URGENT)


def password_path(user: User) -> str:
    """Returns the path of a link for choosing a password.

    It works once, since the password that it sets is part of what it is checked against.
    """
    uid = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("learn:password", args=[uid, default_token_generator.make_token(user)])


def send_password_link(delivery: Delivery) -> bool:
    if provider := Provider.objects.instead_of_a_password(delivery.person):
        return smtp.send(delivery.person, "sign_on", reverse("sign_on", args=[provider.slug]), provider=provider)
    return smtp.send(delivery.person, "password", password_path(delivery.person))
