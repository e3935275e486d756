"""The rules of a document: who must, may or must not do what. Each is weighed by how much it matters."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assessments.studio.proposing.clauses import ASIDE, PREFACE, Clause, clauses_of
from assessments.studio.proposing.gaps import gaps_in
from assessments.studio.proposing.statements import Statement
from coaching.core.errors import Unavailable

logger = logging.getLogger(__name__)

FORCE = {"must": 1.0, "shall": 1.0, "should": 0.7, "can": 0.5, "may": 0.5, "will": 0.3}
OBLIGING = {"need", "require", "expect", "entitle", "allow", "permit", "prohibit", "forbid", "responsible", "eligible"}
STRESSED = re.compile(r"\b(?:NOT|NEVER|MUST|(?i:never|always|only|immediately|critical|essential|under no))\b")
LIMIT = re.compile(
    r"\b(?:maximum|minimum|up to|at (?:least|most)|within|no (?:more|later|less) than|limit|per|every|each)\b", re.I
)
HEDGED = re.compile(r"\b(?:sometimes|often|usually|typically|generally|perhaps|might|could|would|some|etc)\b", re.I)
# A sentence about the document, or one that sends the reader elsewhere.
POINTING = re.compile(
    r"^(?:see|refer|read|visit|check out|learn)\b|\b(?:for more|more information|click here|as noted|these steps|"
    r"(?:this|these|the|our) (?:link|page|document|section|slides?|chapter|handbook|diagram|example)|for questions)\b",
    re.I,
)
NOISE = re.compile(r"[=×{}<>]|https?:|\d x \d|\bfor example\b|©|\?$", re.I)
MOST_WORDS = 55
# The weight from which a statement counts as a rule that a quiz could cover.
IS_A_RULE = 0.5


@dataclass(frozen=True)
class Rule:
    statement: Statement
    clause: Clause | None
    weight: float


def rules_in(statements: Sequence[Statement], language: str) -> list[Rule]:
    """Weighs every statement that a question could be made of, in the document's order, once for each clause."""
    short = [each for each in statements if len(each.text.split()) <= MOST_WORDS]
    usable = [each for each in short if not (each.is_example or NOISE.search(each.text))]
    return [
        Rule(statement, clause and _bound_by_its_list(clause, statement), _weight_of(statement, clause, language))
        for statement, clauses in zip(usable, _clauses_of(usable, language), strict=True)
        for clause in clauses or [None]
    ]


def _clauses_of(statements: Sequence[Statement], language: str) -> Sequence[Sequence[Clause | None]]:
    if language.startswith("en"):
        try:
            return clauses_of([_in_context(each) for each in statements])
        except Unavailable as fault:
            logger.warning("Only fill-in questions can be drafted. %s", fault.detail)
    return [[]] * len(statements)


def _in_context(statement: Statement) -> str:
    """The sentence under its list's condition, and with "they" spelt out."""
    text = PREFACE.sub("", statement.text)
    if text.startswith("They ") and (earlier := clauses_of([statement.before])[0]):
        is_plural = earlier[0].subject[-1].tag_ == "NNS"
        return earlier[0].who + text.removeprefix("They") if is_plural else text
    is_step = statement.condition and not re.match(r"(?:If|When|To|For) ", text) and not text[1:2].isupper()
    return f"{statement.condition}, {text[:1].lower()}{text[1:]}" if is_step else text


def _bound_by_its_list(clause: Clause, statement: Statement) -> Clause:
    """A list's condition is for the steps that the reader takes, and not for the remarks among them."""
    is_a_remark = clause.condition == ASIDE.sub("", statement.condition) and clause.who != "you"
    return replace(clause, lead=()) if is_a_remark else clause


def force_of(clause: Clause) -> float:
    """How strongly a clause binds someone: 1 for must and must not, and 0 for a plain fact."""
    if clause.is_negative and clause.verb.lemma_ in ("need", "have"):
        return 0.3
    if clause.is_negative and clause.operator in FORCE:
        return 0.3 if clause.operator == "will" and not clause.lead else 1.0
    is_to = clause.operator in ("is", "are") and clause.body[0].lower_ == "to"
    if is_to or any(each.lemma_ in OBLIGING for each in (clause.verb, *clause.verb.rights)):
        return 0.8
    return FORCE.get(clause.operator, 0.5 if clause.is_negative else 0.0)


def _weight_of(statement: Statement, clause: Clause | None, language: str) -> float:
    text = statement.text
    has_figure = any(gap.kind in ("figure", "date") and gap.worth >= 2 for gap in gaps_in(text, language))
    is_a_fragment = clause and not text.endswith(".") and not any(each.pos_ in ("DET", "PRON") for each in clause.doc)
    signs = [
        (0.5, has_figure),
        (0.2, has_figure and LIMIT.search(text)),
        (0.3, STRESSED.search(text)),
        (0.1, clause and clause.lead),
        (-0.4, clause and clause.is_vague),
        (-0.4, is_a_fragment),
        (-0.5, HEDGED.search(text)),
        (-1.5, POINTING.search(text)),
        (-0.8, not clause and re.search(r"\b(?:was|were|ago)\b", text)),
    ]
    return sum((weight for weight, is_there in signs if is_there), force_of(clause) if clause else 0.0)
