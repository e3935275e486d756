"""Finding the headings of a Word file, whatever their styles are called."""

import re
from collections import Counter

from lxml import etree

from documents.parsing.attributes import whole_number
from documents.parsing.office.archive import Element
from documents.parsing.office.word.runs import own_texts
from documents.parsing.office.word.styles import Styles, W, value_at

# Word stores its own styles under their English names in every language.
BUILT_IN = re.compile(r"heading ?([1-9])|title", re.I)
BODY_TEXT, DEEPEST = 9, 6
# Contracts give whole clauses a heading's style, to number them.
LONGEST_HEADING = 200
LONGEST_UNSTYLED_HEADING = 80


def levels_in(root: Element, styles: Styles) -> dict[Element, int]:
    texts = {each: "".join(text.text or "" for text in own_texts(each)).strip() for each in root.iter(f"{W}p")}
    levels = {
        paragraph: min(level, DEEPEST)
        for paragraph, text in texts.items()
        if 0 < len(text) <= LONGEST_HEADING
        and not _is_in_a_row_of_data(paragraph)
        and (level := _outline_level(paragraph, styles))
    }
    # One alone is the title.
    return levels if len(levels) > 1 else _set_off_by_type(texts, styles, len(levels) + 1) | levels


def restyle(root: Element, levels: dict[Element, int]) -> None:
    """Leaves only the styles that mammoth knows for headings."""
    etree.strip_elements(root, f"{W}pStyle")
    for paragraph, level in levels.items():
        if (properties := paragraph.find(f"{W}pPr")) is None:
            properties = etree.SubElement(paragraph, f"{W}pPr")
        etree.SubElement(properties, f"{W}pStyle", {f"{W}val": f"Heading{level}"})


def _outline_level(paragraph: Element, styles: Styles) -> int:
    for owner in styles.owners(paragraph):
        if (outline := value_at(owner, "pPr/outlineLvl")) is not None:
            return level + 1 if (level := whole_number(outline, BODY_TEXT)) < BODY_TEXT else 0
        if named := BUILT_IN.fullmatch(value_at(owner, "name") or ""):
            return int(named[1] or 1)
        if (value_at(owner, "name") or "").lower() == "subtitle":
            return 0
    named = BUILT_IN.fullmatch(value_at(paragraph, "pPr/pStyle") or "")
    return int(named[1] or 1) if named else 0


def _is_in_a_row_of_data(paragraph: Element) -> bool:
    """A cell that holds nothing but a heading, beside other cells, is a label."""
    cell = next(paragraph.iterancestors(f"{W}tc"), None)
    if cell is None or len(next(cell.iterancestors()).findall(f"{W}tc")) < 2:
        return False
    return sum(next(own_texts(each), None) is not None for each in cell.iter(f"{W}p")) < 2


def _set_off_by_type(texts: dict[Element, str], styles: Styles, top_level: int) -> dict[Element, int]:
    """Many people make a heading by hand, as a short line in bold or larger type above ordinary text."""
    lines = {each: text for each, text in texts.items() if text and not _is_boxed(each)}
    looks = {paragraph: _look_of(paragraph, styles) for paragraph in lines}
    lengths: Counter[tuple[int, bool]] = Counter()
    for paragraph, look in looks.items():
        lengths[look] += len(lines[paragraph])
    usual = max(lengths, key=lambda look: lengths[look], default=(0, False))
    last = next(reversed(list(filter(texts.get, texts))), None)
    found = {
        paragraph: looks[paragraph]
        for paragraph, text in lines.items()
        if looks[paragraph] > usual
        and paragraph is not last
        and len(text) <= LONGEST_UNSTYLED_HEADING
        and re.search(r"[^\W\d]{2}", text)
        and not text.endswith((".", ",", ";", "!", "。"))
    }
    ranked = sorted(set(found.values()), reverse=True)
    return {paragraph: min(top_level + ranked.index(look), DEEPEST) for paragraph, look in found.items()}


def _is_boxed(paragraph: Element) -> bool:
    return next(paragraph.iterancestors(f"{W}tc", f"{W}txbxContent"), None) is not None


def _look_of(paragraph: Element, styles: Styles) -> tuple[int, bool]:
    """The size of its smallest type, and whether it is all bold."""
    runs = [next(text.iterancestors()) for text in own_texts(paragraph)]
    size = min(whole_number(styles.value(run, "rPr/sz"), styles.usual_size) for run in runs)
    return size, all(styles.is_on(run, "b") for run in runs)
