from datetime import timedelta

import pytest
from django.utils import timezone

from assessments.attempts import log
from assessments.engine.replay import differences
from assessments.models import Attempt
from assessments.practice import retention
from tests.assessments.test_coaching import PRACTICE, PROMISE, REMEDY, ROLE_PLAY, SORRY
from tests.course import refusal, result, sit

RUDE = "Shut up, you idiot."
SHORT = ROLE_PLAY | {"max_turns": 3}


def retry(client, attempt, turn):
    return client.post(f"/api/v1/attempts/{attempt['id']}/retries/", {"turn": turn})


def go_on(client, attempt, *texts):
    for text in texts:
        attempt = client.post(
            f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": attempt["turn"], "text": text}
        ).json()
    return attempt


def transcript(client, attempt):
    return client.get(f"/api/v1/attempts/{attempt['id']}/").json()["transcript"]


@pytest.fixture
def played(publish, learner):
    publish([SHORT])
    return sit(learner, SORRY, RUDE, REMEDY)


def test_each_moment_is_marked(learner, played):
    moments = result(learner, played)["nodes"][0]["moments"]
    assert [(each["said"], [mark["kind"] for mark in each["marks"]], each["mood"]) for each in moments] == [
        (SORRY, ["shown"], "warming"),
        (RUDE, ["missed", "conduct"], "impatient"),
        (REMEDY, ["shown"], "listening"),
    ]
    assert moments[0]["heard"] == SHORT["ask"]


def test_the_transcript_sets_coaching_apart_from_the_character(learner, played):
    voices = [[part["voice"] for part in line["parts"]] for line in transcript(learner, played)[::2]]
    assert voices == [["character"], ["character"], ["character", "coaching"], ["character", "coaching", "coach"]]


def test_a_retry_goes_on_from_the_moment_and_changes_no_result(learner, trainer, played):
    before = result(trainer, played)
    again = retry(learner, played, 1).json()
    assert [line["text"] for line in transcript(learner, again)] == [
        line["text"] for line in transcript(learner, played)[:3]
    ]
    again = go_on(learner, again, REMEDY, PROMISE)
    assert (again["retry"], result(learner, again)["nodes"][0]["verdict"]) == (True, "correct")
    assert (result(trainer, played), Attempt.objects.on_record().count()) == (before, 1)
    stored = Attempt.objects.get(pk=again["id"])
    assert (differences(stored.version.graph, log.read(stored)), stored.result_changes.exists()) == ([], False)


def test_a_retry_is_its_learners_alone_and_is_deleted_after_a_day(learner, trainer, played):
    again = retry(learner, played, 0).json()
    assert trainer.get(f"/api/v1/attempts/{again['id']}/").status_code == 404
    Attempt.objects.update(updated_at=timezone.now() - timedelta(hours=25))
    retention.forget_old_sets()
    assert [str(each.pk) for each in Attempt.objects.all()] == [played["id"]]


def test_a_retry_keeps_what_the_intake_gathered_and_can_itself_be_retried(publish, learner):
    publish([PRACTICE["nodes"][0], PRACTICE["nodes"][1] | {"max_turns": 1}])
    again = retry(learner, sit(learner, "a late fee", "Yes", SORRY), 2).json()
    third = retry(learner, go_on(learner, again, SORRY), 0).json()
    assert "a late fee" in again["reply"]["text"] == third["reply"]["text"]


def test_only_a_moment_of_an_ended_attempt_can_be_retried(publish, learner):
    publish([SHORT])
    assert refusal(retry(learner, sit(learner, SORRY), 0)) == (409, "cannot_retry")
    assert refusal(retry(learner, sit(learner, "skip"), 7)) == (409, "cannot_retry")


def test_a_marked_role_play_gives_no_hints_while_it_can_be_resat(publish, learner):
    publish([SHORT | {"points": 3, "max_turns": 2}], outcome_risk=1)
    failed = sit(learner, SORRY, RUDE)
    marks = [mark["kind"] for each in result(learner, failed)["nodes"][0]["moments"] for mark in each["marks"]]
    assert (marks, refusal(retry(learner, failed, 0))) == (["shown", "conduct"], (409, "cannot_retry"))


def test_the_retry_of_a_marked_role_play_earns_nothing_and_is_closed_during_a_resit(publish, learner):
    publish([SHORT | {"points": 3, "max_turns": 1}], outcome_risk=1, feedback="at_end")
    again = go_on(learner, retry(learner, sit(learner, SORRY), 0).json(), SORRY)
    assert result(learner, again)["max_score"] == 0
    sit(learner)
    assert refusal(learner.get(f"/api/v1/attempts/{again['id']}/")) == (409, "attempt_active")
