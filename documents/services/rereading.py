"""Reading a stored file again, since a later release may read it better."""

from collections import Counter
from dataclasses import dataclass

from documents import encoders
from documents.chunking import chunk
from documents.models import Edition
from documents.services.ingestion import parse_stored


@dataclass(frozen=True)
class Difference:
    """The lines that are no longer read and those that now are. Pages, headings or warnings may differ without any."""

    lost: list[str]
    gained: list[str]


def difference(edition: Edition) -> Difference | None:
    """Returns None if the file would be read as it was. Raises Unreadable if it can't be read now."""
    parsed = parse_stored(edition, report=bool)
    then = list(edition.chunks.order_by("position").values_list("page", "heading", "text"))
    now = [(piece.page, piece.heading, piece.text) for piece in chunk(parsed.blocks, encoders.usual().embedder)]
    if (then, edition.warnings) == (now, parsed.warnings):
        return None
    old, new = (Counter(line for *_, text in chunks for line in text.split("\n")) for chunks in (then, now))
    return Difference(list(old - new), list(new - old))
