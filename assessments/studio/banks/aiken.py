"""Aiken: a question, lettered options, and an ANSWER line."""

import re
from collections.abc import Iterator
from itertools import groupby

from assessments.studio.banks.building import Item
from assessments.studio.banks.markup import feedback_text

OPTION = re.compile(r"([A-Za-z])([.)])\s+(.*)")
ANSWER = re.compile(r"^[ \t]*answer[ \t]*:[ \t]*(.*?)[ \t.)]*$", re.I | re.M)
REMARK = re.compile(r"\s*(explanation|feedback|rationale|reference|source|points?)\s*:(.*)", re.I | re.S)
NUMBER = re.compile(r"(\d{1,3})[.)]\s+")

Line = tuple[int, str]


def read(text: str) -> Iterator[Item]:
    lines, answered, remarks = list[Line](), list[Item](), list[re.Match[str]]()
    for number, line in _lines_of(text):
        is_past_options = not lines or (len(lines) > 2 and OPTION.fullmatch(lines[-1][1].strip()))
        if answer := ANSWER.fullmatch(line):
            answered, lines = [*answered, *_questions_in(lines, answer[1].upper())], []
        elif is_past_options and (remark := REMARK.match(line)):
            remarks.append(remark)
        else:
            if not lines:
                yield from _with_remarks(answered, remarks)
                answered, remarks = [], []
            lines.append((number, line))
    yield from _with_remarks([*answered, *_questions_in(lines, None)], remarks)


def _lines_of(text: str) -> Iterator[Line]:
    """The lines that hold anything. A remark runs on to a blank line, unless another question comes first."""
    numbered = enumerate(map(str.rstrip, text.split("\n")), 1)
    for is_filled, group in groupby(numbered, lambda line: bool(line[1])):
        paragraph = list(group) if is_filled else []
        ends = [place for place, (_, line) in enumerate(paragraph) if ANSWER.fullmatch(line) or OPTION.match(line)]
        start = ends[-1] + 1 if ends else 0
        kept = paragraph[:start]
        for number, line in paragraph[start:]:
            if len(kept) > start and REMARK.match(kept[-1][1]) and not REMARK.match(line):
                kept[-1] = kept[-1][0], f"{kept[-1][1]} {line.strip()}"
            else:
                kept.append((number, line))
        yield from kept


def _with_remarks(items: list[Item], remarks: list[re.Match[str]]) -> list[Item]:
    """Aiken has no place for feedback or points, but people add them after the options."""
    for item in items[-1:]:
        feedback = []
        for label, text in ((remark[1].lower(), remark[2].strip()) for remark in remarks):
            if label.startswith("point") and re.fullmatch(r"\d+(?:\.\d+)?", text):
                item.extras["points"] = text
            else:
                feedback.append(
                    text if label in ("explanation", "feedback", "rationale") else f"{label.title()}: {text}"
                )
        item.feedback["general"] = feedback_text(item, "\n".join(feedback), "plain")
    return items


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
