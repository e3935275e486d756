"""Telling a bank's format from its content, and making sound nodes of its questions."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django.utils.text import slugify

from assessments import authoring
from assessments.engine.graph import MAX_NODES
from assessments.studio import drafts
from assessments.studio.banks import aiken, gift, moodle, table
from assessments.studio.banks.building import Item
from assessments.studio.checking import AT_NODE
from coaching.core import tables
from coaching.core.errors import Invalid

MOST_QUESTIONS = 5000
NO_KEY = "it has no key; name a document, and one is looked for there"


@dataclass
class Bank:
    # Each node with what was changed in it on the way.
    nodes: list[tuple[dict[str, Any], str]] = field(default_factory=list)
    # Each with its label and its options.
    keyless: list[tuple[str, dict[str, Any], list[str]]] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


def _items_in(data: bytes, language: str) -> Iterator[Item]:
    text = "" if data.startswith(b"PK\x03\x04") else tables.text_of(data)
    if text.lstrip().startswith("<") and ("<quiz" in text or text.lstrip().startswith("<?xml")):
        return moodle.read(text)
    fit = tables.by_header(table.fit)
    is_headed = text and any(table.fit(cells) >= 20 for _, cells in tables.csv_rows(text[:5000], fit)[:8])
    if not is_headed and gift.SIGNS.search(text):
        return gift.read(text)
    if not is_headed and aiken.ANSWER.search(text):
        return aiken.read(text)
    return table.read(tables.read_sheets(data, fit), language)


def read(data: bytes, language: str = "en") -> Bank:
    bank, ids = Bank(), list[str]()
    for count, item in enumerate(_items_in(data, language), 1):
        if count > MOST_QUESTIONS:
            raise tables.unreadable(f"The file has over {MOST_QUESTIONS:,} questions. Split it.")
        node = _node_of(
            item, drafts.unused(slugify(item.name)[:50].strip("-_") or f"q{count}", [*ids, "end", "context"])
        )
        if (
            reason := item.skipped
            or _fault_in(item, node, language)
            or f"an assessment holds {MAX_NODES} questions" * (len(ids) == MAX_NODES)
        ):
            bank.skipped.append(" ".join(f"{item.label}: {reason}".split()))
            continue
        ids.append(node["id"])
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
    return {"id": id, "type": "strict", "ask": item.ask, "fields": {"answer": item.field}, **item.extras}


def _fault_in(item: Item, node: dict[str, Any], language: str) -> str:
    if not item.ask.strip():
        return "it has no text"
    try:
        if not item.is_keyless:
            authoring.parse(drafts.heading("Bank", [], language) | {"nodes": [node]})
    except Invalid as refusal:
        return AT_NODE.sub(r"\2", refusal.causes[0]).removeprefix("field “answer”: ")
    return ""
