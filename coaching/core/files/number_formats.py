"""A number as a spreadsheet's format shows it, as far as the format changes its meaning."""

import operator
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile

# Text in quotes, an escaped character, a colour or a condition, padding, or any other character.
TOKEN = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|[_*].|(?i:general)|.', re.S)
CONDITION = re.compile(r"\[([<>=]{1,2})(-?\d+(?:\.\d+)?)\]")
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "<>": operator.ne}
PLACES = ("0", "#", "?")
# One of a format's parts, as its tokens. They are for positive numbers, negative ones, zero and text.
Section = tuple[str, ...]


@lru_cache(maxsize=1000)
def _sections(pattern: str) -> list[Section]:
    sections: list[list[str]] = [[]]
    for token in TOKEN.findall(pattern or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return list(map(tuple, sections))


def _section_for(value: float, pattern: str) -> Section:
    sections = _sections(pattern)[:3]
    conditions = [next(filter(None, map(CONDITION.fullmatch, section)), None) for section in sections]
    if any(conditions):
        for section, found in zip(sections, conditions, strict=True):
            if not found or COMPARISONS.get(found[1], operator.eq)(value, float(found[2])):
                return section
        return ("General",)
    place = 0 if value > 0 else 1 if value < 0 else 2
    if place >= len(sections):
        return sections[0]
    # Brackets or red for a loss, and a dash for nothing, mean what a minus and a 0 do.
    is_only_a_style = _has_figures(sections[place]) or _words(sections[place]).strip("$€£ ") in ("-", "–")
    return sections[0] if is_only_a_style and _has_figures(sections[0]) else sections[place]


def _has_figures(section: Section) -> bool:
    return any(token in (*PLACES, "@") or token.lower() == "general" for token in section)


def _words(section: Section) -> str:
    return "".join(map(_word, section))


def _word(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) == 1:
        return token
    return token.strip('"') if token[0] == '"' else token[1] if token[0] == "\\" else ""


def shows_nothing(value: float | str, pattern: str) -> bool:
    """Whether the format hides this value, as `;;;` hides any."""
    if isinstance(value, str):
        section = _sections(pattern)[3] if _sections(pattern)[3:] else ("@",)
    else:
        section = _section_for(value, pattern)
    return not _has_figures(section) and not _words(section).strip()


def displayed(value: float, pattern: str) -> str:
    """As `formatted`, and also with thousands left off and with brackets for a minus, where the format has them."""
    section, sections = _section_for(value, pattern), _sections(pattern)
    is_conditional = any(CONDITION.fullmatch(token) for each in sections for token in each)
    has_brackets = ["(" in _words(each) for each in sections[:2]] == [False, True]
    if value < 0 and has_brackets and not is_conditional:
        section, value = sections[1], -value
    end = max((at + 1 for at, token in enumerate(section) if token in PLACES), default=len(section))
    thousands = len(list(takewhile(",".__eq__, section[end:])))
    return _by_section(value / 1000**thousands if thousands else value, section[:end] + section[end + thousands :])


def formatted(value: float, pattern: str) -> str:
    """Applies percent, decimals, zeros, fractions, currency, unit, and the marks within a code or a phone number."""
    return _by_section(value, _section_for(value, pattern))


def _by_section(value: float, section: Section) -> str:
    exact = Decimal(f"{abs(value):.15g}" if value % 1 else abs(int(value)))
    plain = f"{exact:f}" if abs(exact.adjusted()) < 25 else f"{abs(value):.15g}"
    sign = "-" if value < 0 else ""
    places = [at for at, token in enumerate(section) if token in PLACES]
    if not places:
        shown = "".join(plain if token.lower() in ("general", "@") else _word(token) for token in section).strip()
        return sign + shown if _has_figures(section) else shown
    start = places[0] - (section[places[0] - 1 : places[0]] == (".",))
    before, digits, after = section[:start], section[start : places[-1] + 1], section[places[-1] + 1 :]
    if "/" in digits and "?" in digits:
        figure = _fraction(exact, 10 ** len(digits[digits.index("/") + 1 :]) - 1)
    elif after[:1] in ((",",), ("/",)) or {"E", "e"} & set(digits):
        # Thousands left off, or a power of ten: the number itself says the same.
        return sign + plain
    else:
        figure = _figure(exact * (100 if "%" in section else 1), digits)
    return f"{sign}{_words(before)}{figure}{_words(after)}".strip()


def _fraction(exact: Decimal, largest_denominator: int) -> str:
    whole, part = divmod(Fraction(exact).limit_denominator(largest_denominator), 1)
    return " ".join(str(each) for each in (whole, part) if each) or "0"


def _figure(exact: Decimal, digits: Section) -> str:
    point = digits.index(".") if "." in digits else len(digits)
    whole, decimals = digits[:point], [token for token in digits[point:] if token in PLACES]
    # A spreadsheet rounds halves up, where Python would round 12.5 to 12.
    with localcontext(rounding=ROUND_HALF_UP):
        figure, _, fraction = f"{exact:{',' if ',' in whole else ''}.{len(decimals)}f}".partition(".")
    figure = figure.zfill(whole.count("0"))
    if "," not in whole:
        figure = _laid_into(whole, figure)
    return f"{figure}.{fraction.rstrip('0').ljust(decimals.count('0'), '0')}".rstrip(".")


def _laid_into(whole: Section, figure: str) -> str:
    """Fills a pattern such as 000-0000 from the right. Its first place takes whatever is left."""
    left, shown = list(figure), ""
    for token in reversed(whole):
        if left:
            shown = (left.pop() if token in PLACES else _word(token)) + shown
    return "".join(left) + shown
