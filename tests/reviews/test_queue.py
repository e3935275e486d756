import pytest
from django.utils import timezone

from reviews.models import Case, Claim, Ruling
from tests.course import VAGUE, refusal, result, sit


@pytest.fixture
def attempt(publish, learner):
    publish()
    return sit(learner, "<script>alert(1)</script> or 2", *VAGUE[:2])


@pytest.fixture
def route(attempt):
    return f"/api/v1/reviews/{Case.objects.get().pk}/"


@pytest.fixture
def colleague(client_for):
    return client_for("colleague", "reviewer")


def test_a_case_holds_the_exchange_the_key_and_the_passage(route, reviewer):
    case = reviewer.get(route).json()
    assert [line["text"] for line in case["exchange"] if line["speaker"] == "learner"][1:] == VAGUE[:2]
    assert (case["key"], case["passage"]["text"]) == ({"value": ["21 days"]}, "A book may be kept for 21 days.")


def test_a_ruling_makes_the_result_final(route, reviewer, learner):
    done = sit(learner, "10")
    before = result(learner, done)
    assert reviewer.post(route + "resolve/", {"verdict": "correct", "comment": "Fair enough."}).status_code == 200
    after = result(learner, done)
    assert (before["passed"], after["passed"], after["status"]) == (None, True, "completed")
    assert after["revision"] > before["revision"]
    assert (after["nodes"][0]["decided_by"], after["nodes"][0]["comment"]) == ("reviewer", "Fair enough.")
    assert refusal(reviewer.post(route + "resolve/", {"verdict": "incorrect"})) == (409, "case_settled")


def test_a_claim_keeps_others_out_until_it_is_released_or_expires(route, reviewer, colleague):
    reviewer.post(route + "claim/")
    for action in ("claim/", "release/", "resolve/"):
        assert refusal(colleague.post(route + action, {"verdict": "void"})) == (409, "case_claimed")
    reviewer.post(route + "release/")
    assert colleague.post(route + "claim/").json()["claimed_by"] == "colleague"
    Claim.objects.update(expires_at=timezone.now())
    assert reviewer.post(route + "claim/").json()["claimed_by"] == "reviewer"


@pytest.mark.parametrize(
    "body", [{"verdict": "great"}, {"verdict": "partial", "points": 2}, {"verdict": "partial", "points": "NaN"}, {}]
)
def test_a_bad_ruling_leaves_the_case_open(route, reviewer, body):
    assert refusal(reviewer.post(route + "resolve/", body))[0] == 400
    assert (Case.objects.get().status, Ruling.objects.count()) == ("open", 0)


def test_nobody_sees_a_case_from_their_own_attempt(route, client_for):
    both = client_for("learner", "learner", "reviewer")
    assert (
        refusal(both.get(route))
        == refusal(both.post(route + "resolve/", {"verdict": "correct"}))
        == (404, "unknown_case")
    )


def test_cancelling_an_attempt_withdraws_its_cases(attempt, learner, reviewer):
    learner.post(f"/api/v1/attempts/{attempt['id']}/cancel/")
    assert reviewer.get("/api/v1/reviews/?status=open").json()["results"] == []


def test_the_case_page_shows_words_as_text_and_keeps_a_comment_that_came_too_late(route, reviewer, colleague):
    colleague.post(route + "resolve/", {"verdict": "void"})
    form = {"action": "resolve", "verdict": "correct", "comment": "My long comment"}
    page = reviewer.post(
        f"/admin/plumbline_reviews/case/{Case.objects.get().pk}/change/", form, format="multipart"
    ).text
    assert "&lt;script&gt;alert(" in page
    assert "resolved already" in page
    assert "My long comment" in page
