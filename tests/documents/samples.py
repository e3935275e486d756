"""Small files, built on the spot."""

from io import BytesIO

from reportlab.pdfgen.canvas import Canvas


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
