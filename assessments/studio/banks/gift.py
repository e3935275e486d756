"""Reading question banks in Moodle's GIFT format."""

import re
from collections.abc import Iterator
from decimal import Decimal

from assessments.studio.banks import building
from assessments.studio.banks.building import BLANK, Answer, Field, Item, Skip
from assessments.studio.banks.markup import as_text

# Escaped characters wait in a private range while the syntax is read.
SPECIAL = "\\:#={}~n"
HIDDEN = {char: chr(0xF0000 + place) for place, char in enumerate(SPECIAL)}
SHOWN = str.maketrans({hidden: "\n" if char == "n" else char for char, hidden in HIDDEN.items()})
FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
TRUTHS = {"T": "yes", "TRUE": "yes", "F": "no", "FALSE": "no"}
SIGNS = re.compile(r"^\s*(?:::.+::|\$CATEGORY:)|\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}]|\})", re.M)


def read(text: str) -> Iterator[Item]:
    for line, block in _blocks(re.sub(r"\\([\\:#={}~n])", lambda escape: HIDDEN[escape[1]], text)):
        item = Item(f"line {line}")
        try:
            _fill(item, block)
        except Skip as skip:
            item.skipped = str(skip)
        yield item


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Yields each question's first line number and text. A blank line ends one, unless more of its answers follow."""
    held, first, after_blank = "", 0, False
    for number, line in enumerate(text.split("\n"), 1):
        indented, line = line.rstrip(), line.strip()
        if line.startswith(("//", "$CATEGORY:")):
            continue
        is_open = held.count("{") > held.count("}")
        goes_on = line[:1] in ("=", "~", "#", "}") if is_open else line.startswith("{") and "{" not in held
        if held and line and ((after_blank and not goes_on) or (line.startswith("::") and "}" in held)):
            yield first, held
            held = ""
        first, held, after_blank = first if held else number, f"{held}\n{indented}".strip(), not line
    if held:
        yield first, held


def _words(text: str, inherited: str = "") -> str:
    declared = FORMAT.match(text)
    bare = text[declared.end() if declared else 0 :].translate(SHOWN)
    return as_text(bare, declared[1] if declared else inherited)


def _fill(item: Item, block: str) -> None:
    if titled := re.match(r"::(.*?)::", block, re.S):
        item.name, block = _words(titled[1]), block[titled.end() :]
    before, brace, rest = block.partition("{")
    body, closing, after = rest.partition("}")
    item.ask = " ".join(before.split())
    if bool(brace) != bool(closing) or "{" in body + after or "}" in before + after:
        raise Skip("it should have one pair of braces around its answers")
    style = declared[1] if (declared := FORMAT.match(before)) else ""
    item.ask = (
        _words(f"{before.rstrip()} {BLANK} {after.lstrip()}" if re.search(r"\w", after) else before, style) or item.name
    )
    if brace:
        item.field = _field_of(item, body.split("####")[0].strip(), style)


def _field_of(item: Item, body: str, style: str) -> Field:
    if not body:
        return {}
    if (truth := body.split("#")[0].strip().upper()) in TRUTHS:
        item.ask = f"True or false? {item.ask}"
        return {"type": "boolean", "expect": TRUTHS[truth]}
    if body.startswith("#"):
        return building.number(item, _answers_in(body[1:], "plain"))
    if "~" not in body and "->" in body:
        pairs = [part.partition("->") for part in body.split("=") if part.strip()]
        return building.matching(item, [(_words(stem, style), _words(answer)) for stem, _, answer in pairs])
    if "~" in body:
        answers = _answers_in(body, style)
        return building.choice(item, answers, several=all(answer.weight < 100 for answer in answers))
    return building.short_answer(item, _answers_in(body, "plain"))


def _answers_in(body: str, style: str) -> list[Answer]:
    """Parses a list of answers: `=right~%50%half~wrong#feedback`."""
    found = []
    for mark, weight, text in re.findall(r"([=~]+|^)\s*(?:%(-?[\d.,]+)%)?([^=~]*)", body):
        if said := _words(text.split("#")[0], style):
            found.append(Answer(said, building.amount(weight) if weight else Decimal(0 if mark.endswith("~") else 100)))
    return found
