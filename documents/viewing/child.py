"""What the capped child is asked to do. Only it imports the libraries that open files."""

from pathlib import Path

from documents.viewing.layout import LAYOUT, Files


def draw_layout(path: Path, fonts: Path) -> Files:
    from documents.viewing.formats import layout_of

    files = Files()
    layout = layout_of(path, files, fonts)
    return files | {LAYOUT: layout.model_dump_json().encode()}


def draw_pages(path: Path, indices: dict[int, int]) -> Files:
    from documents.viewing import pdf

    return pdf.draw_pages(path, indices)
