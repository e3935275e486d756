"""What was put on a page after it was made: a form's values, typed notes, and lines that strike text out."""

import ctypes
from dataclasses import dataclass, field
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from documents.parsing.pdf.drawing import Stroke
from documents.parsing.pdf.fragments import Box, union

UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
PASSWORD = 1 << 13
TICKED, UNTICKED = "☒", "☐"
# These only have a look. Stamps hold words such as "Superseded", and ink may cross a paragraph out.
UNREAD = {raw.FPDF_ANNOT_STAMP, raw.FPDF_ANNOT_INK, raw.FPDF_ANNOT_CARET, raw.FPDF_ANNOT_REDACT}


@dataclass
class Annotations:
    values: list[tuple[str, Box]] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    has_unread: bool = False


def read_annotations(page: pdfium.PdfPage) -> Annotations:
    found = Annotations()
    for place in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, place)
        if not raw.FPDFAnnot_GetFlags(annotation) & UNSEEN:
            _read(annotation, page, found)
        raw.FPDFPage_CloseAnnot(annotation)
    return found


def _read(annotation: Any, page: pdfium.PdfPage, found: Annotations) -> None:
    kind, rect = raw.FPDFAnnot_GetSubtype(annotation), raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(annotation, rect)
    box = union([(rect.left, rect.bottom, rect.left, rect.bottom), (rect.right, rect.top, rect.right, rect.top)])
    value = ""
    if kind == raw.FPDF_ANNOT_WIDGET and page.formenv:
        value = _value_of(page.formenv.raw, annotation)
    elif kind == raw.FPDF_ANNOT_FREETEXT:
        value = _text(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
    elif kind == raw.FPDF_ANNOT_STRIKEOUT:
        found.strokes += _strike_lines(annotation, box)
    elif kind == raw.FPDF_ANNOT_LINE:
        start, end = raw.FS_POINTF(), raw.FS_POINTF()
        raw.FPDFAnnot_GetLine(annotation, start, end)
        found.strokes.append(Stroke((start.x, start.y), (end.x, end.y)))
    found.has_unread |= kind in UNREAD
    if value.strip() and box[2] > box[0] and box[3] > box[1]:
        found.values.append((" ".join(value.split()), box))


def _value_of(form: Any, widget: Any) -> str:
    kind = raw.FPDFAnnot_GetFormFieldType(form, widget)
    if kind in (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON):
        return TICKED if raw.FPDFAnnot_IsChecked(form, widget) else UNTICKED
    value = _text(raw.FPDFAnnot_GetFormFieldValue, form, widget)
    if kind in (raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX):
        # An option's stored value may be a code, and its label is what shows.
        options = range(raw.FPDFAnnot_GetOptionCount(form, widget))
        chosen = [option for option in options if raw.FPDFAnnot_IsOptionSelected(form, widget, option)]
        return ", ".join(_text(raw.FPDFAnnot_GetOptionLabel, form, widget, option) for option in chosen) or value
    if kind != raw.FPDF_FORMFIELD_TEXTFIELD or raw.FPDFAnnot_GetFormFieldFlags(form, widget) & PASSWORD:
        return ""
    script = _text(raw.FPDFAnnot_GetFormAdditionalActionJavaScript, form, widget, raw.FPDF_ANNOT_AACTION_FORMAT)
    return _as_percentage(value) if "AFPercent_Format" in script else value


def _as_percentage(share: str) -> str:
    try:
        return f"{float(share) * 100:.10g}%"
    except ValueError:
        return share


def _strike_lines(annotation: Any, box: Box) -> list[Stroke]:
    """A line along the middle of each marked stretch of text."""
    boxes, quad = [], raw.FS_QUADPOINTSF()
    for place in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        raw.FPDFAnnot_GetAttachmentPoints(annotation, place, quad)
        corners = [(quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3), (quad.x4, quad.y4)]
        boxes.append(union([(*corner, *corner) for corner in corners]))
    strokes = []
    for left, bottom, right, top in boxes or [box]:
        # The text may run up or down the page, and a line that lies across it strikes nothing.
        strokes.append(Stroke((left, (bottom + top) / 2), (right, (bottom + top) / 2)))
        strokes.append(Stroke(((left + right) / 2, bottom), ((left + right) / 2, top)))
    return strokes


def _text(getter: Any, *about: Any) -> str:
    size = getter(*about, None, 0)
    buffer = (ctypes.c_ushort * (size // 2 + 1))()
    getter(*about, buffer, size)
    return bytes(buffer).decode("utf-16-le", "replace").partition("\0")[0]
