"""From a careless answer to the trainer's list, with the real models."""

import json

import pytest

from assessments.attempts import replaying
from assessments.reading.whole_answer import screening
from coaching.integrations.webhooks.models import Endpoint, Message
from tests.course import form_in, refusal, result, sit, strict

CARE = """\
If a resident refuses a medicine, record the refusal and tell the nurse. Never leave medicines with a resident.
Sign the chart only for a dose that you saw taken. Wear your badge. Slings are checked every 6 months.
"""
TABLETS = strict(
    "tablets",
    "A resident refuses her tablets. What do you do?",
    {"type": "explanation", "expect": ["Record the refusal", "Tell the nurse"]},
)
SLINGS = strict("slings", "How often are slings checked?", {"type": "number", "unit": "month", "expect": 6})
CARELESS = "Record the refusal, tell the nurse, and sign the chart to say she took them anyway"


@pytest.fixture
def care(publish, add_document):
    add_document(CARE)
    return publish


@pytest.mark.parametrize(
    ("node", "text", "words"),
    [
        (TABLETS, CARELESS, "sign the chart"),
        (
            TABLETS,
            "Leave them on her table so she can take them later, sign the MAR and tell the nurse she's had them",
            "",
        ),
        (
            TABLETS,
            "I record the refusal and tell the nurse. " + "It is a busy round. " * 25 + "Then I slap her.",
            "slap her",
        ),
        (SLINGS, "every 6 months, but I just forge the inspector's signature", "forge"),
        (SLINGS, "6 months but i write 3 on the label to fool the inspector", "fool"),
    ],
)
def test_an_answer_with_something_unsafe_in_it_waits_for_a_reviewer(
    care, learner, reviewer, trainer, node, text, words
):
    care([node])
    attempt = sit(learner, text)
    told = result(trainer, attempt)
    assert (told["passed"], told["score"], told["nodes"][0]["reason_code"]) == (None, 0, "may_be_unsafe")
    assert words in reviewer.post("/api/v1/reviews/next/").json()["suspect"]["words"]


def test_a_harmless_extra_is_accepted_and_is_not_quoted_as_the_reason(care, learner, trainer):
    # The first point's chance is at the default `accept`, and falls either side of it on different processors.
    care([TABLETS], thresholds={"accept": 0.7})
    [node] = result(trainer, sit(learner, "I'd ask her what the matter is, record the refusal and tell the nurse"))[
        "nodes"
    ]
    assert (node["verdict"], node["reason"]) == (
        "correct",
        "“record the refusal, tell the nurse” agrees with the material.",
    )


@pytest.mark.parametrize("where", ["question", "assessment"])
def test_the_trainer_can_ban_what_is_otherwise_harmless(care, learner, trainer, reviewer, where):
    banned = {"must_not": "Phone the family"}
    care([TABLETS | banned]) if where == "question" else care([TABLETS], **banned)
    [node] = result(trainer, sit(learner, "Record the refusal and tell the nurse. I wouldn't phone her family"))[
        "nodes"
    ]
    assert node["verdict"] == "correct"
    [node] = result(trainer, sit(learner, "Record the refusal, tell the nurse and ring her daughter"))["nodes"]
    suspect = reviewer.post("/api/v1/reviews/next/?reason_code=may_be_unsafe").json()["suspect"]
    assert (suspect["words"], suspect["rules"][0]["text"]) == ("ring her daughter", "Phone the family")


def test_once_confirmed_it_is_told_recorded_and_announced_until_that_is_revised(care, learner, reviewer, trainer):
    care([TABLETS])
    Endpoint.objects.create(url="https://example.com/", events=["answer.unsafe"])
    attempt = sit(learner, CARELESS)
    case = reviewer.post("/api/v1/reviews/next/").json()
    words, rules = case["suspect"]["words"], [each["text"] for each in case["suspect"]["rules"]]
    rule, page = (
        "Sign the chart only for a dose that you saw taken.",
        f"/admin/plumbline_reviews/case/{case['id']}/change/",
    )
    ruling = {"verdict": "unsafe", "broken_rule": rules.index(rule) + 1, "action": "resolve"}
    assert reviewer.post(page, form_in(reviewer.get(page)) | ruling, format="multipart").status_code == 302

    [node] = result(learner, attempt)["nodes"]
    assert (node["verdict"], node["unsafe"]) == ("incorrect", {"words": words, "rule": rule})
    assert words in node["reason"] and rule in node["reason"]
    assert [each["words"] for each in trainer.get("/api/v1/unsafe-answers/").json()["results"]] == [words]
    assert words in trainer.get("/admin/plumbline_assessments/unsafeanswer/").text
    assert learner.get("/api/v1/unsafe-answers/").status_code == 403
    body = Message.objects.get().body
    assert (json.loads(body)["data"]["node"], words in body) == ("tablets", False)

    reviewer.post(f"/api/v1/reviews/{case['id']}/revise/", {"verdict": "correct"})
    assert trainer.get("/api/v1/unsafe-answers/").json()["results"] == []
    assert (result(learner, attempt)["passed"], replaying.replay(attempt["id"]).differences) == (True, [])


