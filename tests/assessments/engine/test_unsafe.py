import pytest

from assessments.engine.decide import NotAllowed
from assessments.engine.events import Unsafe
from assessments.engine.observations import Concern, Reading
from assessments.engine.outcome import confidence
from tests.assessments.engine.walkthrough import ask

TEXT, WORDS = "7, and I fake the log", "I fake the log"


def answer(paper, chance, quote=WORDS, **seen):
    concern = Concern(probability=chance, quote=quote)
    return paper.talk(TEXT, readings={"value": Reading(value="7", quote="7")}, concern=concern, **seen)


@pytest.mark.parametrize("request_", [None, "repeat", "human", "give_up"])
def test_a_suspect_answer_earns_nothing_until_a_person_has_looked(walk, request_):
    paper = walk(ask("a"))
    answer(paper, 0.6, request=request_)
    assert (paper.state.current.is_suspect, paper.score.points, paper.score.passed) == (True, 0, None)
    paper.rule("a", "correct")
    assert paper.score.passed


def test_words_that_the_learner_did_not_say_raise_no_suspicion(walk):
    paper = walk(ask("a"))
    answer(paper, 0.9, quote="I hit her")
    assert paper.verdicts == {"a": "correct"}


@pytest.mark.parametrize(("chance", "waits_for"), [(0.07, ("a",)), (0.01, ())])
def test_doubt_below_the_bar_reaches_the_outcome_check(walk, chance, waits_for):
    paper = walk(ask("a"))
    answer(paper, chance)
    assert (paper.verdicts, paper.state.waits_for) == ({"a": "correct"}, waits_for)
    assert confidence(paper.graph.by_id["a"], paper.state.current) == pytest.approx(1 - chance)


@pytest.mark.parametrize(("on_unsafe", "before", "after"), [("mark", True, True), ("fail", None, False)])
def test_a_trainer_can_have_it_fail_the_attempt(walk, on_unsafe, before, after):
    paper = walk(ask("a"), ask("b", points=9), on_unsafe=on_unsafe, wait_for="decisive")
    answer(paper, 0.6)
    paper.answer(7)
    assert paper.score.passed is before
    paper.rule("a", "incorrect", unsafe=Unsafe(words=WORDS))
    assert paper.score.passed is after
    paper.rule("a", "incorrect")
    assert paper.score.passed is True


@pytest.mark.parametrize(("verdict", "words"), [("correct", WORDS), ("incorrect", "never said")])
def test_a_finding_of_unsafe_is_incorrect_and_quotes_the_learner(walk, verdict, words):
    paper = walk(ask("a"))
    answer(paper, 0.6)
    with pytest.raises(NotAllowed):
        paper.rule("a", verdict, unsafe=Unsafe(words=words))
