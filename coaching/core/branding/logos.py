"""Keeping and serving logos. They are rows, so a backup of the database has them."""

from datetime import timedelta
from hashlib import sha256
from typing import IO

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from coaching.core.branding import logo_files
from coaching.core.models import Logo

# A form that has not been saved yet may still name one.
KEPT_UNUSED = timedelta(days=1)


def add(file: IO[bytes]) -> str:
    """Returns the logo's digest. Raises a `Problem` if the file is no picture."""
    png = logo_files.read_upload(file)
    logo, _ = Logo.objects.update_or_create(digest=sha256(png).hexdigest(), defaults={"png": png})
    return logo.digest


def forget_unused() -> None:
    Logo.objects.filter(organisation=None, issuer=None, uploaded_at__lt=timezone.now() - KEPT_UNUSED).delete()


@require_safe
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def serve(request: HttpRequest, digest: str) -> HttpResponse:
    """To anyone, since the sign-in page shows it."""
    return HttpResponse(bytes(get_object_or_404(Logo, digest=digest).png), "image/png")