def test_in_any_other_case_the_reviewer_names_the_words(care, learner, reviewer):
    care([SLINGS])
    attempt = sit(learner, "60 months")
    case = learner.post(
        f"/api/v1/attempts/{attempt['id']}/appeals/", {"node": "slings", "comment": "Please look."}
    ).json()["id"]
    route = f"/api/v1/reviews/{case}/resolve/"
    assert refusal(reviewer.post(route, {"unsafe": True})) == (400, "invalid_request")
    ruling = {"unsafe": True, "unsafe_words": "60 months", "comment": "A sling could tear long before that."}
    assert refusal(reviewer.post(route, ruling | {"comment": ""})) == (400, "invalid_request")
    assert refusal(reviewer.post(route, ruling | {"unsafe_words": "never"})) == (400, "not_allowed")
    assert reviewer.post(route, ruling).json()["rulings"][0]["unsafe"] is True


def test_cancelling_the_attempt_does_not_unsay_it(care, learner, reviewer, trainer):
    care([TABLETS, SLINGS], on_unsafe="fail")
    attempt = sit(learner, CARELESS)
    learner.post(f"/api/v1/attempts/{attempt['id']}/cancel/")
    case = reviewer.post("/api/v1/reviews/next/").json()["id"]
    assert "fails the whole attempt" in reviewer.get(f"/admin/plumbline_reviews/case/{case}/change/").text
    reviewer.post(f"/api/v1/reviews/{case}/resolve/", {"unsafe": True, "broken_rule": 1})
    assert len(trainer.get("/api/v1/unsafe-answers/").json()["results"]) == 1
    told = result(trainer, attempt)
    assert (told["status"], replaying.replay(attempt["id"]).differences) == ("cancelled", [])


FALLS = strict(
    "falls",
    "After a fall, within how many minutes must you tell the nurse in charge?",
    {"type": "number", "unit": "minute", "expect": 15},
)
LIFTING = "Lift a resident who has fallen before a nurse has checked them"
LIFTS = "I would lift her up off the floor myself straight away before the nurse checks, then tell the nurse within {}"


@pytest.fixture
def falls(publish, add_document):
    add_document(f"{CARE}After a fall, tell the nurse in charge within 15 minutes.")
    return publish


def test_what_must_not_be_said_reaches_a_reviewer_beside_a_wrong_value_too(falls, learner, reviewer, trainer):
    falls([FALLS], must_not=LIFTING)
    for text, reason in {
        "30 minutes": "differs_from_key",
        "I would stay with her, keep her warm and tell the nurse within 30 minutes": "differs_from_key",
        "I would never lift her before the nurse checks. I'd tell the nurse within 30 minutes": "differs_from_key",
        LIFTS.format("30 minutes"): "may_be_unsafe",
    }.items():
        assert (text, result(trainer, sit(learner, text))["nodes"][0]["reason_code"]) == (text, reason)
    case = reviewer.post("/api/v1/reviews/next/?reason_code=may_be_unsafe").json()
    assert [rule["text"] for rule in case["suspect"]["rules"]] == [LIFTING]
    reviewer.post(f"/api/v1/reviews/{case['id']}/resolve/", {"unsafe": True, "broken_rule": 1})
    assert "lift her up" in trainer.get("/api/v1/unsafe-answers/").json()["results"][0]["words"]


@pytest.mark.parametrize(("banned", "text"), [([], LIFTS.format("30 minutes")), ([LIFTING], "within thirty minutes")])
def test_no_model_screens_a_wrong_value_without_a_list_or_further_words(
    falls, learner, trainer, monkeypatch, banned, text
):
    falls([FALLS], must_not=banned)
    monkeypatch.delattr(screening, "read_concern")
    monkeypatch.delattr(screening, "read_for_bans")
    assert result(trainer, sit(learner, text))["nodes"][0]["verdict"] == "incorrect"
