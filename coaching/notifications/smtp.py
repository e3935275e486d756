"""Sending one e-mail to a user."""

import smtplib
from collections.abc import Sequence
from contextlib import AbstractContextManager

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import EmailMessage
from django.template.loader import render_to_string

from coaching.core.background.deliveries import NoMailServer, Refused
from coaching.core.text import lines

# Its file name, content and media type.
Attachment = tuple[str, bytes | str, str]
LINK_LEFT_OUT = "[link left out]"


def is_set_up() -> bool:
    """Without a mail server, each message is at most written to the worker's log."""
    return not settings.EMAIL_BACKEND.endswith((".console.EmailBackend", ".dummy.EmailBackend"))


def speaking_to(user: User) -> AbstractContextManager[None]:
    return lines.speaking(user.profile.language if hasattr(user, "profile") else "")


def send(user: User, template: str, path: str, attached: Sequence[Attachment] = (), **context: object) -> bool:
    """E-mails a user from a template, whose first line is the subject. Returns False if they have no address."""
    if not user.email:
        return False
    if not is_set_up():
        # A link may let whoever reads the log in.
        _hand_over(user, template, LINK_LEFT_OUT, attached, context)
        raise NoMailServer("No mail server is set up.")
    _hand_over(user, template, settings.URL + path, attached, context)
    return True


def _hand_over(
    user: User, template: str, link: str, attached: Sequence[Attachment], context: dict[str, object]
) -> None:
    with speaking_to(user):
        text = render_to_string(f"plumbline/mail/{template}.txt", context | {"user": user, "link": link})
    subject, _, body = text.partition("\n")
    try:
        EmailMessage(" ".join(subject.split()), body, to=[user.email], attachments=attached).send()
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
