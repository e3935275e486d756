"""Aiken: a question, lettered options, and an ANSWER line."""

import re
from collections.abc import Iterator

from assessments.studio.banks.building import Item

OPTION = re.compile(r"([A-Za-z])[.)]\s+(.*)")
ANSWER = re.compile(r"^[ \t]*answer[ \t]*:[ \t]*(.*?)[ \t.)]*$", re.I | re.M)


def read(text: str) -> Iterator[Item]:
    item, options = None, dict[str, str]()
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        option, answer = OPTION.fullmatch(line), ANSWER.fullmatch(line)
        if not line or (answer and item is None):
            continue
        if item and answer:
            yield _finished(item, options, answer[1].upper())
            item, options = None, {}
        elif item and option and option[1].upper() not in options:
            options[option[1].upper()] = option[2]
        elif item and not options:
            item.ask += f"\n{line}"
        else:
            if item:
                yield _finished(item, options, None)
            item, options = Item(f"line {number}", ask=re.sub(r"^\d{1,3}[.)]\s+", "", line)), {}
    if item:
        yield _finished(item, options, None)


def _finished(item: Item, options: dict[str, str], letter: str | None) -> Item:
    if len(options) < 2:
        item.skipped = "it has fewer than two options, each on a line like “A) …”"
    elif letter not in options:
        item.skipped = "it has no ANSWER line" if letter is None else f"its ANSWER “{letter}” is none of its letters"
    else:
        item.field = {"type": "choice", "options": list(options.values()), "expect": options[letter]}
    return item
