"""Questions that are answered in the learner's own words: why, when, what to do, and what a list holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile
from typing import TYPE_CHECKING

from assessments.studio.proposing.clauses import Clause, capitalised, clauses_of, words_of
from assessments.studio.proposing.questions import Question, headed, topic_of
from assessments.studio.proposing.rules import Rule, force_of
from documents import encoders

if TYPE_CHECKING:
    from spacy.tokens import Token

REASON = re.compile(
    r",? (?:because (?!of)|(?<=, )(?:as|since) |(?=so that|so \w+ can|in case (?!of)))(?P<reason>[^;:]+?)(?:, and |$)"
)
PURPOSE = re.compile(r",? (?:in order )?(?P<reason>to (?:avoid|prevent|ensure|make sure|protect|reduce|stop) [^;:]+)$")
REASON_AFTER = re.compile(
    r"(?:(?:This|That) is (?:because|so that) |(?=Otherwise\b|By \w+ing\b|Doing so\b)|"
    r"(?=(?:This|That) (?:prevents|ensures|protects|avoids|reduces|helps|stops|keeps|allows|lets)\b))"
    r"(?P<reason>[^;:]+)$"
)
CONDITIONS = ("if", "when", "where", "whenever")
CIRCUMSTANCES = dict.fromkeys(("before", "after", "once", "prior", "whenever"), "when") | {
    "through": "how",
    "via": "how",
}
TELLING = 0.4
FEWEST_WORDS, MOST_WORDS = 3, 22


def own_word_questions(rule: Rule) -> Iterator[Question]:
    if rule.clause and force_of(rule.clause) >= 0.7 and not rule.statement.text.endswith(":"):
        yield from _why(rule, rule.clause)
        if not rule.clause.is_negative:
            yield from _what_to_do(rule, rule.clause)
            yield from _when_or_how(rule, rule.clause)


def _question(rule: Rule, ask: str, points: Sequence[str], kind: str, worth: float) -> Iterator[Question]:
    points = [capitalised(point.strip(" ,.!")) for point in points]
    if all(FEWEST_WORDS <= len(point.split()) <= MOST_WORDS for point in points):
        field, answer = {"type": "explanation", "expect": points}, ". ".join(points)
        worth += rule.weight - 0.015 * len(answer.split()) - 0.04 * max(0, len(ask.split()) - 24)
        # A heading such as "Check before shipping" is the answer.
        if kind == "when" and encoders.usual().embedder.cosine(topic_of(rule.statement), answer) > TELLING:
            worth -= 1.5
        yield Question(headed(rule.statement, ask), field, rule.statement, kind, worth, answer)


def _why(rule: Rule, clause: Clause) -> Iterator[Question]:
    text = clause.doc.text
    within = REASON.search(text) or PURPOSE.search(text)
    if not (found := within or REASON_AFTER.match(rule.statement.after)):
        return
    if within and (start := next((each for each in clause.body if each.idx >= within.start()), None)):
        clause = clause.cut_at(start)
    is_cut_short = clause.body and within and within.start() - clause.body[-1].idx - len(clause.body[-1]) > 1
    if len(clause.subject + clause.body) > 3 and clause.stands_alone() and not is_cut_short:
        operator = "might" if clause.operator == "may" and not clause.is_negative else clause.operator
        ask = clause.after_lead(f"why {operator} {clause.who} {'not ' if clause.is_negative else ''}{clause.said()}")
        # With few words it is unclear what is asked, as in "Why should you set the saddle?".
        worth = 1.6 - 0.4 * max(0, 6 - len(clause.lead + clause.subject + clause.body))
        for question in _question(rule, ask, [re.sub(r"^Th(?:is|at) ", "It ", found["reason"])], "why", worth):
            yield question if within else replace(question, also=(rule.statement.after,))


def _what_to_do(rule: Rule, clause: Clause) -> Iterator[Question]:
    opens = clause.lead[0].lower_ if clause.lead else ""
    is_act = clause.operator in ("must", "should") and clause.verb.tag_ == "VB" and clause.verb.lemma_ != "be"
    is_a_scene = opens in CONDITIONS and sum(each.is_alpha and not each.is_stop for each in clause.lead) >= 3
    is_a_scene = is_a_scene and any(each.dep_.startswith("nsubj") for each in clause.lead)
    if not (is_a_scene and is_act and clause.stands_alone()) or rule.statement.condition:
        return
    points = [clause.said()]
    if clause.tail[0].lower_ == "and" and clause.tail[1].tag_ not in ("DT", "PRP", "IN", "MD"):
        points.append(words_of(clause.tail[1:]))
    yield from _question(rule, clause.after_lead(f"what {clause.operator} {clause.who} do"), points, "action", 1.2)


def _when_or_how(rule: Rule, clause: Clause) -> Iterator[Question]:
    starts = (each for each in clause.body if each.lower_ in CIRCUMSTANCES and _is_of_the_verb(each, clause))
    if clause.lead:
        answer, rest = list(clause.lead), replace(clause, lead=())
    elif start := next(starts, None):
        answer = list(takewhile(lambda each: each.text != ",", (each for each in clause.body if each.i >= start.i)))
        rest = clause.cut_at(start)
    else:
        return
    has_figure = any(each.like_num for each in (*answer, *rest.body))
    opening = CIRCUMSTANCES.get(answer[0].lower_)
    if opening and not has_figure and len(rest.subject + rest.body) > 3 and rest.stands_alone():
        yield from _question(rule, rest.asked(opening), [words_of(answer)], "when", 0.9)


def _is_of_the_verb(word: "Token", clause: Clause) -> bool:
    return any(word in (child, child.left_edge) for child in clause.verb.rights)


def _takes_an_object(word: "Token", clause: Clause) -> bool:
    return word == clause.verb or (word.pos_ == "ADP" and word.lower_ not in ("as", "like", "to"))


def list_questions(rules: Sequence[Rule]) -> Iterator[Question]:
    """Asks for the items under a lead-in such as "You can use sick leave for:"."""
    follows = {rule.statement.text: after for rule, after in pairwise(rules)}
    for lead_in, run in groupby(rules, lambda rule: rule.statement.before):
        under = list(run)
        items = [re.sub(r"^(?:an?|the|your) |(?:[.,;]|,? and|,? or)$", "", e.statement.text, flags=re.I) for e in under]
        is_plain = all(len(item.split()) <= 12 and not re.search(r"[\d:()/]|^[^a-zA-Z]", item) for item in items)
        if not lead_in.endswith(":") or not 3 <= len(items) <= 6 or not is_plain or follows.get(lead_in) != under[0]:
            continue
        clause = next(iter(clauses_of([re.sub(r"(?: the following)?:$", " something", lead_in)])[0]), None)
        if not clause or not clause.holds(gap := clause.doc[-2]) or gap.dep_ not in ("dobj", "pobj"):
            continue
        if clause.is_negative or not clause.stands_alone() or not _takes_an_object(gap.nbor(-1), clause):
            continue
        quote = " ".join([lead_in, *(each.statement.text for each in under)])
        whole = replace(under[0].statement, text=lead_in, before="", quote=quote)
        kind = "list" if all(len(item.split()) <= 2 for item in items) else "explanation"
        field = {"type": kind, "expect": items, "need": 2}
        ask = headed(whole, f"{clause.asked('what', [gap])} Give two things.")
        yield Question(ask, field, whole, "list", 0.9 + force_of(clause), ". ".join(items))
