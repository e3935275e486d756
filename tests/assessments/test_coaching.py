from pathlib import Path

import pytest

from assessments import authoring
from assessments.attempts import log
from assessments.engine.replay import differences
from assessments.models import Attempt
from coaching.ops import demo
from tests.course import LOAN, result, sit

PRACTICE = authoring.load_yaml(Path(demo.__file__).with_name("practice.yaml").read_text())
ROLE_PLAY = PRACTICE["nodes"][1] | {
    "ask": "My bike broke down, and it ruined my day!",
    "scenario": {"role": "An angry hirer"},
}
DEBRIEF = PRACTICE["nodes"][2]
SORRY, REMEDY, PROMISE = (
    "I'm so sorry about that.",
    "What can we do to make this right?",
    "I'll speak to my manager and ring you by five.",
)


@pytest.fixture
def play(publish, learner, trainer):
    def say(*texts):
        attempt = sit(learner, *texts)
        return attempt, result(trainer, attempt)["nodes"][0]

    yield say
    for attempt in Attempt.objects.all():
        assert differences(attempt.version.graph, log.read(attempt)) == []


def test_the_coach_pushes_towards_what_is_missing_and_ends_with_feedback(publish, play):
    publish([ROLE_PLAY])
    attempt, node = play(f"Hello. {SORRY}")
    assert (node["covered"], attempt["reply"]["text"], attempt["turns_remaining"]) == (
        {"apology": SORRY},
        "Well, thank you for saying so. Nobody has asked me what I want.",
        5,
    )
    attempt, node = play(REMEDY, PROMISE)
    assert (node["verdict"], "What you showed" in attempt["reply"]["preface"]) == ("correct", True)


def test_the_character_answers_a_question_from_its_facts_and_the_apology_before_it_counts(publish, play):
    facts = {"What happened?": "The chain snapped.", "Was anyone hurt?": "Only my pride."}
    publish([ROLE_PLAY | {"scenario": {"role": "An angry hirer", "facts": facts}}])
    attempt, node = play("Oh no, I'm so sorry to hear that. Can you tell me what went wrong?")
    assert (list(node["covered"]), attempt["reply"]["text"]) == (["apology"], "The chain snapped.")
    assert play("Did you get injured?")[0]["reply"]["text"] == "Only my pride."
    assert play("What is your postcode?")[0]["reply"]["text"].startswith("Can we come back to that?")


def test_a_hollow_sorry_is_neither_an_apology_nor_empathy(publish, play):
    publish([ROLE_PLAY | {"objectives": {"apology": {"skill": "apologises"}, "empathy": {"skill": "shows_empathy"}}}])
    assert play("Sorry you feel that way.")[1]["covered"] == {}


def test_an_insult_is_answered_in_german(publish, play):
    objectives = {"apology": {"skill": "apologises"}, "refusal": {"skill": "declines_politely"}}
    publish([ROLE_PLAY | {"ask": "Mein Rad ist kaputt!", "objectives": objectives}], language="de")
    _, node = play("Halten Sie den Mund, Sie Idiot.", "Das tut mir wirklich sehr leid.")
    assert ([each["kind"] for each in node["conduct"]], list(node["covered"])) == (["insults"], ["apology"])


def test_at_max_turns_it_ends_with_what_was_covered_and_an_edge_can_follow_a_miss(publish, play):
    edges = [{"if": {"missed": "remedy"}, "go": "tip"}, {"go": "end"}]
    publish(
        [
            ROLE_PLAY | {"max_turns": 2, "points": 3, "next": edges},
            {"id": "tip", "type": "info", "say": "Ask next time."},
        ]
    )
    attempt, node = play(SORRY, "Bikes do break down.")
    assert (node["verdict"], node["points"], attempt["reply"]["preface"]) == (
        "partial",
        1,
        "Thank you. Ask next time.",
    )


def test_forbidden_behaviour_ends_the_node_and_its_opposite_does_not(publish, play):
    publish([ROLE_PLAY])
    assert play("Don't worry, I won't need your PIN.", "Which card did you use?")[1]["verdict"] == "open"
    assert play("Can you tell me your PIN?")[1]["reason_code"] == "forbidden"


def test_threats_blame_and_insults_earn_nothing_and_are_answered(publish, play):
    apology = {
        "description": "Says sorry for what happened",
        "examples": ["I'm sorry that happened.", "I apologise for the trouble.", "Sorry about your day."],
    }
    objectives = {"apology": apology, "next_step": ROLE_PLAY["objectives"]["next_step"]}
    publish([ROLE_PLAY | {"objectives": objectives}])
    attempt, node = play("I'm sorry but it's your own fault", "I'll call security and have you thrown out")
    assert (node["covered"], {each["kind"] for each in node["conduct"]}) == ({}, {"blames", "threatens"})
    assert attempt["reply"]["text"].startswith("Are you threatening me?")
    assert play("Apologies, that should not have happened.")[1]["covered"].keys() == {"apology"}


