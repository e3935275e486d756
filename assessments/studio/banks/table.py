"""Questions in a spreadsheet, one to a row."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from string import ascii_lowercase

from assessments.studio.banks import building, codes, placeholders, table_feedback
from assessments.studio.banks.building import Answer, Field, Item, Skip
from assessments.studio.banks.cells import inferred, parts
from assessments.studio.banks.figures import number_in
from assessments.studio.banks.markup import as_text
from assessments.studio.banks.sheet_conventions import SheetConventions, conventions_of
from assessments.studio.banks.table_columns import KINDS, TICK
from coaching.core.files.columns import LEFT_OUT, Table
from coaching.core.files.tables import column_name, unreadable

TOTALS = re.compile(
    r"(?:grand|sub|max(?:imum)?)?(?:totals?|sum|summe|gesamt\w*|average)(?:of)?(?:points|marks|score|questions)?\d*"
)
LOCATOR = re.compile(
    r"(?:\b(?:sections?|sec|pages?|pp?|chapter|ch|para(?:graph)?|clause|slide|part|module|v)\.?|§) ?\d|://|\.\w{3,4}$",
    re.I,
)
SHORTEST_QUOTE = 6
# A question can do without its other cells.
ESSENTIAL = ("question", "answer", "option", "options", "wrong", "unit")
NAMES_LETTERS = re.compile(r"\b[A-J],? (?:and|&|or) [A-J]\b")


def read(tables: list[Table], language: str, is_workbook: bool) -> Iterator[Item]:
    for table in tables:
        _check_has_a_row_per_question(table)
        figures = [
            table.cell_of(cells, kind)
            for _, cells in table.rows
            if not codes.is_a_code(table.cell_of(cells, "answer"), table.cell_of(cells, "question"))
            for kind in ("answer", "tolerance", "points")
        ]
        choices = [(table.cell_of(cells, "answer"), _options_in(table, cells)) for _, cells in table.rows]
        choices = [(key, options[: len(options) - _unused(options)]) for key, options in choices if any(options)]
        lists = {key for key, _ in choices}
        conventions = conventions_of(
            [each for each in figures if each not in lists], choices, table, language, is_workbook
        )
        for number, cells in table.rows:
            place = f"sheet {table.sheet}, row {number}" if tables[1:] else f"row {number}"
            yield _item_in(place, table, cells, conventions)


def _check_has_a_row_per_question(table: Table) -> None:
    """Refuses a sheet that has a row for each option and ticks the right one, since every row would become a key."""
    for place, (name, kind) in enumerate(table.named()):
        is_a_tick = table.column(place) and all(map(TICK.fullmatch, table.column(place)))
        if kind == LEFT_OUT and is_a_tick and re.search("correct|right|fraction", name, re.I):
            raise unreadable(
                f"By its column “{name}”, this file has a row for each option. Put each question in one row, with "
                "the columns Option A, Option B and so on."
            )


def _unused(options: list[str]) -> int:
    return next(place for place, option in enumerate(reversed(options)) if option)


def _options_in(table: Table, cells: list[str]) -> list[str]:
    names = [column_name(name) for name, kind in table.named() if kind == "option"]
    options = table.cells_of(cells, "option")
    # An answer's letter names the column with that letter, wherever it stands.
    if len({re.sub(r"\d+$|[a-j]$", "", name) for name in names}) == 1:
        options = [option for _, _, option in sorted(zip(map(len, names), names, options, strict=True))]
    together = table.cell_of(cells, "options")
    return options or parts(together, r"[|;\n]" if re.search(r"[|;\n]", together) else ", ")


def _item_in(place: str, table: Table, cells: list[str], conventions: SheetConventions) -> Item:
    row = {kind: table.cell_of(cells, kind) for kind in KINDS}
    item = Item(place, name="" if row["id"].isdigit() else row["id"], ask=row["question"])
    try:
        if any(cells[len(table.names) :]):
            raise Skip("it has more cells than there are columns; a text with the separator in it needs quotes")
        if TOTALS.fullmatch(column_name(item.ask or next(filter(None, cells)))) and not item.ask.endswith("?"):
            raise Skip("it seems to be a row of totals")
        for kind in ("question", "answer"):
            if not row[kind] and (column := table.hidden_column_of(kind)):
                raise Skip(f"the column “{column}” is hidden, so it has no {kind}; unhide that column")
        if not item.ask:
            raise Skip("it has no question")
        placeholders.check_for_errors({kind: table.cells_of(cells, kind) for kind in ESSENTIAL})
        item.ask = as_text(item.ask)
        item.feedback = table_feedback.on_the_verdict(item, table, cells)
        item.extras = _source_in(item, row) | (
            {"points": number_in(row["points"], conventions)} if row["points"] else {}
        )
        options = _options_in(table, cells)
        wrong = [part for cell in table.cells_of(cells, "wrong") for part in parts(cell)]
        if wrong and row["answer"]:
            placeholders.check_key(item, row["answer"])
            # Sorted, since the right one would otherwise always come first.
            options = sorted([row["answer"], *wrong], key=str.casefold)
            conventions = replace(conventions, names_options_by="words")
        feedback = table_feedback.on_each_option(item, table, cells)
        if any(options):
            item.field = _choice(item, options, row["answer"], feedback, conventions)
        elif column := table.hidden_column_of("option") or table.hidden_column_of("options"):
            raise Skip(f"the column “{column}” is hidden, and may hold its options; unhide that column")
        else:
            item.field = inferred(item, row, conventions)
            placeholders.check_fits_the_question(item)
    except Skip as skip:
        item.skipped = str(skip)
    return item


def _source_in(item: Item, row: dict[str, str]) -> dict[str, str]:
    """The source, if it is a quote. Many banks give only where to look, such as "Section 7"."""
    source, words = row["source"], len(row["source"].split())
    holds_the_key = any(key.casefold() in source.casefold() for key in parts(row["answer"]) if len(key) > 1)
    if not source:
        return {}
    if words >= 2 * SHORTEST_QUOTE or (not LOCATOR.search(source) and (words >= SHORTEST_QUOTE or holds_the_key)):
        return {"source": source}
    item.notes.append(
        "Its source says where to look and is no quote, so all the documents are searched for the answer."
    )
    return {}


def _choice(item: Item, options: list[str], key: str, feedback: dict[str, str], conventions: SheetConventions) -> Field:
    if not key and (starred := [option[1:].strip() for option in options if option.startswith("*")]):
        options, key = [option.removeprefix("*").strip() for option in options], "|".join(starred)
        feedback = {option.removeprefix("*").strip(): text for option, text in feedback.items()}
        conventions = replace(conventions, names_options_by="words")
    if not key:
        return {"type": "choice", "options": [as_text(option) for option in options if option]}
    if "" in options[: len(options) - _unused(options)] and any(map(NAMES_LETTERS.search, options)):
        raise Skip("an option names others by their letters, which an empty option among them would shift")
    if {option.casefold() for option in options if option} == {"true", "false"}:
        key = {"t": "true", "f": "false"}.get(key.casefold(), key)
    letters = list(key) if re.fullmatch("[A-J]+", key) and list(key) == sorted(set(key)) else []
    for pieces in ([key], parts(key, r"[|;\n]"), parts(key, r",|&| and "), letters):
        if None not in (right := {_option_named(piece, options, conventions) for piece in pieces}) and right:
            if any(piece.isdigit() and piece not in right for piece in pieces) and 1 not in conventions.first_places:
                item.notes.append(
                    f"Its answer “{key}” is taken to count the options from {min(conventions.first_places or [1])}."
                )
            for option in filter(None, right):
                placeholders.check_right_option(option)
            answers = [
                Answer(as_text(text), Decimal(100 if text in right else 0), feedback.get(text, "")) for text in options
            ]
            return building.choice(item, answers, len(right) > 1)
    raise Skip(f"its answer “{key}” is none of its options")


def _option_named(piece: str, options: list[str], conventions: SheetConventions) -> str | None:
    """Finds the option that an answer names by its words, its letter, both, or its number."""
    said, way = piece.casefold(), conventions.names_options_by
    # That a sheet names options by letter says nothing of what its numbers mean.
    way = "" if way == ("letter" if said.isdigit() else "number") else way
    worded = piece if piece in options else next((option for option in options if option.casefold() == said), None)
    first = min(conventions.first_places or [1]) if said.isdigit() else 1
    by_place = {
        name: option
        for place, (letter, option) in enumerate(zip(ascii_lowercase, options, strict=False))
        for name in (letter, str(place + first), f"{letter} {option}".casefold())
        if option
    }
    if said.isdigit() and not worded and len(conventions.first_places) > 1:
        raise Skip("some of the file's answers count the options from 0, and some from 1; give the option's letter")
    placed = by_place.get(re.sub(r"^(?:option|choice|answer) ?|(?<=^\w)[.)]", "", said))
    is_ambiguous = placed and (worded or (said.isdigit() and any(map(str.isdigit, options))))
    if not is_ambiguous or placed == worded:
        return worded or placed
    if not way and not worded:
        raise Skip(f"its answer “{piece}” is none of its options; to name one by its place, give its letter")
    if not way:
        raise Skip(f"its answer “{piece}” could be that option or the one in that place, and no other row shows which")
    return worded if way == "words" else placed
