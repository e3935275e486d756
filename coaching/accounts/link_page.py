"""Answering a member of staff who asks for someone's password link."""

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.models.people import display_name
from coaching.accounts import invitations
from coaching.accounts.sso.models import Provider
from coaching.core.errors import Conflict
from coaching.core.web.links import public_url
from coaching.core.web.pages import PageAdmin, reporting, user_of
from coaching.notifications import smtp


def can_be_mailed(user: User) -> bool:
    return smtp.is_set_up() and bool(user.email)


def answer(admin: PageAdmin, request: HttpRequest, user: User, back: str) -> HttpResponse:
    """A link that can't be sent is in the response itself, since a message would be kept in a cookie or a session."""
    name, provider = display_name(user), Provider.objects.instead_of_a_password(user)
    with reporting(request):
        if not user.is_active:
            raise Conflict("user_inactive", f"The account of {name} is inactive, so no link would work.")
        if can_be_mailed(user):
            invitations.invite_again(user, user_of(request))
            purpose = f"signing in with {provider}" if provider else "choosing a password"
            messages.success(request, f"A link for {purpose} is on its way to {user.email}.")
        elif provider:
            messages.info(request, f"{name} signs in with {provider}, at {public_url('sign_on', provider.slug)}")
        else:
            link = invitations.link_to_pass_on(user, user_of(request))
            return admin.page(request, "password_link", f"A link for {name}", link=link, person=user, back=back)
    return redirect(back)
