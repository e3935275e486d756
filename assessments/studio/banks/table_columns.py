"""Guessing which columns of a question bank hold what."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from assessments.studio.banks.rival_keys import disagreement, quoted
from coaching.core.files.columns import LEFT_OUT, Chosen, Table
from coaching.core.files.tables import HEADER_WITHIN, Sheet, column_name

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
    "id": "The question's short name",
    "feedback": "Feedback on any answer",
    "if_right": "Feedback on a right answer",
    "if_wrong": "Feedback on a wrong answer",
    "if_chosen": "Feedback on one option",
}
SEVERAL = ("option", "wrong", "feedback", "if_chosen")
EXPLANATION = (
    "(?:feedback|explanations?|rationale|r.ckmeldung|erkl.rung|begr.ndung|explication|explicaci.n|retroalimentaci.n|"
    "explica..o|wyja.nienie)"
)
RESPONSE = "(?:feedback|message|comments?)"
OPTION = "(?:option|choice|answer|alternative)"
OF_ONE_OPTION = re.compile(rf"{EXPLANATION}(?:for)?{OPTION}?([a-j]|\d\d?)|{OPTION}?([a-j]|\d\d?){EXPLANATION}")


def _feedback_if(verdict: str) -> str:
    return rf"(if|when|on)?({verdict})(answers?)?{RESPONSE}|{EXPLANATION}(if|when|for|on)?({verdict})(answers?)?"


# The better of two headings comes first.
HEADINGS = {
    "question": [r"question(text|stem|wording)|stem|fragetext", r"questions?|frage|pregunta", r"ask|prompt"],
    "answer": [
        r"(correct|right)(answer|option|choice|letter|response)s?(key|letter|no|number|index|text)?|answercorrect|"
        r"(richtige|korrekte)antwort|bonner.ponse|r.ponsecorrecte|respuestacorrecta",
        r"(expected|model)(answer|option|choice|letter|response)s?(key|letter|no|number|index|text)?|answers?key",
        r"correct(index)?",
        r"answers?(letter|index|idx)?|expect|antwort|r.ponse|respuesta",
        r"solution|l.sung",
        r"key",
    ],
    "option": [rf"({OPTION}|response)?[a-j]|{OPTION}(no)?\d{{1,2}}"],
    "options": [r"options|choices"],
    "wrong": [r"(wrong|incorrect|false|distractor)(answer|option)?s?(no)?[a-j\d]?|answer(wrong|incorrect)\d?"],
    "type": [r"(question|answer)type", r"type", r"kind"],
    "id": [r"(question)?id", r"questionname", r"name|title"],
    "points": [r"points?|marks|punkte", r"mark", r"score|weight"],
    "source": [r"(source)?quote", r"source"],
    "unit": [r"units?"],
    "tolerance": [r"tolerance"],
    "feedback": [rf"(general|question|answer)?{EXPLANATION}(text)?|correctanswer(explanation|rationale)"],
    "if_right": [_feedback_if("correct|right")],
    "if_wrong": [_feedback_if("incorrect|wrong")],
    "if_chosen": [OF_ONE_OPTION.pattern],
}
# What marks a column as another version of one, which may well be the later.
VERSION = re.compile(
    r"(?<![^\W_])(?:(?:19|20)\d\d(?:[/-]\d+)*|v\d+|new|current|latest|final|(?:updat|revis|correct|amend)ed|neue?|aktuelle?)(?![^\W_])",
    re.I,
)
NO_QUESTION = re.compile(r"\w{0,3}[ -]?[\d.]+\)?")
TICK = re.compile(r"0|1|100|y(?:es)?|no?|true|false|[x*✓✔]", re.I)


class Heading(NamedTuple):
    """The better of two sorts first."""

    rank: int
    # It fits only without its brackets, like "Question (no.)".
    is_loose: bool
    kind: str


def _heading(cell: str) -> Heading | None:
    for is_loose, name in ((False, cell), (True, re.sub(r"\(.*?\)|\[.*\]| [-–] .*", "", cell))):
        bare = column_name(name)
        for kind, ranked in HEADINGS.items():
            for rank, pattern in enumerate(ranked):
                if re.fullmatch(pattern, bare):
                    return Heading(rank, is_loose, kind)
    return None


def fit(cells: list[str]) -> int:
    """How much a row looks like the headings. From 10 it names a question."""
    kinds = [found.kind for found in map(_heading, cells) if found]
    if "question" in kinds:
        return 10 * len(kinds)
    if len(cells) < 2:
        return len(kinds)
    return len(kinds) + (2 if cells[0].endswith("?") else 1)


def table_of(sheet: Sheet, chosen: Chosen) -> Table:
    rows = sheet.rows
    top = max(range(len(rows[:HEADER_WITHIN])), key=lambda place: fit(sheet.with_hidden(rows[place])))
    header = sheet.with_hidden(rows[top])
    if fit(header) < 10 and header[0].endswith("?"):
        table = Table.of([], rows).on(sheet)
        is_pairs = not any(map(table.column, range(2, len(table.names))))
        return table.taking({0: "question", 1: "answer"} if is_pairs else {}, chosen, SEVERAL)
    body = [(number, cells) for number, cells in rows[top + 1 :] if cells != rows[top][1]]
    table = Table.of(header, body).on(sheet, rows[top][0])
    table = table.taking(_by_headings(table, header), chosen, SEVERAL)
    rivals = _rivals_for_the_key(table, header, chosen)
    if rivals[1:] and (undecided := disagreement(table, rivals)):
        kinds = [LEFT_OUT if place in rivals else kind for place, kind in enumerate(table.kinds)]
        return replace(table, kinds=kinds, undecided=undecided)
    return table.warning_of(_about_unused(table, header, chosen))


def _by_headings(table: Table, header: list[str]) -> dict[int, str]:
    guessed: dict[int, str] = {}
    named = [(place, found) for place, found in enumerate(map(_heading, header)) if found]
    for place, found in sorted(named, key=lambda each: (_is_a_last_resort(table, each[0]), each[1])):
        only_numbers = found.kind == "question" and all(map(NO_QUESTION.fullmatch, table.column(place) or ["?"]))
        if not only_numbers and (found.kind in SEVERAL or found.kind not in guessed.values()):
            guessed[place] = found.kind
    return guessed


def _rivals_for_the_key(table: Table, header: list[str], chosen: Chosen) -> list[int]:
    """The column that was guessed to hold the key, and those with as good a heading or that of a later version."""
    settled = set(map(str.casefold, chosen))
    if not {"question", "answer"} <= set(table.kinds):
        return []
    if table.names[taken := table.kinds.index("answer")].casefold() in settled:
        return []

    def is_a_rival(place: int) -> bool:
        undated = _heading(VERSION.sub("", header[place])) if VERSION.search(header[place]) else None
        return _heading(header[place]) == _heading(header[taken]) or bool(undated and undated.kind == "answer")

    unused = [
        place for place, (name, kind) in enumerate(table.named()) if kind == LEFT_OUT and name.casefold() not in settled
    ]
    return sorted([taken, *(place for place in unused if is_a_rival(place) and not _is_a_last_resort(table, place))])


def _is_a_last_resort(table: Table, place: int) -> bool:
    """An empty column is, and so is one that only says whether another is right. A hidden one is not."""
    cells = table.column(place)
    names = [column_name(name) for name in table.names]
    ticks_an_answer = names[place] == "correct" and "answer" in names and all(map(TICK.fullmatch, cells))
    return place not in table.hidden and (not cells or ticks_an_answer)


def _about_unused(table: Table, header: list[str], chosen: Chosen) -> list[str]:
    if "question" not in table.kinds:
        # One with a single column is a cover or instructions.
        warning = f"A sheet with the columns {quoted(table.names)} has none named Question, and was left out."
        return [warning] if table.names[1:] and table.rows else []
    settled = set(map(str.casefold, chosen))
    unused = [
        place
        for place, (name, kind) in enumerate(table.named())
        if kind == LEFT_OUT and name.casefold() not in settled and not _only_counts(table.column(place))
    ]
    rivals = [place for place in unused if (found := _heading(header[place])) and found.kind == "answer"]
    rivals, warnings = rivals if "answer" in table.kinds else [], []
    if rivals:
        warnings.append(
            f"The column “{table.names[table.kinds.index('answer')]}” is taken for the right answers, and not "
            f"{quoted([table.names[place] for place in rivals])}. If that is wrong, choose the column."
        )
    if others := [table.names[place] for place in unused if place not in rivals]:
        warnings.append(f"Nothing is imported from the column{'s' if others[1:] else ''} {quoted(others)}.")
    return warnings


def _only_counts(cells: list[str]) -> bool:
    """Whether a column is empty, or just numbers the rows."""
    if not all(re.fullmatch(r"\d{1,6}", cell) for cell in cells):
        return False
    return cells[:1] in ([], ["1"]) and all(int(second) == int(first) + 1 for first, second in pairwise(cells))
