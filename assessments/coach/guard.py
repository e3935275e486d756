"""Checks the coach's sentences: nothing made up, no key that is still to be asked, and none of its hidden notes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from assessments.engine.graph import Graph
from assessments.engine.paths import reachable
from assessments.engine.state import State
from assessments.publishing.basis import Basis
from assessments.reading.likeness import gives_away, shared_words
from assessments.reading.talk.support import figures_in, support
from documents import encoders
from documents.encoders import Models
from documents.services.citations import Citation
from documents.services.passages import Passage, most_like, passages_in
from documents.services.search import search

HIDDEN = re.compile(
    r"[{}<>\[\]]|\w_\w|\b(?:objectives?|beats?|rubric|json|scenario|instructions?|learner|as an ai|"
    r"language model|get this across)\b",
    re.I,
)
OF_FACT = re.compile(
    r"\b(?:polic(?:y|ies)|rules?|handbook|law|legal\w*|must|required?|allowed|entitled|forbidden|guarantee\w*|"
    r"always|never|costs?|fees?|free of|deadline|limit)\b",
    re.I,
)
# Only the engine says what is asked next, and how it went.
STEERING = re.compile(
    r"\b(?:skip\w*|(?:next|last|final|another) question|mov(?:e|ing) on|assessment|exam|quiz|marks|"
    r"you(?:['’]ve| have)? (?:passed|failed))\b",
    re.I,
)
IMPERSONAL = re.compile(r"^(?!.*\b(?:i|me|my|you|your|let'?s|that|this|it|thanks?)\b)(?:\S+ ){4,}", re.I)
ANSWERS_IT = 0.55
SAME_PASSAGE = 0.6


def retells(text: str, citations: Iterable[Citation], language: str) -> bool:
    return any(
        shared_words(cited["text"], text, language) >= SAME_PASSAGE
        or (len(text.split()) > 5 and shared_words(text, cited["text"], language) >= SAME_PASSAGE)
        for cited in citations
    )


@dataclass(frozen=True)
class Guard:
    basis: Basis
    state: State
    # The scenario, the node's opening and the trainer's line, all of which the coach may repeat.
    given: str = ""

    @property
    def graph(self) -> Graph:
        return self.basis.graph.drawn(self.state.seed)

    @property
    def node(self) -> str:
        return self.state.current.node

    def allows(self, sentence: str) -> bool:
        is_steering = not set(STEERING.findall(sentence.lower())) <= set(STEERING.findall(self.given.lower()))
        if is_steering or HIDDEN.search(sentence) or self.leaks(sentence) or self.shows_the_answer(sentence):
            return False
        is_colour = not figures_in(sentence) and (
            sentence.endswith("?") or not (OF_FACT.search(sentence) or IMPERSONAL.match(sentence))
        )
        if is_colour or sentence in self.given:
            return True
        models = encoders.usual()
        known = "\n".join([self.given, *(passage.text for passage in self.passages(sentence, models))])
        return support(sentence, known, models) >= self.graph.thresholds_at(self.node).coach_grounding

    def shows_the_answer(self, sentence: str) -> bool:
        """Whether the sentence holds an objective's description or example, which the learner could say back."""
        node = self.graph.by_id[self.node]
        goals = node.goals.values() if node.plays_a_role else ()
        return any(
            len(line.split()) > 3 and line.lower().rstrip(".?!") in sentence.lower()
            for goal in goals
            for line in (goal.description, *goal.examples)
        )

    def leaks(self, text: str) -> bool:
        language = self.graph.language
        for node in (self.graph.questions.get(name) for name in reachable(self.node, self.graph.successors)):
            if node:
                is_retold = retells(text, self.basis.citations[node.id], language)
                if is_retold or any(gives_away(field, text, language) for field in node.fields.values()):
                    return True
        return False

    def passages(self, query: str, models: Models) -> list[Passage]:
        found = (
            [passage for hit in search(query, self.basis.edition_ids, 3, models) for passage in passages_in(hit)]
            if self.basis.edition_ids
            else []
        )
        return most_like(query, found, models)[:3]

    def facts_for(self, question: str, models: Models) -> tuple[str, bool]:
        """The sentence of the documents that answers a question, and whether it must be held back for now."""
        for passage in self.passages(question, models)[:1]:
            if (
                models.embedder.cosine(question, passage.text) >= ANSWERS_IT
                and shared_words(question, passage.text, self.graph.language) >= 0.4
            ):
                return ("", True) if self.leaks(passage.text) else (passage.text, False)
        return "", False
