"""What an edit to one sentence does to a question. It goes by words and figures, so it needs no model."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from difflib import SequenceMatcher
from functools import cached_property

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.choice import PAIRED, ChoiceField
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import NumberField
from assessments.engine.fields.term import TermField
from assessments.engine.nodes.strict import StrictNode
from assessments.publishing.records import Correction
from assessments.reading.message import Message
from assessments.reading.typed import keys
from assessments.reading.typed.numerals import numerals
from assessments.reading.typed.phrases import find_phrases
from assessments.reading.typed.registry import readers
from assessments.reading.typed.tokens import stems, tokens

BETWEEN_ITEMS = re.compile(r"[,;:.\n]\s*(?:(?:and|or|plus)\s+)?|\s+(?:and|or|und|et|y)\s+")
BEFORE_AN_ITEM = re.compile(r"^\W*(?:\d+[.)] )?(?:(?:an?|the|your) )?", re.I)
LONGEST_ITEM = 8


@dataclass(frozen=True)
class Stale:
    """The edit has changed the key, or with `is_in_question` something that the question says."""

    correction: Correction | None = None
    is_in_question: bool = False


def new_key(name: str, expect: str | Sequence[str | Sequence[str]], words: str) -> Correction:
    return {"field": name, "value": expect, "words": words}


def options_in(field: ChoiceField, text: str, language: str) -> list[str]:
    """The options that a text names. For a pair, it must name both halves."""
    said = Message.of(text, language)
    return [each for each in field.options if all(find_phrases(said, {half: [half]}) for half in each.split(PAIRED))]


def added_items(name: str, field: ListField, pieces: Sequence[str], language: str) -> Stale | None:
    """Adds to a list's key those of these new neighbours of its items that could be items themselves."""
    added = [
        item
        for piece in pieces
        if 0 < len((item := BEFORE_AN_ITEM.sub("", piece).strip(" .;,")).split()) <= LONGEST_ITEM
        and not item.endswith(":")
        and not keys.stated(field, item, language)
    ]
    if not added or field.needed < len(field.expect):
        return None
    return Stale(new_key(name, [*field.expect, *added], "; ".join([*field.key(), *added])))


