"""Small files, built on the spot."""

import io
import random
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from PIL import Image, ImageDraw
from pptx import Presentation
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate

from coaching.ops import demo


def pdf(*pages, **options):
    """Each page is a list of lines."""
    out = BytesIO()
    canvas = Canvas(out, **options)
    for lines in pages:
        for place, line in enumerate(lines):
            canvas.drawString(60, 780 - 15 * place, line)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def typeset(*flowables, columns=1, header=None):
    """A PDF laid out as a word processor would lay it out."""

    def furniture(canvas, document):
        if header:
            canvas.setFont("Helvetica", 8)
            canvas.drawString(50, 810, header)
            canvas.drawString(290, 25, f"Page {document.page}")

    out, width = BytesIO(), 500 / columns
    frames = [Frame(48 + column * width, 60, width - 10, 720) for column in range(columns)]
    BaseDocTemplate(out, pageTemplates=[PageTemplate(frames=frames, onPage=furniture)]).build(list(flowables))
    return out.getvalue()


def picture(*lines):
    image = Image.new("RGB", (1000, 90 * len(lines) + 40), "white")
    for place, line in enumerate(lines):
        ImageDraw.Draw(image).text((30, 30 + 90 * place), line, fill="black", font_size=44)
    return saved(lambda out: image.save(out, "PNG"))


def saved(write):
    out = BytesIO()
    write(out)
    return out.getvalue()


def zipped(members, method=ZIP_DEFLATED):
    out = BytesIO()
    with ZipFile(out, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def docx(body, **parts):
    namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    parts = {"document": ("document", f"<w:body>{body}</w:body>"), **parts}
    return zipped(
        {f"word/{name}.xml": f"<w:{root} {namespace}>{inner}</w:{root}>" for name, (root, inner) in parts.items()}
    )


def odt(body, styles=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "text", "table", "style")
    )
    content = (
        f"<office:document-content "
        f"{spaces}>{styles}"
        f"<office:body><office:text>{body}</office:text></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def workbook(rows):
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def deck(*slides):
    """Each slide is a title and a text."""
    made = Presentation()
    for title, text in slides:
        slide = made.slides.add_slide(made.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, text
    return saved(made.save)


def book(pages):
    """About 430 words a page, in paragraphs that are all different."""
    chance, handbook = random.Random(pages), Path(demo.__file__).with_name("handbook.md").read_text()
    words = [word.lower() for word in handbook.split() if word.isalpha()]

    def paragraph():
        lines = [" ".join(chance.choices(words, k=14)) for _ in range(chance.randint(3, 7))]
        return [lines[0].capitalize(), *lines[1:-1], lines[-1][:40] + ".", ""]

    return pdf(*([line for _ in range(6) for line in paragraph()] for _ in range(pages)))
