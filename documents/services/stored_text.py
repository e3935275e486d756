"""The text that was read from an edition, with its headings and tables told apart again."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from django.template.loader import render_to_string

from documents.models import Edition, Page
from documents.parsing.blocks import CELL_GAP
from documents.services.citations import HEADING_GAP

Blocks = list[dict[str, Any]]


def laid_out(edition: Edition, pages: Sequence[Page]) -> dict[int, Blocks]:
    """By page, its lines as headings, paragraphs and tables."""
    trails = edition.chunks.filter(page__in=[page.number for page in pages]).values_list("heading", flat=True)
    headings = {part for trail in trails for part in trail.split(HEADING_GAP)}
    return {page.number: _blocks_in(page.text, headings) for page in pages}


def as_html(edition: Edition, numbers: Sequence[int]) -> dict[int, str]:
    pages = laid_out(edition, list(edition.pages.filter(number__in=numbers)))
    return {
        n: render_to_string("plumbline/stored_text.html", {"blocks": blocks}).strip() for n, blocks in pages.items()
    }


def _blocks_in(text: str, headings: set[str]) -> Blocks:
    blocks: Blocks = []
    for is_table, lines in groupby(text.splitlines(), lambda line: CELL_GAP in line):
        if is_table:
            blocks.append({"rows": [line.split(CELL_GAP) for line in lines]})
        else:
            blocks += [{"text": line, "is_heading": line in headings} for line in lines]
    return blocks
