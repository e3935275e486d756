"""The public page of a certificate. Knowing its address or its short code is all the permission that it needs."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from coaching.core.errors import Unavailable
from coaching.programmes import certificate_codes, certificate_names, certificate_pdf, certificates
from coaching.programmes.models import Certificate


def _shown(request: HttpRequest, template: str, status: int, **context: object) -> HttpResponse:
    response = render(request, f"learn/{template}.html", context, status=status)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
@never_cache
def by_short_code(request: HttpRequest) -> HttpResponse:
    if not (typed := request.GET.get("code", "").strip()):
        return _shown(request, "certificate_code", 200)
    start = certificate_codes.start_of_the_long(typed)
    if start and (found := Certificate.objects.filter(code__startswith=start).first()):
        return redirect(found.path)
    return _shown(request, "certificate_code", 404, typed=typed)


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    if (found := Certificate.objects.filter(code=code).first()) is None:
        return _shown(request, "certificate_code", 404, is_unknown=True)
    about, brand = certificates.described(found), certificates.brand_of(found)
    is_unprintable = bool(certificate_names.known_fault(about["name"]))
    return _shown(request, "certificate", 200, certificate=about, brand=brand, is_unprintable=is_unprintable)


@require_safe
@never_cache
def pdf(request: HttpRequest, code: str) -> HttpResponse:
    if (found := Certificate.objects.filter(code=code).first()) is None:
        return _shown(request, "certificate_code", 404, is_unknown=True)
    about, brand = certificates.described(found), certificates.brand_of(found)
    headers = {"Content-Disposition": 'attachment; filename="certificate.pdf"', "X-Robots-Tag": "noindex"}
    try:
        return HttpResponse(certificate_pdf.of(about, brand), "application/pdf", headers=headers)
    except certificate_pdf.Unprintable as problem:
        return _shown(request, "certificate", problem.status, certificate=about, brand=brand, is_unprintable=True)
    except Unavailable as problem:
        return _shown(request, "certificate", problem.status, certificate=about, brand=brand, lacks_fonts=True)
