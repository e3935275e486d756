from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone
from PIL import Image, ImageCms, ImageDraw

from coaching import tasks
from coaching.core.branding import brands, logo_files, logos
from coaching.core.errors import Problem
from coaching.core.models import Logo
from tests.coaching.branding.identities import NAVY, drawn, saved, set_up

WHITE, DARK = (255, 255, 255), (31, 41, 55)
ON_WHITE = drawn(backdrop="white").convert("RGB")
FILES = {
    "see-through PNG": saved(drawn()),
    "PNG with a palette": saved(drawn().quantize()),
    "JPEG": saved(ON_WHITE, "JPEG"),
    "JPEG for print": saved(ON_WHITE.convert("CMYK"), "JPEG"),
    "WebP": saved(drawn(), "WEBP"),
    "GIF": saved(drawn(), "GIF"),
    "BMP": saved(ON_WHITE, "BMP"),
    "TIFF": saved(drawn(), "TIFF"),
}


def read(content):
    return Image.open(BytesIO(logo_files.read(content)))


def middle_of(logo):
    return logo.getpixel((logo.width // 2, logo.height // 2))


@pytest.mark.parametrize("kind", FILES)
def test_a_logo_is_trimmed_and_put_on_white(kind):
    logo = read(FILES[kind])
    assert (logo.format, logo.mode, logo.getpixel((0, 0))) == ("PNG", "RGB", WHITE)
    assert (logo.size, middle_of(logo)) == (pytest.approx((225, 125), abs=8), pytest.approx(NAVY, abs=8))


def test_a_white_logo_is_put_on_a_dark_backdrop_and_white_within_a_shape_is_not():
    ImageDraw.Draw(ring := drawn()).ellipse((108, 58, 292, 142), "white")
    assert [read(saved(each)).getpixel((0, 0)) for each in (drawn("white"), ring)] == [DARK, WHITE]


def test_sixteen_bits_of_grey_stay_grey():
    assert middle_of(read(saved(Image.new("I;16", (50, 50), 0x4000)))) == (64, 64, 64)


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Secret Artist"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    photo = saved(Image.new("RGB", (3000, 1000), NAVY), "JPEG", exif=exif, icc_profile=profile, comment="Secret")
    assert (read(photo + b"<script>Secret").size, read(photo).info) == ((100, 300), {})


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not_a_picture"),
        (b"%PDF-1.7", "not_a_picture"),
        (FILES["see-through PNG"][:300], "unreadable_file"),
        (saved(Image.new("RGBA", (20, 20))), "blank_logo"),
        (saved(Image.new("1", (6000, 6000))), "logo_too_large"),
        (FILES["JPEG"] + bytes(10 * 2**20), "logo_too_large"),
    ],
    ids=["SVG", "PDF", "cut short", "blank", "many pixels", "many bytes"],
)
def test_what_is_no_logo_is_refused_with_its_cause(content, code):
    with pytest.raises(Problem) as refusal:
        logo_files.read_upload(BytesIO(content))
    assert refusal.value.code == code


def test_it_is_read_in_a_capped_child_and_served_to_anyone(real_caps, db, client):
    served = client.get(set_up().logo_path)
    assert (served["Content-Type"], served.content) == ("image/png", logo_files.read(saved(drawn())))
    missing = client.get("/logos/none.png")
    assert (missing.status_code, missing.get("Cache-Control")) == (404, None)


def test_a_logo_that_nothing_uses_is_forgotten(db):
    on_certificates = set_up().logo
    brands.issuer_for(None)
    in_use = set_up(logo=logos.add(BytesIO(saved(drawn("red"))))).logo
    logos.add(BytesIO(saved(drawn("green"))))
    Logo.objects.update(uploaded_at=timezone.now() - timedelta(days=2))
    in_a_form = logos.add(BytesIO(saved(drawn("orange"))))
    tasks.tidy()
    assert set(Logo.objects.values_list("pk", flat=True)) == {on_certificates, in_use, in_a_form}
