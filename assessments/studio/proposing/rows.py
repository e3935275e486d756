"""Questions on a table's cells, and on lists that are tables in all but form."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from assessments.reading.likeness import shared_words
from assessments.studio.proposing.gaps import CURRENCY_SIGNS, Gap, gaps_in
from assessments.studio.proposing.questions import Question, headed
from assessments.studio.proposing.rules import Rule
from assessments.studio.proposing.terms import options_for

LONGEST_CELL = 12
BOUNDS = {r"or (?:below|less|under|colder)|max": "highest ", r"or (?:above|more|over|hotter)|min": "lowest "}


def row_questions(rules: Sequence[Rule], language: str) -> Iterator[Question]:
    cells = [
        (statement, statement.text.partition(": ")[0], statement.text.partition(": ")[2])
        for statement in dict.fromkeys(rule.statement for rule in rules)
        if ": " in statement.text and (statement.quote or statement.before.endswith(":"))
    ]
    columns, figures_in_row = defaultdict[object, list[str]](list), defaultdict[str, list[Gap]](list)
    for statement, label, value in cells:
        if len(value.split()) <= LONGEST_CELL:
            columns[statement.trail, label].append(value)
        figures_in_row[statement.source] += filter(None, [_figure_in(value, language)])
    for statement, label, value in cells:
        row, column = statement.before.rstrip(",:"), columns[statement.trail, label]
        if gap := _figure_in(value, language):
            place = figures_in_row[statement.source].index(gap)
            if not statement.quote:
                ask = f"{row}. For {_in_a_sentence(label)}, {_wanted(value, gap)}?"
            elif len(figures_in_row[statement.source]) > 1:
                ask = f"For {_in_a_sentence(row)}, {_wanted(value, gap)} for “{_in_a_sentence(label)}”?"
            elif (wanted := _wanted(value, gap)).startswith("how many ") and not shared_words(label, value, language):
                ask = f"For {_in_a_sentence(row)}, what is the “{label}”, in {wanted.removeprefix('how many ')}?"
            else:
                ask = f"For {_in_a_sentence(row)}, {wanted}?"
            yield Question(headed(statement, ask), gap.field, statement, "row", 2.5 - 0.3 * place, value)
        elif statement.quote and value in column and not figures_in_row[statement.source]:
            options = options_for(value, column)
            field = {"type": "choice", "options": options, "expect": value}
            ask = headed(statement, f"Which of these applies to {_in_a_sentence(row)}?")
            if options:
                yield Question(ask, field, statement, "cell", 1.2, value)


def _figure_in(value: str, language: str) -> Gap | None:
    """The figure of a cell that opens with one and has no other."""
    gaps = gaps_in(value, language)
    is_plain = len(gaps) == 1 and gaps[0].kind == "figure" and gaps[0].start <= 1 and len(value.split()) <= 8
    return gaps[0] if is_plain else None


def _wanted(value: str, gap: Gap) -> str:
    unit, rest = gap.field["unit"], value[gap.end :].strip(" .")
    bound = next((word for pattern, word in BOUNDS.items() if re.search(pattern, rest)), "")
    if unit in CURRENCY_SIGNS.values() or unit == "percent" or unit.startswith("degree"):
        name = "percentage" if unit == "percent" else "temperature" if unit.startswith("degree") else "amount"
        return f"what is the {bound}{name}"
    # The figure 1 takes its unit into the gap, and a singular would give it away.
    counted = f"{unit}s {rest}".strip() if value[: gap.end][-1].isalpha() and gap.field["expect"] == "1" else rest
    return f"how many {counted}"


def _in_a_sentence(name: str) -> str:
    """A label in lower case, unless it is a name."""
    return name[0].lower() + name[1:] if name[1:].islower() else name
