from assessments.models import Case
from tests.course import BOOKS, refusal, sit


def test_an_appeal_needs_a_reason_that_can_be_seen(publish, learner):
    publish([BOOKS], audit_share=0)
    route = f"/api/v1/attempts/{sit(learner, '7')['id']}/appeals/"
    blanks = ["", " \n\t", "\u00a0\u3000", "\u200b\u200d\ufeff", "\u3164", "\u2800", "\u202e\u00ad", "\u0301\ufe0f"]
    for body in [{}, *({"comment": each} for each in blanks)]:
        assert refusal(learner.post(route, {"node": "books", **body})) == (400, "blank_appeal")
    assert not Case.objects.exists()
    assert learner.post(route, {"node": "books", "comment": "٧"}).status_code == 201
