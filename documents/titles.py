"""What a document is called, until a trainer says otherwise."""

import re
import unicodedata
from pathlib import PurePath

LONGEST_TITLE = 200
# What people add to tell one saved copy from the next.
COPY_MARKS = re.compile(r"(?:[ -]+(?:v ?\d+(?:\.\d+)*|final|copy)|[ -]*\(\d\))+$", re.IGNORECASE)


def from_filename(filename: str) -> str:
    """As in "HSE Manual Handling" from HSE_Manual-Handling_v3_FINAL.pdf."""
    stem = PurePath(filename).stem
    # A name with spaces means its hyphens. So does one between figures, as in a date.
    spaced = stem if " " in stem else re.sub(r"(?<!\d)-|-(?!\d)", " ", stem)
    words = COPY_MARKS.sub("", " ".join(spaced.replace("_", " ").split())) or filename
    is_all_small = words.partition(" ")[0].islower()
    return (words[0].upper() + words[1:] if is_all_small else words)[:LONGEST_TITLE]


def for_comparing(title: str) -> str:
    """The same for titles that differ only in case, spacing, punctuation or the marks of a copy."""
    composed = unicodedata.normalize("NFKC", COPY_MARKS.sub("", title)).casefold()
    spaced = "".join(" " if unicodedata.category(each).startswith("P") else each for each in composed)
    return "".join(COPY_MARKS.sub("", " ".join(spaced.split())).split()) or composed
