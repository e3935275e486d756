import pytest

from assessments.attempts import lifecycle, log
from assessments.engine import events
from assessments.engine.replay import differences
from assessments.models import Attempt, Example
from reviews.models import Case
from tests.course import FOOD, LOAN, WAIVER, refusal, result, sit, strict

ANSWER = "We would get mice"
ALIKE = "We would get some mice"
OTHERS = {"ada": ALIKE, "bo": "I like turtles"}
EXAMPLES = "/admin/plumbline_assessments/example/"


@pytest.fixture
def verdict_now(client_for, trainer):
    """What a new learner gets for a similar answer."""
    names = iter(range(99))
    return lambda: result(trainer, sit(client_for(f"next{next(names)}", "learner"), ALIKE))["nodes"][0]["verdict"]


@pytest.fixture
def route(publish, learner):
    publish([FOOD])
    assert sit(learner, ANSWER, ANSWER, ANSWER)["status"] == "awaiting_review"
    return f"/api/v1/reviews/{Case.objects.get().pk}/"


@pytest.fixture
def taught(route, reviewer):
    assert reviewer.post(route + "resolve/", {"verdict": "correct", "example": True}).status_code == 200


def test_an_example_spares_the_next_learner_the_escalation_and_replay_stays_exact(taught, verdict_now):
    assert verdict_now() == "correct"
    attempt, example = Attempt.objects.first(), Example.objects.get().pk
    Example.objects.all().delete()
    [observed] = [event for event in log.read(attempt) if isinstance(event, events.Observed)]
    assert observed.observations.readings["value"].points[0].examples == (example,)
    assert differences(attempt.version.graph, log.read(attempt)) == []


@pytest.mark.parametrize(("ruling", "verdict"), [({}, "correct"), ({"example": False}, "open")])
def test_a_ruling_teaches_unless_the_reviewer_says_not(route, reviewer, verdict_now, ruling, verdict):
    reviewer.post(route + "resolve/", {"verdict": "correct"} | ruling)
    assert verdict_now() == verdict


def test_a_waiting_answer_in_similar_words_is_settled_and_follows_a_revision(route, reviewer, client_for, trainer):
    alike, unlike = (sit(client_for(name, "learner"), *[text] * 3) for name, text in OTHERS.items())
    assert Case.objects.open().count() == 3
    case = reviewer.post(route + "resolve/", {"verdict": "correct"}).json()["id"]
    mark = result(trainer, alike)["nodes"][0]
    assert (mark["verdict"], mark["precedent"], mark["probability"] < 1) == ("correct", case, True)
    assert result(trainer, unlike)["nodes"][0]["verdict"] == "pending"
    reviewer.post(route + "revise/", {"verdict": "partial"})
    assert (result(trainer, alike)["passed"], result(trainer, alike)["nodes"][0]["verdict"]) == (None, "pending")
    assert Case.objects.open().filter(attempt=alike["id"]).count() == 1
    attempt = Attempt.objects.get(pk=alike["id"])
    assert differences(attempt.version.graph, log.read(attempt)) == []


def test_revising_the_ruling_withdraws_it_and_keeps_the_history(taught, route, reviewer, verdict_now):
    rulings = reviewer.post(route + "revise/", {"verdict": "partial"}).json()["rulings"]
    assert ([ruling["verdict"] for ruling in rulings], verdict_now()) == (["correct", "partial"], "open")


def test_erasing_the_attempt_withdraws_it(taught, verdict_now):
    lifecycle.erase(Attempt.objects.get().pk)
    assert (Example.objects.count(), verdict_now()) == (0, "open")


def test_a_new_version_keeps_it_unless_the_key_changes(taught, publish, verdict_now, trainer):
    publish([FOOD | {"points": 2}])
    assert verdict_now() == "correct"
    publish(
        [strict("food", FOOD["ask"], {"type": "explanation", "expect": ["Crumbs attract insects that damage books"]})]
    )
    assert verdict_now() != "correct"
    assert "No longer used" in trainer.get(EXAMPLES).text


def test_a_trainer_sees_it_and_can_switch_it_off(taught, trainer, verdict_now):
    assert ANSWER in trainer.get(EXAMPLES).text
    trainer.post(EXAMPLES, {"action": "switch_off", "_selected_action": Example.objects.get().pk}, format="multipart")
    assert verdict_now() == "open"


def test_an_assessment_can_opt_out(taught, publish, verdict_now):
    publish([FOOD], learn=False)
    assert verdict_now() == "open"


def test_what_cannot_teach_is_refused_and_the_case_stays_open(publish, learner, reviewer):
    publish([LOAN])
    sit(learner, "I want a human to check this")
    response = reviewer.post(
        f"/api/v1/reviews/{Case.objects.get().pk}/resolve/", {"verdict": "correct", "example": True}
    )
    assert (refusal(response), Case.objects.get().status) == ((400, "not_an_example"), "open")


def test_a_mark_from_an_example_follows_its_revision(taught, route, reviewer, client_for, trainer, publish):
    # So that the result is final, with no check.
    publish([FOOD], outcome_risk=1)
    later = sit(client_for("later", "learner"), ALIKE)
    assert result(trainer, later)["passed"] is True
    reviewer.post(route + "revise/", {"verdict": "correct", "only_this_learner": True})
    assert (result(trainer, later)["passed"], Case.objects.open().filter(attempt=later["id"]).count()) == (None, 1)


def test_a_ruling_against_a_name_still_lets_the_next_learner_say_what_they_meant(publish, client_for, reviewer):
    publish([WAIVER])
    sit(client_for("first", "learner"), *["the branch manager"] * 3)
    reviewer.post(f"/api/v1/reviews/{Case.objects.get().pk}/resolve/", {"verdict": "incorrect"})
    assert sit(client_for("next", "learner"), "the branch manager")["reply"]["kind"] == "clarification"


def test_an_unlikely_name_is_asked_about_once_and_failed_if_repeated(publish, learner, trainer):
    publish([WAIVER])
    attempt = sit(learner, "the duty librarian", "the duty librarian")
    [node] = result(trainer, attempt)["nodes"]
    assert (node["verdict"], node["clarifications"]) == ("incorrect", 1)
    # The outcome turns on a model's mark, so a person checks it.
    assert (attempt["status"], Case.objects.get().reason_code) == ("awaiting_review", Case.CHECK)
