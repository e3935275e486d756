"""The headers and footers that a Word file shows, less any watermark."""

import re
from collections.abc import Iterator, Sequence
from zipfile import ZipFile

from lxml import etree

from documents.parsing.attributes import is_true
from documents.parsing.findings import WATERMARK, Findings
from documents.parsing.office.archive import Element, attribute, name_of, paragraphs_in, part_of, related_parts, xml
from documents.parsing.office.slide_visibility import is_slanted
from documents.parsing.office.word import forms, hidden, runs
from documents.parsing.office.word.styles import Styles, W, value_at

MARGIN = re.compile(r"word/(?:header|footer)\d*\.xml")


def lines_in(archive: ZipFile, sections: Sequence[Element], styles: Styles, findings: Findings) -> list[str]:
    switched_off = _switched_off(archive, sections)
    shown: list[str] = []
    unshown: list[str] = []
    for name in filter(MARGIN.fullmatch, archive.namelist()):
        root = xml(archive.read(name))
        runs.keep_one_form(root)
        etree.strip_elements(root, f"{W}moveFrom")
        for watermark in list(_watermarks(root)):
            watermark.clear()
            findings.warn(WATERMARK)
        forms.write_out(root)
        findings.is_a_margin_hidden |= hidden.take_out(root, styles)
        runs.apply_formats(root, styles)
        (unshown if name in switched_off else shown).extend(paragraphs_in(root))
    findings.is_a_margin_hidden |= any(not line.isdigit() for line in set(unshown) - set(shown))
    return shown


def is_paper_bare(archive: ZipFile, document: Element) -> bool:
    """Whether nothing can lie behind the text, so that white letters can't be seen."""
    roots = [document, *(xml(archive.read(name)) for name in archive.namelist() if MARGIN.fullmatch(name))]
    return all(next(root.iter(f"{W}background", "{*}anchor", f"{W}pict"), None) is None for root in roots)


def _switched_off(archive: ZipFile, sections: Sequence[Element]) -> set[str]:
    """The header of a first page or of even pages stays in the file when the author turns it off."""
    is_on = {
        "first": any(is_true(value_at(section, "titlePg")) for section in sections),
        "even": is_true(value_at(part_of(archive, "word/settings.xml"), "evenAndOddHeaders")),
    }
    related = related_parts(archive, "word/document.xml")
    uses = [
        (related.get(attribute(use, "id") or "", ""), is_on.get(use.get(f"{W}type", ""), True))
        for section in sections
        for use in section.iterchildren(f"{W}headerReference", f"{W}footerReference")
    ]
    return {name for name, _ in uses} - {name for name, is_shown in uses if is_shown}


def _watermarks(root: Element) -> Iterator[Element]:
    """WordArt, a slanted text box, or whatever Word itself calls a watermark."""
    for element in root.iter(f"{W}sdt", f"{W}drawing", f"{W}pict"):
        if name_of(element) == "sdt":
            is_one = value_at(element, "sdtPr/docPartObj/docPartGallery") == "Watermarks"
        else:
            is_one = any(
                "watermark" in (each.get("name", "") + each.get("id", "")).lower()
                or (name_of(each) == "textpath" and each.get("string"))
                or (name_of(each) == "xfrm" and is_slanted(each))
                for each in element.iter()
            )
        if is_one and (paragraphs_in(element) or element.find(".//{*}textpath[@string]") is not None):
            yield element
