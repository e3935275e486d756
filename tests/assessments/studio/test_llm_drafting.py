from io import StringIO

import pytest
import yaml
from django.core.management import CommandError, call_command

from assessments.studio.proposing import selection, written
from assessments.studio.proposing.examiner import Examiner
from assessments.studio.proposing.questions import Question
from assessments.studio.proposing.statements import Statement
from tests.assessments.llm.scripted import says

RULE, REASON = "You must never lend your card to a friend.", "Every fine on the card is charged to its owner."
LOST = "If your card is lost, you must tell the front desk on the same day."
DOCUMENT = f"# Cards\n\n{RULE} {REASON}\n\n{LOST}"
SCENE = {
    "scene": "A friend has left their library card at home and asks to borrow yours.",
    "question": "What do you do?",
    "right": "Refuse to lend the card to your friend",
    "wrong": ["Lend your card for one day", "Lend your card if they promise to pay", "You never lend your card"],
}
WHY = {
    "quote": REASON,
    "question": "Why must you keep your card to yourself?",
    "reason": "The owner is charged the fines",
}
PLAIN = Question(
    "Can you lend your card?", {"type": "boolean", "expect": "no"}, Statement(RULE, ("Cards",), after=REASON), "no", 1
)


@pytest.fixture
def improve(add_document, llm):
    def improved(**replies):
        llm.script |= {job: [says(reply)] for job, reply in replies.items()}
        return written.improved(PLAIN, 1, Examiner([add_document(DOCUMENT).pk], "en"))

    return improved


def test_a_scenario_loses_a_wrong_option_that_is_right(improve):
    question = improve(scenario=SCENE)
    assert question.ask.startswith("A friend has left")
    assert question.field["options"] == sorted([SCENE["right"], *SCENE["wrong"][:2]])


@pytest.mark.parametrize(
    "replies",
    [
        {"scenario": SCENE | {"right": "Lend your card to the friend"}},
        {"scenario": SCENE | {"scene": "The soup in the canteen is cold."}},
        {"why": WHY | {"quote": "Cards are expensive to replace."}},
        {"why": WHY | {"reason": "Cards are expensive to replace"}},
        {"why": "Sorry, I can't."},
    ],
)
def test_what_the_document_does_not_bear_out_is_not_proposed(improve, replies):
    assert improve(**replies) is PLAIN


def test_a_why_question_keeps_only_the_samples_that_are_what_they_claim(improve):
    right, wrong = "The owner has to pay the fines", "The card might get bent"
    question = improve(
        why=WHY, samples={"right": [right, "It is the law"], "wrong": [wrong, "Fines are charged to the owner"]}
    )
    assert question.node("q")["source"] == [RULE, REASON]
    assert (question.field["right_answers"], question.field["wrong_answers"]) == ([right], [wrong])


@pytest.mark.parametrize(
    ("wording", "is_kept"),
    [
        ("For how long may a book be kept?", True),
        ("How is a book kept for 21 days?", False),
        ("What is the capital of Peru?", False),
    ],
)
def test_the_wording_of_a_blank_is_kept_only_if_it_is_fair(add_document, llm, wording, is_kept):
    llm.script["question"] = [says({"question": wording})]
    edition = add_document("# Loans\n\nA book may be kept until 21 days have passed.")
    [(node, note)] = selection.propose([edition.pk], "en", 1)
    assert (node["ask"] == wording, bool(note), node["fields"]["answer"]["expect"]) == (is_kept, is_kept, "21")


def objective(quote, description, example):
    return {
        "quote": quote,
        "description": description,
        "examples": [example, f"Look, {example}", f"Sorry, {example}"],
        "counter_examples": ["Do as you like", "I have no idea"],
        "nudge": "So is that all right?",
    }


def test_a_role_play_keeps_the_objectives_whose_quotes_are_found(add_document, llm):
    add_document(DOCUMENT)
    objectives = [
        objective(RULE, "Refuses to lend a card", "I can't lend you my card"),
        objective(LOST, "Says to report a lost card", "tell the front desk today that your card is lost"),
        objective("A new card costs five pounds.", "Gives the price of a card", "a new card costs five pounds"),
    ]
    reply = {
        "role": "a member",
        "context": "Their card is lost.",
        "opening": "Can I use yours?",
        "objectives": objectives,
    }
    llm.script["role_play_draft"] = [says(reply), says(reply | {"objectives": objectives[1:]})]
    call_command("draft", "policy", "--role-play", "--count", "1", stdout=(out := StringIO()))
    assert [each["source"] for each in yaml.safe_load(out.getvalue())["nodes"][-1]["objectives"].values()] == [
        RULE,
        LOST,
    ]
    with pytest.raises(CommandError, match="no role-play whose objectives are in the documents"):
        call_command("draft", "policy", "--role-play")
