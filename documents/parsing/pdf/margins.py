"""Drops running headers, footers and page numbers.

A header or footer is kept the first time, as it may say something.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from documents.parsing.pdf.fragments import Fragment, Sheet

MARGIN = 0.1
PAGE_NUMBER = re.compile(r"\W*(?:(?:page|seite|página|p\.) ?)?\d+(?: ?(?:of|/|von|de|sur) ?\d+)?\W*", re.I)


def drop_running_lines(sheets: Sequence[Sheet], body_height: float) -> None:
    marked = [
        {each: set(_signatures(each, page)) for each in _in_margins(sheet, body_height)}
        for page, sheet in enumerate(sheets, 1)
    ]
    counts = Counter(signature for page in marked for signature in set().union(*page.values()))
    running = {signature for signature, count in counts.items() if count >= max(2, min(3, len(sheets)))}
    seen: set[str] = set()
    for sheet, page in zip(sheets, marked, strict=True):
        repeats = {each: found & running for each, found in page.items() if found & running}
        dropped = {each for each, found in repeats.items() if found & seen or _is_page_number(each, found)}
        # A page's only line may count up with the pages, as "Step 3: rinse" does, and still be its text.
        if len(dropped) == len(sheet.fragments):
            dropped = {each for each in dropped if _is_page_number(each, repeats[each]) or _is_unchanged(repeats[each])}
        seen.update(*repeats.values())
        sheet.fragments = [each for each in sheet.fragments if each not in dropped]


def _in_margins(sheet: Sheet, body_height: float) -> list[Fragment]:
    """The outermost lines, where a gap sets them off from the text and they are not a table's row or a heading."""
    ordered = sorted((each for each in sheet.fragments if not each.is_sideways), key=lambda each: each.top)

    def is_marginal(fragment: Fragment, depth: float) -> bool:
        if PAGE_NUMBER.fullmatch(fragment.text) and not fragment.cell:
            return depth < 2 * MARGIN * sheet.height
        return depth < MARGIN * sheet.height and fragment.height < 1.2 * body_height

    top = _outermost(ordered, lambda each: is_marginal(each, each.bottom))
    return [*top, *_outermost(ordered[::-1], lambda each: is_marginal(each, sheet.height - each.top))]


def _outermost(ordered: Sequence[Fragment], is_marginal: Callable[[Fragment], bool]) -> Sequence[Fragment]:
    found: Sequence[Fragment] = ()
    for place, fragment in enumerate(ordered[:8]):
        if not is_marginal(fragment):
            break
        following = ordered[place + 1] if place + 1 < len(ordered) else None
        if following is None or abs(following.top - fragment.top) > 1.6 * fragment.height:
            found = ordered[: place + 1]
    return found


def _signatures(fragment: Fragment, page: int) -> Iterator[str]:
    """The strings by which a line is recognised on other pages.

    The line as it is, and with any one number counted from the page's. Other numbers must match exactly.
    """
    level = round(fragment.top / 20)
    yield f"{level} {fragment.text}"
    for number in re.finditer(r"\d{1,6}", fragment.text):
        yield f"#{level} {fragment.text[: number.start()]}{int(number[0]) - page}{fragment.text[number.end() :]}"


def _is_unchanged(found: set[str]) -> bool:
    return any(not signature.startswith("#") for signature in found)


def _is_page_number(fragment: Fragment, found: set[str]) -> bool:
    return bool(PAGE_NUMBER.fullmatch(fragment.text)) and any(signature.startswith("#") for signature in found)
