"""What the capped child is asked to do. Only it imports the libraries that open files."""

import json
from pathlib import Path

from documents.viewing.layout import HIDDEN, LAYOUT, Files


def draw_layout(path: Path, fonts: Path) -> Files:
    from documents.viewing.formats import layout_of

    files = Files()
    layout = layout_of(path, files, fonts)
    return files | {LAYOUT: layout.model_dump_json().encode()}


def draw_pages(path: Path, indices: dict[int, int]) -> Files:
    from documents.viewing import pdf

    return pdf.draw_pages(path, indices)


def find_hidden(path: Path) -> Files:
    from documents.viewing.hidden import hidden_in

    return {HIDDEN: json.dumps(hidden_in(path)).encode()}
