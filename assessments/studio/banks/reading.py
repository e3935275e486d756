"""Telling a bank's format from its content, and making sound nodes of its questions."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any

from django.utils.text import slugify

from assessments import authoring
from assessments.engine.graph import MAX_NODES
from assessments.studio import drafts, form_wording, language_names
from assessments.studio.banks import aiken, gift, moodle, own_export, suspect_keys, table, table_columns
from assessments.studio.banks.building import Item, Translations
from assessments.studio.banks.qti import archives, contents, trees
from coaching.core.errors import Invalid
from coaching.core.files import capped, tables
from coaching.core.files.columns import Chosen, Reading, Table, check_chosen
from coaching.core.text.lines import speaking

MOST_QUESTIONS = 5000
TEX = re.compile(r"\$\$.+\$\$|\\\(.+\\\)|\\\[.+\\\]")
NO_KEY = "it has no right answer; name a document, and one is looked for there"
NO_QUESTIONS = (
    "No questions were found. A spreadsheet needs a column named Question; a text file must be "
    "GIFT, Aiken, Moodle XML or QTI."
)


@dataclass
class Bank:
    # Each node with what was changed in it on the way.
    nodes: list[tuple[dict[str, Any], str]] = field(default_factory=list)
    # Each with its label and its options.
    keyless: list[tuple[str, dict[str, Any], list[str]]] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    # By the id of the node whose texts they cover.
    translations: dict[str, Translations] = field(default_factory=dict)
    # About the file as a whole.
    warnings: list[str] = field(default_factory=list)


def tables_in(data: bytes, chosen: Chosen | None = None) -> list[Table]:
    """The bank's sheets, with their columns as guessed or chosen. There are none if it is no spreadsheet."""
    if archives.is_package(data) or _text_format(data, "en"):
        return []
    sheets = tables.read_sheets(data, tables.by_header(table_columns.fit))
    found = [table_columns.table_of(sheet, chosen or {}) for sheet in sheets]
    if not any(len(each.names) > 1 or "question" in each.kinds for each in found):
        raise tables.unreadable(" ".join([NO_QUESTIONS, *_warnings_about(data, found)]))
    return found


def _warnings_about(data: bytes, found: list[Table]) -> list[str]:
    if found:
        return [warning for each in found for warning in each.warnings]
    return [] if tables.is_workbook(data) else tables.encoding_warnings(data)


def _text_format(data: bytes, language: str) -> Callable[[str], Iterator[Item]] | None:
    text = "" if tables.is_workbook(data) else tables.text_of(data)
    if trees.is_qti(text):
        return contents.read_file
    if text.lstrip().startswith("<") and ("<quiz" in text or text.lstrip().startswith("<?xml")):
        return partial(moodle.read, language=language)
    opening = tables.csv_rows(text[:5000], tables.by_header(table_columns.fit), 8)
    if any(table_columns.fit(cells) >= 20 for _, cells in opening):
        return None
    if gift.SIGNS.search(text):
        return partial(gift.read, language=language)
    return aiken.read if aiken.ANSWER.search(text) else None


def _items_in(data: bytes, language: str, found: list[Table], chosen: Chosen) -> Iterator[Item]:
    if read_text := _text_format(data, language):
        return _as_meant(read_text(tables.text_of(data)))
    check_chosen(found, chosen, table_columns.KINDS, table_columns.SEVERAL)
    if not (asking := [each for each in found if "question" in each.kinds]):
        raise tables.unreadable("No column is named Question. Name one so, or say which one holds the questions.")
    return table.read(asking, language, tables.is_workbook(data))


def _as_meant(items: Iterator[Item]) -> Iterator[Item]:
    return own_export.restored(map(suspect_keys.checked, items))


def read_upload(data: bytes, language: str, chosen: Chosen) -> Reading[Bank]:
    """For a user's file: it is read under the caps."""
    return capped.call(partial(_reading_of, data, language, chosen), needs_django=True)


def read(data: bytes, language: str = "en", chosen: Chosen | None = None) -> Bank:
    return _reading_of(data, language, chosen or {}).result()


def _reading_of(data: bytes, language: str, chosen: Chosen) -> Reading[Bank]:
    found = tables_in(data, chosen)
    if archives.is_package(data):
        return Reading.of(found, partial(_bank_in_package, data, language))
    warnings = _warnings_about(data, found)
    return Reading.of(found, lambda: _bank_of(_items_in(data, language, found, chosen), language, warnings))


def _bank_in_package(data: bytes, language: str) -> Bank:
    package = archives.unpack(data)
    return _bank_of(_as_meant(contents.read_package(package)), language, package.warnings)


def _bank_of(items: Iterator[Item], language: str, warnings: list[str]) -> Bank:
    # The items are made as they are asked for, and the words that are added to them are in this language.
    with speaking(language):
        read = list(islice(items, MOST_QUESTIONS + 1))
    if len(read) > MOST_QUESTIONS:
        raise tables.unreadable(f"The file has over {MOST_QUESTIONS:,} questions. Split it.")
    bank, ids, translated = Bank(warnings=warnings), list[str](), Translations()
    for count, item in enumerate(read, 1):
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
        if item.field is None and any(item.feedback.values()):
            item.notes.append("Its feedback is left out, since a note has no verdict.")
        if translations := _sound_translations(item, node, language):
            bank.translations[node["id"]] = translations
            item.notes += drafts.add_translations(translated, translations)
        if item.is_keyless:
            bank.keyless.append((item.label, node, node.pop("fields")["answer"].get("options", [])))
        else:
            bank.nodes.append((node, " ".join(dict.fromkeys(item.notes))))
    if not ids and not bank.skipped:
        raise tables.unreadable("The file holds no questions.")
    return bank


def _node_of(item: Item, id: str) -> dict[str, Any]:
    if item.field is None:
        return {"id": id, "type": "info", "say": item.ask}
    node = {"id": id, "type": "strict", "ask": item.ask, "fields": item.parts or {"answer": item.field}, **item.extras}
    feedback = {when: text for when, text in item.feedback.items() if text}
    if feedback.get("partial") == feedback.get("wrong"):
        feedback.pop("partial", None)
    return node | ({"feedback": feedback} if feedback else {})


def _sound_translations(item: Item, node: dict[str, Any], language: str) -> Translations:
    sound = {}
    for other, phrases in item.translations.items():
        if fault := _fault_in(item, node, language, translations={other: phrases}):
            item.notes.append(f"Its text in {language_names.name(other)} is left out: {fault.rpartition(': ')[2]}.")
        else:
            sound[other] = phrases
    return sound


def _fault_in(item: Item, node: dict[str, Any], language: str, **settings: object) -> str:
    if not item.ask.strip():
        return "it has no text"
    data = drafts.heading("Bank", [], language) | {"nodes": [node]} | settings
    try:
        if not item.is_keyless:
            authoring.parse(data)
    except Invalid as refusal:
        text = form_wording.findings(refusal.causes, data)[0]["text"].removesuffix(".")
        return text[0].lower() + text[1:]
    return ""
