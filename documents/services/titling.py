"""Giving a document its title: the trainer's, or else the one that its file shows, or else the file's name."""

import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import PurePath

from coaching.core.errors import Invalid
from documents.models import Document
from documents.parsing.blocks import Block, tidy
from documents.parsing.capped import Parsed
from documents.titles import LONGEST_TITLE, from_filename
from documents.viewing.locating import WORD, squeezed

OPENING_BLOCKS = 12
# Of what may stand above a title, such as an organisation's name, and of a whole cover.
WORDS_IN_A_LABEL, WORDS_ON_A_COVER = 6, 60
# Longer than this, it is a sentence in large type.
MOST_WORDS = 25
SECTION_NUMBER = re.compile(r"\d{1,2}(?:\.\d+)*[.)]?\s|\w+ 1\s?[:.–-]")
NOTE_MARKS = "*†‡: "


def own_title(parsed: Parsed, filename: str) -> str:
    """Blank if the file shows none. It is always words that a reader can see there, so it gives nothing hidden away."""
    # A workbook's headings are only the names of its sheets.
    heading = "" if PurePath(filename).suffix.lower() == ".xlsx" else _top_heading(parsed)
    declared = [each for each in parsed.declared_titles if _is_shown(each, parsed.blocks[:OPENING_BLOCKS])]
    titles = (each.rstrip(NOTE_MARKS) for each in [*declared, heading])
    return next((each for each in titles if _says_enough(each, filename)), "")


def _is_shown(title: str, opening: Sequence[Block]) -> bool:
    """As whole lines, since "Document" or "Slide 1" may well stand within a sentence."""
    lines = [squeezed(block.text) for block in opening]
    runs = {"".join(lines[start:end]) for end in range(len(lines) + 1) for start in range(end)}
    return squeezed(title) in runs


def _top_heading(parsed: Parsed) -> str:
    """The heading that the document opens with, unless that is only the first of its sections."""
    labels = list(takewhile(lambda block: not block.heading_level and _is_a_label(block), parsed.blocks))
    top, *rest = parsed.blocks[len(labels) :] or labels
    if not top.heading_level or top.page > 1 or SECTION_NUMBER.match(top.text):
        return ""
    peers = [each for each in rest if 0 < each.heading_level <= top.heading_level and each.text != top.text]
    if _has_a_cover(parsed):
        return ": ".join(dict.fromkeys(each.text for each in [top, *peers] if each.page == 1))
    return top.text if not peers or (rest[0].heading_level and not labels) else ""


def _is_a_label(block: Block) -> bool:
    return len(_words_in(block.text)) <= WORDS_IN_A_LABEL and not block.text.endswith(".")


def _has_a_cover(parsed: Parsed) -> bool:
    first = [block.text for block in parsed.blocks if block.page == 1]
    is_brief = len(_words_in(" ".join(first))) <= WORDS_ON_A_COVER
    return parsed.page_count > 1 and is_brief and not any(text.endswith(".") for text in first)


def _says_enough(title: str, filename: str) -> bool:
    """One word, such as "Contents", says less than a file's name of several."""
    words = len(_words_in(title))
    is_enough = words > 1 or (words == 1 and len(_words_in(from_filename(filename))) <= 1)
    return is_enough and len(title.split()) <= MOST_WORDS and len(title) <= LONGEST_TITLE


def _words_in(text: str) -> list[str]:
    return [word for word in WORD.findall(text) if not word[0].isdigit()]


def follow_editions(document: Document) -> None:
    """A later file with no title of its own changes nothing, whatever its name."""
    ready = list(document.editions.ready())
    title = next((each.own_title for each in ready if each.own_title), from_filename(ready[-1].filename))
    Document.objects.filter(pk=document.pk, is_title_edited=False).update(title=title)


def rename(document: Document, title: str) -> None:
    title = tidy(title)
    if not title:
        raise Invalid("invalid_title", "Give the document a title.")
    if len(title) > LONGEST_TITLE:
        raise Invalid("invalid_title", f"A title has up to {LONGEST_TITLE} characters, and this has {len(title)}.")
    document.title, document.is_title_edited = title, True
    document.save(update_fields=["title", "is_title_edited"])
