"""The public page of a certificate. Knowing its address is all the permission that it needs."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from coaching.core.errors import Unavailable
from coaching.programmes import certificate_names, certificate_pdf, certificates
from coaching.programmes.models import Certificate


def _shown(request: HttpRequest, status: int, **context: object) -> HttpResponse:
    response = render(request, "learn/certificate.html", context, status=status)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    if (found := Certificate.objects.filter(code=code).first()) is None:
        return _shown(request, 404)
    about = certificates.described(found)
    return _shown(request, 200, certificate=about, is_unprintable=bool(certificate_names.known_fault(about["name"])))


@require_safe
@never_cache
def pdf(request: HttpRequest, code: str) -> HttpResponse:
    if (found := Certificate.objects.filter(code=code).first()) is None:
        return _shown(request, 404)
    about = certificates.described(found)
    headers = {"Content-Disposition": 'attachment; filename="certificate.pdf"', "X-Robots-Tag": "noindex"}
    try:
        return HttpResponse(certificate_pdf.of(about), "application/pdf", headers=headers)
    except certificate_pdf.Unprintable as problem:
        return _shown(request, problem.status, certificate=about, is_unprintable=True)
    except Unavailable as problem:
        return _shown(request, problem.status, certificate=about, lacks_fonts=True)
