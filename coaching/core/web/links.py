from django.conf import settings
from django.urls import reverse


def public_url(route: str, *args: object) -> str:
    """Where the outside reaches a route. Behind a proxy, a request may name another scheme or host."""
    return f"{settings.URL}{reverse(route, args=args)}"