class Edit:
    def __init__(self, old: str, new: str, language: str) -> None:
        self.old, self.new, self.language = old, new, language
        self.messages = [Message.of(text, language) for text in (old, new)]
        self.tokens = [tokens(message) for message in self.messages]
        before, after = ([token.form for token in each] for each in self.tokens)
        self.matcher = SequenceMatcher(None, before, after, autojunk=False)

    @cached_property
    def swaps(self) -> list[tuple[str, str]]:
        """Each run of words that was replaced, with what replaced it."""
        return [
            (self.words(0, start, end), self.words(1, new_start, new_end))
            for kind, start, end, new_start, new_end in self.matcher.get_opcodes()
            if kind == "replace"
        ]

    @cached_property
    def exchanged(self) -> list[str]:
        """The two words that changed places, if that is all that happened, as in "red for glass, blue for paper"."""
        before, after = self.tokens
        moved = [place for place, (old, new) in enumerate(zip(before, after, strict=False)) if old.form != new.form]
        is_exchange = len(moved) == 2 and sorted(each.form for each in before) == sorted(each.form for each in after)
        return [self.words(0, place, place + 1) for place in moved] if is_exchange else []

    def words(self, side: int, start: int, end: int) -> str:
        return self.messages[side].quote(self.tokens[side][start].start, self.tokens[side][end - 1].end)

    def figures(self, text: str) -> dict[Decimal, str]:
        """The figures of a text, with how each is written. A document may be English where the quiz is not."""
        messages = [Message.of(text, language) for language in dict.fromkeys([self.language, "en"])]
        return {each.value: said.quote(each.start, each.end) for said in messages for each in numerals(said)}

    def only_in(self, text: str, other: str) -> dict[Decimal, str]:
        return {value: words for value, words in self.figures(text).items() if value not in self.figures(other)}

    def effect_on(self, node: StrictNode) -> Stale | None:
        found = (self.on_key(name, field) for name, field in node.fields.items() if not node.derived)
        return next(filter(None, found), None) or self.on_figures(node)

    def on_key(self, name: str, field: BaseField) -> Stale | None:
        if isinstance(field, ChoiceField):
            return self.on_choice(name, field)
        if not (stated := keys.stated(field, self.old, self.language)):
            return None
        lost = stated - keys.stated(field, self.new, self.language)
        if isinstance(field, ListField):
            return self.on_list(name, field, lost)
        if any(keys.stated(field, words, self.language) for words in self.exchanged):
            return Stale()
        is_outdone = isinstance(field, NumberField) and any(
            len(old.split()) == 1 and keys.stated(field, old, self.language) and self.only_in(new, self.old)
            for old, new in self.swaps
        )
        if not lost and not (is_outdone and len(self.figures(self.new)) > len(self.figures(self.old))):
            return None
        return Stale(next(self.corrections(name, field), None))

    def corrections(self, name: str, field: BaseField) -> Iterator[Correction]:
        if isinstance(field, NumberField):
            for value in self.only_in(self.new, self.old):
                if stated := keys.stated(field.model_copy(update={"expect": value}), self.new, self.language):
                    yield new_key(name, f"{value:f}", stated.pop())
        elif isinstance(field, TermField):
            yield from (new_key(name, [term], term) for each in field.expect or () if (term := self.reworded(each)))
        elif (reader := readers().get(field.type)) and reader.values:
            before, after = ([each.value for each in reader.values(message)] for message in self.messages)
            yield from (new_key(name, value, value) for value in after if value not in before)

    def reworded(self, phrase: str) -> str | None:
        for old, new in self.swaps:
            if phrase.casefold() in old.casefold():
                return new
            if (changed := _replaced(phrase, old, new)) != phrase:
                return changed
        return None

    def on_list(self, name: str, field: ListField, lost: set[str]) -> Stale | None:
        if lost:
            items = [self.reworded(item[0]) if item[0] in lost else item for item in field.expect]
            kept = [(item,) if isinstance(item, str) else item for item in items if item]
            return Stale(new_key(name, kept, "; ".join(item[0] for item in kept)) if kept else None)
        before, after = ([piece for piece in BETWEEN_ITEMS.split(text) if piece] for text in (self.old, self.new))
        is_item, known = [bool(keys.stated(field, piece, self.language)) for piece in after], stems(self.messages[0])
        beside = [
            piece
            for place, piece in enumerate(after)
            if any(is_item[max(0, place - 1) : place + 2]) and not stems(Message.of(piece, self.language)) & known
        ]
        return added_items(name, field, beside, self.language) if len(after) > len(before) else None

    def on_choice(self, name: str, field: ChoiceField) -> Stale | None:
        before, after = (options_in(field, text, self.language) for text in (self.old, self.new))
        lost = [option for option in field.key() if option in before and option not in after]
        gained = [option for option in after if option not in before and option not in field.key()]
        if gained and (lost or field.several):
            right = [*(option for option in field.key() if option not in lost), *gained]
            return Stale(new_key(name, right if field.several else right[0], "; ".join(right)))
        return Stale() if any(PAIRED in option for option in lost) else None

    def on_figures(self, node: StrictNode) -> Stale | None:
        """A figure that was replaced by another, where the question or the key has it, or the key follows from it."""
        gone, come = self.only_in(self.old, self.new), self.only_in(self.new, self.old)
        if not gone or not come:
            return None
        if stale := self.on_wording(node.ask):
            return stale
        unread = [line for field in node.fields.values() if not keys.must_be_stated(field) for line in field.key()]
        return Stale() if node.derived or gone.keys() & self.figures("\n".join(unread)) else None

    def on_wording(self, text: str) -> Stale | None:
        """Whether a question or a note has a figure that was replaced."""
        gone, come = self.only_in(self.old, self.new), list(self.only_in(self.new, self.old).values())
        for value, words in self.figures(text).items():
            if value in gone and come:
                reworded = _replaced(text, words, come[0])
                return Stale({"field": None, "value": reworded, "words": reworded} if len(come) == 1 else None, True)
        return None


def _replaced(text: str, old: str, new: str) -> str:
    return re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, text, count=1, flags=re.I)
