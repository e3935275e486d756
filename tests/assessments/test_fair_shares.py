from datetime import timedelta
from types import SimpleNamespace

from django.utils import timezone

from assessments.attempts import judging, recent_logs, replaying, turns
from assessments.models import Attempt, Turn
from coaching.ops import health
from tests.course import BOOKS, FOOD, LOAN, VAGUE, sit


def test_only_a_message_that_needs_the_models_leaves_the_workers_threads(publish, learner, monkeypatch):
    started = []
    monkeypatch.setattr(judging, "worker_threads", SimpleNamespace(start=lambda *work: started.append(work)))
    publish([LOAN, FOOD])
    attempt = sit(learner)
    for number, text in enumerate(("21 days", "Crumbs attract insects")):
        judging.take_up(turns.store(attempt["id"], number, text).pk)
    assert [each.number for each in Turn.objects.unanswered()] == [1]
    [(work, *arguments)] = started
    work(*arguments)
    assert Attempt.objects.get().passed


def test_a_wait_is_given_back_and_health_says_busy_meanwhile(publish, learner, client):
    publish(time_limit_minutes=1)
    turn = turns.store(sit(learner)["id"], 0, "21 days")
    sent = timezone.now() - timedelta(minutes=5)
    Turn.objects.update(created_at=sent)
    Attempt.objects.update(expires_at=sent + timedelta(seconds=50))
    health.record_heartbeat()
    assert client.get("/healthz").json() == {"status": "ok", "busy": True}
    judging.judge(turn.pk)
    assert client.get("/healthz").json() == {"status": "ok"}
    assert sit(learner, "12")["status"] == "completed"


def test_a_kept_log_catches_up_with_what_another_process_added(publish, learner, reviewer):
    publish([LOAN, BOOKS])
    attempt = sit(learner, *VAGUE)
    assert Attempt.objects.get().pk in recent_logs._kept
    case = reviewer.post("/api/v1/reviews/next/").json()["id"]
    reviewer.post(f"/api/v1/reviews/{case}/resolve/", {"verdict": "correct"})
    assert sit(learner, "12")["status"] == "completed"
    assert Attempt.objects.get().score == 2 and not replaying.replay(attempt["id"]).differences
