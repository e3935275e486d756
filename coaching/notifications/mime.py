"""A letter as a message: text and HTML, with the logo inside it, from the organisation."""

from collections.abc import Sequence
from email.headerregistry import Address
from email.mime.image import MIMEImage
from email.mime.multipart import MIMEMultipart
from email.utils import parseaddr
from io import BytesIO
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from PIL import Image

from coaching.notifications.letters import Letter

# Its file name, content and media type.
Attachment = tuple[str, bytes | str, str]
LOGO_ID = "logo@plumbline"
LOGO_ROOM = (200, 48)


class Message(EmailMultiAlternatives):
    logo = b""

    def message(self, *args: Any, **kwargs: Any) -> Any:
        """Puts the logo beside the HTML, where mail programs show it in place and don't list it as a file."""
        whole: Any = super().message(*args, **kwargs)
        if self.logo:
            picture = MIMEImage(self.logo, "png")
            picture["Content-ID"] = f"<{LOGO_ID}>"
            picture.add_header("Content-Disposition", "inline", filename="logo.png")
            forms = next(part for part in whole.walk() if part.get_content_subtype() == "alternative").get_payload()
            forms[-1] = MIMEMultipart("related", None, [forms[-1], picture], type="text/html")
        return whole


def in_text(letter: Letter, to: User, reply_to: User | None, attached: Sequence[Attachment]) -> Message:
    return Message(
        _as_text(letter.subject),
        letter.text,
        _sender(letter.brand.name),
        [to.email],
        reply_to=[reply_to.email] if reply_to and reply_to.email else [],
        attachments=attached,
    )


def add_html(message: Message, letter: Letter) -> None:
    message.logo = letter.brand.logo_png()
    context = {"letter": letter, "logo": f"cid:{LOGO_ID}", "logo_size": shown_size(message.logo)}
    message.attach_alternative(render_to_string("plumbline/mail/page.html", context), "text/html")


def shown_size(logo: bytes) -> tuple[int, int] | None:
    """Outlook takes a picture's size only from its attributes."""
    if not logo:
        return None
    width, height = Image.open(BytesIO(logo)).size
    scale = min(LOGO_ROOM[0] / width, LOGO_ROOM[1] / height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def _sender(name: str) -> str:
    """The address stays the operator's, which is the one that their mail server may send from."""
    mailbox, _, domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")
    return str(Address(_as_text(name), mailbox, domain)) if name and mailbox else settings.DEFAULT_FROM_EMAIL


def _as_text(words: str) -> str:
    """In a header, "=?" begins an encoded word. A joiner that does not show keeps the two apart."""
    return words.replace("=?", "=\u2060?")
