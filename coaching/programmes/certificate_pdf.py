"""A certificate as a PDF. Typst shapes the text, puts it in order and finds its fonts."""

import json
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypedDict

import qrcode
import typst
from qrcode.image.svg import SvgPathImage

from coaching.core.errors import Conflict
from coaching.core.text import lines
from coaching.core.text.lines import day, say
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


def _ground(ground: Mapping[str, Any]) -> dict[str, Any]:
    editions = [
        {"name": _ours(say("{document}, edition {edition}", **each)), "digest": _own(f"SHA-256 {each['sha256']}")}
        for each in ground["editions"]
    ]
    return {"summary": _ours(ground["summary"]), "editions": editions}


def _for_template(about: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "language": lines.language(),
        "fonts": certificate_fonts.FAMILIES,
        "document_title": certificate_text.printable(say("Certificate") + f": {about['title']}"),
        "heading": _ours(say("Certificate")),
        "name": _own(about["name"]),
        "completed": _ours(say("completed")),
        "title": _own(about["title"]),
        "on": _ours(say("on {day}", day=day(about["completed_on"]))),
        "stands": about["status"] == "valid",
        "standing": _ours(_standing(about)),
        "grounds": [_ground(each) for each in about["grounds"]],
        "code": qrcode.make(about["url"], image_factory=SvgPathImage).to_string(encoding="unicode"),
        "check": _ours(say("Check that it still stands at")),
        "address": _own(about["url"]),
        "url": about["url"],
    }


def of(about: Mapping[str, Any]) -> bytes:
    """Takes what `certificates.described` gives. Raises `Unprintable`, or `Unavailable` while a font is to come."""
    if reason := certificate_text.fault_in_name(about["name"]):
        raise Unprintable("unprintable_name", f"The holder's name can't be printed: {reason}.")
    given = _for_template(about)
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
