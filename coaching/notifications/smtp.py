"""Sending one e-mail to a user."""

import smtplib
from collections.abc import Sequence
from contextlib import AbstractContextManager

from django.conf import settings
from django.contrib.auth.models import User

from coaching.core.background.deliveries import NoMailServer, Refused
from coaching.core.branding import brands
from coaching.core.text import lines
from coaching.notifications import letters, mime

LINK_LEFT_OUT = "[link left out]"


def is_set_up() -> bool:
    """Without a mail server, each message is at most written to the worker's log."""
    return not settings.EMAIL_BACKEND.endswith((".console.EmailBackend", ".dummy.EmailBackend"))


def speaking_to(user: User) -> AbstractContextManager[None]:
    return lines.speaking(user.profile.language if hasattr(user, "profile") else "")


def send(
    user: User,
    template: str,
    path: str,
    attached: Sequence[mime.Attachment] = (),
    *,
    team_id: int | None = None,
    reply_to: User | None = None,
    **context: object,
) -> bool:
    """E-mails a user from a template, as `letters` describes it. Returns False if they have no address.

    `team_id` is the team whose training it is about.
    """
    if not user.email:
        return False
    # A link may let whoever reads the log in.
    link = settings.URL + path if is_set_up() else LINK_LEFT_OUT
    with speaking_to(user):
        letter = letters.write(template, brands.of_person(user, team_id), link, context | {"user": user})
        message = mime.in_text(letter, user, reply_to, attached)
        if is_set_up():
            mime.add_html(message, letter)
    _hand_over(message)
    if not is_set_up():
        raise NoMailServer("No mail server is set up.")
    return True


def _hand_over(message: mime.Message) -> None:
    try:
        message.send()
    except smtplib.SMTPRecipientsRefused as refusal:
        raise _fault(*next(iter(refusal.recipients.values()))) from refusal
    except smtplib.SMTPDataError as refusal:
        raise _fault(refusal.smtp_code, refusal.smtp_error) from refusal
    except ValueError as fault:
        raise Refused("No message can be addressed to this address.") from fault


def _fault(code: int, words: bytes | str) -> Exception:
    """Turns an SMTP refusal into an exception: a 4xx code asks for another try, and a 5xx code is final."""
    text = f"The mail server answered {code} {words.decode(errors='replace') if isinstance(words, bytes) else words}"
    return Refused(text) if code >= 500 else OSError(text)
