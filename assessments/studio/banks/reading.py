"""Telling a bank's format from its content, and making sound nodes of its questions."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from django.utils.text import slugify

from assessments import authoring
from assessments.engine.graph import MAX_NODES
from assessments.studio import drafts
from assessments.studio.banks import aiken, gift, moodle, table, table_columns
from assessments.studio.banks.building import Item
from assessments.studio.banks.qti import archives, contents, trees
from assessments.studio.checking import AT_NODE
from coaching.core.errors import Invalid
from coaching.core.files import capped, tables
from coaching.core.files.columns import Chosen, Reading, Table, check_chosen

MOST_QUESTIONS = 5000
TEX = re.compile(r"\$\$.+\$\$|\\\(.+\\\)|\\\[.+\\\]")
NO_KEY = "it has no key; name a document, and one is looked for there"


@dataclass
class Bank:
    # Each node with what was changed in it on the way.
    nodes: list[tuple[dict[str, Any], str]] = field(default_factory=list)
    # Each with its label and its options.
    keyless: list[tuple[str, dict[str, Any], list[str]]] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


def tables_in(data: bytes, chosen: Chosen | None = None) -> list[Table]:
    """The bank's sheets, with their columns as guessed or chosen. There are none if it is no spreadsheet."""
    if archives.is_package(data) or _text_format(data):
        return []
    sheets = tables.read_sheets(data, tables.by_header(table_columns.fit))
    found = [table_columns.table_of(rows, chosen or {}) for rows in sheets if rows]
    if not any(len(each.names) > 1 or "question" in each.kinds for each in found):
        raise tables.unreadable(
            "No questions were found. A spreadsheet needs a column named Question; a text file must be "
            "GIFT, Aiken, Moodle XML or QTI."
        )
    return found


def _text_format(data: bytes) -> Callable[[str], Iterator[Item]] | None:
    text = "" if tables.is_workbook(data) else tables.text_of(data)
    if trees.is_qti(text):
        return contents.read_file
    if text.lstrip().startswith("<") and ("<quiz" in text or text.lstrip().startswith("<?xml")):
        return moodle.read
    opening = tables.csv_rows(text[:5000], tables.by_header(table_columns.fit), 8)
    if any(table_columns.fit(cells) >= 20 for _, cells in opening):
        return None
    return gift.read if gift.SIGNS.search(text) else aiken.read if aiken.ANSWER.search(text) else None


def _items_in(data: bytes, language: str, found: list[Table], chosen: Chosen) -> Iterator[Item]:
    if archives.is_package(data):
        return contents.read_package(data)
    if read_text := _text_format(data):
        return read_text(tables.text_of(data))
    check_chosen(found, chosen, table_columns.KINDS, table_columns.SEVERAL)
    if not (asking := [each for each in found if "question" in each.kinds]):
        raise tables.unreadable("No column is named Question. Name one so, or say which one holds the questions.")
    return table.read(asking, language, tables.is_workbook(data))


def read_upload(data: bytes, language: str, chosen: Chosen) -> Reading[Bank]:
    """For a user's file: it is read under the caps."""
    return capped.call(partial(_reading_of, data, language, chosen), needs_django=True)


def read(data: bytes, language: str = "en", chosen: Chosen | None = None) -> Bank:
    return _reading_of(data, language, chosen or {}).result()


def _reading_of(data: bytes, language: str, chosen: Chosen) -> Reading[Bank]:
    found = tables_in(data, chosen)
    return Reading.of(found, lambda: _bank_of(_items_in(data, language, found, chosen), language))


def _bank_of(items: Iterator[Item], language: str) -> Bank:
    bank, ids = Bank(), list[str]()
    for count, item in enumerate(items, 1):
        if count > MOST_QUESTIONS:
            raise tables.unreadable(f"The file has over {MOST_QUESTIONS:,} questions. Split it.")
        node = _node_of(
            item, drafts.unused(slugify(item.name)[:50].strip("-_") or f"q{count}", [*ids, "end", "context"])
        )
        reason = item.skipped or _fault_in(item, node, language)
        if not reason and len(ids) == MAX_NODES:
            reason = f"an assessment holds {MAX_NODES} questions"
        if reason:
            bank.skipped.append(" ".join(f"{item.label}: {reason}".split()))
            continue
        ids.append(node["id"])
        if TEX.search(item.ask):
            item.notes.append("It has a formula in TeX, which learners see as it is typed.")
        if item.is_keyless:
            bank.keyless.append((item.label, node, node.pop("fields")["answer"].get("options", [])))
        else:
            bank.nodes.append((node, " ".join(item.notes)))
    if not ids and not bank.skipped:
        raise tables.unreadable("The file holds no questions.")
    return bank


def _node_of(item: Item, id: str) -> dict[str, Any]:
    if item.field is None:
        return {"id": id, "type": "info", "say": item.ask}
    node = {"id": id, "type": "strict", "ask": item.ask, "fields": {"answer": item.field}, **item.extras}
    feedback = {when: text for when, text in item.feedback.items() if text}
    return node | ({"feedback": feedback} if feedback else {})


def _fault_in(item: Item, node: dict[str, Any], language: str) -> str:
    if not item.ask.strip():
        return "it has no text"
    try:
        if not item.is_keyless:
            authoring.parse(drafts.heading("Bank", [], language) | {"nodes": [node]})
    except Invalid as refusal:
        return AT_NODE.sub(r"\2", refusal.causes[0]).removeprefix("field “answer”: ")
    return ""
