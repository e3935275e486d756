"""Whether a cell is a time of day. Ratios and durations look the same, so the question has a say."""

import re
from dataclasses import replace

from assessments.reading.message import Message
from assessments.reading.typed import clock
from assessments.studio.banks.building import Field, Item, Skip
from assessments.studio.banks.sheet_conventions import SheetConventions

WHAT_TIME = re.compile(
    r"\b(?:what time(?! limit)|time of day|(?:opening|closing|start|finish) time|"
    r"wie ?viel uhr|quelle heure|qué hora)\b",
    re.I,
)
WHEN = re.compile(r"^\W*(?:(?:by|until|from|bis|ab) )?(?:when|wann|quand|cuándo)\b", re.I)
SOMETHING_ELSE = re.compile(
    r"\b(?:how (?:long|much|many|often|fast|quickly)|duration|length|lasts|takes?|limit|pace|record|ratio|proportion|"
    r"dilut\w+|mix\w*|scale|odds|score|verse|price|cost|wie lange|dauer|verhältnis|combien|durée|cuánto|duración)\b",
    re.I,
)
WITH_A_COLON = re.compile(r"\d\d?:\d\d(?::\d\d)?")
WITH_AM_OR_PM = re.compile(r"\d[\d:.]* ?[ap]\.?m\.?")
# Earlier than this, 00:45 or 01:30 is more often a duration.
DAWN = "06:00"
# Someone who types 5:30 into a spreadsheet often means the afternoon, and gets the morning.
SMALL_HOURS = re.compile(r"[1-6]:")


def time_in(item: Item, key: str, conventions: SheetConventions, is_declared: bool) -> Field | None:
    """Returns a time field if the cell is a time of day. `is_declared` is whether the Type column says `time`."""
    cell, ask = Message.of(key, conventions.language), item.ask
    found = next((each for each in clock.times(cell, bare=True) if each.span == (0, len(cell.text))), None)
    if found is None:
        return None
    if key in conventions.times_of_24_hours and found.value.endswith(clock.EITHER):
        found = replace(found, value=found.value.removesuffix(clock.EITHER), doubt=None)
        if SMALL_HOURS.match(key):
            item.notes.append(f"“{key}” is taken as {found.value} in the morning. For the afternoon, add pm.")
    asks_when = bool(WHAT_TIME.search(ask) or WHEN.search(ask))
    if not is_declared and not WITH_AM_OR_PM.fullmatch(cell.text):
        if WITH_A_COLON.fullmatch(cell.text):
            if not asks_when and (SOMETHING_ELSE.search(ask) or (not found.doubt and found.value < DAWN)):
                raise Skip(f"“{key}” could be a time of day, a duration or a ratio; set its Type, or give it a unit")
        elif re.fullmatch(r"[\d.]+(?: ?(?:h|hrs?|hours|heures?|horas))?", cell.text):
            if WHAT_TIME.search(ask) and re.match(r"\d\d?\.\d\d\b|\d{4}", cell.text):
                raise Skip(f"“{key}” could be a time of day or a number; set its Type to time or to number")
            return None
        elif not asks_when:
            return None
    if found.value.endswith(clock.EITHER):
        if not is_declared and not re.search(r"\d[:h]\d", cell.text):
            return None
        raise Skip(f"“{key}” doesn't say am or pm; add one, or set its Type to term if it is no time of day")
    if found.doubt and not is_declared and not re.match(r"\d+(?:[:.]\d\d| ?[ap])", cell.text):
        return None
    if found.doubt:
        raise Skip(f"“{key}” is not a time of day to the minute; write it like 17:30, or set its Type to term")
    return {"type": "time", "expect": found.value}
