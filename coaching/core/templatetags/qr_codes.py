from base64 import b64encode

from django import template

from coaching.core.web import qr_codes

register = template.Library()


@register.filter
def qr_code(address: str) -> str:
    """For the `src` of a picture."""
    return "data:image/svg+xml;base64," + b64encode(qr_codes.as_svg(address).encode()).decode()
