"""An organisation to set, and pictures for its logo."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageDraw

from coaching.core.branding import brands, logos
from tests.coaching.pages import submit
from tests.course import form_in

PAGE = "/admin/plumbline_core/organisation/"
NAVY = (30, 58, 138)


def drawn(colour=NAVY, backdrop=(0, 0, 0, 0)):
    picture = Image.new("RGBA", (400, 200), backdrop)
    ImageDraw.Draw(picture).ellipse((100, 50, 300, 150), colour)
    return picture


def saved(picture, kind="PNG", **options):
    picture.save(written := BytesIO(), kind, **options)
    return written.getvalue()


def set_up(team=None, name="Northgate", **more):
    given = {"colour": "#1e3a8a", "signatory": "Maya Okafor", "signatory_title": "Head of Training"}
    brand = brands.Brand(name, **{"logo": logos.add(BytesIO(saved(drawn()))), **given, **more})
    brands.save(team, brand)
    return brand


def edit(client, page=PAGE, file=None, **changes):
    sent = {name: each for name, each in form_in(client.get(page)).items() if name != "file"} | changes
    return submit(client, page, **sent, **({"file": SimpleUploadedFile("logo.png", file)} if file is not None else {}))
