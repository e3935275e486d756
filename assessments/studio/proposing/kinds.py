"""Every question that can be made of a document's rules."""

from collections.abc import Iterator, Sequence

from assessments.studio.proposing import blanks, explanations, facts, rows, terms
from assessments.studio.proposing.questions import Question
from assessments.studio.proposing.rules import Rule


def questions_from(rules: Sequence[Rule], language: str) -> Iterator[Question]:
    for rule in rules:
        yield from blanks.fill_ins(rule, language)
        yield from facts.short_questions(rule)
        yield from explanations.own_word_questions(rule)
    if language.startswith("en"):
        yield from rows.row_questions(rules, language)
        yield from terms.term_questions(rules)
    if any(rule.clause for rule in rules):
        yield from explanations.list_questions(rules)
