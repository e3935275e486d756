"""The small ZIP that an LMS is given. It holds no question: it opens Plumbline in a frame, and passes the mark on."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import transaction
from django.template.loader import render_to_string

from assessments.models import Assessment
from coaching.core.web.links import public_url
from coaching.integrations.lms import admitting
from coaching.integrations.lms.models import Link
from coaching.programmes.models import Programme

FILES = Path(__file__).parent / "files"
# Each with its name, its manifest and the script that speaks to the LMS.
KINDS = {
    "scorm12": ("SCORM 1.2", "imsmanifest.xml", "scorm.js"),
    "scorm2004": ("SCORM 2004", "imsmanifest.xml", "scorm.js"),
    "cmi5": ("cmi5", "cmi5.xml", "cmi5.js"),
}


@transaction.atomic
def create(target: Assessment | Programme, name: str, origins: list[str], due_days: int | None = None) -> Link:
    group = admitting.new_group(f"{target.title[:50]} ({name})")
    link = Link.objects.create(title=name, cohort=group, package_origins=origins, **admitting.target_columns(target))
    admitting.open_target(link, due_days)
    return link


def zipped(link: Link, kind: str) -> bytes:
    _, manifest, script = KINDS[kind]
    # XML can't hold control characters, even escaped.
    title = "".join(each if each.isprintable() else " " for each in link.target.title)
    url, packed = public_url("lms_home", link.code), BytesIO()
    context = {"title": title, "url": url, "code": link.code, "script": script, "kind": kind}
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(manifest, render_to_string(f"lms/package/{kind}.xml", context))
        archive.writestr("index.html", render_to_string("lms/package/index.html", context))
        for name in (script, "launch.js"):
            archive.writestr(name, (FILES / name).read_bytes())
    return packed.getvalue()
