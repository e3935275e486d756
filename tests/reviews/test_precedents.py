"""A ruling holds for the same words from anyone."""

from itertools import count

import pytest
from django.contrib.auth.models import User

from assessments.attempts import lifecycle, log, replaying
from assessments.insight.regrading import Regrade
from assessments.models import Assessment, Attempt, Precedent, PrecedentChange, UnsafeAnswer
from reviews import services, spreading
from reviews.models import Case, Claim
from tests.course import BOOKS, FOOD, LOAN, refusal, result, sit, strict

UNCLEAR = "the usual three weeks or so, give or take 4 days"


@pytest.fixture
def answer(client_for):
    """A new learner gives these words until the attempt ends."""
    names = count()

    def give(text=UNCLEAR, client=None):
        client = client or client_for(f"learner{next(names)}", "learner")
        while (attempt := sit(client, text))["status"] == "active":
            pass
        return attempt | {"client": client}

    yield give
    assert not [each.pk for each in Attempt.objects.all() if replaying.replay(each.pk).differences]


@pytest.fixture
def mark(trainer):
    return lambda attempt: result(trainer, attempt)["nodes"][0]


def rule(reviewer, attempt, action="resolve", **body):
    case = Case.objects.filter(attempt=attempt["id"]).last()
    response = reviewer.post(f"/api/v1/reviews/{case.pk}/{action}/", body)
    assert response.status_code == 200, response.content
    return case.pk


def appeal(attempt, node="loan"):
    assert (
        attempt["client"]
        .post(f"/api/v1/attempts/{attempt['id']}/appeals/", {"node": node, "comment": "Please look."})
        .status_code
        == 201
    )


@pytest.mark.parametrize(
    ("verdict", "points", "asked_again"), [("correct", 1, 0), ("incorrect", 0, 2), ("partial", 0.5, 2)]
)
def test_waiting_and_later_answers_follow_the_ruling(publish, answer, reviewer, mark, verdict, points, asked_again):
    publish([LOAN])
    first, waiting, other = answer(), answer(UNCLEAR.capitalize() + "."), answer("quite long")
    case = rule(reviewer, first, verdict=verdict, comment="Well put, Ada.")
    later = answer()
    for each in (mark(waiting), mark(later)):
        assert (each["verdict"], each["points"], each["precedent"]) == (verdict, points, case)
        assert (each["decided_by"], each["checked"], each["comment"]) == ("engine", False, "")
    assert mark(later)["clarifications"] == asked_again
    assert "Ada" not in str(log.read(Attempt.objects.get(pk=later["id"])))
    assert [str(each.attempt_id) for each in Case.objects.open()] == [other["id"]]
    assert not Case.objects.filter(attempt=later["id"]).exists()


def test_only_the_first_who_never_understands_the_question_needs_a_reviewer(publish, answer, reviewer, mark):
    publish([LOAN])
    case = rule(reviewer, answer("I don't understand the question."), verdict="incorrect")
    later = answer("i don't understand the question")
    assert (mark(later)["verdict"], mark(later)["precedent"], Case.objects.count()) == ("incorrect", case, 1)


@pytest.mark.parametrize(
    ("keys", "ruling"), [({"learn": False}, {}), ({}, {"only_this_learner": True}), ({}, {"verdict": "void"})]
)
def test_some_rulings_are_no_precedent(publish, answer, reviewer, mark, keys, ruling):
    publish([LOAN], **keys)
    first, waiting = answer(), answer()
    rule(reviewer, first, **{"verdict": "correct"} | ruling)
    assert [mark(each)["verdict"] for each in (waiting, answer())] == ["pending", "pending"]


def test_whoever_asks_for_a_person_gets_one(publish, answer, reviewer, mark):
    publish([LOAN])
    first, waiting = answer("I want a human"), answer("I want a human")
    rule(reviewer, first, verdict="incorrect")
    assert [mark(each)["verdict"] for each in (waiting, answer("I want a human"))] == ["pending", "pending"]


def test_a_reviewers_ruling_never_marks_their_own_answer(publish, answer, client_for, mark):
    publish([LOAN])
    both = client_for("both", "learner", "reviewer")
    own, other = answer(client=both), answer()
    rule(both, other, verdict="correct")
    assert mark(own)["verdict"] == "pending"


def test_marks_follow_a_revision_and_wait_again_when_it_is_no_longer_a_precedent(publish, answer, reviewer, mark):
    publish([LOAN])
    first, waiting = answer(), answer()
    rule(reviewer, first, verdict="correct")
    followers = [waiting, answer()]
    rule(reviewer, first, "revise", verdict="incorrect")
    assert [result(each["client"], each)["passed"] for each in followers] == [False, False]
    rule(reviewer, first, "revise", verdict="correct", only_this_learner=True)
    assert [mark(each)["verdict"] for each in (first, *followers)] == ["correct", "pending", "pending"]
    assert Case.objects.open().count() == 2


def test_undo_opens_the_case_and_all_that_followed_it(publish, answer, reviewer, client_for, mark):
    publish([LOAN])
    first, waiting = answer(), answer()
    case = rule(reviewer, first, verdict="correct")
    route = f"/api/v1/reviews/{case}/undo/"
    assert refusal(client_for("colleague", "reviewer").post(route)) == (409, "not_your_ruling")
    undone = reviewer.post(route).json()
    assert (undone["status"], undone["holds_result"], undone["rulings"][0]["is_undone"]) == ("open", True, True)
    assert [(mark(each)["verdict"], mark(each)["checked"]) for each in (first, waiting)] == [("pending", False)] * 2
    assert result(waiting["client"], waiting)["passed"] is None
    rule(reviewer, first, verdict="incorrect")
    assert (mark(waiting)["verdict"], Case.objects.open().count()) == ("incorrect", 0)


