"""Turning an uploaded picture into a logo: a small, opaque PNG that holds nothing but its pixels."""

from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import IO

from PIL import Image, ImageChops, ImageCms, ImageOps, ImageStat, UnidentifiedImageError

from coaching.core.errors import Invalid, TooLarge
from coaching.core.files import capped

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")
MOST_MEGABYTES, MOST_PIXELS = 10, 25_000_000
# Enough for a sharp print on a certificate.
LARGEST, WORKING_SIZE = (900, 300), (2400, 2400)
WHITE, DARK = "#ffffff", "#1f2937"
# Of 255. JPEG leaves specks on a plain background.
UNSEEN_DIFFERENCE = 24
MARGIN = 0.12


def read_upload(file: IO[bytes]) -> bytes:
    content = file.read(MOST_MEGABYTES * 2**20 + 1)
    if len(content) > MOST_MEGABYTES * 2**20:
        raise TooLarge("logo_too_large", f"That file is over {MOST_MEGABYTES} MB. Choose a smaller copy of the logo.")
    return capped.call(partial(read, content))


def read(content: bytes) -> bytes:
    """The logo brings its own backdrop, so it shows on any page, in any mail program and on paper."""
    picture = _decoded(content)
    backdrop = DARK if _is_drawn_in_white(picture) else WHITE
    flat = Image.new("RGB", picture.size, backdrop)
    flat.paste(picture, mask=picture)
    if (box := _marks_on(flat, backdrop).getbbox()) is None:
        raise Invalid("blank_logo", "That picture is blank. Choose another.")
    fills_its_frame = box == (0, 0, *flat.size) and not _is_see_through(picture)
    logo = flat.crop(box)
    if not fills_its_frame:
        logo = ImageOps.expand(logo, round(MARGIN * min(logo.size)), backdrop)
    logo.thumbnail(LARGEST, Image.Resampling.LANCZOS)
    logo.save(written := BytesIO(), "PNG", optimize=True)
    return written.getvalue()


def _decoded(content: bytes) -> Image.Image:
    too_large = TooLarge("logo_too_large", f"That picture has over {MOST_PIXELS:,} pixels. Choose a smaller copy.")
    try:
        picture = Image.open(BytesIO(content), formats=FORMATS)
        if picture.width * picture.height > MOST_PIXELS:
            raise too_large
        ImageOps.exif_transpose(picture, in_place=True)
        coloured = _in_screen_colours(picture)
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        advice = "Choose a PNG, JPEG or WebP file. If you have an SVG or a PDF, export it as a PNG."
        raise Invalid("not_a_picture", f"That file can't be read as a picture. {advice}") from None
    except (OSError, RuntimeError, SyntaxError, ValueError):
        raise Invalid("unreadable_file", "That picture is damaged. Save a new copy, and choose that.") from None
    coloured.thumbnail(WORKING_SIZE, Image.Resampling.LANCZOS)
    return coloured


def _in_screen_colours(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I;16"):
        # Converting would clip the values, and not scale them.
        picture = picture.convert("I").point(lambda value: value * (1 / 256))
    if (profile := picture.info.get("icc_profile")) and picture.mode in ("RGB", "RGBA", "CMYK"):
        # Browsers too pass over a profile that they can't use.
        with suppress(ImageCms.PyCMSError):
            mode, screen = "RGBA" if picture.mode == "RGBA" else "RGB", ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, BytesIO(profile), screen, outputMode=mode) or picture
    return picture.convert("RGBA")


def _is_see_through(picture: Image.Image) -> bool:
    return ImageStat.Stat(picture.getchannel("A")).extrema[0][0] < 255


def _is_drawn_in_white(picture: Image.Image) -> bool:
    """Whether much of its outline would be lost on white. White within a coloured shape is not."""
    solid = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    outline = ImageChops.subtract(solid, ImageChops.offset(solid, 2, 2))
    if not outline.getbbox():
        return False
    seen = ImageStat.Stat(_marks_on(picture.convert("RGB"), WHITE), outline).mean[0] / 255
    return seen < 0.6


def _marks_on(picture: Image.Image, backdrop: str) -> Image.Image:
    """A mask of the pixels that can be told from the backdrop."""
    red, green, blue = ImageChops.difference(picture, Image.new("RGB", picture.size, backdrop)).split()
    most = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return most.point(lambda difference: 255 * (difference > UNSEEN_DIFFERENCE))
