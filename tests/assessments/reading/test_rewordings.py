import pytest

from tests.assessments.reading.marking import Question, cases, short

ASK, PASSAGE = "Who can waive a fine?", "Only the head librarian can waive a fine."
WHO = Question(ASK, PASSAGE, value={"type": "term", "expect": "head librarian"})
EXACTLY = Question(ASK, PASSAGE, value={"type": "term", "expect": "head librarian", "exact": True})
GATE = Question("Where do lorries enter?", "Lorries enter by gate 4.", value={"type": "term", "expect": "gate 4"})

CASES = [
    *cases(
        WHO, clarify="the person in charge of the library | the library's boss", incorrect="the cleaner | a volunteer"
    ),
    *cases(EXACTLY, incorrect="the library's boss"),
    *cases(GATE, incorrect="gate 5"),
]


@pytest.mark.parametrize(("question", "wanted", "text"), CASES, ids=short)
def test_a_name_that_may_mean_the_key_is_unclear_and_another_thing_is_wrong(question, wanted, text):
    assert question.gives(wanted, text), question.state(text).current
