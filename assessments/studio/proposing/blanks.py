"""Fill-in questions. They need no grammar, so they serve other languages and sentences that can't be turned round."""

import re
from collections.abc import Iterator

from assessments.studio.proposing.gaps import Gap, gaps_in
from assessments.studio.proposing.questions import Question, topic_of
from assessments.studio.proposing.rules import MOST_WORDS, Rule
from assessments.studio.proposing.statements import LEANS_BACK, Statement

BLANK = "____"
RESTATED = re.compile(r"^([^.,;()\d]{0,30}?) ?\([^()]*\d[^()]*\)")
ASIDE = re.compile(r" ?\((?:ex\.|e\.g\.|i\.e\.|see |like |such as )[^()]*\)", re.I)
VAGUE = re.compile(r".*\b(?:do(?:ing)? so|above|below)\b(?! \d)|(?:\w+ ){1,3}(?:this|it|them|so)\b(?! is| time)")
# A natural question is better than a blank by this much.
SECOND_BEST = 1.6


def fill_ins(rule: Rule, language: str) -> Iterator[Question]:
    statement, gaps = rule.statement, gaps_in(rule.statement.text, language)
    dangles = not statement.before and bool(LEANS_BACK.match(statement.text) or VAGUE.match(statement.text))
    dangles = dangles or bool(rule.clause and not statement.before and not rule.clause.stands_alone())
    context_cost = 1.5 if dangles else 0.3 if statement.before else 0
    rule_worth = rule.weight - context_cost - 0.15 * (len(gaps) - 1)
    for gap in gaps:
        if blanked := _blanked(statement, gap):
            topic = topic_of(statement, gap.field["expect"] if isinstance(gap.field["expect"], list) else [])
            lead = f"{topic}. Fill in the blank:" if topic else "Fill in the blank:"
            wordiness = 0.02 * max(0, len(blanked.split()) - 28)
            worth = gap.worth + rule_worth - (SECOND_BEST if rule.clause else 1) - wordiness
            answer = statement.text[gap.start : gap.end]
            yield Question(f"{lead} {blanked}", gap.field, statement, "blank", worth, answer)


def _blanked(statement: Statement, gap: Gap) -> str:
    text = statement.text
    # "13 days (104 hours)" would give the answer away in another unit.
    after = RESTATED.sub(r"\1", text[gap.end :]) if gap.kind == "figure" else text[gap.end :]
    is_an_aside = text[: gap.start].count("(") > text[: gap.start].count(")")
    blanked = ASIDE.sub("", f"{text[: gap.start]}{BLANK}{after}")
    unprefaced = re.sub(r"^(?:Please note that|Note that|Note:) (.)", lambda first: first[1].upper(), blanked)
    prefaced = f"{statement.before} {unprefaced}".strip()
    is_whole = statement.before or (text[:1].isupper() and text.endswith((".", "!", ".”", '."')))
    fits = (4 if statement.quote else 6) <= len(prefaced.split()) <= MOST_WORDS
    return prefaced if is_whole and fits and not is_an_aside else ""
