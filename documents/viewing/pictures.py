"""A file's own pictures, made fit for a browser."""

import hashlib
import re
from html import escape
from io import BytesIO

from PIL import Image, ImageOps

from documents.viewing.layout import Files

LONGEST_SIDE = 2000
SVG = re.compile(rb"\s*(?:\xef\xbb\xbf)?(?:<[?!][^>]*>\s*)*<svg\b")
# Left, top, right and bottom: the shares that are cut off.
Crop = tuple[float, float, float, float]
WHOLE: Crop = (0, 0, 0, 0)


def undrawn(description: str = "") -> str:
    """Stands where something can't be drawn. It is put into the reader's language when it is shown."""
    return f'<span class="undrawn">{escape(description)}</span>'


def picture(data: bytes | None, files: Files, alt: str = "", width: int = 0, crop: Crop = WHOLE) -> str:
    """Adds a picture to `files`, and returns its HTML. `width` is as the page has it, in CSS pixels."""
    if data is None:
        return undrawn(alt)
    name = f"picture-{hashlib.sha256(data + repr(crop).encode()).hexdigest()[:24]}"
    if SVG.match(data[:5000]):
        # Within an `img` it can run no script and fetch nothing.
        files[f"{name}.svg"] = data
        return f'<img src="picture:{name}.svg" alt="{escape(alt)}" width="{width or ""}">'
    if (image := opened(data, crop)) is None:
        return undrawn(alt)
    if f"{name}.webp" not in files:
        image.save(saved := BytesIO(), "WEBP", quality=85, method=2)
        files[f"{name}.webp"] = saved.getvalue()
    width = width or image.width
    height = max(round(width * image.height / image.width), 1)
    return f'<img src="picture:{name}.webp" alt="{escape(alt)}" width="{width}" height="{height}">'


def opened(data: bytes, crop: Crop = WHOLE) -> Image.Image | None:
    """Upright, and no larger than a screen can use. None if it can't be read."""
    try:
        # Pillow would hand some other formats to programs outside.
        image: Image.Image = Image.open(BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF"])
        if crop == WHOLE:
            image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        image = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
        left, top, right, bottom = (max(share, 0) for share in crop)
        width, height = image.size
        image = image.crop((left * width, top * height, (1 - right) * width, (1 - bottom) * height))
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return image if all(image.size) else None
