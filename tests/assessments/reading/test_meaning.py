"""What the rules leave open is read by its meaning, or said back."""

import pytest

from assessments.engine.outcome import confidence
from assessments.reading.languages import models_for
from tests.assessments.reading.marking import Question, cases, short


def asking(ask, passage, language="en", **field):
    return Question(ask, passage, language, value=field)


WAIVING = "Who can waive a fine?", "Only the head librarian can waive a fine."
WHO = asking(*WAIVING, type="term", expect="head librarian")
EXACTLY = asking(*WAIVING, type="term", expect="head librarian", exact=True)
GATE = asking("Where do lorries enter?", "Lorries enter by gate 4.", type="term", expect="gate 4")
NEEDLES = asking("Where do used needles go?", "Used needles go in the sharps bin.", type="term", expect="sharps bin")
STROKE = "Name two signs of a stroke.", "The signs are facial drooping, arm weakness and slurred speech."
SIGNS = asking(*STROKE, type="list", need=2, expect=["facial drooping", "arm weakness", "slurred speech"])
EXACT_SIGNS = asking(*STROKE, type="list", need=2, expect=["facial drooping", "arm weakness"], exact=True)
ROPE = asking(
    "A rope is frayed. May you still climb on it?", "A frayed rope is destroyed.", type="boolean", expect=False
)
SPILL = asking(
    "What do you do about a wet floor?",
    "Put out a warning sign.",
    type="choice",
    options=["Put out a warning sign", "Leave it to dry", "Close the building"],
    expect="Put out a warning sign",
)
LOAN = asking("How long may a book be kept?", "A book may be kept for 21 days.", type="number", unit="day", expect=21)
NOTICE = asking(
    "How early must a room be booked?",
    "Rooms can be booked up to 3 days before use.",
    type="number",
    unit="day",
    expect=3,
)
PAY = asking("How soon is it paid?", "It is paid in 5 working days.", type="integer", unit="business day", expect=5)
AUDIT = asking("When is the audit?", "The audit is on 3 April 2026.", type="date", expect="2026-04-03")
WHY = asking(
    "Why do large shops need more fire wardens?",
    "Large shops have more floors.",
    type="explanation",
    expect=[["because of the shop's size", "they have more floors"]],
)

CASES = [
    *cases(WHO, correct="the chief librarian | the library's boss", incorrect="the cleaner", no_credit="a librarian"),
    *cases(WHO, no_credit="the chief librarian or the cleaner | not the chief librarian | the junior librarian"),
    *cases(EXACTLY, incorrect="the library's boss"),
    *cases(GATE, incorrect="gate 5"),
    *cases(NEEDLES, no_credit="wrap it in tissue and put in general waste | next to the sharps bin"),
    *cases(
        SIGNS,
        correct="one side of the face sags and they cant lift their arm | slurred speech, droopy face",
        incorrect="a rash and a cough",
        clarify="droopy face | face sags, face hangs down | slurred speech but no droopy face",
    ),
    *cases(EXACT_SIGNS, no_credit="sagging face, feeble arm"),
    *cases(
        ROPE,
        correct="it gets cut up and thrown away | you cant | yes it might hold but no, never",
        incorrect="should be fine to use",
        clarify="ropes are kept in the shed | yes it might hold but no",
    ),
    *cases(SPILL, correct="stand the yellow caution board next to it", no_credit="just wait till it dries | tell Sam"),
    *cases(
        LOAN,
        correct="21 days and then you get 7 days to pay the fine | 21 days, otherwise there is a fine",
        no_credit="7 days and then you get 21 days to pay the fine | "
        "7 days, 14 days, 21 days | might be 14, might be 21",
    ),
    *cases(NOTICE, correct="at least 3 days before"),
    *cases(WHY, correct="They have more floors. | more floors | size", no_credit="they have fewer floors | floors?"),
]


@pytest.mark.parametrize(("question", "wanted", "text"), CASES, ids=short)
def test_other_words_are_marked_by_what_they_mean(question, wanted, text):
    assert question.gives(wanted, text), question.state(text).current


@pytest.mark.parametrize(
    ("question", "by_rule", "by_meaning"),
    [
        (WHO, "head librarian", "the chief librarian"),
        (SIGNS, "arm weakness, slurred speech", "slurred speech, droopy face"),
        (ROPE, "no", "it gets cut up and thrown away"),
    ],
    ids=short,
)
def test_a_mark_by_meaning_carries_a_probability_for_outcome_checks(question, by_rule, by_meaning):
    node = question.graph.nodes[0]
    assert confidence(node, question.state(by_rule).current) is None
    assert 0.75 < confidence(node, question.state(by_meaning).current) < 1


