"""The public page of a certificate. Knowing its address is all the permission that it needs."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from coaching.programmes import certificate_pdf, certificates
from coaching.programmes.models import Certificate


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    found = Certificate.objects.filter(code=code).first()
    context = {"certificate": found and certificates.described(found)}
    response = render(request, "learn/certificate.html", context, status=200 if found else 404)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
@never_cache
def pdf(request: HttpRequest, code: str) -> HttpResponse:
    if (found := Certificate.objects.filter(code=code).first()) is None:
        return page(request, code)
    headers = {"Content-Disposition": 'attachment; filename="certificate.pdf"', "X-Robots-Tag": "noindex"}
    return HttpResponse(certificate_pdf.of(certificates.described(found)), "application/pdf", headers=headers)
