"""Guessing which columns of a question bank hold what."""

import re

from coaching.core.files.columns import Chosen, Table
from coaching.core.files.tables import HEADER_WITHIN, Row, column_name

KINDS = {
    "question": "The question",
    "answer": "The right answer",
    "option": "One option",
    "options": "All the options",
    "wrong": "A wrong option",
    "type": "The type of answer",
    "unit": "The unit",
    "tolerance": "The tolerance",
    "points": "The points",
    "source": "A quote from the document",
    "id": "The question's id",
}
SEVERAL = ("option", "wrong")
# The better of two headings comes first.
HEADINGS = {
    "question": [r"question(text|stem|wording)|stem", r"questions?|ask|prompt|frage|pregunta"],
    "answer": [
        r"(correct|right|expected|model)(answer|option|choice|letter|response)s?(key|letter|no|number|index|text)?",
        r"answers?(key|letter|index|idx)?|expect|solution|antwort|l.sung|r.ponse|respuesta",
        r"correct(index)?|key",
    ],
    "option": [r"(option|choice|answer|alternative|response)?[a-j]|(option|choice|answer|alternative)(no)?\d{1,2}"],
    "options": [r"options|choices"],
    "wrong": [r"(wrong|incorrect|false|distractor)(answer|option)?s?(no)?[a-j\d]?"],
    "type": [r"(question|answer)type", r"type|kind"],
    "id": [r"id", r"name|title|questionname"],
    "points": [r"points?|marks?|punkte", r"score|weight"],
    "source": [r"(source)?quote", r"source"],
    "unit": [r"units?"],
    "tolerance": [r"tolerance"],
}
NO_QUESTION = re.compile(r"\w{0,3}[ -]?[\d.]+\)?")


def _heading(cell: str) -> tuple[str, int] | None:
    """A heading's kind and rank. One that fits only without its brackets, like "Question (no.)", ranks last."""
    for looseness, name in enumerate((column_name(cell), column_name(re.sub(r"\(.*?\)|\[.*\]| [-–] .*", "", cell)))):
        for kind, ranked in HEADINGS.items():
            for rank, pattern in enumerate(ranked):
                if re.fullmatch(pattern, name):
                    return kind, 10 * looseness + rank
    return None


def fit(cells: list[str]) -> int:
    """How much a row looks like the headings. From 10 it names a question."""
    kinds = [found[0] for found in map(_heading, cells) if found]
    if "question" in kinds:
        return 10 * len(kinds)
    if len(cells) < 2:
        return len(kinds)
    return len(kinds) + (2 if cells[0].endswith("?") else 1)


def table_of(rows: list[Row], chosen: Chosen) -> Table:
    top = max(range(len(rows[:HEADER_WITHIN])), key=lambda place: fit(rows[place][1]))
    header = rows[top][1]
    if fit(header) < 10 and header[0].endswith("?"):
        table = Table.of([], rows)
        return table.taking(
            {} if any(map(table.column, range(2, len(table.names)))) else {0: "question", 1: "answer"}, chosen, SEVERAL
        )
    table = Table.of(header, [(number, cells) for number, cells in rows[top + 1 :] if cells != header])
    return table.taking(_by_headings(table, header), chosen, SEVERAL)


def _by_headings(table: Table, header: list[str]) -> dict[int, str]:
    guessed: dict[int, str] = {}
    named = [
        (not table.column(place), found[1], place, found[0])
        for place, found in enumerate(map(_heading, header))
        if found
    ]
    for _, _, place, kind in sorted(named):
        only_numbers = kind == "question" and all(map(NO_QUESTION.fullmatch, table.column(place) or ["?"]))
        if not only_numbers and (kind in SEVERAL or kind not in guessed.values()):
            guessed[place] = kind
    return guessed
