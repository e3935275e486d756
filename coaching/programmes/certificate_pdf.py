"""A certificate as a PDF. Typst shapes the text, puts it in order and finds its fonts."""

import json
import logging
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any, TypedDict

import typst
from dateutil.relativedelta import relativedelta
from django.utils import timezone

from coaching.core.branding.brands import Brand
from coaching.core.errors import Conflict
from coaching.core.text import lines
from coaching.core.text.lines import day, say
from coaching.core.web import qr_codes
from coaching.core.web.links import public_url
from coaching.programmes import certificate_copy_text, certificate_fonts, certificate_text

logger = logging.getLogger(__name__)

TEMPLATE = Path(__file__).with_name("certificate.typ")


class Unprintable(Conflict):
    """The PDF would have a name that can't be read. The certificate itself stands."""


class Words(TypedDict):
    text: str
    is_rtl: bool
    language: str


def _own(text: str) -> Words:
    """A name or a title, which runs its own way whatever the certificate's language."""
    printed = certificate_text.printable(text)
    is_rtl = certificate_text.runs_right_to_left(text)
    return {"text": printed, "is_rtl": is_rtl, "language": certificate_text.language_of(text)}


def _ours(text: str) -> Words:
    """A line in the certificate's language, which may begin with a title in another."""
    return _own(text) | {"is_rtl": certificate_text.runs_right_to_left(say("Certificate"))}


def _standing(about: Mapping[str, Any]) -> str:
    if about["revoked_on"]:
        return say("REVOKED on {day}.", day=day(about["revoked_on"])) + f" {about['revoked_because']}"
    if about["status"] == "expired":
        return say("EXPIRED after {day}", day=day(about["expires_on"]))
    return say("Valid until {day}", day=day(about["expires_on"])) if about["expires_on"] else say("It does not expire")


def _step(ground: Mapping[str, Any]) -> dict[str, Words]:
    return {"title": _own(ground["shown_title"]), "on": _ours(day(date.fromisoformat(ground["on"])))}


def _signed(about: Mapping[str, Any], brand: Brand) -> dict[str, Words] | None:
    """Who stands behind it: a signatory, or else the organisation, which may only be keeping the record."""
    if brand.signatory:
        return {"name": _own(brand.signatory), "role": _own(brand.signatory_title)}
    role = say("Issuer") if about["has_an_issuer"] else say("Keeper of this record")
    return {"name": _own(brand.name), "role": _ours(role)} if brand.name else None


def _for_template(about: Mapping[str, Any], brand: Brand) -> dict[str, Any]:
    # An update is a second pass of a step that is listed already.
    steps = [each for each in about["grounds"] if each["kind"] != "carried_over"]
    return {
        "language": lines.language(),
        "fonts": certificate_fonts.FAMILIES,
        "document_title": certificate_text.printable(say("Certificate") + f": {about['title']}"),
        "organisation": _own(brand.name),
        "logo": list(brand.logo_png()),
        "colour": brand.palette.plain,
        "accent": brand.palette.light,
        "heading": _ours(say("Certificate")),
        "name": _own(about["name"]),
        "completed": _ours(say("completed")),
        "title": _own(about["title"]),
        "on": _ours(say("on {day}", day=day(about["completed_on"]))),
        "stands": about["status"] == "valid",
        "standing": _ours(_standing(about)),
        "steps_heading": _ours(say("What was completed")),
        "steps": [_step(each) for each in steps],
        "signed": _signed(about, brand),
        "qr_code": qr_codes.as_svg(about["url"]),
        "check": _ours(say("Scan to verify, or enter the code at")),
        "address": _own(public_url("verify_code").partition("://")[2].rstrip("/")),
        "short_code": _own(about["short_code"]),
        "url": about["url"],
        "watermark": None,
    }


def sample_picture(brand: Brand) -> bytes:
    """A PNG of a made-up certificate, marked as one. Its codes lead to no certificate."""
    today = timezone.localdate()
    about = {
        "name": "Alex Example",
        "title": "Working safely",
        "status": "valid",
        "completed_on": today,
        "expires_on": today + relativedelta(years=1),
        "revoked_on": None,
        "grounds": [],
        "has_an_issuer": True,
        "url": public_url("verify_code"),
        "short_code": "XXXX-XXXX-XXXX",
    }
    inputs = {"certificate": json.dumps(_for_template(about, brand) | {"watermark": "SAMPLE"})}
    fonts = certificate_fonts.loaded().for_typst
    picture = typst.compile(TEMPLATE, font_paths=fonts, sys_inputs=inputs, format="png", ppi=120)
    assert isinstance(picture, bytes)
    return picture


def of(about: Mapping[str, Any], brand: Brand) -> bytes:
    """Takes what `certificates.described` gives. Raises `Unprintable`, or `Unavailable` while a font is to come."""
    if reason := certificate_text.fault_in_name(about["name"]):
        raise Unprintable("unprintable_name", f"The holder's name can't be printed: {reason}.")
    given = _for_template(about, brand)
    fonts, inputs = certificate_fonts.loaded().for_typst, {"certificate": json.dumps(given)}
    try:
        pdf = typst.compile(TEMPLATE, font_paths=fonts, sys_inputs=inputs, pdf_standards=[certificate_fonts.STANDARD])
    except typst.TypstError as fault:
        # Its message may quote the name, which has no place in the log.
        logger.error("Typst refused to make a certificate's PDF.")
        raise Unprintable("unprintable_name", f"The certificate can't be printed: {fault.message}") from fault
    name = given["name"]
    # Readers take the `ActualText` of right-to-left words for reversed, and would turn it round.
    if certificate_text.has_marks(name["text"]) and not name["is_rtl"]:
        return certificate_copy_text.with_name_as_written(pdf, name["text"])
    return pdf
