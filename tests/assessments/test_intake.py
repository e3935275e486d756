from datetime import UTC, datetime
from pathlib import Path

import pytest
from django.utils import timezone

from assessments import authoring
from assessments.attempts import log
from assessments.engine.replay import differences
from assessments.models import Attempt
from assessments.publishing import grounding, versions
from assessments.reading.message import Message
from assessments.reading.talk.consent import read_consent
from documents import encoders
from tests.course import result, sit

BRIEF = authoring.load_yaml((Path(__file__).parents[2] / "docs/reference/picture-brief.yaml").read_text())
WISH = "I want a cheerful poster of a harbour at dawn, saying “Not a drawing: Open Day!”"
LEAVE = {
    "id": "leave",
    "type": "intake",
    "ask": "What leave do you need?",
    "fields": {
        "kind": {"type": "choice", "options": ["annual leave", "sick leave", "court leave"], "ask": "What kind?"},
        "start": {"type": "date", "label": "first day", "ask": "When does it start?"},
        "length": {"type": "number", "unit": "day", "ask": "How many days?"},
        "cover": {"type": "text", "label": "who is covering", "ask": "Who is covering for you?"},
    },
}


@pytest.fixture
def brief(learner):
    def publish(*more, **keys):
        versions.publish(BRIEF | {"slug": "library", "nodes": [BRIEF["nodes"][0] | keys, *more]}, grounding.ground)

    publish()
    yield publish
    for attempt in Attempt.objects.all():
        assert differences(attempt.version.graph, log.read(attempt)) == []


def test_a_full_first_message_is_summed_up_and_ready_only_after_a_yes(brief, learner):
    attempt = sit(learner, WISH + " Yes, go ahead.")
    assert (attempt["readiness"], attempt["reply"]["kind"]) == ("awaiting_confirmation", "confirmation")
    [node] = result(learner, sit(learner, "yes please"))["nodes"]
    assert node["answer"] == {
        "kind": "poster",
        "mood": "cheerful",
        "scene": "a harbour at dawn",
        "words": "Not a drawing: Open Day!",
    }
    assert (node["readiness"], node["assumptions"], node["clarifications"]) == ("ready", [], 0)


def test_an_ambiguity_is_quoted_and_its_resolution_and_the_defaults_are_kept(brief, learner):
    assert (
        sit(learner, "A photo or a drawing of a fox")["reply"]["text"]
        == "You said “photo or a drawing”. Do you mean photo or drawing?"
    )
    assert "Mood: calm (the default)" in sit(learner, "the drawing")["reply"]["text"]
    [node] = result(learner, sit(learner, "that's right"))["nodes"]
    assert [(each["readings"], each["resolution"]) for each in node["ambiguities"]] == [
        (["photo", "drawing"], "drawing")
    ]


@pytest.mark.parametrize(
    "text",
    ["yes, but dramatic", "yes, change the scene to a forest", "ok, not a poster though", "yes, with a red border"],
)
def test_a_change_withdraws_the_confirmation(brief, learner, text):
    assert sit(learner, WISH, text)["readiness"] != "ready"


def test_after_its_questions_it_goes_on_with_its_best_reading_or_escalates(brief, learner, trainer):
    brief(max_questions=1)
    assert "my reading of" in sit(learner, "a photo or a poster of a fox", "hmm")["reply"]["text"]
    sit(learner, "yes")
    node = result(trainer, sit(learner, "hmm", "hmm"))["nodes"][0]
    assert (node["verdict"], node["reason_code"], node["clarifications"]) == ("pending", "intake_incomplete", 1)


def test_unconfirmed_at_max_turns_it_goes_to_a_reviewer(brief, learner):
    brief(max_turns=3)
    assert sit(learner, WISH, "maybe", "I'm not sure")["status"] == "awaiting_review"


def test_low_risk_goes_ahead_and_later_nodes_use_the_intent(brief, learner):
    brief(
        {"id": "bye", "type": "info", "say": "Printing {{ brief.scene }}."},
        risk="low",
        next=[{"if": {"kind": "poster"}, "go": "bye"}, {"go": "end"}],
    )
    attempt = sit(learner, WISH)
    assert (attempt["status"], "Printing a harbour at dawn." in attempt["reply"]["preface"]) == ("completed", True)


def test_a_request_in_everyday_words_is_said_back_as_a_person_would(publish, learner, monkeypatch):
    publish([LEAVE])
    # It is still Sunday for the service, and already Monday for the learner.
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 3, 7, 20, tzinfo=UTC))
    learner.post("/api/v1/attempts/", {"assessment": "library", "context": {"time_zone": "Pacific/Auckland"}})
    reply = sit(learner, "need time off, got jury duty next monday")["reply"]
    assert (reply["preface"], reply["text"]) == ("Got it: court leave, Monday 15 March 2027.", "How many days?")
    assert sit(learner, "3", "Priya is covering for me")["reply"]["text"].splitlines() == [
        "Here is what I have:",
        "- Kind: court leave (from “got jury duty”)",
        "- First day: Monday 15 March 2027",
        "- Length: 3 days",
        "- Who is covering: “Priya”",
        "Shall I go ahead?",
    ]


def test_a_correction_and_the_buttons_work_in_a_translation(publish, learner):
    german = {"who is covering": "Vertretung", "Who is covering for you?": "Wer vertritt Sie?"}
    node = LEAVE | {"fields": {name: LEAVE["fields"][name] for name in ("start", "cover")}}
    publish([node], translations={"de": german})
    learner.post("/api/v1/attempts/", {"assessment": "library", "language": "de"})
    assert sit(learner, "am 4. Januar 2030", "Priya")["reply"]["suggestions"] == ["Ja", "Ändern"]
    assert sit(learner, "Ändern", "Vertretung")["reply"]["text"] == "Wer vertritt Sie?"
    assert "Vorher: „Priya“. Jetzt: „Jonas“." in sit(learner, "Jonas")["reply"]["preface"]
    [node] = result(learner, sit(learner, "Ja, gerne"))["nodes"]
    assert (node["readiness"], node["answer"]) == ("ready", {"start": "2030-01-04", "cover": "Jonas"})


def test_it_can_be_called_off_before_the_summary(publish, learner):
    publish([LEAVE])
    assert result(learner, sit(learner, "sick leave", "forget it, cancel"))["outcome"] == "not_completed"


def test_context_and_remembered_values_are_not_asked_for(brief, learner):
    sit(learner, WISH, "yes")
    learner.post("/api/v1/attempts/", {"assessment": "library", "context": {"kind": "photo"}})
    text = sit(learner, "a lighthouse")["reply"]["text"]
    assert ("Kind: photo" in text, "Mood: cheerful (as last time)" in text) == (True, True)


@pytest.mark.parametrize(
    ("texts", "is_yes"),
    [
        ("yep | Confirmed. | sounds good to me | go for it | that is not wrong | OK thanks", True),
        (
            "not quite | I'm not too sure | don't do it | is that right? | ok wait | good morning | "
            "yes if it's free | yes make it harder | see ya! | book me a good hotel | thanks",
            False,
        ),
    ],
)
def test_only_an_explicit_yes_is_consent(texts, is_yes):
    assert [
        text
        for text in texts.split(" | ")
        if (read_consent(Message.of(text, "en"), encoders.usual()) == "yes") != is_yes
    ] == []
