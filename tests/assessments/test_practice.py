from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext

from assessments.attempts import access, replaying
from assessments.insight import tallying
from assessments.models import Attempt, Case, KeyChange, Outcome, ResultChange
from assessments.practice.models import PracticeCard
from coaching import tasks
from coaching.accounts import privacy
from tests.course import BOOKS, FOOD, LOAN, VAGUE, WAIVER, form_in, refusal, result, sit, strict

CHOICE = "/api/v1/assessments/library/practice/"


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2027, 3, 1, 12, tzinfo=UTC)) as traveller:
        yield traveller


@pytest.fixture
def offer(publish, trainer):
    def make(nodes, ticked=None, slug="library", **keys):
        version = publish(nodes, slug=slug, **keys)
        chosen = {"open": True, "questions": ticked or [node["id"] for node in nodes]}
        assert trainer.put(f"/api/v1/assessments/{slug}/practice/", chosen).status_code == 200
        return version

    return make


def start(client):
    return client.post("/api/v1/practice/sets/", {"assessment": "library"})


def say(client, attempt, text):
    return client.post(f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": attempt["turn"], "text": text})


def practise(client, *texts):
    attempt = start(client).json()
    for text in texts:
        attempt = say(client, attempt, text).json()
    assert attempt["practice"]
    return attempt


def today(client, zone="UTC"):
    [found] = client.get("/api/v1/practice/", {"time_zone": zone}).json()["results"]
    return found["due"], found["new"], found["next_on"]


def ask(client, question="How much is the fine for a late book?"):
    return client.post("/api/v1/practice/ask/", {"question": question})


def test_each_answer_gets_its_verdict_reason_and_passage_whatever_feedback_says(offer, learner):
    offer([LOAN, BOOKS], feedback="never")
    attempt = practise(learner, "14 days")
    assert attempt["reply"]["preface"].endswith("Expected: 21 days.")
    [told] = result(learner, attempt)["nodes"]
    assert (told["verdict"], told["grounding"]["citation"]["text"]) == ("incorrect", "A book may be kept for 21 days.")
    ended = result(learner, practise(learner, "12"))
    assert (ended["outcome"], ended["passed"], ended["score"]) == ("completed", None, None)


def test_nothing_reaches_a_reviewer_the_figures_or_the_attempt_limit(offer, learner):
    offer([LOAN, BOOKS, FOOD], max_attempts=1, audit_share=1)
    assert practise(learner, *VAGUE)["reply"]["preface"].endswith("compare it yourself. Expected: 21 days.")
    attempt = practise(learner, "I want a human", "Because crumbs attract insects")
    assert attempt["status"] == "completed"
    assert "review" not in str(learner.get(f"/api/v1/attempts/{attempt['id']}/").json())
    assert refusal(learner.post(f"/api/v1/attempts/{attempt['id']}/appeals/", {"node": "loan"})) == (409, "practice")
    tallying.tally_due()
    assert [model.objects.count() for model in (Case, Outcome, ResultChange)] == [0, 0, 0]
    assert learner.get("/api/v1/assessments/").json()["results"][0]["attempts_left"] == 1
    assert replaying.replay(attempt["id"]).differences == []


def test_only_its_learner_sees_a_set(offer, learner, trainer, integration, admin_client):
    offer([LOAN])
    id = practise(learner, "14 days")["id"]
    for client in (trainer, integration):
        assert client.get("/api/v1/attempts/").json()["results"] == []
        assert {client.get(f"/api/v1/attempts/{id}/{part}").status_code for part in ("", "result/")} == {404}
    attempts = "/admin/plumbline_assessments/attempt/"
    assert {admin_client.get(f"{attempts}{id}/{part}/").status_code for part in ("change", "replay")} == {404}
    for page in (f"{attempts}?who=practice", f"/admin/plumbline_coaching/learner/{learner.user.pk}/change/"):
        assert id not in trainer.get(page).text


def test_a_kept_question_shows_neither_itself_nor_through_a_passage(offer, learner, trainer):
    both = LOAN | {"source": "kept for 21 days. A member can hold"}
    damage = strict("damage", "What do insects damage?", {"type": "term", "expect": "books"}, source="damage the books")
    offer([both, damage, BOOKS, FOOD], ["loan", "damage"])
    attempt = practise(learner, "21 days", "books")
    passages = [node["grounding"]["citation"]["text"] for node in result(learner, attempt)["nodes"]]
    assert (attempt["status"], passages) == ("completed", ["A book may be kept for 21 days.", ""])
    assert set(trainer.get(CHOICE).json()["notes"]) == {"loan", "damage"}


def test_added_questions_and_reused_ids_are_kept(offer, publish, learner, trainer):
    offer([LOAN, BOOKS])
    assert "No question is kept" in trainer.get(CHOICE).json()["warnings"][0]
    begun = practise(learner)
    publish([WAIVER | {"id": "loan"}, BOOKS, FOOD])
    assert trainer.get(CHOICE).json()["kept"] == ["loan", "food"]
    assert refusal(say(learner, begun, "21 days")) == (409, "practice_changed")
    assert practise(learner, "12")["status"] == "completed"


def test_a_bad_or_outdated_choice_changes_nothing(publish, trainer):
    quoting = BOOKS | {"ask": "You said {{ loan.value }}. How many books can a member hold?"}
    page = f"/admin/plumbline_assessments/assessment/{publish([LOAN, quoting]).assessment_id}/practice/"
    for ticked, code in ((["nope"], "unknown_node"), (["books"], "not_for_practice"), ([], "no_questions")):
        assert refusal(trainer.put(CHOICE, {"open": True, "questions": ticked})) == (400, code)
    form = form_in(trainer.get(page)) | {"open": "on", "questions": "loan"}
    publish([WAIVER | {"id": "loan"}])
    assert "Nothing was changed" in trainer.post(page, form, format="multipart", follow=True).text
    assert refusal(trainer.put(CHOICE, {"open": True, "questions": ["loan"], "version": 1}))[0] == 409
    assert trainer.get(CHOICE).json()["questions"] == []


def test_missed_questions_come_back_first_and_outlive_their_set(clock, offer, learner):
    offer([LOAN, BOOKS])
    practise(learner, "21 days", "3")
    assert (today(learner), refusal(start(learner))) == ((0, 0, "2027-03-02"), (409, "nothing_due"))
    clock.shift(timedelta(hours=4))
    assert (today(learner)[0], today(learner, "Asia/Tokyo")[0]) == (0, 1)
    clock.shift(timedelta(hours=21))
    tasks.tidy()
    assert (Attempt.objects.count(), PracticeCard.objects.count(), today(learner)[0]) == (0, 2, 1)
    assert practise(learner)["reply"]["node"] == "books"
    practise(learner, "12")
    clock.shift(timedelta(days=1))
    assert practise(learner, "21 days")["status"] == "completed"
    clock.shift(timedelta(days=3))
    practise(learner, "12")
    assert today(learner)[2] > "2027-03-10"
    assert refusal(learner.get("/api/v1/practice/?time_zone=Mars")) == (400, "unknown_time_zone")


def test_a_day_has_five_questions_and_up_to_eight_when_more_are_due(clock, offer, learner):
    offer([LOAN | {"id": f"loan{number}"} for number in range(11)])
    attempt = practise(learner, "21 days", "21 days")
    learner.post(f"/api/v1/attempts/{attempt['id']}/cancel/")
    assert today(learner) == (0, 3, "2027-03-01")
    practise(learner, *["21 days"] * 3)
    assert today(learner) == (0, 0, "2027-03-02")
    clock.shift(timedelta(days=1))
    practise(learner, *["21 days"] * 5)
    clock.shift(timedelta(days=9))
    assert today(learner)[:2] == (8, 0)


def test_a_changed_key_rests_until_it_is_corrected_and_is_then_due(clock, offer, publish, learner):
    version = offer([LOAN])
    practise(learner, "21 days")
    old = version.citations["loan"][0]
    KeyChange.objects.create(version=version, edition=version.editions.get(), node="loan", kind="lost", old=old)
    assert today(learner) == (0, 0, None)
    publish([LOAN | {"fields": {"value": {"type": "number", "unit": "day", "expect": 28}}, "derived": True}])
    assert today(learner) == (1, 0, "2027-03-01")


@pytest.mark.parametrize(("feedback", "first", "due"), [("at_end", "books", 1), ("score_only", "loan", 0)])
def test_a_real_miss_comes_back_unless_its_verdict_is_withheld(offer, learner, feedback, first, due):
    offer([LOAN, BOOKS, WAIVER], ["loan", "books"], feedback=feedback)
    sit(learner, "21 days", "3", "I don't know")
    tallying.tally_due()
    assert (today(learner)[:2], practise(learner)["reply"]["node"]) == ((due, 2 - due), first)


def test_practice_pauses_for_a_real_attempt_and_ends_with_access(offer, publish, learner):
    version = offer([LOAN, BOOKS])
    publish([WAIVER], slug="fines")
    begun = practise(learner, "21 days")
    sit(learner, slug="fines")

    def refusals():
        seen = [learner.get(f"/api/v1/attempts/{begun['id']}/{part}") for part in ("", "result/")]
        return set(map(refusal, [*seen, say(learner, begun, "12"), ask(learner)]))

    assert refusals() == {refusal(start(learner))} == {(409, "attempt_active")}
    sit(learner, "the head librarian", slug="fines")
    assert start(learner).json()["id"] == begun["id"]
    access.assign(version.assessment, [], is_closed=True)
    assert (refusals(), refusal(start(learner))[0]) == ({(403, "practice_closed")}, 404)


def test_asking_finds_a_passage_in_the_open_documents_or_says_so(offer, add_document, learner):
    offer([LOAN])
    add_document("# Pay\n\nThe director's salary is 90,000 euros a year.", slug="pay")
    best = ask(learner).json()["passages"][0]
    assert (best["document"], best["edition"], best["page"], "40 cents" in best["text"]) == ("policy", 1, 1, True)
    nothing = ask(learner, "What is the director's salary?").json()
    assert (nothing["passages"], nothing["detail"][:7]) == ([], "Nothing")


def test_the_limit_on_messages_holds_for_answers_and_questions(offer, learner, settings):
    offer([LOAN, BOOKS])
    settings.TURNS_PER_MINUTE = 1
    assert refusal(say(learner, practise(learner, "21 days"), "12")) == (429, "throttled")
    assert [ask(learner).status_code for _ in range(2)] == [200, 429]


def test_export_and_erasure_cover_practice(offer, client_for):
    offer([LOAN, BOOKS])
    both = client_for("both", "learner", "trainer")
    assert result(both, practise(both, "14 days"))["score"] is None
    exported = privacy.export(both.user)
    assert (exported["attempts"], exported["practice"]["messages"][0]["text"]) == ([], "14 days")
    assert [card["node"] for card in exported["practice"]["cards"]] == ["loan"]
    Attempt.objects.update(updated_at="2000-01-01T00:00Z")
    tasks.tidy()
    practise(both, "12")
    privacy.erase(both.user)
    assert (Attempt.objects.count(), PracticeCard.objects.count()) == (0, 0)


def test_the_list_makes_as_many_queries_for_three_assessments_as_for_one(offer, learner):
    counts = []
    for slug in ("one", "two", "three"):
        offer([LOAN, BOOKS], slug=slug)
        sit(learner, "3 days", "3", slug=slug)
        tallying.tally_due()
        learner.post("/api/v1/practice/sets/", {"assessment": slug})
        with CaptureQueriesContext(connection) as queries:
            learner.get("/api/v1/practice/")
        counts.append(len(queries))
    assert len(set(counts)) == 1
