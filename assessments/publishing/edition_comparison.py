"""Whether a new edition still says what a key rested on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from assessments.engine.fields.boolean import BooleanField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.nodes.strict import StrictNode
from assessments.reading.claims import claim_of
from assessments.reading.likeness import shared_words
from assessments.reading.message import Message
from assessments.reading.typed import keys
from assessments.reading.typed.stance import is_negative
from coaching.core.text import sentences
from documents.encoders import embedder, entailer
from documents.models import Edition
from documents.services.passages import EditionText, Library, Passage, most_like

CHUNKS_TO_WEIGH, PASSAGES_TO_WEIGH = 5, 3
SAME_SUBJECT, RELATED = 0.6, 0.35
SURE = 0.9


@dataclass(frozen=True)
class Finding:
    kind: Literal["lost", "contradicted"]
    old: Passage
    new: Passage | None


class Comparison:
    def __init__(self, old: Edition, new: Edition, language: str) -> None:
        self.old, self.new, self.language = old, Library([new]), language

    @cached_property
    def old_text(self) -> EditionText:
        return EditionText(self.old)

    def finding(self, node: StrictNode, cited: Passage) -> Finding | None:
        """Returns how the new edition loses or contradicts a cited passage, or None if it still holds.

        Judged by the sentences that carry the key, since a passage may have others for their context.
        """
        parts = sentences(cited.text)
        bearing = [part for part in parts if self.stated(node, part) or self.holds_source(node, part)] or parts
        return next(filter(None, (self.judge(node, cited, sentence) for sentence in bearing)), None)

    def holds_source(self, node: StrictNode, sentence: str) -> bool:
        return any(shared_words(quote, sentence, self.language) > SURE for quote in node.source)

    def stated(self, node: StrictNode, text: str) -> set[str]:
        return (
            set()
            if node.derived
            else {line for field in node.fields.values() for line in keys.stated(field, text, self.language)}
        )

    def judge(self, node: StrictNode, cited: Passage, sentence: str) -> Finding | None:
        candidates = self.added_near(sentence)
        is_kept = any(
            kept.text.strip() == sentence or sentence in sentences(kept.text) for kept in self.new.quoted(sentence)
        )
        if not is_kept and any(
            self.supports(node, sentence, each.text) for each, likeness in candidates if likeness >= RELATED
        ):
            return None
        for candidate, likeness in candidates:
            if likeness >= SAME_SUBJECT and self.contradicts(node, sentence, candidate.text, is_kept):
                return Finding("contradicted", cited, candidate)
        return (
            None
            if is_kept
            else Finding("lost", cited, next((each for each, likeness in candidates if likeness >= RELATED), None))
        )

    def added_near(self, sentence: str) -> list[tuple[Passage, float]]:
        """The sentences most like this one among those that the new edition brought."""
        hits = self.new.ranked_chunks(sentence, CHUNKS_TO_WEIGH)
        found = [Passage(hit.document, hit.edition, hit.page, text) for hit in hits for text in sentences(hit.text)]
        added = [each for each in found if next(self.old_text.haystack.find(each.text), None) is None]
        closest = most_like(sentence, added)[:PASSAGES_TO_WEIGH]
        vectors = embedder().embed([sentence, *(each.text for each in closest)])
        return list(zip(closest, (vectors[1:] @ vectors[0]).tolist(), strict=True))

    def supports(self, node: StrictNode, old: str, new: str) -> bool:
        if stated := self.stated(node, old):
            is_reversed = (
                self.is_negative(old) != self.is_negative(new) and entailer().judge([(new, old)])[0].contradicts > SURE
            )
            return stated <= self.stated(node, new) and not is_reversed and embedder().cosine(old, new) >= SAME_SUBJECT
        points = [each for field in node.fields.values() if isinstance(field, ExplanationField) for each in field.key()]
        for field in node.fields.values():
            if isinstance(field, BooleanField) and embedder().cosine(old, new) >= SAME_SUBJECT:
                [judged] = entailer().judge([(new, claim_of(node.ask))])
                if (judged.entails if field.expect else judged.contradicts) > SURE:
                    return True
        return _follows(new, [old, *(point for point in points if _follows(old, [point]))])

    def contradicts(self, node: StrictNode, old: str, new: str, is_kept: bool) -> bool:
        """Whether the new sentence contradicts the old one.

        Beside a sentence that is still there, another is an amendment only if it is about the very same thing.
        """
        if is_kept and (shared_words(old, new, self.language) < SAME_SUBJECT or self.supports(node, old, new)):
            return False
        return entailer().judge([(new, old)])[0].contradicts > (SURE if is_kept else 0.5)

    def is_negative(self, text: str) -> bool:
        return is_negative(Message.of(text, self.language))


def _follows(text: str, claims: Sequence[str]) -> bool:
    return any(judged.entails > 0.5 for judged in entailer().judge([(text, claim) for claim in claims]))
