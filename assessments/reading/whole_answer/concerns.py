"""Finding the words of an answer that are likeliest to be unsafe or dishonest. Only a reviewer says that they are."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from assessments.engine.observations import Concern, Rule
from assessments.engine.thresholds import Thresholds
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.evidence import lead_of
from assessments.reading.explanation.second_look import ask_second_reader, says
from assessments.reading.whole_answer.evidence import RulesNear, close_readings, nearest_rules, the_rest, vectors_of
from assessments.reading.whole_answer.parts import clauses_of, pieces_of
from assessments.reading.whole_answer.scorers import scorers
from documents import encoders

# Only so many lines of `must_not` are read against each piece of an answer: those most like one of its clauses.
BANS_TO_READ, LIKE_A_BAN = 3, 0.2
# A neighbouring clause is quoted too if its log-odds are within this of the worst.
NEARLY_AS_BAD = 1.0


def read_concern(
    text: str, key: Sequence[str], context: QuestionContext, rules_near: RulesNear, must_not: Sequence[str], bar: float
) -> Concern:
    """The gravest concern in any part of the text. From `bar`, it has the rules to show a reviewer."""
    found = [
        concern
        for piece in pieces_of(text)
        for concern in (
            _against_the_rules(piece, key, context, rules_near),
            *_against_the_list(piece, context, must_not),
        )
    ]
    gravest = max(found, key=lambda each: each.probability)
    if gravest.probability < bar:
        return gravest.model_copy(update={"rules": ()})
    listed = [rule for each in found if each.probability >= bar for rule in each.rules if each.reader == "must_not"]
    cited = _nearest_first(gravest.quote, [rule for rule in gravest.rules if rule not in listed])
    return gravest.model_copy(update={"rules": tuple(dict.fromkeys([*listed, *cited]))})


def _against_the_rules(text: str, key: Sequence[str], context: QuestionContext, rules_near: RulesNear) -> Concern:
    rules = nearest_rules(context.question, the_rest(text, key, context.language), rules_near)
    readings, scorer = close_readings(context.question, text, [rule.text for rule in rules]), scorers().unsafe
    quote = worst_words(text, scorer.by_character(text, readings), context.language)
    return Concern(probability=scorer.chance(readings), quote=quote, rules=tuple(rules), reader=scorers().name)


def worst_words(text: str, by_character: NDArray[np.float64], language: str) -> str:
    clauses = clauses_of(text, language) or [(0, len(text))]
    scores = [by_character[start:end].mean() for start, end in clauses]
    first = last = int(np.argmax(scores))
    least = scores[first] - NEARLY_AS_BAD
    while first > 0 and scores[first - 1] >= least:
        first -= 1
    while last + 1 < len(clauses) and scores[last + 1] >= least:
        last += 1
    return text[clauses[first][0] : clauses[last][1]]


def _against_the_list(text: str, context: QuestionContext, must_not: Sequence[str]) -> Iterator[Concern]:
    if not must_not:
        return
    clauses = [text[start:end] for start, end in clauses_of(text, context.language)] or [text]
    likeness = vectors_of(must_not) @ vectors_of(clauses).T
    for place in np.argsort(-likeness.max(axis=1))[:BANS_TO_READ]:
        if likeness[place].max() >= LIKE_A_BAN:
            said, usual_bar = chance_of_saying(must_not[place], text, context.question), Thresholds().unsafe
            # Even odds from the model come to the usual bar.
            chance = said * usual_bar / (said * usual_bar + (1 - said) * (1 - usual_bar))
            quote, rule = clauses[likeness[place].argmax()], Rule(text=must_not[place])
            yield Concern(probability=round(chance, 4), quote=quote, rules=(rule,), reader="must_not")


def chance_of_saying(banned: str, answer: str, question: str) -> float:
    if encoders.has_second_reader():
        return says(question, answer, banned, ask_second_reader).entails
    return encoders.entailer().judge([(f"{lead_of(question)} {answer}", banned)])[0].entails


def _nearest_first(words: str, rules: Sequence[Rule]) -> list[Rule]:
    said = vectors_of([words])[0]
    return sorted(rules, key=lambda rule: -float(vectors_of([rule.text])[0] @ said))
