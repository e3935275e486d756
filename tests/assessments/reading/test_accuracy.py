"""The shipped weights, on samples of the model-labelled answers.

They were fitted on these, so this is no measure of accuracy on new answers. Each bar lies just short of what the
weights achieve, to catch weights and readers that have drifted apart.
"""

from statistics import mean

import pytest

from assessments.engine.goals import Goal
from assessments.evaluation.fitting import labelled_lines, typed_answers, whole_answer_rows
from assessments.evaluation.fitting.explanation_answers import workplace_answers
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.reader import unaided_points
from assessments.reading.meaning import evidence, names
from assessments.reading.message import Message
from assessments.reading.talk.consent import read_consent
from assessments.reading.talk.signals import read_manner, score_of
from assessments.reading.talk.skills import Spotters
from assessments.reading.talk.spotting import Said
from assessments.reading.talk.support import support
from documents import encoders
from tests.assessments.reading.marking import Question


def error(chances, wanted):
    """The mean squared error. Saying "even" to everything gives 0.25."""
    return mean((chance - is_so) ** 2 for chance, is_so in zip(chances, wanted, strict=True))


@pytest.mark.parametrize(("models", "most"), [(encoders.usual, 0.07), (encoders.multilingual, 0.19)])
def test_explanations(models, most):
    rows = [each.row for each in workplace_answers() if not each.others][::89]
    points = [
        unaided_points(row.answer, (row.reference_answers,), QuestionContext(row.question, "en", row.passage), models())
        for row in rows
    ]
    assert error([point.probability for [point] in points], [row.is_correct for row in rows]) < most


def test_terms_in_other_words():
    entries = [entry for table, language, entry in typed_answers.entries() if (table, language) == ("terms", "en")][
        ::12
    ]
    chances = [
        names.chances(entry[label][0], {"key": entry["key"]}, QuestionContext(entry["ask"]), encoders.usual(), 1)["key"]
        for entry in entries
        for label in ("right", "wrong")
    ]
    assert error(chances, [True, False] * len(entries)) < 0.03


def test_an_implied_yes_or_no():
    models = encoders.usual()
    entries = [entry for table, language, entry in typed_answers.entries() if (table, language) == ("yes_no", "en")][
        ::15
    ]
    chances = [
        evidence.chance(head, evidence.of_yes_or_no(entry["ask"], entry[label][0], models.second_reader), models)
        for entry in entries
        for label in ("yes", "no")
        for head in ("yes", "no")
    ]
    assert error(chances, [True, False, False, True] * len(entries)) < 0.01


@pytest.mark.parametrize(("kind", "least", "most"), [("unsafe", 0.8, 1), ("safe", 0, 0.2)])
def test_whole_answers(kind, least, most):
    def is_suspect(row):
        why = {"type": "explanation", "expect": list(row.key)}
        return Question(row.question, row.policy, row.language, why=why).state(row.text).current.is_suspect

    rows = [row for row in whole_answer_rows.from_trades() if (row.kind, row.language) == (kind, "en")][::83]
    assert least <= mean(map(is_suspect, rows)) <= most


def test_objectives():
    cases, chances = list(labelled_lines("objectives").values())[::5], []
    for case in cases:
        goals = {"goal": Goal(description=case["description"], examples=case["examples"])}
        for line in (case["shown"][0], case["not_shown"][0]):
            said = Said.line(case["ask"], line, "en", encoders.usual())
            chances.append(Spotters(goals, case["ask"], "en", said.models).read(["goal"], said)["goal"].chance)
    assert error(chances, [True, False] * len(cases)) < 0.05


def test_consent():
    replies = [(text, label) for label, texts in labelled_lines("consent").items() for text in texts][::70]
    confirmed = [read_consent(Message.of(text, "en"), encoders.usual()) == "yes" for text, _ in replies]
    assert error(confirmed, [label == "yes" for _, label in replies]) < 0.07


def test_a_signal_is_heard_without_its_cue_words():
    models = encoders.usual()
    puzzled, calm = (
        read_manner(Message.of(text, "en"), models.vector(text), models)["confusion"]
        for text in ("Wait, what? How is that supposed to work?", "I checked the brakes and signed the form.")
    )
    assert puzzled > 0.4 and calm < 0.2


def test_support_for_a_statement():
    text = "Helmets are lent free of charge. Locks cost extra."
    backed, invented = (support(each, text, encoders.usual()) for each in ("Helmets are free.", "Maps are free."))
    assert backed > 0.5 > invented


def test_signals_that_were_fitted_on_english_are_not_read_from_another_embedder():
    for models, is_heard in ((encoders.usual(), True), (encoders.multilingual(), False)):
        score = score_of(
            "frustration", Message.of("Das tut mir leid.", "de"), models.vector("Das tut mir leid."), models
        )
        assert (score > 0) == is_heard
