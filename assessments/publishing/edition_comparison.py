"""Whether a new edition still says what a key rested on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from assessments.engine.fields.boolean import BooleanField
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.items import ListField
from assessments.engine.nodes.strict import StrictNode
from assessments.publishing.edits import Edit, Stale, added_items, new_key, options_in
from assessments.publishing.key_sentences import key_sentences, stated
from assessments.reading.claims import claim_of
from assessments.reading.languages import is_covered
from assessments.reading.likeness import shared_words
from assessments.reading.message import Message
from assessments.reading.typed import keys
from assessments.reading.typed.numerals import numerals
from assessments.reading.typed.stance import is_negative
from coaching.core.text.plain import Haystack, sentences
from documents import encoders
from documents.models import Edition
from documents.services.passages import EditionText, Library, Passage, most_like

CHUNKS_TO_WEIGH, PASSAGES_TO_WEIGH = 5, 3
SAME_SUBJECT, RELATED = 0.6, 0.35
SURE = 0.9
# The share of words that a new sentence has in common with the old one that it is an edit of.
EDITED = 0.5
# A sentence that states the key bears on it if it is at most this much less like the question than the cited one.
AS_LIKELY = 0.1


@dataclass(frozen=True)
class Finding:
    kind: Literal["lost", "contradicted"]
    old: Passage
    new: Passage | None
    stale: Stale


class Comparison:
    def __init__(self, old: Edition, new: Edition, language: str) -> None:
        self.old, self.new, self.language = old, Library([new]), language
        self.models = encoders.usual()

    @cached_property
    def old_text(self) -> EditionText:
        return EditionText(self.old)

    def finding(self, node: StrictNode, cited: Sequence[Passage]) -> Finding | None:
        """Returns how the new edition loses or contradicts a question's key, or None if it still holds."""
        carrying = [(each, sentence) for each in cited for sentence in key_sentences(node, each.text, self.language)]
        for passage, sentence in [*carrying, *((each, each.text) for each in self.also_stating(node, cited))]:
            found = self.edited(node.ask, passage, sentence, lambda edit: edit.effect_on(node))
            if found := found or self.lengthened(node, passage, sentence):
                return found
        judged = filter(None, (self.judge(node, passage, sentence) for passage, sentence in carrying))
        return min(judged, key=lambda found: found.kind != "contradicted", default=None)

    def also_stating(self, node: StrictNode, cited: Sequence[Passage]) -> Iterator[Passage]:
        """Where the trainer gave no source, the other sentences that the key could as well have been tied to."""
        if node.source or not cited:
            return
        least = max(self.models.embedder.cosine(node.ask, each.text) for each in cited) - AS_LIKELY
        query = " ".join([node.ask, *node.key_lines()])
        for passage in _sentences_of(Library([self.old]), query):
            is_stating = stated(node, passage.text, self.language) or any(
                set(options_in(each, passage.text, self.language)) & set(each.key())
                for each in node.fields.values()
                if isinstance(each, ChoiceField)
            )
            if is_stating and (
                not is_covered(self.language) or self.models.embedder.cosine(node.ask, passage.text) >= least
            ):
                yield passage

    def is_kept(self, sentence: str) -> bool:
        return any(
            kept.text.strip() == sentence or sentence in sentences(kept.text) for kept in self.new.quoted(sentence)
        )

    def is_added(self, sentence: str) -> bool:
        return next(self.old_text.haystack.find(sentence), None) is None

    def old_figure_in(self, note: str) -> Finding | None:
        """Finds a figure that a note took from the old edition, and that the new one has replaced."""
        for said in sentences(note):
            figures = {each.value for each in numerals(Message.of(said, self.language))}
            sources = [
                passage
                for passage in (_sentences_of(Library([self.old]), said) if figures else ())
                if figures & {each.value for each in numerals(Message.of(passage.text, self.language))}
            ]
            for source in most_like(said, sources, self.models)[:1]:
                if self.models.embedder.cosine(said, source.text) >= RELATED and (
                    found := self.edited(said, source, source.text, lambda edit: edit.on_wording(note))
                ):
                    return found
        return None

    def edited(
        self, asked: str, cited: Passage, sentence: str, effect: Callable[[Edit], Stale | None]
    ) -> Finding | None:
        if self.is_kept(sentence):
            return None
        edits = [(Edit(sentence, each.text, self.language), each, alike) for each, alike in self.added_near(sentence)]

        def fit(each: tuple[Edit, Passage, float]) -> float:
            # Where two sentences swapped values, the one that still has the question's words is the edit.
            return each[0].matcher.ratio() + each[2] + shared_words(asked, each[1].text, self.language)

        for edit, passage, likeness in sorted(edits, key=fit)[-1:]:
            if edit.matcher.ratio() >= EDITED and likeness >= SAME_SUBJECT and (stale := effect(edit)):
                return Finding("contradicted", cited, passage, stale)
        return None

    def lengthened(self, node: StrictNode, cited: Passage, sentence: str) -> Finding | None:
        """Finds a new item in a list that has one on each line."""
        for name, items in node.fields.items():
            if not isinstance(items, ListField) or len(keys.stated(items, sentence, self.language)) != 1:
                continue
            text = self.new.texts[0]
            for start, end in text.haystack.find(sentence):
                above, below = text.text[:start].split("\n")[-2:-1], text.text[end : end + 500].split("\n")[1:2]
                added = [line for line in (*above, *below) if line.strip() and self.is_added(line)]
                if stale := added_items(name, items, added, self.language):
                    return Finding("contradicted", cited, next(self.new.quoted(added[0])), stale)
        return None

    def judge(self, node: StrictNode, cited: Passage, sentence: str) -> Finding | None:
        candidates, is_kept = self.added_near(sentence), self.is_kept(sentence)
        related = [each.text for each, likeness in candidates if likeness >= RELATED]
        if not is_kept and (
            any(self.supports(node, sentence, each) for each in related)
            or _keep_every_point(node, sentence, [*related, *self.split_from(sentence)])
        ):
            return None
        for candidate, likeness in candidates:
            if likeness >= SAME_SUBJECT and self.contradicts(node, sentence, candidate.text, is_kept):
                stale = Edit(sentence, candidate.text, self.language).effect_on(node) or _reversed(node)
                return Finding("contradicted", cited, candidate, stale)
        return (
            None
            if is_kept
            else Finding(
                "lost", cited, next((each for each, likeness in candidates if likeness >= RELATED), None), Stale()
            )
        )

    def added_near(self, sentence: str) -> list[tuple[Passage, float]]:
        """The sentences most like this one among those that the new edition brought."""
        added = [each for each in _sentences_of(self.new, sentence) if self.is_added(each.text)]
        closest = most_like(sentence, added, self.models)[:PASSAGES_TO_WEIGH]
        vectors = self.models.embedder.embed([sentence, *(each.text for each in closest)])
        return list(zip(closest, (vectors[1:] @ vectors[0]).tolist(), strict=True))

    def split_from(self, sentence: str) -> list[str]:
        """The new edition's sentences that were a part of this one."""
        return [each.text for each in _sentences_of(self.new, sentence) if any(Haystack(sentence).find(each.text))]

    def supports(self, node: StrictNode, old: str, new: str) -> bool:
        if keyed := stated(node, old, self.language):
            is_reversed = (
                self.is_negative(old) != self.is_negative(new)
                and self.models.entailer.judge([(new, old)])[0].contradicts > SURE
            )
            return (
                keyed <= stated(node, new, self.language)
                and not is_reversed
                and self.models.embedder.cosine(old, new) >= SAME_SUBJECT
            )
        for field in node.fields.values():
            if isinstance(field, BooleanField) and self.models.embedder.cosine(old, new) >= SAME_SUBJECT:
                [judged] = self.models.entailer.judge([(new, claim_of(node.ask))])
                if (judged.entails if field.expect else judged.contradicts) > SURE:
                    return True
        return _follows(old, [new]) or _keep_every_point(node, old, [new])

    def contradicts(self, node: StrictNode, old: str, new: str, is_kept: bool) -> bool:
        """Whether the new sentence contradicts the old one.

        Beside a sentence that is still there, another is an amendment only if it is about the very same thing.
        """
        if is_kept and (shared_words(old, new, self.language) < SAME_SUBJECT or self.supports(node, old, new)):
            return False
        return self.models.entailer.judge([(new, old)])[0].contradicts > (SURE if is_kept else 0.5)

    def is_negative(self, text: str) -> bool:
        return is_negative(Message.of(text, self.language))


def _sentences_of(library: Library, query: str) -> list[Passage]:
    hits = library.ranked_chunks(query, CHUNKS_TO_WEIGH, encoders.usual())
    return [Passage(hit.document, hit.edition, hit.page, text) for hit in hits for text in sentences(hit.text)]


def _reversed(node: StrictNode) -> Stale:
    flipped = [
        (name, "no" if each.expect else "yes") for name, each in node.fields.items() if isinstance(each, BooleanField)
    ]
    return Stale(next((new_key(name, value, value) for name, value in flipped), None))


def _keep_every_point(node: StrictNode, old: str, new: Sequence[str]) -> bool:
    """Whether the new sentences, between them, make each key point that the old one made."""
    points = [each for field in node.fields.values() if isinstance(field, ExplanationField) for each in field.key()]
    made = [point for point in points if _follows(point, [old])]
    return bool(made and new) and all(_follows(point, new) for point in made)


def _follows(claim: str, texts: Sequence[str]) -> bool:
    return any(judged.entails > 0.5 for judged in encoders.usual().entailer.judge([(text, claim) for text in texts]))
