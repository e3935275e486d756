"""What a file holds that its pages don't show, and that a learner would get with the file."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from documents.parsing.blocks import ParseWarning
from documents.parsing.formats import ARCHIVES, content_of, read
from documents.parsing.office.archive import Element, attribute, open_archive, paragraphs_in, xml

CONTENT, COMMENTS = "hidden content", "comments"
# By the names of an archive's members.
PARTS = {
    COMMENTS: re.compile(r"(?:ppt|xl)/(?:threadedC|c)omments.*\.xml"),
    "the data behind a chart or another object": re.compile(
        r".*/(?:embeddings|pivotCache|externalLinks)/.+|Object \d+(?:/.+)?"
    ),
    "earlier versions": re.compile(r"(?:Versions|xl/revisions)/.+"),
}
# By the elements of its XML.
ELEMENTS = {
    COMMENTS: ("{*}comment", "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}annotation"),
    "tracked deletions": ("{*}del", "{*}moveFrom", "{*}deletion"),
}
WITH_TEXT = re.compile(r"(?:word|ppt/slides|ppt/notesSlides|xl/drawings)/[^/]+\.xml|content\.xml|styles\.xml")
PICTURE = re.compile(r".*\.(?:png|jpe?g|gif|bmp|tiff?|webp)", re.I)


def hidden_in(path: Path) -> list[str]:
    """The kinds of it, in words for a trainer."""
    content = content_of(path)
    if content.format not in ARCHIVES:
        has_comments = content.format in ("html", "markdown") and "<!--" in content.text
        return [*([COMMENTS] if has_comments else []), *_left_out_by_the_reader(path)]
    with open_archive(path) as archive, tempfile.NamedTemporaryFile() as copy:
        # Reading the text in its pictures would take long, and tell nothing.
        with ZipFile(copy.name, "w") as out:
            for name in dict.fromkeys(archive.namelist()):
                out.writestr(name, b"" if PICTURE.fullmatch(name) else archive.read(name))
        return sorted({*_beside_the_text(archive), *_left_out_by_the_reader(Path(copy.name))})


def _left_out_by_the_reader(path: Path) -> list[str]:
    """The file is read again, since the release that stored it may not have looked for what is hidden."""
    warnings = (piece.text for piece in read(path) if isinstance(piece, ParseWarning))
    return [CONTENT] if any("hidden" in warning.lower() for warning in warnings) else []


def _beside_the_text(archive: ZipFile) -> Iterator[str]:
    for name in archive.namelist():
        yield from (kind for kind, names in PARTS.items() if names.fullmatch(name))
        if name.endswith(("html", ".htm")) and b"<!--" in archive.read(name):
            yield COMMENTS
        if WITH_TEXT.fullmatch(name):
            root = xml(archive.read(name))
            yield from (kind for kind, tags in ELEMENTS.items() if next(root.iter(*tags), None) is not None)
            if _has_a_cropped_picture(root):
                yield "the cropped parts of pictures"
            if name.startswith("ppt/notesSlides/") and _has_notes(root):
                yield "speaker's notes"


def _has_a_cropped_picture(root: Element) -> bool:
    cuts = [cut for crop in root.iter("{*}srcRect") for cut in crop.values()]
    cuts += [attribute(style, "clip") or "" for style in root.iter("{*}graphic-properties")]
    return any(re.search("[1-9]", str(cut)) for cut in cuts)


def _has_notes(page: Element) -> bool:
    """An empty page of notes still has the slide's number."""
    return any(paragraphs_in(shape) for shape in page.iter("{*}sp") if shape.find(".//{*}r") is not None)
