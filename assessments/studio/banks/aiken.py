"""Aiken: a question, lettered options, and an ANSWER line."""

import re
from collections.abc import Iterator

from assessments.studio.banks.building import Item

OPTION = re.compile(r"([A-Za-z])([.)])\s+(.*)")
ANSWER = re.compile(r"^[ \t]*answer[ \t]*:[ \t]*(.*?)[ \t.)]*$", re.I | re.M)
FEEDBACK = re.compile(r"\s*(?:explanation|feedback|rationale|reference|source|points?)\s*:", re.I)
NUMBER = re.compile(r"(\d{1,3})[.)]\s+")

Line = tuple[int, str]


def read(text: str) -> Iterator[Item]:
    lines: list[Line] = []
    for number, line in enumerate(map(str.rstrip, text.split("\n")), 1):
        if answer := ANSWER.fullmatch(line):
            yield from _questions_in(lines, answer[1].upper())
            lines = []
        elif line and (lines or not FEEDBACK.match(line)):
            lines.append((number, line))
    yield from _questions_in(lines, None)


def _questions_in(lines: list[Line], letter: str | None) -> Iterator[Item]:
    """The question that ends at an ANSWER line, and any before it that lack their own.

    Lettered lines in another style than the options', such as "a)" above "A.", are part of the question.
    """
    runs = _lettered_runs(lines)
    styles = [(found[1], found[2]) for run in runs if (found := OPTION.fullmatch(lines[run[0]][1].strip()))]
    start = 0
    for run, style, following in zip(runs, styles, runs[1:], strict=False):
        if style == styles[-1] and len(run) > 1 and following[0] > run[-1] + 1:
            yield _item_of(lines[start : run[-1] + 1], [place - start for place in run], None)
            start = run[-1] + 1
    if lines:
        yield _item_of(lines[start:], [place - start for place in runs[-1]] if runs else [], letter)


def _lettered_runs(lines: list[Line]) -> list[list[int]]:
    """The places of lines whose letters rise from A. So "I. Gloves are needed" starts no options."""
    runs: list[list[int]] = []
    last = "Z"
    for place, (_, line) in enumerate(lines):
        letter = found[1].upper() if place and (found := OPTION.fullmatch(line.strip())) else ""
        if letter == "A":
            runs.append([])
        if letter == "A" or (letter and 0 < ord(letter) - ord(last) <= 2):
            runs[-1].append(place)
            last = letter
    return runs


def _item_of(lines: list[Line], starts: list[int], letter: str | None) -> Item:
    stem = [line for _, line in lines[: starts[0] if starts else None]]
    is_numbered = NUMBER.match(stem[0].strip()) and not any(NUMBER.match(line.strip()) for line in stem[1:2])
    item = Item(
        f"line {lines[0][0]}",
        ask=NUMBER.sub("", "\n".join(stem).strip(), 1) if is_numbered else "\n".join(stem).strip(),
    )
    # An option may run on over several lines.
    wrapped = (
        " ".join(line.strip() for _, line in lines[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=False)
    )
    options = {found[1].upper(): found[3] for found in map(OPTION.fullmatch, wrapped) if found}
    if len(options) < 2:
        item.skipped = "it has fewer than two options, each on a line like “A) …”"
    elif letter not in options:
        item.skipped = "it has no ANSWER line" if letter is None else f"its ANSWER “{letter}” is not one of its letters"
    else:
        item.field = {"type": "choice", "options": list(options.values()), "expect": options[letter]}
    return item
