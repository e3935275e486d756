"""Questions in a spreadsheet, one to a row."""

import re
from collections.abc import Iterator
from decimal import Decimal
from string import ascii_lowercase

from assessments.studio.banks import building
from assessments.studio.banks.building import Answer, Field, Item, Skip
from assessments.studio.banks.cells import inferred, number_in, parts
from coaching.core.tables import Row, column_name, unreadable

COLUMNS = {
    "ask": r"questions?(text|stem)?|ask|prompt|stem|frage|pregunta",
    "key": (
        r"(correct|right|expected|model)?answers?(key|letter)?|correct(option|choice|letter|response)?s?|key|"
        r"expect|solution|antwort|l.sung|r.ponse|respuesta"
    ),
    "option": r"(option|choice|answer|alternative|response)?[a-j]|(option|choice|answer|alternative)\d{1,2}",
    "options": r"options|choices",
    "wrong": r"(wrong|incorrect|false|distractor)(answer|option)?s?[a-j\d]?",
    "type": r"(question|answer)?type|kind",
    "name": r"id|name|title|questionname",
    "points": r"points?|marks?|score|weight|punkte",
    "source": r"(source)?quote|source",
    "unit": r"units?",
    "tolerance": r"tolerance",
}
Columns = dict[str, list[int]]
Cells = dict[str, list[str]]


def _columns_in(cells: list[str]) -> Columns:
    columns: Columns = {}
    for place, cell in enumerate(cells):
        name = column_name(re.sub(r"\(.*\)", "", cell))
        if kind := next((kind for kind, pattern in COLUMNS.items() if re.fullmatch(pattern, name)), None):
            columns.setdefault(kind, []).append(place)
    # An answer's letter names the column with that letter, wherever it stands.
    columns.get("option", []).sort(key=lambda place: (len(name := column_name(cells[place])), name))
    return columns


def fit(cells: list[str]) -> int:
    columns = _columns_in(cells)
    return 10 * sum(map(len, columns.values())) if "ask" in columns else int(len(cells) > 1 and cells[0].endswith("?"))


def read(sheets: list[list[Row]], language: str) -> Iterator[Item]:
    headed = [(number, rows) for number, rows in enumerate(sheets, 1) if any(fit(cells) for _, cells in rows[:30])]
    if not headed:
        raise unreadable(
            "No questions were found. A spreadsheet needs a column named Question; a text file must be "
            "GIFT, Aiken or Moodle XML."
        )
    for sheet, rows in headed:
        top = max(range(len(rows[:30])), key=lambda place: fit(rows[place][1]))
        header = rows[top][1] if fit(rows[top][1]) >= 10 else None
        if header is None and any(any(cells[2:]) for _, cells in rows):
            raise unreadable("The columns have no names. Add a first row with Question, Answer, Option A and so on.")
        names = header or ["question", "answer"]
        body = [(number, cells) for number, cells in (rows[top + 1 :] if header else rows) if cells != header]
        habit = _key_style_of([_by_kind(cells, names) for _, cells in body])
        for number, cells in body:
            yield _item_in(
                f"sheet {sheet}, row {number}" if headed[1:] else f"row {number}", cells, names, habit, language
            )


def _by_kind(cells: list[str], header: list[str]) -> Cells:
    return {
        kind: [cells[at] if at < len(cells) else "" for at in places] for kind, places in _columns_in(header).items()
    }


def _first(row: Cells, kind: str) -> str:
    return next(filter(None, row.get(kind, ())), "")


def _options_in(row: Cells) -> list[str]:
    return row.get("option") or parts(_first(row, "options"), r"[|;\n]")


def _key_style_of(rows: list[Cells]) -> str:
    """Whether the sheet names options by `place` or by `words`, as its rows without numeric options show."""
    telling = [
        (_first(row, "key"), options)
        for row in rows
        if any(options := _options_in(row)) and not any(map(str.isdigit, options))
    ]
    habits = {"place" if key.isdigit() else "words" for key, options in telling if key.isdigit() or key in options}
    return habits.pop() if len(habits) == 1 else ""


def _item_in(place: str, cells: list[str], header: list[str], habit: str, language: str) -> Item:
    row = _by_kind(cells, header)
    one = {kind: _first(row, kind) for kind in COLUMNS}
    item = Item(place, name=one["name"] * (not one["name"].isdigit()), ask=one["ask"])
    try:
        if any(cells[len(header) :]):
            raise Skip("it has more cells than there are columns; a text with the separator in it needs quotes")
        if not item.ask:
            raise Skip("it has no question")
        item.extras = {"source": one["source"]} if one["source"] else {}
        item.extras |= {"points": number_in(one["points"], language)} if one["points"] else {}
        options, wrong = _options_in(row), [part for cell in row.get("wrong", ()) for part in parts(cell)]
        if wrong and one["key"]:
            # Sorted, since the right one would otherwise always come first.
            options, habit = sorted([one["key"], *wrong], key=str.casefold), "words"
        item.field = _choice(item, options, one["key"], habit) if any(options) else inferred(item, one, language)
    except Skip as skip:
        item.skipped = str(skip)
    return item


def _choice(item: Item, options: list[str], key: str, habit: str) -> Field:
    if not key and (starred := [option[1:].strip() for option in options if option.startswith("*")]):
        options, key, habit = [option.removeprefix("*").strip() for option in options], "|".join(starred), "words"
    if not key:
        return {"type": "choice", "options": list(filter(None, options))}
    letters = list(key) if re.fullmatch("[A-J]+", key) and list(key) == sorted(set(key)) else []
    for pieces in ([key], parts(key, r"[|;\n]"), parts(key, r",|&| and "), letters):
        if None not in (right := {_option_named(piece, options, habit) for piece in pieces}) and right:
            return building.choice(
                item, [Answer(text, Decimal(100 * (text in right))) for text in options], len(right) > 1
            )
    raise Skip(f"its answer “{key}” is none of its options")


def _option_named(piece: str, options: list[str], habit: str) -> str | None:
    """Finds the option that an answer names by its words, its letter, both, or its number."""
    said, by_words = piece.casefold(), {option.casefold(): option for option in options if option}
    places = [(ascii_lowercase[place], str(place + 1), option) for place, option in enumerate(options[:26]) if option]
    by_place = {
        name: option for letter, number, option in places for name in (letter, number, f"{letter} {option}".casefold())
    }
    placed = by_place.get(re.sub(r"^(?:option|choice|answer) ?|(?<=^\w)[.)]", "", said))
    if not (said.isdigit() and any(map(str.isdigit, options)) and placed) or placed == by_words.get(said):
        return by_words.get(said) or placed
    if not habit and said not in by_words:
        raise Skip(f"its answer “{piece}” is none of its options; to name one by its place, give its letter")
    if not habit:
        raise Skip(f"its answer “{piece}” could be that option or the one in that place; give the option's letter")
    return placed if habit == "place" else by_words.get(said)
