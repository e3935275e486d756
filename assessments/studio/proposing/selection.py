"""Choosing the questions to propose: the best first, spread over the document, and each sure to publish."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np

from assessments.reading.likeness import shared_words
from assessments.studio import drafts
from assessments.studio.proposing import terms, written
from assessments.studio.proposing.examiner import Examiner
from assessments.studio.proposing.kinds import questions_from
from assessments.studio.proposing.questions import Question, headed
from assessments.studio.proposing.rules import Rule, rules_in
from assessments.studio.proposing.statements import statements_in
from documents import encoders
from documents.encoders.runtime import Vectors

MOST_CANDIDATES = 400
SAME_QUESTION, SAME_FACT = 0.9, 0.45
# A question that is worth less than this is not proposed unasked.
LEAST_WORTH = 0.2
# What a question loses for each one that is already taken of its kind, and from its section.
FOR_KIND, FOR_SECTION = 0.15, 0.12
# Yes-or-no questions are kept in balance: this is lost for each that its answer is ahead of the other.
FOR_IMBALANCE = 0.8
# What a rule gains for being like the document as a whole, for having much at stake, and for being stated twice.
FOR_CENTRALITY, FOR_STAKES, FOR_RESTATING = 0.7, 1.2, 0.4
AT_STAKE = [
    "Someone could be seriously hurt.",
    "This would break the law.",
    "Report it immediately.",
    "You will lose it.",
]
RESTATED = 0.75
TO_REWORD = "No natural question could be made of this sentence. Choose “Add and edit”, and ask for it in your words."
YES_NO = {"yes": "no", "no": "yes"}


def propose(
    edition_ids: Sequence[int],
    language: str,
    count: int,
    known: Sequence[dict[str, Any]] = (),
    report: Callable[[float], object] = bool,
) -> list[tuple[dict[str, Any], str]]:
    """Returns up to `count` new question nodes from the documents, each with a note for the trainer.

    `known` is the nodes that the trainer has already, or has dropped.
    """
    examiner, proposed = Examiner(edition_ids, language), list[tuple[dict[str, Any], str]]()
    rules, used = rules_in(statements_in(edition_ids), language), drafts.quotes_in(known)
    found = [each for each in questions_from(rules, language) if not any(map(each.statement.is_quoted_in, used))]
    best = _best_first(sorted(found, key=lambda each: -each.worth)[:MOST_CANDIDATES], rules, examiner)
    for place, drafted in enumerate(islice(best, count)):
        question = written.improved(drafted, place, examiner)
        name = drafts.unused(question.name, [node.get("id") for node in (*known, *(node for node, _ in proposed))])
        proposed.append((question.node(name), "" if question is drafted else written.NOTE))
        report(len(proposed) / count)
    return proposed


def from_sentence(source: str, examiner: Examiner) -> tuple[dict[str, Any], str] | None:
    """The best question on the sentence that a trainer chose, however little it seems to matter, and a note."""
    statements = statements_in(examiner.edition_ids)
    if (chosen := next((each for each in statements if each.source == source), None)) is None:
        return None
    section = [replace(each, is_example=False) for each in statements if each.trail == chosen.trail]
    rules = rules_in(section, examiner.language)
    found = [each for each in questions_from(rules, examiner.language) if each.statement.source == source]
    for drafted in sorted(found, key=lambda each: -each.worth):
        if examiner.passes(drafted.node("q"), drafted.answer):
            question = written.improved(drafted, 0, examiner)
            return question.node(question.name), "" if question is drafted else written.NOTE
    field = {"type": "explanation", "expect": [source]}
    plain = Question(headed(chosen, "What do you need to know here?"), field, chosen, "plain", 0)
    question = written.scenario_for(plain, examiner) or plain
    return question.node(question.name), TO_REWORD if question is plain else written.NOTE


def _best_first(questions: Sequence[Question], rules: Sequence[Rule], examiner: Examiner) -> Iterator[Question]:
    if not questions:
        return
    vectors = encoders.usual().embedder.embed([question.statement.text for question in questions])
    mattering = _mattering(questions, vectors)
    left, taken = {place for place, each in enumerate(questions) if each.worth >= LEAST_WORTH}, list[int]()
    repeats: Counter[object] = Counter()

    def worth(place: int) -> float:
        each = questions[place]
        ahead = repeats[each.kind] - repeats[YES_NO[each.kind]] if each.kind in YES_NO else 0
        return float(
            each.worth
            + mattering[place]
            - FOR_SECTION * repeats[each.statement.trail]
            - FOR_KIND * repeats[each.kind] * (4 if each.kind in ("row", "cell") else 1)
            - FOR_IMBALANCE * max(ahead, -0.4)
            - (0 if each.kind in YES_NO else 0.3 * repeats[str(each.field)])
        )

    while left:
        left.remove(best := max(sorted(left), key=worth))
        if any(_overlaps(questions[best], questions[other], float(vectors[best] @ vectors[other])) for other in taken):
            continue
        question = terms.with_options(questions[best], rules)
        if examiner.passes(question.node("q"), question.answer):
            taken.append(best)
            repeats.update([question.statement.trail, question.kind, str(questions[best].field)])
            yield question


def _mattering(questions: Sequence[Question], vectors: Vectors) -> Vectors:
    centre, likeness = vectors.mean(axis=0), vectors @ vectors.T
    stakes = (vectors @ encoders.usual().embedder.embed(AT_STAKE).T).max(axis=1)
    is_restated = [
        any(
            one.field == other.field and one.statement.trail != other.statement.trail and alike >= RESTATED
            for other, alike in zip(questions, row, strict=True)
        )
        for one, row in zip(questions, likeness, strict=True)
    ]
    centrality = vectors @ centre / np.linalg.norm(centre)
    return np.asarray(FOR_CENTRALITY * centrality + FOR_STAKES * stakes + np.where(is_restated, FOR_RESTATING, 0))


def _overlaps(one: Question, other: Question, likeness: float) -> bool:
    """Whether two questions ask the same fact, or one shows the other's answer."""
    shows = any(
        a.statement.text in b.ask
        or a.statement.source in (b.statement.source, *b.also)
        or (likeness >= SAME_FACT and f" {a.field['expect']} {a.field.get('unit')}" in b.ask)
        for a, b in ((one, other), (other, one))
    )
    is_same_key = one.field == other.field and one.kind not in YES_NO
    if is_same_key:
        texts = (one.statement.text, other.statement.text)
        likeness = max(likeness, shared_words(min(texts, key=len), max(texts, key=len), "en"))
    is_sibling = bool(one.statement.before) and one.field != other.field
    return shows or (likeness >= SAME_QUESTION and not is_sibling) or (is_same_key and likeness >= SAME_FACT)
