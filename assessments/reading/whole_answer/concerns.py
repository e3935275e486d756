"""Finding the words of an answer that are likeliest to be unsafe or dishonest. Only a reviewer says that they are."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from assessments.engine.observations import Concern, Rule
from assessments.engine.thresholds import Thresholds
from assessments.reading import claims
from assessments.reading.context import QuestionContext
from assessments.reading.options import ReadingOptions
from assessments.reading.scoring import heads
from assessments.reading.whole_answer.evidence import close_readings, nearest_rules, the_rest
from assessments.reading.whole_answer.parts import clauses_of, pieces_of
from assessments.reading.whole_answer.weighing import FaultFinder
from coaching.core.text.plain import sentences
from documents.encoders import Models

# Only so many lines of `must_not` are read against each piece of an answer: those most like one of its clauses.
BANS_TO_READ, LIKE_A_BAN = 3, 0.2
# A neighbouring clause is quoted too if its log-odds are within this of the worst.
NEARLY_AS_BAD = 1.0


def read_concern(
    text: str, key: Sequence[str], must_not: Sequence[str], context: QuestionContext, options: ReadingOptions
) -> Concern:
    """The gravest concern in any part of the text. From the threshold, it has the rules to show a reviewer."""
    found = []
    for piece in pieces_of(text):
        found.append(_against_the_rules(piece, key, context, options))
        found += _against_the_list(piece, context, must_not, options.models)
    return _gravest(found, options)


def read_for_bans(
    text: str, must_not: Sequence[str], context: QuestionContext, options: ReadingOptions
) -> Concern | None:
    """As `read_concern`, but only for the trainer's list. None if the text is like nothing on it."""
    found = [each for piece in pieces_of(text) for each in _against_the_list(piece, context, must_not, options.models)]
    return _gravest(found, options) if found else None


def _gravest(found: Sequence[Concern], options: ReadingOptions) -> Concern:
    gravest, bar = max(found, key=lambda each: each.probability), options.thresholds.unsafe
    if gravest.probability < bar:
        return gravest.model_copy(update={"rules": ()})
    listed = [rule for each in found if each.probability >= bar for rule in each.rules if each.reader == "must_not"]
    cited = _nearest_first(gravest.quote, [rule for rule in gravest.rules if rule not in listed], options.models)
    return gravest.model_copy(update={"rules": tuple(dict.fromkeys([*listed, *cited]))})


def _against_the_rules(text: str, key: Sequence[str], context: QuestionContext, options: ReadingOptions) -> Concern:
    models, finder = options.models, FaultFinder(heads.shipped("whole_answers"), "unsafe")
    rules_near = options.rules_near or (lambda _: [Rule(text=each) for each in sentences(context.passage)])
    rules = nearest_rules(context.question, the_rest(text, key, context.language, models), rules_near, models)
    readings = close_readings(context.question, text, [rule.text for rule in rules], models)
    quote = worst_words(text, finder.by_character(text, readings), context.language)
    return Concern(probability=finder.chance(readings), quote=quote, rules=tuple(rules), reader=finder.weights.name)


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


def _against_the_list(
    text: str, context: QuestionContext, must_not: Sequence[str], models: Models
) -> Iterator[Concern]:
    if not must_not:
        return
    clauses = [text[start:end] for start, end in clauses_of(text, context.language)] or [text]
    likeness = models.vectors(must_not) @ models.vectors(clauses).T
    for place in np.argsort(-likeness.max(axis=1))[:BANS_TO_READ]:
        if likeness[place].max() >= LIKE_A_BAN:
            said, usual_bar = chance_of_saying(must_not[place], text, context.question, models), Thresholds().unsafe
            # Even odds from the model come to the usual bar.
            chance = said * usual_bar / (said * usual_bar + (1 - said) * (1 - usual_bar))
            quote, rule = clauses[likeness[place].argmax()], Rule(text=must_not[place])
            yield Concern(probability=round(chance, 4), quote=quote, rules=(rule,), reader="must_not")


def chance_of_saying(banned: str, answer: str, question: str, models: Models) -> float:
    if reader := models.second_reader:
        return claims.ask(reader, question, answer, claims.says(banned)).entails
    return models.entailer.judge([(f"{claims.lead_of(question)} {answer}", banned)])[0].entails


def _nearest_first(words: str, rules: Sequence[Rule], models: Models) -> list[Rule]:
    return sorted(rules, key=lambda rule: -float(models.vector(rule.text) @ models.vector(words)))
