"""Reading question banks in Moodle's GIFT format."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial

from assessments.studio.banks import building, language_tags, translations
from assessments.studio.banks.building import ANYTHING, BLANK, Answer, Field, Item, Skip
from assessments.studio.banks.markup import as_feedback, as_text

# Escaped characters wait in a private range while the syntax is read.
SPECIAL = "\\:#={}~n"
HIDDEN = {char: chr(0xF0000 + place) for place, char in enumerate(SPECIAL)}
SHOWN = str.maketrans({hidden: "\n" if char == "n" else char for char, hidden in HIDDEN.items()})
HIDING = str.maketrans({char: hidden for char, hidden in HIDDEN.items() if char != "n"})
# Moodle escapes the signs within these, and people don't.
LANGUAGE_TAG = re.compile(rf"{language_tags.MLANG.pattern}|<(?:span|lang)\s[^<>{{}}~]*>", re.I)
# A title, a question, an answer, one half of a pair or a feedback text, or else the two signs between such texts.
ONE_TEXT = re.compile(r"::|->|(?:(?!::|->)[^{}=~#])+")
FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
TRUTHS = {"T": "yes", "TRUE": "yes", "F": "no", "FALSE": "no"}
SIGNS = re.compile(r"^\s*(?:::.+::|\$CATEGORY:)|\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}]|\})", re.M)


def read(text: str, language: str) -> Iterator[Item]:
    text = re.sub(r"\\([\\:#={}~n])", lambda escape: HIDDEN[escape[1]], text)
    for line, block in _blocks(LANGUAGE_TAG.sub(lambda tag: tag[0].translate(HIDING), text)):
        texts = [each.translate(SHOWN) for each in ONE_TEXT.findall(block)]
        yield translations.read_in_each_language(partial(_item_of, line, block), texts, language)


def _item_of(line: int, block: str, in_language: Callable[[str], str]) -> Item:
    def chosen(found: re.Match[str]) -> str:
        text = found[0].translate(SHOWN)
        return found[0] if (kept := in_language(text)) == text else kept.translate(HIDING)

    item = Item(f"line {line}")
    try:
        _fill(item, ONE_TEXT.sub(chosen, block))
    except Skip as skip:
        item.skipped = str(skip)
    return item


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
        answers, _, general = body.partition("####")
        item.feedback["general"] = _feedback(item, general, style)
        item.field = _field_of(item, answers.strip(), style)
    elif re.search(r"^\s*~", block, re.M) and re.search(r"^\s*[=~]%|^\s*=", block, re.M):
        raise Skip("it should have one pair of braces around its answers")


def _feedback(item: Item, text: str, style: str) -> str:
    return as_feedback(item, partial(_words, text, style))


def _field_of(item: Item, body: str, style: str) -> Field:
    if not body:
        return {}
    if (truth := body.split("#")[0].strip().upper()) in TRUTHS:
        building.ask_true_or_false(item)
        texts = (_feedback(item, each, style) for each in body.split("#", 2)[1:])
        item.feedback |= dict(zip(("wrong", "right"), texts, strict=False))
        return {"type": "boolean", "expect": TRUTHS[truth]}
    if body.startswith("#"):
        return building.number(item, _answers_in(item, body[1:], style, is_typed=True))
    if "~" not in body and "->" in body.partition("#")[0]:
        pairs = [part.partition("->") for part in body.split("=") if part.strip()]
        return building.matching(item, [(_words(stem, style), _words(answer)) for stem, _, answer in pairs])
    if "~" in body:
        answers = _answers_in(item, body, style)
        return building.choice(item, answers, several=all(answer.weight < 100 for answer in answers))
    return building.short_answer(item, _answers_in(item, body, style, is_typed=True))


def _answers_in(item: Item, body: str, style: str, is_typed: bool = False) -> list[Answer]:
    """Parses a list of answers: `=right~%50%half~wrong#feedback`."""
    found = []
    for mark, weight, text in re.findall(r"([=~]+|^)\s*(?:%(-?[\d.,]+)%)?([^=~]*)", body):
        answer, _, feedback = text.partition("#")
        is_anything_else = is_typed and mark == "~" and not answer.strip()
        if said := ANYTHING if is_anything_else else _words(answer, "plain" if is_typed else style):
            share = building.amount(weight) if weight else Decimal(0 if mark.endswith("~") else 100)
            found.append(Answer(said, share, _feedback(item, feedback, style)))
    return found
