"""A certificate as a PDF."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from typing import Any
from xml.sax.saxutils import escape

from arabic_reshaper import reshape
from bidi import get_display
from reportlab.graphics.barcode import createBarcodeDrawing
from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Paragraph, SimpleDocTemplate, Spacer

from coaching.core.text.lines import day, say

INK, MUTED, ACCENT, RED = "#17202a", "#52606d", "#0f766e", "#991b1b"
FONT = "DejaVuSans"
# By the first word of a character's name in Unicode. Readers bring these fonts themselves.
EAST_ASIAN = {
    "CJK": "STSong-Light",
    "HIRAGANA": "HeiseiMin-W3",
    "KATAKANA": "HeiseiMin-W3",
    "HANGUL": "HYSMyeongJo-Medium",
}


@cache
def _load_fonts() -> None:
    # PDF's own fonts cover only western Europe, and matplotlib ships one that covers far more.
    pdfmetrics.registerFont(TTFont(FONT, str(files("matplotlib") / f"mpl-data/fonts/ttf/{FONT}.ttf")))
    for name in set(EAST_ASIAN.values()):
        pdfmetrics.registerFont(UnicodeCIDFont(name))


def _line(text: str, size: float, colour: str = INK, after: float = 6) -> Paragraph:
    # The library draws letters as they come, so Arabic and Hebrew are joined and put in order first.
    runs = groupby(
        str(get_display(reshape(text))), lambda letter: EAST_ASIAN.get(unicodedata.name(letter, "?").split()[0], FONT)
    )
    marked = "".join(f'<font name="{font}">{escape("".join(letters))}</font>' for font, letters in runs)
    look: dict[str, Any] = {"fontSize": size, "leading": size * 1.3, "textColor": HexColor(colour), "spaceAfter": after}
    return Paragraph(marked, ParagraphStyle("line", fontName=FONT, alignment=TA_CENTER, **look))


def _border(canvas: Canvas, document: object) -> None:
    canvas.setStrokeColor(HexColor(ACCENT))
    canvas.setLineWidth(2)
    canvas.rect(28, 28, A4[0] - 56, A4[1] - 56)


def _standing(about: Mapping[str, Any]) -> Paragraph:
    if about["revoked_on"]:
        return _line(say("REVOKED on {day}.", day=day(about["revoked_on"])) + f" {about['revoked_because']}", 15, RED)
    if about["status"] == "expired":
        return _line(say("EXPIRED after {day}", day=day(about["expires_on"])), 15, RED)
    return _line(
        say("Valid until {day}", day=day(about["expires_on"])) if about["expires_on"] else say("It does not expire"), 13
    )


def of(about: Mapping[str, Any]) -> bytes:
    """Takes what `certificates.described` gives."""
    _load_fonts()
    code = createBarcodeDrawing("QR", value=about["url"], width=96, height=96)  # type: ignore[no-untyped-call]
    code.hAlign = "CENTER"
    story: list[Flowable] = [
        Spacer(1, 50),
        _line(say("Certificate"), 34, ACCENT, 36),
        _line(about["name"], 26, after=14),
        _line(say("completed"), 13, MUTED, 14),
        _line(about["title"], 20, after=14),
        _line(say("on {day}", day=day(about["completed_on"])), 13),
        _standing(about),
        Spacer(1, 36),
    ]
    for ground in about["grounds"]:
        story.append(_line(ground["summary"], 10, after=2))
        for each in ground["editions"]:
            story.append(_line(say("{document}, edition {edition}", **each), 9, MUTED, 0))
            story.append(_line(f"SHA-256 {each['sha256']}", 6.5, MUTED, 2))
        story.append(Spacer(1, 8))
    story += [
        Spacer(1, 24),
        code,
        _line(say("Check that it still stands at"), 9, MUTED, 2),
        _line(about["url"], 9, ACCENT),
    ]
    written = BytesIO()
    document = SimpleDocTemplate(
        written, pagesize=A4, title=say("Certificate") + f": {about['title']}", author="Plumbline"
    )
    document.build(story, onFirstPage=_border, onLaterPages=_border)
    return written.getvalue()
