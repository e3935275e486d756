"""Making a certificate's name come out as it is written, when it is copied, searched for or read aloud.

Typst draws a raised or lowered mark apart from its letter, and gives both the whole syllable as their text. The page
looks right, but most Thai names would be read back with syllables doubled.
"""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import NameObject, TextStringObject

# The template makes the name its only heading.
NAME_TAG = "/H1"
# The operators that open and close a marked piece of a page.
NESTING = {b"BDC": 1, b"BMC": 1, b"EMC": -1}
CLOSE: tuple[Any, bytes] = ([], b"EMC")


def _marks_of_the_name(node: Any, is_in_name: bool = False) -> Iterator[int]:
    """Walks the document's structure, whose leaves are the numbers of marked pieces of its pages."""
    node = node.get_object()
    if isinstance(node, list):
        for child in node:
            yield from _marks_of_the_name(child, is_in_name)
    elif isinstance(node, dict) and "/K" in node:
        yield from _marks_of_the_name(node["/K"], is_in_name or node.get("/S") == NAME_TAG)
    elif isinstance(node, int) and is_in_name:
        yield node


def with_name_as_written(pdf: bytes, name: str) -> bytes:
    """Gives the name's glyphs one `ActualText`, in place of those of its syllables."""
    writer = PdfWriter(BytesIO(pdf), incremental=True)
    page, marks = writer.pages[0], set(_marks_of_the_name(writer.root_object["/StructTreeRoot"]))
    content = page.get_contents()
    assert content is not None
    steps = content.operations
    starts = [at for at, (operands, step) in enumerate(steps) if step == b"BDC" and operands[1].get("/MCID") in marks]
    end = _end_of_the_piece(steps, starts[-1])
    *drawing, restoring = [each for each in steps[starts[0] : end] if each[1] not in NESTING]
    first, *others = (steps[at] for at in starts)
    first[0][1][NameObject("/ActualText")] = TextStringObject(name)
    # Chrome's reader looks only at the innermost mark, so all goes into one. The structure still refers to the others.
    emptied = [step for each in others for step in (each, CLOSE)]
    # Poppler places the text when its mark closes, so that must come before the page's coordinates are restored.
    steps[starts[0] : end] = [first, *drawing, CLOSE, restoring, *emptied]
    page.replace_contents(content)
    page.compress_content_streams()
    writer.write(written := BytesIO())
    return written.getvalue()


def _end_of_the_piece(steps: list[tuple[Any, bytes]], start: int) -> int:
    depth, at = 1, start + 1
    while depth:
        depth += NESTING.get(steps[at][1], 0)
        at += 1
    return at
