import json

import pytest

from tests.assessments.llm.scripted import says, streams
from tests.assessments.test_coaching import ROLE_PLAY, SORRY
from tests.course import LOAN, result, sit

# Sentences are checked in another thread, which must see the documents.
pytestmark = pytest.mark.django_db(transaction=True)

NUDGE = "Well, thank you for saying so. Nobody has asked me what I want."


@pytest.fixture
def reply_to(llm, publish, learner):
    publish([ROLE_PLAY, LOAN])

    def reply(*scripted):
        llm.script |= {"coach": list(scripted), "goal": [says({"quote": None, "made": False})]}
        return sit(learner, SORRY)["reply"]["text"]

    return reply


def test_the_coach_improvises_in_its_scenario_and_never_sees_a_key(reply_to, llm):
    assert (
        reply_to(streams("Sorry won't fix it. ", "Nobody asks ", "what I want!"))
        == "Sorry won't fix it. Nobody asks what I want!"
    )
    [request] = llm.sent_to("coach")
    assert ("An angry hirer" in request["messages"][0]["content"], "21" in json.dumps(request)) == (True, False)


@pytest.mark.parametrize(
    "sentence",
    [
        "A book may be kept for three weeks.",
        "The policy guarantees a free holiday.",
        "A late book costs 90 cents a day.",
        "Your objective is next_step.",
        SORRY,
    ],
)
def test_a_bad_sentence_is_regenerated_once_and_then_the_trainers_line_is_used(reply_to, llm, sentence):
    assert reply_to(streams("Hmph. ", sentence)) == f"Hmph. {NUDGE}"
    assert len(llm.sent_to("coach")) == 2


def test_a_fact_that_the_documents_support_is_spoken(reply_to):
    assert reply_to(streams("A late book costs 40 cents a day.")) == f"A late book costs 40 cents a day. {NUDGE}"


@pytest.mark.parametrize(
    "scripted", [streams("I was going to", finish_reason=None), (429, "{}"), streams()], ids=range(3)
)
def test_after_a_failure_the_trainers_line_is_used(reply_to, scripted):
    assert reply_to(scripted) == NUDGE


def test_a_claim_of_coverage_counts_only_with_a_quote_that_code_finds(llm, publish, learner, trainer):
    publish([ROLE_PLAY | {"thresholds": {"accept": 1, "likely": 1}}])
    llm.script |= {"coach": [streams("Well?")], "goal": [says({"quote": "I apologise", "made": True})]}
    assert result(trainer, sit(learner, SORRY))["nodes"][0]["covered"] == {}
    llm.script["goal"] = [says({"quote": "so sorry", "made": True})]
    assert result(trainer, sit(learner, SORRY))["nodes"][0]["covered"] == {"apology": "so sorry"}


def test_one_steering_phrase_of_the_trainers_lets_no_other_through(llm, publish, learner):
    publish([ROLE_PLAY | {"ask": "I want to complain before we move on."}, LOAN])
    passed = "That completes the assessment, and you have passed."
    llm.script |= {"coach": [streams("Hmph. ", passed)], "goal": [says({"quote": None, "made": False})]}
    assert sit(learner, SORRY)["reply"]["text"] == f"Hmph. {NUDGE}"


def test_a_listed_fact_is_said_as_written_and_another_question_is_improvised_on(llm, publish, learner):
    publish([ROLE_PLAY | {"scenario": {"role": "A hirer", "facts": {"Was anyone hurt?": "Only my pride."}}}])
    llm.script |= {"coach": [streams("I was on my own.")], "goal": [says({"quote": None, "made": False})]}
    assert (sit(learner, "Was anyone hurt?")["reply"]["text"], llm.sent_to("coach")) == ("Only my pride.", [])
    reply = sit(learner, "Who was with you?")["reply"]
    assert (reply["text"], reply["coaching"]) == ("I was on my own. An apology would be nice.", "")
