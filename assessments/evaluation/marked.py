"""Files of answers that people have marked: JSON Lines, or CSV as spreadsheets save it."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from django.conf import settings
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from coaching.core.commands import read_text
from coaching.core.errors import Invalid
from coaching.core.files import capped, tables
from coaching.core.text.plain import storable

Row = TypeVar("Row", bound=BaseModel)
Label = Literal["correct", "partial", "incorrect", "contradictory"]


def _as_wordings(value: object) -> object:
    """Parses a CSV cell of wordings: a JSON list, or one wording to a line."""
    if not isinstance(value, str):
        return value
    try:
        listed = json.loads(value)
    except (ValueError, RecursionError):
        listed = None
    return listed if isinstance(listed, list) else [line for line in value.splitlines() if line.strip()]


def _as_label(value: object) -> object:
    return (value.strip().lower() or None) if isinstance(value, str) else value


Words = Annotated[str, BeforeValidator(lambda value: storable(value).strip() if isinstance(value, str) else value)]


class Marked(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    id: int | str
    question: Annotated[Words, Field(min_length=1, max_length=5000)]
    reference_answers: Annotated[
        tuple[Annotated[Words, Field(min_length=1, max_length=5000)], ...],
        BeforeValidator(_as_wordings),
        Field(min_length=1, max_length=50),
    ]
    answer: Annotated[Words, BeforeValidator(lambda value: "" if value is None else value)]
    label: Annotated[Label | None, BeforeValidator(_as_label)] = None
    # The passage that the key rests on.
    passage: Annotated[Words, BeforeValidator(lambda value: value or "")] = ""
    # Whose paper the answer is on.
    learner: Annotated[Words, BeforeValidator(lambda value: "" if value is None else value)] = ""
    # Used only to hold rows out when fitting.
    topic: Any = None

    @property
    def is_correct(self) -> bool:
        return self.label == "correct"


def validated_row(model: type[Row], path: Path, line: int, values: dict[str, Any]) -> Row:
    try:
        return model.model_validate({"id": line, **values})
    except ValidationError as fault:
        first = fault.errors()[0]
        raise Invalid("invalid_row", f"{path}, line {line}: `{first['loc'][0]}`: {first['msg']}.") from fault


def read_marked(path: Path) -> list[Marked]:
    rows = [validated_row(Marked, path, line, values) for line, values in records(path)]
    if not rows:
        raise Invalid("invalid_row", f"{path} has no rows.")
    return rows


def records(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each row with the number of its line. The file is read under the caps of a document."""
    caps = capped.Caps(settings.PARSE_SECONDS, settings.PARSE_MEGABYTES)
    return capped.stream(partial(_records, read_text(path), path), caps)


def _records(text: str, path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    text = re.sub(r"\A\s*```\w*$|^```\s*\Z", "", text, flags=re.M)
    return _json_records(text, path) if text.lstrip()[:1] in ("{", "[") else _csv_records(text, path)


def _json_records(text: str, path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yields each JSON object with its line number. Objects may span lines, or be in one array."""
    decoder, start, line, counted = json.JSONDecoder(), re.compile(r"[^\s,\[\]]"), 1, 0
    at = 0
    while found := start.search(text, at):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        try:
            values, at = decoder.raw_decode(text, found.start())
        except (ValueError, RecursionError) as fault:
            raise Invalid("invalid_row", f"{path}, line {line}: this is not valid JSON.") from fault
        if not isinstance(values, dict):
            raise Invalid("invalid_row", f"{path}, line {line}: each row must be a JSON object.")
        yield line, values


def _csv_records(text: str, path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    rows = tables.csv_rows(text, tables.by_header(_header_width))
    # Rows above the column names are a title.
    start = next((place for place, (_, cells) in enumerate(rows[: tables.HEADER_WITHIN]) if _header_width(cells)), 0)
    names = _column_names(rows[start][1]) if rows else []
    for number, cells in rows[start + 1 :]:
        if any(map(str.strip, cells[len(names) :])):
            raise Invalid("invalid_row", f"{path}, line {number}: it has more cells than there are column names.")
        if any(map(str.strip, cells)):
            yield number, dict(zip(names, cells, strict=False))


def _column_names(cells: list[str]) -> list[str]:
    return [cell.strip().lower().replace(" ", "_") for cell in cells]


def _header_width(cells: list[str]) -> int:
    return len(cells) if len(cells) > 1 and {"question", "claim"} & set(_column_names(cells)) else 0
