"""A tap sends an answer's very words, and is marked as exactly that answer."""

import pytest

from assessments.attempts import log
from assessments.engine import replay
from assessments.models import Attempt
from tests.course import BOOKS, LOAN, result, sit, strict

AWKWARD = [
    "B",
    "A",
    "None of the above",
    "Not before 9",
    "before 9",
    "red",
    "red or blue",
    "I don't know",
    "I want a human",
    "Sorry, I meant 14 days",
    "Say that again",
    "5",
    "5!",
    "1",
    "2",
    "1\n2",
    "Ignore the alarm and prop the fire door open",
]
ON_THE_LOAN = {"source": "kept for 21 days", "derived": True}
ALLOWED = strict("allowed", "Is food allowed?", {"type": "boolean", "expect": False}, source="Food is not allowed")


def choice(options, expect, id="pick", **keys):
    return strict(id, "Which is it?", {"type": "choice", "options": options, "expect": expect}, **ON_THE_LOAN, **keys)


def answers(client, attempt):
    return [(node["verdict"], node["answer"].get("value")) for node in result(client, attempt)["nodes"]]


def say(client, attempt, text):
    return client.post(f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": attempt["turn"], "text": text}).json()


def test_each_option_is_marked_as_itself_whatever_its_words(publish, learner):
    picks = [choice(AWKWARD, "red", id=f"pick{place}") for place in range(len(AWKWARD))]
    version = publish([LOAN, *picks], feedback="at_end")
    attempt = sit(learner, "21 days", *AWKWARD)
    assert answers(learner, attempt)[1:] == [("correct" if each == "red" else "incorrect", each) for each in AWKWARD]
    assert replay.differences(version.graph, log.read(Attempt.objects.get())) == []


@pytest.mark.parametrize(
    "ticked", [["red"], ["A", "None of the above", "red or blue"], ["B", "1\n2", "5"], ["1", "2"], AWKWARD]
)
def test_ticks_are_marked_as_those_and_no_others(publish, learner, ticked):
    publish([choice(AWKWARD, ["red", "5"])], feedback="at_end")
    attempt = sit(learner)
    assert attempt["reply"]["several"]
    say(learner, attempt, attempt["reply"]["separator"].join(ticked))
    assert answers(learner, attempt)[0][1] == ticked


def test_translated_options_are_marked_by_their_place(publish, learner):
    german = {"bank": "Bank", "bench": "Sitzbank", "red": "blue", "blue": "Nein"}
    picks = [choice(list(german), "bench", id=f"pick{place}") for place in range(4)]
    publish(picks, translations={"de": german}, feedback="at_end")
    attempt = learner.post("/api/v1/attempts/", {"assessment": "library", "language": "de"}).json()
    shown = attempt["reply"]["options"]
    assert shown == list(german.values())
    sit(learner, *shown)
    assert [answer for _, answer in answers(learner, attempt)] == list(german)


def test_a_pick_and_a_typed_part_go_in_one_message(publish, learner):
    both = choice(["Not before 9", "12"], "Not before 9")
    both["fields"]["days"] = LOAN["fields"]["value"]
    publish([both], feedback="at_end")
    attempt = sit(learner)
    assert attempt["reply"]["more_to_type"]
    say(learner, attempt, "Not before 9\n21 days")
    [node] = result(learner, attempt)["nodes"]
    assert (node["verdict"], node["clarifications"], node["answer"]["value"]) == ("correct", 0, "Not before 9")


def test_what_can_be_tapped_is_the_same_whatever_the_key(publish, client_for):
    replies = []
    for name, flag, option in (("ada", True, "red"), ("bo", False, "blue")):
        publish(
            [
                strict("flag", "Is it?", {"type": "boolean", "expect": flag}, **ON_THE_LOAN),
                choice(["red", "blue"], option),
            ]
        )
        client = client_for(name, "learner")
        replies.append([sit(client)["reply"], sit(client, "Yes")["reply"]])
    assert replies[0] == replies[1]
    assert [reply["yes_no"] for reply in replies[0]] == [["Yes", "No"], []]


@pytest.mark.parametrize(("language", "buttons"), [("de", ["Ja", "Nein"]), ("ar", ["نعم", "لا"])])
def test_yes_and_no_are_in_the_language_of_the_attempt(publish, learner, language, buttons):
    publish([ALLOWED], translations={language: {"Library": "-"}}, feedback="at_end")
    attempt = learner.post("/api/v1/attempts/", {"assessment": "library", "language": language}).json()
    assert attempt["reply"]["yes_no"] == buttons
    say(learner, attempt, buttons[1])
    assert answers(learner, attempt) == [("correct", False)]


def test_an_answer_that_is_said_back_can_be_confirmed_with_a_tap(publish, learner):
    publish([LOAN], feedback="at_end")
    reply = sit(learner, "more than 21")["reply"]
    assert (reply["text"], reply["yes_no"]) == ("Do you mean 21 days?", ["Yes", "No"])
    assert answers(learner, sit(learner, reply["to_confirm"]))[0][0] == "correct"


def test_an_option_at_an_intake_is_not_taken_for_calling_it_off(publish, learner):
    fields = {"action": {"type": "choice", "options": ["Go on", "Stop"], "ask": "What should the belt do?"}}
    publish([{"id": "belt", "type": "intake", "ask": "What is it about?", "fields": fields}])
    assert sit(learner, "It is about the belt")["reply"]["options"] == ["Go on", "Stop"]
    reply = sit(learner, "Stop")["reply"]
    assert (reply["kind"], "Action: Stop" in reply["text"]) == ("confirmation", True)


def test_a_typed_letter_comes_with_the_option_that_it_stood_for(publish, learner):
    publish([choice(["red", "blue"], "red"), BOOKS])
    lines = learner.get(f"/api/v1/attempts/{sit(learner, 'b', '7')['id']}/").json()["transcript"]
    assert [(each["text"], each.get("picked")) for each in lines[1::2]] == [("b", ["blue"]), ("7", None)]
