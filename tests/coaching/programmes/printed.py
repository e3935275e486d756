"""Looking into a certificate's PDF with readers that had no part in setting it."""

from datetime import date
from io import BytesIO

import numpy as np
import pypdfium2
from pypdf import PdfReader

from coaching.core.branding.brands import Brand
from coaching.programmes import certificate_pdf

URL = "https://learn.example/verify/0123456789abcdef0123456789abcdef/"


def printed(name="Ada Lovelace", title="Fire safety", brand=None, **more):
    about = {"url": URL, "name": name, "title": title, "status": "valid", "completed_on": date(2027, 1, 4)}
    about |= {"expires_on": None, "revoked_on": None, "grounds": [], "short_code": "7K3M-9TXD-42HB"}
    return certificate_pdf.of(about | {"has_an_issuer": bool(brand)} | more, brand or Brand())


def text_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


def picture_of(pdf, scale=1):
    with pypdfium2.PdfDocument(pdf) as document:
        return np.array(document[0].render(scale).to_pil().convert("L"))


def place_of(words, pdf):
    """The distance of their first letter from the page's left and top edges."""
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        found = text.search(words).get_next()
        assert found, f"{words} is not on the page."
        left, _, _, top = text.get_charbox(found[0])
        return left, document[0].get_height() - top


def faults_of_glyphs(pdf):
    """Fonts that draw text and are not embedded, and those whose box for a missing glyph is drawn."""
    faults = set()
    for page in PdfReader(BytesIO(pdf)).pages:
        for operands, operator in page.get_contents().operations:
            if operator == b"Tf":
                font = page["/Resources"]["/Font"][operands[0]]
            elif operator in (b"Tj", b"TJ"):
                faults |= _faults_of(font, operands[0] if operator == b"TJ" else operands)
    return faults


def _faults_of(font, shown):
    is_composite = "/DescendantFonts" in font
    descriptor = (font["/DescendantFonts"][0].get_object() if is_composite else font).get("/FontDescriptor")
    if descriptor is None or not any(key.startswith("/FontFile") for key in descriptor.get_object()):
        return {f"{font['/BaseFont']} is not embedded"}
    codes = b"".join(each.original_bytes for each in shown if isinstance(each, str | bytes))
    has_a_box = 0 in np.frombuffer(codes, ">u2" if is_composite else "u1")
    return {f"{font['/BaseFont']} draws .notdef"} if has_a_box else set()
