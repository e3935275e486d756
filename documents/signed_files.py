"""A document's pictures, and its original, for whoever has been given their address.

A page in an LMS's frame has no cookie, and an `img` sends no token. So the address is signed, and soon runs out.
"""

import time

from django.core import signing
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_safe

from documents.models import Edition
from documents.services import drawings

ORIGINAL = "original"
HOUR, HOURS_VALID = 3600, 8
SALT = "documents.signed_files"
# An SVG picture that is opened by itself is a page of this site, so it may do nothing.
INERT = "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def address_of(edition: Edition, name: str) -> str:
    # The same for an hour, so that a browser can keep the picture.
    until = (int(time.time()) // HOUR + HOURS_VALID + 1) * HOUR
    return reverse("document_file", query={"pass": signing.Signer(salt=SALT).sign_object([edition.pk, name, until])})


@require_safe
def serve(request: HttpRequest) -> HttpResponseBase:
    try:
        edition_id, name, until = signing.Signer(salt=SALT).unsign_object(request.GET.get("pass", ""))
    except signing.BadSignature:
        raise Http404 from None
    edition = get_object_or_404(Edition.objects.with_text(), pk=edition_id)
    if time.time() > until:
        raise Http404
    if name == ORIGINAL and edition.has_its_file:
        headers = {"Cache-Control": "private, no-store"}
        return FileResponse(edition.file.open("rb"), as_attachment=True, filename=edition.filename, headers=headers)
    if name == ORIGINAL or (content := drawings.get(edition, name)) is None:
        raise Http404
    headers = {"Cache-Control": f"private, max-age={HOUR}", "Content-Security-Policy": INERT}
    return HttpResponse(content, "image/svg+xml" if name.endswith(".svg") else "image/webp", headers=headers)
