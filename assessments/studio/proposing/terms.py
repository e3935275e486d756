"""Questions on the terms that a document defines, and wrong options from the same document."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from assessments.reading.lexicon import lexicon
from assessments.reading.likeness import shared_words
from assessments.studio.proposing.clauses import ASIDE, BREAK, capitalised
from assessments.studio.proposing.gaps import ROLE_NOUN, gaps_in
from assessments.studio.proposing.questions import Question
from assessments.studio.proposing.rules import POINTING, Rule
from assessments.studio.proposing.statements import LEANS_BACK, Statement
from documents import encoders

TERM = r"(?:An? |The term )?[“\"]?(?P<term>(?!The |You|We |Our )[A-Za-z][\w-]*(?: [\w-]+){0,2}?)[”\"]?"
DEFINITIONS = [
    re.compile(rf"^{TERM} (?:means|refers to|is defined as|is(?= (?:an?|the|any) )) (?P<meaning>.+)"),
    re.compile(rf"^{TERM} [–—-] (?P<meaning>[a-z].+)"),
]
GLOSSARY = re.compile(r"glossary|definitions|terms|terminology", re.I)
OPTIONS = 4
# Two names this alike may be one thing.
SAME_THING = 0.8


def term_questions(rules: Sequence[Rule]) -> Iterator[Question]:
    defined = [(rule.statement, *found) for rule in rules if (found := _definition_in(rule.statement))]
    text = " ".join(rule.statement.text for rule in rules).lower()
    headings = {part.lower() for rule in rules for part in rule.statement.trail}
    # A word that the document never comes back to is no term of its own.
    defined = [each for each in defined if each[1].lower() in headings or text.count(each[1].lower()) > 2]
    defined = [each for each in defined if lexicon("en").is_content(each[1].split()[0].lower())]
    siblings = defaultdict(list)
    for statement, term, _ in defined:
        siblings[_group_of(statement, term)].append(term)
    for statement, term, meaning in defined:
        # Terms that the document defines side by side are different things, however alike their names.
        near = list(dict.fromkeys(siblings[_group_of(statement, term)]))
        options = sorted(near) if 2 < len(near) < 7 else options_for(term, [name for _, name, _ in defined])
        telling = [word for word in term.split() if sum(word.lower() in each.lower() for each in options) < 2]
        if 7 <= len(meaning.split()) <= 35 and not any(shared_words(word, meaning, "en") for word in telling):
            field = (
                {"type": "choice", "options": options, "expect": term}
                if options
                else {"type": "term", "expect": [term]}
            )
            kind = statement.trail[0].lower() if statement.describes_row else "term"
            ask, is_heading = f"Which {kind} does this describe? “{capitalised(meaning)}.”", term not in statement.text
            # A word that is on every page is known to all.
            is_commonplace = text.count(term.lower()) > max(20, len(rules) / 10)
            also = statement.trail[-1:] if is_heading and term in statement.trail else ()
            worth = (2.0 if options else 1.7) - (1 if is_commonplace else 0)
            yield Question(ask, field, statement, "term", worth, term, also)


def _group_of(statement: Statement, term: str) -> tuple[str, ...]:
    return statement.trail[:-1] if statement.trail[-1:] == (term,) and statement.trail[1:] else statement.trail


def _definition_in(statement: Statement) -> tuple[str, str] | None:
    text = ASIDE.sub("", statement.text)
    if POINTING.search(text) or LEANS_BACK.match(text):
        return None
    is_entry = len(statement.trail) > 1 and (GLOSSARY.search(statement.trail[-2]) or statement.describes_row)
    if is_entry and statement.opens_section:
        return statement.trail[-1], text.removeprefix("Means ").rstrip(".")
    found = next(filter(None, (pattern.match(text) for pattern in DEFINITIONS)), None)
    return found and (capitalised(found["term"]), BREAK.split(found["meaning"])[0].rstrip("."))


def options_for(right: str, others: Sequence[str]) -> list[str]:
    """The right option among the likeliest wrong ones, in alphabetical order. There are none if too few are found."""
    names = list({name.lower(): name for name in (*others, right)}.values())
    vectors = dict(zip(names, encoders.usual().embedder.embed(names), strict=True))
    chosen = [right]
    for name in sorted(names, key=lambda each: -float(vectors[each] @ vectors[right])):
        is_same = any(
            vectors[name] @ vectors[each] >= SAME_THING
            or max(shared_words(name, each, "en"), shared_words(each, name, "en")) == 1
            for each in chosen
        )
        if not is_same and len(chosen) < OPTIONS:
            chosen.append(name)
    return sorted(chosen, key=str.lower) if len(chosen) > 2 else []


def with_options(question: Question, rules: Sequence[Rule]) -> Question:
    """Makes a choice of a question that asks who, if the document names enough other people.

    Those in the same section are left out, since they may be right too.
    """
    if question.kind != "role" or question.field["type"] != "term":
        return question
    here = " ".join(rule.statement.text for rule in rules if rule.statement.trail == question.statement.trail).lower()
    named = (gap for rule in rules for gap in gaps_in(rule.statement.text, "en") if gap.kind == "role")
    others = [capitalised(name) for gap in named if (name := gap.field["expect"][0]).lower() not in here]
    others = [name for name in others if re.search(rf"{ROLE_NOUN}$", name, re.I) or (name.istitle() and " " in name)]
    right = capitalised(question.field["expect"][0])
    options = options_for(right, others)
    return replace(question, field={"type": "choice", "options": options, "expect": right}) if options else question
