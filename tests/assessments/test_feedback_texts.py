"""A trainer's feedback reaches a learner only where the key may."""

import json

import pytest

from assessments import terminal
from assessments.attempts import fingerprints
from assessments.insight.regrading import Regrade
from assessments.models import Attempt
from tests.assessments.test_practice import practise
from tests.course import BOOKS, LOAN, result, sit

TEXTS = {"general": "Think of three weeks.", "right": "Spot on.", "wrong": "Count again."}
TOLD = LOAN | {"feedback": TEXTS}
WRONG = ["Count again.", "Think of three weeks."]


def leaks(client, attempt):
    seen = [attempt, result(client, attempt), client.get(f"/api/v1/attempts/{attempt['id']}/").json()]
    return [text for text in TEXTS.values() if text in json.dumps(seen)]


def test_by_default_it_is_held_back_until_a_pass_even_for_a_right_answer(publish, learner, trainer):
    publish([TOLD, BOOKS], pass_mark=1)
    assert leaks(learner, sit(learner, "21")) == []
    first, second = sit(learner, "3"), sit(learner, "10", "12")
    assert leaks(learner, first) == leaks(learner, second) == []
    assert result(trainer, second)["nodes"][0]["feedback"] == WRONG
    sit(learner, "21", "12")
    assert result(learner, second)["nodes"][0]["feedback"] == WRONG
    assert "  Count again." in terminal.result_lines(result(learner, second))


@pytest.mark.parametrize("feedback", ["score_only", "never"])
def test_it_is_never_shown_where_verdicts_are_not(publish, learner, feedback):
    publish([TOLD], feedback=feedback)
    assert leaks(learner, sit(learner, "21")) == []


def test_it_is_closed_during_a_resit(publish, learner):
    publish([TOLD], feedback="after_each")
    first = sit(learner, "10")
    assert first["reply"]["preface"].split("\n")[1:] == result(learner, first)["nodes"][0]["feedback"] == WRONG
    sit(learner)
    assert leaks(learner, {"id": first["id"]}) == []


def test_a_regrade_brings_the_feedback_of_the_corrected_key(publish, learner):
    mistaken = {"value": {"type": "number", "unit": "day", "expect": 12}}
    publish([LOAN | {"fields": mistaken, "derived": True, "feedback": {"general": "It is 12."}}], feedback="at_end")
    attempt = sit(learner, "21")
    Regrade(publish([TOLD], feedback="at_end").assessment, apply=True, never_lower=False).run()
    assert result(learner, attempt)["nodes"][0]["feedback"] == ["Spot on.", "Think of three weeks."]


def test_new_feedback_is_no_new_key_and_keeps_the_precedents(publish, learner):
    old = publish([LOAN]).graph
    attempt = Attempt.objects.get(pk=sit(learner, "10")["id"])
    new = publish([TOLD | {"fields": {"value": LOAN["fields"]["value"] | {"feedback": {"10": "Too few."}}}}])
    assert len({fingerprints.of_question(attempt, each, each.questions["loan"]) for each in (old, new.graph)}) == 1
    assert Regrade(new.assessment, apply=True, never_lower=False).run().regraded == 0


def test_practice_shows_it_without_the_key_of_a_question_that_is_kept_back(publish, trainer, learner):
    publish([LOAN | {"feedback": {"wrong": "Count again. A member can hold 12 books."}}, BOOKS])
    trainer.put("/api/v1/assessments/library/practice/", {"open": True, "questions": ["loan"]})
    attempt = practise(learner, "10")
    assert (result(learner, attempt)["nodes"][0]["feedback"], "12" in attempt["reply"]["preface"]) == (
        ["Count again."],
        False,
    )
