"""Writing to a user. The first line of a template is the subject."""

import logging
import smtplib
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import send_mail
from django.template.loader import render_to_string

logger = logging.getLogger(__name__)


def send(user: User, template: str, path: str, context: dict[str, Any]) -> None:
    """Raises OSError if it is worth trying again. An address that is refused for good holds nobody else up."""
    text = render_to_string(f"plumbline/mail/{template}.txt", context | {"user": user, "link": settings.URL + path})
    subject, _, body = text.partition("\n")
    try:
        send_mail(" ".join(subject.split()), body, None, [user.email])
    except smtplib.SMTPRecipientsRefused as refusal:
        if any(code < 500 for code, _ in refusal.recipients.values()):
            raise
        logger.warning("The mail server refused the address of user %d", user.pk)
    except ValueError:
        logger.warning("User %d has an address that can't be written to", user.pk)