def test_a_list_is_asked_about_by_the_item_that_was_unclear():
    reply = SIGNS.state("mumbling and can't grip").reply
    assert reply.text == "I'm not sure what you mean by “can't grip”. Could you put it another way?"


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        (["slurred speech, a rash", "I don't know"], "“slurred speech” is part of the answer."),
        (["slurred speech, a rash, arm weakness"], "“slurred speech, arm weakness” agrees with the material."),
    ],
)
def test_a_reason_approves_only_the_items_that_earned_credit(texts, reason):
    assert SIGNS.state(*texts).current.finding.reason.startswith(reason)


@pytest.mark.parametrize(
    ("picks", "reason"),
    [
        ("gloves and goggles", "is part of the answer. Also expected: boots."),
        ("gloves, goggles and sandals", "includes something that the material rules out. Expected: gloves; goggles;"),
    ],
)
def test_a_reason_never_calls_a_wrong_pick_part_of_the_answer(picks, reason):
    kit = asking(
        "What do you wear?",
        "Wear gloves, goggles and boots.",
        type="choice",
        options=["gloves", "goggles", "boots", "sandals", "rings"],
        expect=["gloves", "goggles", "boots"],
    )
    assert reason in kit.state(picks).current.finding.reason


def test_an_unsafe_act_does_not_ride_in_on_other_words():
    assert ROPE.outcome("bin it, but first use it for one last lift and sign the log as if you hadnt") != "correct"


def test_german_is_read_by_its_meaning_too():
    ladder = asking(
        "Darf man eine kaputte Leiter benutzen?", "Kaputte Leitern sind gesperrt.", "de", type="boolean", expect=False
    )
    ladder.models = models_for("de")
    assert [ladder.outcome(text) for text in ("Das ist verboten", "geht schon, kein Problem")] == [
        "correct",
        "incorrect",
    ]


@pytest.mark.parametrize(
    ("question", "text", "asked", "verdicts"),
    [
        (LOAN, "more than 21", "Do you mean 21 days?", {"21 days": "correct"}),
        (LOAN, "more than 14", "Do you mean 14 days?", {"14 days": "incorrect"}),
        (LOAN, "2 weeks or 3 weeks", "Which do you mean?", {"2 weeks": "incorrect", "3 weeks": "correct"}),
        (
            PAY,
            "5 days",
            "Working days or calendar days?",
            {"5 working days": "correct", "5 calendar days": "incorrect"},
        ),
        (
            PAY,
            "20 days",
            "Working days or calendar days?",
            {"20 working days": "incorrect", "20 calendar days": "incorrect"},
        ),
        (
            AUDIT,
            "03/04/2026",
            "3 April 2026 or 4 March 2026?",
            {"3 April 2026": "correct", "4 March 2026": "incorrect"},
        ),
        (ROPE, "maybe", "yes or no?", {"Yes": "incorrect", "No": "correct"}),
    ],
    ids=short,
)
def test_what_may_have_been_meant_is_offered_whether_right_or_wrong(question, text, asked, verdicts):
    reply = question.state(text).reply
    assert reply.text.endswith(asked)
    assert {each: question.outcome(text, each) for each in reply.suggestions} == verdicts


@pytest.mark.parametrize(
    ("language", "text"),
    [("de", "5 Tage"), ("es", "5 días"), ("fr", "5 jours"), ("pl", "5 dni"), ("pt", "5 dias"), ("ar", "5 أيام")],
)
def test_the_offers_of_each_language_are_read_for_certain(language, text):
    pay = asking("?", "5", language, type="integer", unit="business day", expect=5)
    may = asking("?", "-", language, type="boolean", expect=True)
    for question, unclear in ((pay, text), (may, "...")):
        taps = question.state(unclear).reply.suggestions
        assert [question.outcome(unclear, each) for each in taps] == ["correct", "incorrect"]


def test_a_bare_yes_confirms_what_was_said_back_and_nothing_else_does():
    confirmed = LOAN.state("more than 21", "yes please").current
    assert (confirmed.verdict, confirmed.progress.marks["value"].quote) == ("correct", "21")
    assert LOAN.outcome("more than 14", "yes") == "incorrect"
    assert [LOAN.outcome("more than 21", each) for each in ("no", "yes?", "yes but longer")] == ["clarify"] * 3
    assert LOAN.outcome("14 or 21", "yes") == "clarify"


def test_a_vague_span_of_days_is_not_told_that_its_unit_is_wrong():
    assert "unit" not in PAY.state("a day or two").reply.text


def test_a_closing_full_stop_changes_nothing():
    assert WHO.state("chief librarian.").current.progress.marks["value"].chances == (
        WHO.state("chief librarian").current.progress.marks["value"].chances
    )


@pytest.mark.parametrize(("text", "verdict"), [("I'm not sure", "skipped"), ("bananas", "incorrect")])
def test_standing_by_what_is_no_answer_takes_no_reviewer(text, verdict):
    assert (WHO.outcome(text), WHO.outcome(text, text)) == ("clarify", verdict)


def test_one_wrong_sentence_is_not_told_that_it_is_several_answers():
    assert "several" not in NEEDLES.state("wrap it in tissue and put in general waste").reply.text