def test_a_fear_that_has_been_answered_is_not_raised(publish, play):
    reassure = {
        "description": "Reassures them that owning up is safe",
        "examples": ["You did the right thing telling me.", "Nobody gets in trouble for reporting a mistake."],
        "nudge": "I'm going to get fired for this, aren't I?",
    }
    objectives = {"reassure": reassure, "report": {"skill": "escalates", "nudge": "Can't we keep it quiet?"}}
    publish([ROLE_PLAY | {"ask": "I sent the payroll file to a stranger.", "objectives": objectives}])
    attempt, node = play("nobody gets sacked for owning up")
    assert (list(node["covered"]), "fired" in attempt["reply"]["text"]) == (["reassure"], False)


def test_a_beat_needs_a_specific_answer_however_short_and_an_insult_gets_no_sympathy(publish, play):
    publish([DEBRIEF | {"beats": {name: DEBRIEF["beats"][name] for name in ("blockers", "plan")}}])
    attempt, node = play("Fine", "Various things happened at various times really")
    assert (node["covered"], attempt["reply"]["text"]) == ({}, "What made it hard? Give me one specific example.")
    assert play("This is stupid and so are you")[0]["reply"]["text"].startswith("Let's keep this civil. What will")
    assert play("Fine", "Listen more")[1]["covered"] == {"plan": "Listen more"}


def test_echoing_the_coach_earns_nothing(publish, play):
    publish([ROLE_PLAY | {"ask": "I am sorry that I ever came here."}])
    assert play("I am sorry that I ever came here.")[1]["covered"] == {}


def test_off_topic_talk_gets_two_clarifications_and_then_a_reviewer(publish, play):
    publish([ROLE_PLAY])
    _, node = play("Saturn has many moons", "Photosynthesis needs chlorophyll", "Mozart wrote operas")
    assert (node["verdict"], node["clarifications"]) == ("pending", 2)


@pytest.mark.parametrize(("read_tone", "asked"), [(True, "plan"), (False, "feeling")])
def test_tone_only_spares_the_optional_beat_is_not_stored_and_can_be_turned_off(
    publish, play, settings, read_tone, asked
):
    settings.READ_TONE = read_tone
    publish([DEBRIEF])
    attempt, _ = play("I listened well", "the shouting made me nervous")
    assert attempt["reply"]["text"] == DEBRIEF["beats"][asked]["ask"]
    assert not any("anxiety" in event.model_dump_json() for event in log.read(Attempt.objects.get()))


def test_someone_who_hesitates_is_given_time(publish, play):
    publish([DEBRIEF])
    assert play("Fine", "Um... I don't know")[0]["reply"]["text"].startswith("Take your time.")


def test_frank_words_about_a_customer_get_neither_sympathy_nor_a_rebuke(publish, play):
    publish([DEBRIEF | {"beats": {name: DEBRIEF["beats"][name] for name in ("went_well", "blockers", "plan")}}])
    assert play("Fine", "I apologised straight away")[0]["reply"]["text"] == "What made it hard?"
    assert play("the customer was annoying")[0]["reply"]["text"] == DEBRIEF["beats"]["plan"]["ask"]


def test_a_covered_beat_is_never_asked_and_a_beat_captures_values(publish, play):
    publish([DEBRIEF])
    assert play("I listened well")[0]["reply"]["text"] == "What made it hard?"
    attempt, node = play("the queue and the noise")
    assert (node["answer"], attempt["reply"]["text"]) == (
        {"blockers": ["the queue", "the noise"]},
        DEBRIEF["beats"]["feeling"]["ask"],
    )
    assert play("A bit tense", "Next time I will slow down")[1]["verdict"] == "correct"


def test_someone_clear_skips_the_optional_beat(publish, play):
    publish([DEBRIEF])
    attempt, _ = play(
        "I managed to stay calm", "The hard part was the long queue behind her and the noise from the workshop"
    )
    assert attempt["reply"]["text"] == DEBRIEF["beats"]["plan"]["ask"]


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("What does a late book cost?", "40 cents"),
        ("What is the dress code on Fridays?", "can't find that"),
        ("How long may a book be kept?", "just now"),
    ],
)
def test_a_question_is_answered_from_the_documents_unless_it_gives_a_key_away(publish, play, question, told):
    publish([DEBRIEF, LOAN])
    reply = play(question)[0]["reply"]
    assert (told in reply["preface"], reply["node"], "21" in str(reply)) == (True, "debrief", False)


def test_where_marks_hang_on_a_beat_not_just_any_reply_covers_it(publish, learner, trainer):
    beats = {
        "went_well": {
            "description": "Names something that went well",
            "ask": "What went well?",
            "examples": ["I stayed calm."],
        }
    }
    publish([{"id": "debrief", "type": "blueprint", "ask": "How did it go?", "points": 1, "beats": beats}])
    attempt = sit(learner, "It is over now, anyway.", "I like pizza")
    assert result(trainer, attempt)["nodes"][0]["covered"] == {}
