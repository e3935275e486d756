"""What publishing finds in the documents, as it is stored with a version and passed between processes."""

from typing import TypedDict


class Citation(TypedDict):
    document: str
    edition: int
    page: int
    text: str


# By the id of a node, or of a node and one of its objectives with a dot between.
Citations = dict[str, list[Citation]]


class Grounds(TypedDict):
    citations: Citations
    warnings: list[str]
