"""Choosing the questions to propose: the best first, spread over the document, and each sure to publish."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from assessments import authoring
from assessments.attempts import rehearsal
from assessments.engine.graph import Graph
from assessments.llm.question import write_question
from assessments.llm.runner import Runner
from assessments.publishing import grounding
from assessments.publishing.basis import Basis
from assessments.reading.likeness import shared_words
from assessments.studio import drafts
from assessments.studio.proposing.kinds import questions_from
from assessments.studio.proposing.questions import BLANK, Question
from assessments.studio.proposing.statements import statements_in
from coaching.core.errors import Invalid
from documents.encoders import embedder
from documents.services.passages import Library

MOST_CANDIDATES = 400
SAME_QUESTION, SAME_FACT = 0.9, 0.4
LEAST_WORTH = -0.5
OPENINGS = {"figure": r"\b(?:how|what|when)\b", "date": r"\b(?:when|date|day)\b"}


class Examiner:
    """Puts a node through the publishing check, against editions whose text it reads only once."""

    def __init__(self, edition_ids: Sequence[int], language: str) -> None:
        self.edition_ids, self.language, self.library = edition_ids, language, Library.of(edition_ids)

    def graph_of(self, node: dict[str, Any]) -> Graph:
        return authoring.parse(drafts.heading("Draft", ["draft"], self.language) | {"nodes": [node]})

    def passes(self, node: dict[str, Any], answer: str = "") -> bool:
        """Whether the node would publish with no fault or warning, and would mark the document's own words right."""
        try:
            graph = self.graph_of(node)
            grounds = grounding.ground_in(self.library, graph)
        except Invalid:
            return False
        basis = Basis(graph, grounds["citations"], self.edition_ids)
        is_warned = any(warning.startswith("node") for warning in grounds["warnings"])
        return not is_warned and (
            not answer or rehearsal.verdict_on(basis, graph.steps[0], [answer], with_llm=False) == "correct"
        )


def propose(
    edition_ids: Sequence[int],
    language: str,
    count: int,
    known: Sequence[dict[str, Any]] = (),
    report: Callable[[float], object] = bool,
) -> list[dict[str, Any]]:
    """Returns up to `count` new question nodes from the documents.

    `known` is the nodes that the trainer has already, or has dropped.
    """
    examiner, nodes = Examiner(edition_ids, language), list[dict[str, Any]]()
    used = " ".join(str(node.get("source")) for node in known)
    found = [each for each in questions_from(statements_in(edition_ids), language) if each.statement.source not in used]
    for question in _best_first(sorted(found, key=lambda each: -each.worth)[:MOST_CANDIDATES], examiner):
        name = drafts.unused(question.name, [node.get("id") for node in (*known, *nodes)])
        nodes.append(_reworded_by_llm(question, examiner).node(name))
        report(len(nodes) / count)
        if len(nodes) == count:
            break
    return nodes


def _best_first(questions: Sequence[Question], examiner: Examiner) -> Iterator[Question]:
    vectors = embedder().embed([question.statement.text for question in questions])
    left, taken = set(range(len(questions))), list[int]()
    repeats: Counter[object] = Counter()

    def worth(place: int) -> float:
        each = questions[place]
        # All prohibitions have the answer no, so more than a few would be guessed.
        kind = {"prohibition": 0.3, "figure": 0.06}.get(each.kind, 0.15)
        return (
            each.worth
            - 0.25 * repeats[each.statement.trail]
            - kind * repeats[each.kind]
            - 0.5 * repeats[str(each.field)] * (each.kind != "prohibition")
        )

    while left and worth(best := max(sorted(left), key=worth)) >= LEAST_WORTH:
        left.remove(best)
        question = questions[best]
        if not any(
            _overlaps(question, questions[other], float(vectors[best] @ vectors[other])) for other in taken
        ) and examiner.passes(question.node("q"), question.answer):
            taken.append(best)
            repeats.update([question.statement.trail, question.kind, str(question.field)])
            yield question


def _overlaps(one: Question, other: Question, likeness: float) -> bool:
    """Whether two questions ask the same fact, or one shows the other's answer."""
    shows = one.statement.text in other.statement.before or other.statement.text in one.statement.before
    is_same_key = one.field == other.field and one.kind != "prohibition"
    if is_same_key:
        likeness = max(likeness, shared_words(one.statement.text, other.statement.text, "en"))
    is_same_row = one.statement.source == other.statement.source
    is_sibling = bool(one.statement.before) and one.field != other.field
    return (
        shows
        or is_same_row
        or (likeness >= SAME_QUESTION and not is_sibling)
        or (is_same_key and likeness >= SAME_FACT)
    )


def _reworded_by_llm(question: Question, examiner: Examiner) -> Question:
    """Has the LLM reword a fill-in as a question.

    An LLM's wording is kept only if it is a question about this statement that passes the same check.
    """
    if (runner := Runner.if_configured()) is None or BLANK not in question.ask:
        return question
    statement = question.statement
    ask = write_question(
        runner, " > ".join(statement.trail), f"{statement.before} {statement.text}".strip(), question.answer
    )
    worded = replace(question, ask=ask)
    is_question = ask.endswith("?") and 4 <= len(ask.split()) <= 50 and "_" not in ask
    asks_for_the_kind = re.search(
        OPENINGS.get(question.kind, r"\b(?:what|which|where|who)\b"), ask, re.I
    ) or not examiner.language.startswith("en")
    is_faithful = is_question and asks_for_the_kind and shared_words(ask, question.ask, examiner.language) >= 0.5
    return worded if is_faithful and examiner.passes(worded.node("q"), question.answer) else question
