"""An edition's page in the viewer, with a passage marked."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest

from coaching.core.text.plain import storable
from documents.models import Edition
from documents.services.citations import Citation, Places, page_name_of, place_of
from documents.services.viewer import Viewer


def at_passage(viewer: Viewer, page: int, text: str, section: str = "") -> dict[str, Any]:
    edition = viewer.edition
    cited = Places().added_to(Citation(document=edition.document.slug, edition=edition.number, page=page, text=text))
    pages = viewer.at_passage(page, text, section or cited.get("section", ""))
    return {
        "place": place_of(cited),
        "quote": text,
        "is_marked": any(each.is_marked for each in pages),
        "html": viewer.html_of(pages) if pages else "",
        "viewer": viewer,
    }


def as_asked(request: HttpRequest, edition: Edition) -> dict[str, Any]:
    viewer = Viewer(edition, offers_original=True)
    sheet = Paginator(edition.pages.all(), 1).get_page(request.GET.get("page"))
    text, section = (storable(request.GET.get(name, "")) for name in ("text", "section"))
    # Text that reflows is shown whole, so its page's first words say where that page begins.
    opening = sheet[0].text.partition("\n")[0] if viewer.is_continuous and sheet.number > 1 else ""
    shown = at_passage(viewer, sheet.number, text or opening, section)
    return shown | {"quote": text, "sheet": sheet, "page_name": page_name_of(edition)}
