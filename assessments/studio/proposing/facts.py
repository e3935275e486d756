"""Questions with a short answer: how many, who, which, and yes or no."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from assessments.reading.likeness import shared_words
from assessments.studio.proposing.clauses import Clause, words_of
from assessments.studio.proposing.gaps import CURRENCY_SIGNS, Gap, gaps_in
from assessments.studio.proposing.questions import Question, headed
from assessments.studio.proposing.rules import FORCE, Rule, force_of

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

BOUND = re.compile(
    r"(?:(?P<most>up to(?: a maximum of)?|a maximum of|no more than|at most)|(?P<least>at least|a minimum of|"
    r"no (?:less|fewer) than))? ?[$€£]?$"
)
SPANS = {"minute", "hour", "day", "week", "month", "year"}
FRONTED = {"within", "for", "after", "at", "to", "above", "below", "every", "in"}
# What makes a permission worth asking about: one might well think otherwise.
SURPRISING = re.compile(r",? (?:even|(?:regardless of|no matter) whether) ")
EXCEPTING = re.compile(r"\b(?:unless|except|save (?:where|for|as)|other than)\b")
GENEROUS = re.compile(r"\b(?:any|anyone|without|either|all at once)\b", re.I)
ALREADY_NEGATIVE = re.compile(r"\b(?:no|not|never|nor|only|unless|except|until|at all)\b|n't", re.I)
OPENINGS = {"role": "who", "address": "which address", "name": "what", "code": "what number", "date": "what date"}


def short_questions(rule: Rule) -> Iterator[Question]:
    if (clause := rule.clause) is None or rule.statement.text.endswith(":"):
        return
    gaps = gaps_in(clause.doc.text, "en")
    for gap in gaps if not clause.is_negative else ():
        span = clause.doc.char_span(gap.start, gap.end, alignment_mode="expand")
        # What follows another figure is about that one.
        others = [each for each in gaps if each.kind == gap.kind == "figure" and each.start > gap.start]
        part = _before(clause, others[0]) if others else clause
        wording = _how_many if gap.kind == "figure" else _who_or_what
        if span is not None and (ask := wording(part, span, gap)):
            hidden = gap.field["expect"] if isinstance(gap.field["expect"], list) else []
            if any(shared_words(each, ask, "en") == 1 for each in hidden):
                continue
            worth = gap.worth * 0.7 + rule.weight - _length(ask)
            if _lacks_an_article(part):
                worth -= 0.7
            yield Question(headed(rule.statement, ask, hidden), gap.field, rule.statement, gap.kind, worth, span.text)
    yield from _yes_or_no(rule, clause, bool(gaps) and gaps[0].kind == "figure")


def _length(ask: str) -> float:
    return 0.04 * max(0, len(ask.split()) - 24)


def _lacks_an_article(clause: Clause) -> bool:
    """Whether the words are as clipped as "of suspected incident", which a question would show up."""
    phrases = (each for each in clause.body if each.dep_ == "pobj" and each.tag_ == "NN" and each.head.lower_ == "of")
    return any([each.tag_ for each in noun.lefts] == ["VBN"] and noun.head.head.lemma_ in SPANS for noun in phrases)


def _before(clause: Clause, later: Gap) -> Clause:
    joints = [each for each in clause.body if each.dep_ == "cc" and each.idx < later.start]
    is_next_item = joints and later.start - joints[-1].idx < len("and a maximum of ") + 1
    return clause.cut_at(joints[-1]) if is_next_item else clause


def _how_many(clause: Clause, span: "Span", gap: Gap) -> str:
    doc, number = clause.doc, span[0]
    noun = next((each for each in doc[number.i + 1 : number.i + 5] if _is_unit(each, gap)), None)
    measure = _measure(gap)
    noun = number.nbor() if measure and number.nbor(-1).pos_ != "SYM" else noun
    if not (bound := BOUND.search(doc.text[: number.idx].lower())):
        return ""
    limit = "up to" if bound["most"] else "at least" if bound["least"] else ""
    if number in clause.subject and not (bound.start() or measure or clause.operator in ("do", "does")):
        counted = words_of(each for each in clause.subject if each.i > number.i)
        ask = clause.after_lead(f"{limit} how many {counted} {clause.operator} {clause.said()}")
        return ask if clause.stands_alone() and gap.field["expect"] != "1" else ""
    if not clause.holds(number) or not (noun or measure) or (noun and noun.dep_ == "compound"):
        return ""
    first = next(each for each in doc if each.idx >= bound.start())
    last = _with_its_complement(noun or number, clause)
    counted = f"how many {words_of(doc[number.i + 1 : noun.i])} {_plural(noun)}" if noun and not measure else measure
    opening = f"{limit} {counted}"
    opening += f" {words_of(doc[(noun or number).i + 1 : last.i + 1])}"
    before, taken = first.nbor(-1), list(doc[first.i : last.i + 1])
    is_stranded = before.lower_ == "to" and before.head.tag_ == "VBN"
    if before.lower_ == "every":
        opening, taken = "how often", list(doc[before.i : (noun or number).i + 1])
    elif before.lower_ in FRONTED and not is_stranded:
        opening, taken = f"{before.lower_} {opening}", [before, *taken]
    elif not (is_stranded or before.pos_ in ("VERB", "AUX") or before.dep_ == "prt" or last.i > (noun or number).i):
        return ""
    if before.pos_ == "ADP" and before.dep_ != "prt" and before not in taken and not is_stranded:
        return ""
    is_left_over = last.i + 1 < len(doc) and last.nbor().lower_ in ("or", "-", "/")
    is_bare = not clause.lead and not any(each.dep_ in ("dobj", "pobj") for each in clause.body if each not in taken)
    lacks_an_object = clause.is_command and (is_bare or set(clause.body) - set(taken) == {clause.verb})
    if is_left_over or lacks_an_object or not clause.stands_alone():
        return ""
    return clause.asked(" ".join(opening.split()), taken)


def _is_unit(token: "Token", gap: Gap) -> bool:
    name = str(gap.field["unit"]).split()[-1]
    return token.lower_ in (name, f"{name}s", "%", "percent") or token.lemma_.lower() == name.removesuffix("s")


def _plural(noun: "Token") -> str:
    return str(noun.lower_ if noun.lower_.endswith("s") or noun.tag_ == "NNS" else f"{noun.lower_}s")


def _measure(gap: Gap) -> str:
    unit = gap.field["unit"]
    return "how much" if unit in CURRENCY_SIGNS.values() else "what percentage" if unit == "percent" else ""


def _with_its_complement(noun: "Token", clause: Clause) -> "Token":
    """The last word of "days of sick leave", "days before the trip" or "years old"."""
    after = noun.nbor()
    if noun.head == after and after.pos_ in ("ADJ", "ADV") and after.nbor().lower_ not in ("of", "than", "to"):
        return after
    if after not in clause.body or after.lower_ not in ("of", "before", "after", "ahead"):
        return noun
    # The parser takes many a noun for a verb ("award leave"), so the phrase runs to the next small word.
    for token in noun.doc[after.i + 2 : clause.body[-1].i + 1]:
        is_small = token.pos_ in ("ADP", "PART", "SCONJ") and token.lower_ not in ("of", "off", "'s")
        if (is_small and after.lower_ == "of") or token.lower_ in (",", "each", "every", "if", "unless"):
            return token.nbor(-1)
    return clause.body[-1]


def _who_or_what(clause: Clause, span: "Span", gap: Gap) -> str:
    opening, root = OPENINGS.get(gap.kind), span.root
    named = [each for each in root.subtree if each.i < span.end]
    if not opening or (root.conjuncts and gap.field["type"] != "list") or root.dep_ in ("compound", "poss", "nmod"):
        return ""
    if root in clause.subject and root.head == clause.verb:
        is_whole = len(named) == len(clause.subject) and len(clause.body) > 3
        is_duty = gap.kind == "role" and (clause.operator != "may" or named[0].lower_ == "only")
        is_whole = is_whole and (is_duty or (gap.kind == "name" and clause.operator == "is"))
        operator = {"do": "", "does": "", "are": "is"}.get(clause.operator, clause.operator)
        is_fit = is_whole and clause.operator != "do" and clause.stands_alone()
        return clause.after_lead(" ".join(f"{opening} {operator} {words_of(clause.body)}".split())) if is_fit else ""
    is_modified = any(each.i >= span.end and each.dep_ in ("relcl", "appos", "acl") for each in root.children)
    if not clause.holds(root) or root.dep_ not in ("dobj", "pobj") or is_modified or not clause.stands_alone(named):
        return ""
    if root.head.dep_ == "agent" and clause.operator in FORCE:
        rest = words_of(each for each in clause.body if each.i >= span.end and each.text != "only")
        return clause.after_lead(f"who {clause.operator} {clause.verb.lemma_} {clause.who} {rest}")
    if gap.field["type"] == "list":
        opening += "es"
    # Without a condition or a purpose, "Who should you contact?" could be about anything.
    if len(clause.lead) + len(clause.subject) + len(clause.body) - len(named) < 7:
        return ""
    is_partial = clause.tail[0].text == "," and clause.tail[1].lower_ in ("along", "as")
    is_far = is_partial or any(each.text == "," for each in clause.doc[clause.verb.i : span.start])
    if is_far or clause.doc[span.end].lower_ in ("to", "at", "and", "or"):
        return ""
    if root.dep_ == "pobj" and span.end <= clause.body[-1].i and gap.kind != "role":
        return clause.asked(f"{root.head.lower_} {opening}", [root.head, *named])
    return clause.asked(opening, named)


def _yes_or_no(rule: Rule, clause: Clause, has_figure: bool) -> Iterator[Question]:
    """A prohibition and a permission are asked in the same form, so that the form doesn't show the answer."""
    said = words_of((*clause.subject, *clause.body))
    is_surprising = bool(SURPRISING.search(said))
    is_permission = clause.operator in ("can", "may") or (is_surprising and clause.operator == "will")
    has_an_exception = ALREADY_NEGATIVE.search(said) or EXCEPTING.search(rule.statement.text)
    if not (clause.is_negative or is_permission) or has_an_exception or has_figure or not clause.stands_alone():
        return
    if len(clause.subject) + len(clause.body) < 4 or clause.verb.lemma_ in ("hesitate", "forget", "worry", "mean"):
        return
    # "May be" and "may need" speak of what is possible, and not of what is allowed.
    if clause.operator == "may" and clause.verb.lemma_ in ("be", "need", "have"):
        return
    # "Must not" and "is never done" forbid, so their question is whether one can.
    forbids = clause.is_negative and clause.operator in ("must", "shall")
    if clause.operator in ("is", "are") and clause.verb.tag_ == "VBN" and " never " in clause.doc.text:
        ask = clause.after_lead(f"can {clause.who} be {clause.said()}")
    else:
        ask = clause.asked(operator="can" if forbids or clause.operator == "may" else clause.operator)
    # "Even if" would hint at the answer, and so does a condition that the permission comes with.
    ask = SURPRISING.sub(lambda found: " if " if "whether" in found[0] else " ", ask)
    has_a_condition = clause.lead or any(each.dep_ == "mark" or each.lower_ == "after" for each in clause.body)
    interest = 1.2 if is_surprising else -0.4 if has_a_condition else 1.0 if GENEROUS.search(said) else 0.4
    answer = "no" if clause.is_negative else "yes"
    worth = (1.1 if clause.is_negative else interest) + rule.weight + (0.5 - force_of(clause)) / 2 - _length(ask)
    yield Question(headed(rule.statement, ask), {"type": "boolean", "expect": answer}, rule.statement, answer, worth)
