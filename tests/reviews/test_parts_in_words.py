"""What staff are told of a question that has several parts."""

from assessments.attempts.outcomes_in_words import outcomes_of
from assessments.engine import events
from tests.coaching.pages import words_of
from tests.course import LOAN, sit

PARTS = LOAN | {
    "ask": "For how long may a book be kept, and how many may be borrowed?",
    "fields": {
        "period": {"type": "number", "label": "for how long", "unit": "day", "expect": 21},
        "books": {"type": "integer", "label": "how many", "expect": 12},
    },
}


def test_a_reviewer_reads_of_each_part_by_its_name(publish, learner, reviewer):
    publish([PARTS])
    sit(learner, "three weeks", "hmm", "hmm")
    case = reviewer.post("/api/v1/reviews/next/").json()["id"]
    said = words_of(reviewer.get(f"/admin/plumbline_reviews/case/{case}/change/"))
    assert "in the part “for how long”, the answer was read as “21 days”" in said
    assert "the part “how many” has no answer" in said


def test_one_missing_part_is_not_called_no_answer(publish):
    asked = events.Clarified.model_construct(node="loan", doubt="missing")
    whys = [each.why for node in (PARTS, LOAN) for each in outcomes_of(asked, publish([node]).graph, "loan")]
    assert whys == ["At least one part has no clear answer yet.", "No answer was found in it."]
