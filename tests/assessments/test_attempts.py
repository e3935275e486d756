import json
from datetime import timedelta

import pytest
from django.utils import timezone

from assessments.attempts import judging, log, turns
from assessments.engine.replay import differences
from assessments.models import Attempt, Case, Turn
from tests.course import VAGUE, refusal, result, sit


@pytest.fixture
def attempt(publish, learner):
    publish()
    return sit(learner)


def send(client, attempt, turn, text):
    return client.post(f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": turn, "text": text})


def test_a_result_says_what_was_earned_why_and_where(attempt, learner):
    scored = result(learner, sit(learner, "three weeks, I think", "10"))
    loan, books = scored["nodes"]
    assert (scored["status"], scored["score"], scored["max_score"], scored["passed"]) == ("completed", 1, 2, True)
    assert (loan["answer"], loan["quotes"]) == ({"value": 21}, {"value": "three weeks"})
    assert "21 days" in loan["grounding"]["citation"]["text"]
    assert -1 <= loan["grounding"]["similarity"] <= 1
    assert (books["verdict"], "12" in books["reason"]) == ("incorrect", True)
    stored = Attempt.objects.get()
    assert differences(stored.version.graph, log.read(stored)) == []


def test_a_resent_turn_gives_its_first_answer_and_changes_nothing(attempt, learner):
    first = send(learner, attempt, 0, "21").json()
    send(learner, attempt, 1, "12")
    assert send(learner, attempt, 0, "21").json() == first
    assert Turn.objects.count() == 2


@pytest.mark.parametrize(
    ("turn", "text", "wanted"),
    [
        (0, "22", (409, "turn_used")),
        (5, "12", (409, "turn_ahead")),
        (1, " \n", (400, "blank_text")),
        (1, "x" * 10_001, (400, "text_too_long")),
        (1, "1\x002", (400, "parse_error")),
        ("soon", "12", (400, "invalid_request")),
    ],
    ids=range(6),
)
def test_a_turn_that_does_not_fit_is_refused_and_the_attempt_goes_on(attempt, learner, turn, text, wanted):
    send(learner, attempt, 0, "21")
    assert refusal(send(learner, attempt, turn, text)) == wanted
    assert send(learner, attempt, 1, "12").json()["status"] == "completed"


def test_a_slow_turn_answers_202_and_is_judged_once_later(attempt, learner, monkeypatch):
    monkeypatch.setattr(turns, "wait", lambda turn, seconds: None)
    route = f"/api/v1/attempts/{attempt['id']}/"
    assert send(learner, attempt, 0, "21").status_code == 202
    assert refusal(send(learner, attempt, 1, "12")) == (409, "processing")
    assert refusal(learner.post(route + "cancel/")) == (409, "processing")
    assert learner.get(route).json()["transcript"][-1]["text"] == "21"
    for _ in range(2):
        judging.judge(Turn.objects.get().pk)
    after = learner.get(route).json()
    assert (after["processing"], after["turn"], after["reply"]["node"]) == (False, 1, "books")


def test_the_sweep_requeues_only_messages_that_nobody_holds(attempt, monkeypatch):
    queued = []
    monkeypatch.setattr(judging, "enqueue", lambda task, turn_id: queued.append(turn_id))
    turn = turns.store(attempt["id"], 0, "21", queue=False)
    Turn.objects.update(created_at=timezone.now() - timedelta(minutes=1))
    judging.claim(turn.pk)
    judging.requeue_unanswered()
    assert queued == []
    Turn.objects.update(held_until=timezone.now())
    judging.requeue_unanswered()
    assert queued == [turn.pk]


def test_after_three_failed_tries_a_message_goes_to_a_reviewer(attempt, learner, monkeypatch):
    tries = []
    monkeypatch.setattr(judging, "observe", lambda *args: tries.append(args) or 1 / 0)
    assert sit(learner, "21")["reply"]["node"] == "books"
    assert (len(tries), Case.objects.get().reason_code) == (3, "reading_failed")


def test_every_started_attempt_counts_towards_the_limit(publish, learner):
    publish(max_attempts=1)
    first = sit(learner)
    assert learner.post("/api/v1/attempts/", {"assessment": "library"}).status_code == 200
    learner.post(f"/api/v1/attempts/{first['id']}/cancel/")
    assert refusal(learner.post("/api/v1/attempts/", {"assessment": "library"})) == (409, "max_attempts")


def test_turns_are_rate_limited(attempt, learner, settings):
    settings.TURNS_PER_MINUTE = 2
    sit(learner, *VAGUE[:2])
    assert refusal(send(learner, attempt, 2, "21")) == (429, "throttled")


def test_an_active_or_cancelled_attempt_reveals_nothing(attempt, learner):
    route = f"/api/v1/attempts/{attempt['id']}/"
    sit(learner, "20", VAGUE[0])
    for _ in range(2):
        seen = result(learner, attempt)
        assert (seen["score"], seen["nodes"]) == (None, [])
        spoken = " ".join(line["text"] for line in learner.get(route).json()["transcript"])
        assert "21" not in spoken
        assert "12" not in spoken
        assert learner.post(route + "cancel/").json()["status"] == "cancelled"


@pytest.mark.parametrize(
    ("feedback", "score", "nodes"), [("at_end", 2, 2), ("after_each", 2, 2), ("score_only", 2, 0), ("never", None, 0)]
)
def test_a_learner_sees_no_more_than_feedback_allows(publish, learner, trainer, feedback, score, nodes):
    publish(feedback=feedback)
    done = sit(learner, "21", "12")
    seen = result(learner, done)
    assert (seen["passed"], seen["score"], len(seen["nodes"])) == (True, score, nodes)
    assert len(result(trainer, done)["nodes"]) == 2


def test_after_each_shows_no_passage_that_holds_a_later_key(publish, learner):
    publish(feedback="after_each")
    nodes = result(learner, sit(learner, "20"))["nodes"]
    assert [node["verdict"] for node in nodes] == ["incorrect"]
    assert "12 books" not in json.dumps(nodes)


def test_someone_elses_attempt_is_not_found(attempt, client_for, trainer):
    outsider, route = client_for("outsider", "learner"), f"/api/v1/attempts/{attempt['id']}/"
    answers = [
        outsider.get(route),
        outsider.get(route + "result/"),
        outsider.post(route + "cancel/"),
        send(outsider, attempt, 0, "21"),
    ]
    assert {refusal(answer) for answer in answers} == {(404, "unknown_attempt")}
    assert outsider.get("/api/v1/attempts/").json()["results"] == []
    assert len(trainer.get("/api/v1/attempts/?learner=learner&status=active").json()["results"]) == 1
