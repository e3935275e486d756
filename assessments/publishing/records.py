"""What publishing finds in the documents, as it is stored with a version and passed between processes."""

from collections.abc import Sequence
from typing import TypedDict

from documents.services.citations import Citation

# By the id of a node, or of a node and one of its objectives with a dot between.
Citations = dict[str, list[Citation]]


class Grounds(TypedDict):
    citations: Citations
    warnings: list[str]


class Correction(TypedDict):
    """What a new edition suggests in place of a stale key."""

    # The field whose `expect` it is. None where it is the question's wording.
    field: str | None
    value: str | Sequence[str | Sequence[str]]
    words: str
