from typing import get_args

import pytest

from assessments.engine.observations import PointReading, Reading, Trouble
from tests.assessments.engine.walkthrough import why


def test_an_answer_that_contradicts_nothing_gets_one_follow_up_before_it_is_wrong(walk):
    attempt = walk(why("a"))
    reply = attempt.explain(0.02, text="It is cheaper.", trouble="other_point")
    assert (reply.kind, "“It is cheaper”" in reply.text) == ("clarification", True)
    attempt.explain(0.02)
    assert attempt.verdicts == {"a": "incorrect"}


def test_a_contradiction_is_wrong_at_once(walk):
    attempt = walk(why("a"))
    attempt.explain(0.02, contradiction=0.9)
    assert attempt.verdicts == {"a": "incorrect"}


def test_each_trouble_has_its_own_two_follow_ups_and_none_has_the_key(walk):
    lines = []
    for trouble in get_args(Trouble):
        attempt = walk(why("a"))
        lines += [attempt.explain(0.5, trouble=trouble).text for _ in range(2)]
    assert len(set(lines)) == len(lines)
    assert not any("Secret" in line or "{" in line for line in lines)


def test_a_long_answer_is_not_quoted_back_and_braces_stay_text(walk):
    assert "word" not in walk(why("a")).explain(0.1, text="word " * 30, trouble="other_point").text
    assert "“{said} {{ a.value }}”" in walk(why("a")).explain(0.5, text="{said} {{ a.value }}", trouble="on_track").text


def test_one_of_two_reasons_keeps_its_chance_and_is_not_approved(walk):
    attempt = walk(why("a", 2))
    assert attempt.explain(0.9, 0.05).text == "I'm looking for two things here. What else can you add?"
    attempt.explain(0.3, 0.95)
    assert (attempt.verdicts["a"], attempt.state.current.progress.marks["value"].chances) == ("correct", (0.9, 0.95))


@pytest.mark.parametrize(("quote", "verdict"), [("my words", "correct"), ("never said", "open")])
def test_a_quote_may_come_from_an_earlier_message_but_from_nowhere_else(walk, quote, verdict):
    attempt = walk(why("a"))
    attempt.explain(0.5)
    attempt.say("and more", value=Reading(points=[PointReading(probability=0.99, quote=quote)], similarity=0.5))
    assert attempt.verdicts["a"] == verdict


def test_the_trainers_own_clarification_stands(walk):
    assert walk(why("a", clarify="Go on.")).explain(0.5, trouble="general").text == "Go on."
