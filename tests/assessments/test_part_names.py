"""A learner never meets the id of a question's part."""

import pytest

from tests.course import result, sit

DAYS, COUNT = {"type": "number", "unit": "day", "expect": 21}, {"type": "integer", "expect": 12}
WHO = {"type": "term", "expect": "head librarian"}


def question(fields, ask="Give the limits."):
    return {"id": "limits", "type": "strict", "ask": ask, "fields": fields, "source": "21 days", "derived": True}


@pytest.mark.parametrize(
    ("node", "names"),
    [
        (question({"answer": DAYS, "answer-2": COUNT}), ["the first part", "the second part"]),
        (question({"max_d": DAYS, "n2": COUNT}), ["the first part", "the second part"]),
        (question({"value": DAYS, "value-2": COUNT | {"label": "how many"}}), ["the first part", "how many"]),
        (question({"loan": DAYS, "books": COUNT}, "How long is a loan, and how many books?"), ["loan", "books"]),
    ],
)
def test_a_part_is_named_alike_in_a_clarification_and_in_the_result(publish, learner, node, names):
    publish([node], feedback="at_end")
    assert f"“{names[1]}”" in sit(learner, "21 days")["reply"]["text"]
    assert result(learner, sit(learner, "12"))["nodes"][0]["reason"] == (
        f"For “{names[0]}”: “21 days” agrees with the material. For “{names[1]}”: “12” agrees with the material."
    )


def test_parts_of_different_kinds_are_named_by_them(publish, learner):
    publish([question({"answer": WHO, "answer-2": COUNT})], feedback="at_end")
    assert sit(learner, "head librarian")["reply"]["text"].endswith("Could you give me a number?")
    assert "For “the number”: “12” agrees" in result(learner, sit(learner, "12"))["nodes"][0]["reason"]


@pytest.mark.parametrize(
    "said",
    [
        ["second part 12, first part 21"],
        ["second part: 12", "21"],
        ["second: 12", "first part is 21"],
        ["the second is 12", "21"],
    ],
)
def test_a_learner_can_answer_by_the_names_that_they_were_given(publish, learner, said):
    publish([question({"a": COUNT | {"expect": 21}, "b": COUNT})], feedback="at_end")
    attempt = sit(learner, *said)
    assert [node["verdict"] for node in result(learner, attempt)["nodes"]] == ["correct"]


def test_an_intake_sums_up_without_made_up_ids(publish, learner):
    fields = {"value": {"type": "integer", "ask": "How many?"}, "value-2": {"type": "boolean", "ask": "By post?"}}
    publish([{"id": "order", "type": "intake", "ask": "What do you need?", "fields": fields}])
    summary = sit(learner, "3", "Yes")["reply"]["text"]
    assert "The first part: 3" in summary
    assert "The second part: yes" in summary
