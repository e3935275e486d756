"""Where parts go by their places, "first" and "second" are still words of an answer."""

import pytest

from tests.course import result, sit


def term(words):
    return {"type": "term", "expect": words}


def number(value, **keys):
    return {"type": "number", "expect": value, **keys}


def question(fields, ask="Give both."):
    return {"id": "both", "type": "strict", "ask": ask, "fields": fields, "source": "21 days", "derived": True}


FINES = {"answer": number(60), "answer-2": number(30)}


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"answer": term("first aid kit"), "answer-2": term("reception")}, "first aid kit, reception"),
        ({"kit": term("first aid kit"), "place": term("reception")}, "The first aid kit, at reception"),
        ({"answer": term("manager"), "answer-2": term("first aider")}, "the manager and the first aider"),
        ({"answer": term("second floor"), "answer-2": term("first floor")}, "second floor, first floor"),
        ({"answer": term("first"), "answer-2": term("reverse")}, "first, reverse"),
        ({"answer": number(1, unit="second"), "answer-2": number(3, unit="meter")}, "a second, 3 metres"),
        (FINES, "30 for the second, 60 for the first"),
        ({"part-2": number(60), "part-3": number(30)}, "second part 30, first part 60"),
    ],
)
def test_a_right_answer_is_right_at_once(publish, learner, fields, said):
    publish([question(fields)], feedback="at_end")
    attempt = sit(learner, said)
    assert attempt["status"] == "completed", attempt["reply"]["text"]
    assert [node["verdict"] for node in result(learner, attempt)["nodes"]] == ["correct"]


@pytest.mark.parametrize(
    "said", ["60 for a second offence, 30 for a first", "60 for the second offence, 30 for the first"]
)
def test_an_ordinal_about_the_subject_never_swaps_the_values(publish, learner, said):
    publish([question(FINES)], feedback="at_end")
    assert sit(learner, said)["reply"]["kind"] == "clarification"


def test_an_ordinal_that_the_question_uses_is_no_place(publish, learner):
    publish([question(FINES, "What is the fine for a second offence, and for a first?")], feedback="at_end")
    [node] = result(learner, sit(learner, "60 for the second, 30 for the first"))["nodes"]
    assert (node["verdict"], node["answer"]) == ("correct", {"answer": 60, "answer-2": 30})
