"""What a learner is told before an attempt, and the page that a shared link opens."""

from datetime import timedelta

from django.db.models import F
from django.test import Client

from assessments.attempts import access
from assessments.models import Attempt
from tests.course import BOOKS, FOOD, LOAN, WAIVER, refusal, sit


def told(client):
    return client.get("/api/v1/me/assessments/library/").json()


def test_the_list_and_the_page_say_the_same_and_start_nothing(publish, learner):
    publish([LOAN | {"must_pass": True}, BOOKS], max_attempts=2, time_limit_minutes=30, on_unsafe="fail")
    assert learner.get("/learn/take/library/").status_code == 200
    [listed] = learner.get("/api/v1/assessments/").json()["results"]
    assert told(learner) == listed | {"refusal": None}
    assert listed == {
        "slug": "library",
        "title": "Library",
        "languages": {"en": "English"},
        "attempts_left": 2,
        "time_limit_minutes": 30,
        "fewest_questions": 2,
        "most_questions": 2,
        "conversations": 0,
        "usual_minutes": 1,
        "pass_mark": 0.5,
        "fewest_must_pass": 1,
        "most_must_pass": 1,
        "unsafe_fails": True,
    }
    assert not Attempt.objects.exists()


def test_branches_and_pools_give_a_range(publish, learner):
    branching = LOAN | {"next": [{"if": "correct", "go": "some"}, {"go": "food"}]}
    pool = {"id": "some", "type": "pool", "draw": 1, "nodes": [BOOKS | {"must_pass": True}, WAIVER]}
    publish([branching, FOOD, pool])
    counts = ("fewest_questions", "most_questions", "fewest_must_pass", "most_must_pass")
    assert [told(learner)[each] for each in counts] == [2, 3, 0, 1]


def test_explanations_take_longer_but_never_longer_than_the_limit(publish, learner):
    def minutes(node, **keys):
        publish([node | {"id": f"q{number}"} for number in range(6)], **keys)
        return told(learner)["usual_minutes"]

    assert minutes(BOOKS) < minutes(FOOD, time_limit_minutes=5) == 5 < minutes(FOOD)


def test_real_attempts_replace_the_estimate_once_there_are_ten(publish, learner):
    publish([BOOKS])
    minutes = []
    for took in [600, *[6.5] * 9]:
        Attempt.objects.filter(pk=sit(learner, "12")["id"]).update(created_at=F("created_at") - timedelta(minutes=took))
        minutes.append(told(learner)["usual_minutes"])
    assert minutes == [*[1] * 9, 7]


def test_it_says_why_no_attempt_can_be_started(publish, learner):
    publish([BOOKS], max_attempts=1)
    sit(learner, "7")
    assert "used all your attempts" in told(learner)["refusal"]


def test_a_link_leads_through_signing_in_and_back(publish, learner):
    publish()
    learner.user.set_password("a long secret")
    learner.user.save()
    visitor = Client()
    sign_in = visitor.get("/learn/take/library/").url
    assert visitor.post(sign_in, {"username": "learner", "password": "a long secret"}).url == "/learn/take/library/"


def test_one_that_is_for_others_looks_like_one_that_is_missing(publish, learner):
    access.assign(publish().assessment, [access.cohort_named("Others")])
    for slug in ("library", "nothing"):
        page = learner.get(f"/learn/take/{slug}/")
        assert (page.status_code, "not open to you" in page.text, "Library" in page.text) == (404, True, False)
        assert refusal(learner.get(f"/api/v1/me/assessments/{slug}/")) == (404, "unknown_assessment")
