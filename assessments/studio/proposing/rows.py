"""Questions on a table's cells, and on lists that are tables in all but form."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from assessments.studio.proposing.gaps import CURRENCY_SIGNS, gaps_in
from assessments.studio.proposing.questions import Question, headed
from assessments.studio.proposing.rules import Rule
from assessments.studio.proposing.terms import options_for

LONGEST_OPTION = 12


def row_questions(rules: Sequence[Rule], language: str) -> Iterator[Question]:
    statements = list(dict.fromkeys(rule.statement for rule in rules))
    columns = defaultdict(list)
    for statement in statements:
        label, _, value = statement.text.partition(": ")
        columns[statement.trail, label] += [value] * (bool(statement.quote) and len(value.split()) <= LONGEST_OPTION)
    for statement in statements:
        label, _, value = statement.text.partition(": ")
        row, gaps = statement.before.rstrip(",:"), gaps_in(value, language)
        if len(gaps) == 1 and gaps[0].kind == "figure" and gaps[0].start <= 1 and len(value.split()) <= 6:
            field = gaps[0].field
            what = "amount" if field["unit"] in CURRENCY_SIGNS.values() else "figure"
            if statement.quote:
                ask = f"For “{row}”, what is the {what} for “{label}”?"
            elif statement.before.endswith(":"):
                counted = value[gaps[0].end :].strip(" .")
                wanted = "What is the amount" if what == "amount" else f"How many {counted} is that"
                ask = f"{row}. {wanted} for “{label}”?"
            else:
                continue
            yield Question(headed(statement, ask), field, statement, "row", 2.6, value)
        elif value in (column := columns[statement.trail, label]) and (options := options_for(value, column)):
            ask = f"For “{row}”, which of these is right for “{label}”?"
            field = {"type": "choice", "options": options, "expect": value}
            yield Question(headed(statement, ask), field, statement, "cell", 1.6, value)
