import pytest

from assessments.engine.goals import Goal
from assessments.engine.observations import BY_MEANING, Item, Reading, SkillReading
from assessments.engine.scoring import outcome_of
from tests.assessments.engine.walkthrough import ask, info

FEAR = "I'm going to get fired for this, aren't I?"
OBJECTIVES = {
    "reassure": {"description": "Reassures them", "examples": ["It's okay."], "nudge": FEAR, "reaction": "Phew."},
    "report": {"skill": "escalates", "nudge": ["Can't we keep it quiet?", "Must anyone know?"]},
    "hide": {"skill": "conceals", "forbidden": True, "reaction": "Really?", "coaching": "Report it at once."},
}
ROLE_PLAY = {
    "id": "talk",
    "type": "flexible",
    "ask": "I sent the file to a stranger.",
    "scenario": {"role": "A colleague"},
    "objectives": OBJECTIVES,
}
BEATS = {
    "hard": {"description": "Names what was hard", "ask": "What was hard?"},
    "mood": {"description": "Names a feeling", "ask": "How did you feel?", "required": False},
    "plan": {"description": "Names a change", "ask": "What will you change?"},
}
DEBRIEF = {"id": "talk", "type": "blueprint", "ask": "How did it go?", "beats": BEATS}
LEAVE = {
    "id": "leave",
    "type": "intake",
    "ask": "What do you need?",
    "fields": {"kind": {"type": "choice", "options": ["sick leave", "court leave"]}},
}
BOOKING = info("book", "Booked: {{ leave.kind }}.")


def show(paper, text="my words", conduct=None, acts=(), fact="", **scores):
    skills = {name: SkillReading(score=score, chance=score, quote=text) for name, score in scores.items()}
    conduct = {conduct: text} if conduct else {}
    return paper.talk(text, skills=skills, conduct=conduct, acts=dict.fromkeys(acts, text), fact=fact)


def outcome(paper):
    return outcome_of(paper.state.status, paper.score.passed, paper.score.max_points)


def summed_up(paper, **reading):
    kind = Reading(items=[Item(value="court leave", quote="court")], **reading)
    assert paper.talk("court", readings={"kind": kind}).kind == "confirmation"
    return paper


def test_practice_without_points_is_completed_and_its_feedback_names_each_objective(walk):
    paper = walk(ROLE_PLAY)
    told = show(paper, reassure=0.9, report=0.9).preface
    assert (outcome(paper), "- Reassures them:" in told, "- Passes the matter on" in told) == ("completed", True, True)


def test_waffle_gets_one_request_for_an_example_and_then_the_talk_moves_on(walk):
    paper = walk(DEBRIEF)
    assert [show(paper, hard=0.3).text for _ in range(3)] == [
        "What was hard?",
        "What was hard? Give me one specific example.",
        "Let's leave that one. How did you feel?",
    ]


def test_an_optional_beat_never_takes_the_last_turn_from_a_required_one(walk):
    assert show(walk(DEBRIEF | {"max_turns": 2}), hard=0.9).text == "What will you change?"


@pytest.mark.parametrize(("is_strained", "asked"), [(False, "How did you feel?"), (True, "What will you change?")])
def test_a_tone_changes_the_pace_and_nothing_that_is_said(walk, is_strained, asked):
    skills = {"hard": SkillReading(score=0.9, quote="the noise")}
    assert walk(DEBRIEF).talk("the noise", skills=skills, keep_it_short=is_strained).text == asked


def test_an_insult_gets_no_sympathy(walk):
    reply = walk(DEBRIEF).talk("you fool", conduct={"insults": "you fool"}, keep_it_short=True)
    assert reply.text == "Let's keep this civil. What was hard?"


@pytest.mark.parametrize(
    ("seen", "replies", "standing"),
    [
        ({"consent": "stop"}, 1, "not_completed"),
        ({"consent": "no"}, 2, "not_completed"),
        ({"consent": "unsure"}, 9, "waiting"),
        ({"request": "human"}, 1, "waiting"),
    ],
)
def test_nothing_runs_after_an_intake_without_its_yes(walk, seen, replies, standing):
    paper = summed_up(walk(LEAVE, BOOKING))
    for _ in range(replies):
        reply = paper.talk("no", **seen)
    assert (reply.kind, list(paper.verdicts), outcome(paper)) == ("closing", ["leave"], standing)


def test_a_branch_that_names_the_refusal_is_taken_without_the_values(walk):
    edges = [{"if": "skipped", "go": "book"}, {"go": "end"}]
    paper = summed_up(walk(LEAVE | {"next": edges}, BOOKING))
    assert "Booked: …." in paper.talk("stop", consent="stop").preface


def test_refusing_an_intake_is_no_way_to_pass_on_the_points_so_far(walk):
    paper = walk(ask("a"), LEAVE, ask("b"))
    paper.answer(7)
    summed_up(paper).talk("stop", consent="stop")
    assert (paper.score.passed, paper.score.max_points) == (False, 2)


def test_a_guessed_option_needs_a_yes_even_at_low_risk(walk):
    paper = summed_up(walk(LEAVE | {"risk": "low"}, BOOKING), reader=BY_MEANING)
    assert "Booked: court leave." in paper.talk("yes", consent="yes").preface


@pytest.mark.parametrize(
    "written", ["Politely decline it.", "Politely declines it", "The learner should politely decline it"]
)
def test_a_description_is_read_alike_as_an_order_or_a_statement(written):
    assert Goal(description=written).in_a_sentence == "politely declines it"