def test_an_appeal_that_is_upheld_mends_the_same_mark_for_others(publish, answer, reviewer, mark):
    publish([LOAN])
    first, earlier, different = answer("20 days"), answer("20 days"), answer("19 days")
    appeal(first)
    rule(reviewer, first, verdict="correct")
    assert [mark(each)["verdict"] for each in (earlier, different)] == ["correct", "incorrect"]


def test_a_mark_by_precedent_can_be_appealed_and_that_ruling_is_its_own(publish, answer, reviewer, mark):
    publish([LOAN])
    first = answer()
    rule(reviewer, first, verdict="incorrect")
    later = answer()
    appeal(later)
    rule(reviewer, later, verdict="correct", only_this_learner=True)
    rule(reviewer, first, "revise", verdict="partial")
    assert (mark(later)["verdict"], mark(later)["decided_by"], mark(later)["precedent"]) == (
        "correct",
        "reviewer",
        None,
    )


def test_an_audit_of_a_precedent_is_blind_and_no_other_ruling_settles_it(publish, answer, reviewer):
    publish([LOAN], audit_share=1)
    first = answer()
    rule(reviewer, first, verdict="correct")
    audited = [answer(), answer()]
    audit = reviewer.get(f"/api/v1/reviews/{Case.objects.open().first().pk}/").json()
    assert (audit["kind"], audit["verdict"], audit["precedent"], audit["rulings"]) == ("audit", None, None, [])
    rule(reviewer, audited[0], verdict="correct")
    assert str(Case.objects.open().get().attempt_id) == audited[1]["id"]


def test_an_unsafe_ruling_is_recorded_in_each_learners_own_words(publish, answer, reviewer, mark):
    publish([FOOD])
    first = answer("I hide my Crisps")
    if not Case.objects.exists():
        appeal(first, "food")
    rule(reviewer, first, unsafe=True, unsafe_words="hide my Crisps", comment="No.")
    assert mark(answer("i hide my crisps"))["unsafe"]["words"] == "hide my crisps"
    rule(reviewer, first, "revise", verdict="incorrect")
    assert not UnsafeAnswer.objects.exists()


def test_erasing_the_ruled_attempt_ends_the_precedent_and_leaves_others_marks(publish, answer, reviewer, mark):
    publish([LOAN])
    first, waiting = answer(), answer()
    rule(reviewer, first, verdict="correct")
    lifecycle.erase(first["id"])
    spreading.catch_up()
    assert (Precedent.objects.count(), mark(waiting)["verdict"], mark(answer())["verdict"]) == (0, "correct", "pending")


def test_it_outlasts_a_new_version_but_not_a_new_key(publish, answer, reviewer, mark):
    publish([LOAN])
    first, waiting = answer(), answer()
    rule(reviewer, first, verdict="partial", points=0.25)
    publish([LOAN | {"points": 4}])
    assert mark(answer())["points"] == 1
    publish([strict("loan", LOAN["ask"], LOAN["fields"]["value"] | {"tolerance": 1})])
    assert mark(answer())["verdict"] == "pending"
    Regrade(Assessment.objects.get(), apply=True, never_lower=False).run()
    assert [mark(each)["verdict"] for each in (first, waiting)] == ["partial", "pending"]


def test_a_slip_that_has_a_precedent_can_still_be_corrected(publish, answer, reviewer, learner, mark):
    publish([LOAN, BOOKS])
    first = answer("12")
    appeal(first)
    rule(reviewer, first, verdict="partial")
    corrected = mark(sit(learner, "12", "sorry, I meant 21"))
    assert (corrected["verdict"], corrected["precedent"]) == ("correct", None)


def test_the_sweep_finishes_what_a_claim_or_a_lost_task_held_up(publish, answer, reviewer, client_for, mark):
    publish([LOAN])
    first, held, waiting = answer(), answer(), answer()
    client_for("colleague", "reviewer").post(f"/api/v1/reviews/{Case.objects.get(attempt=held['id']).pk}/claim/")
    case = Case.objects.get(attempt=first["id"])
    services.resolve(User.objects.get(username="reviewer"), case.pk, services.Decision("correct"))
    spreading.catch_up()
    assert [mark(each)["verdict"] for each in (held, waiting)] == ["pending", "correct"]
    Claim.objects.all().delete()
    spreading.catch_up()
    assert (mark(held)["verdict"], PrecedentChange.objects.count()) == ("correct", 0)


def test_the_queue_offers_first_the_case_that_settles_most(publish, answer, reviewer):
    publish([LOAN])
    lone, alike, _, _, repeated, _ = map(
        answer, ["ages", "a good long while", "a good while", "good long while", UNCLEAR, UNCLEAR]
    )
    answer()
    spreading.catch_up()
    order = [case["attempt"] for case in reviewer.get("/api/v1/reviews/?status=open").json()["results"]]
    assert (order[0], order[-1]) == (repeated["id"], lone["id"])
    assert order.index(alike["id"]) < order.index(lone["id"])
