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


def show(paper, text="my words", conduct=None, **scores):
    skills = {name: SkillReading(score=score, chance=score, quote=text) for name, score in scores.items()}
    return paper.talk(text, skills=skills, conduct={conduct: text} if conduct else {})


def outcome(paper):
    return outcome_of(paper.state.status, paper.score.passed, paper.score.max_points)


def summed_up(paper, **reading):
    kind = Reading(items=[Item(value="court leave", quote="court")], **reading)
    assert paper.talk("court", readings={"kind": kind}).kind == "confirmation"
    return paper


def test_the_character_reacts_to_what_was_shown_and_presses_for_the_rest(walk):
    assert show(walk(ROLE_PLAY), reassure=0.9).text == "Phew. Can't we keep it quiet?"


def test_the_character_never_repeats_a_line(walk):
    paper = walk(ROLE_PLAY | {"max_turns": 20})
    lines = [show(paper).text for _ in range(19)]
    assert (len(set(lines)), sum(FEAR in line for line in lines)) == (19, 1)


def test_what_may_have_been_answered_is_not_raised_and_is_compared_with_an_example(walk):
    paper = walk(ROLE_PLAY | {"max_turns": 3})
    lines = [show(paper, "no harm done", reassure=0.6).text, show(paper, report=0.99).text]
    assert not any(FEAR in line for line in lines)
    assert "You said: “no harm done” Compare: “It's okay.”" in lines[1]
    assert "What I wasn't sure of:\n- Reassures them." in show(paper).preface


def test_with_points_at_stake_no_example_is_given_away(walk):
    paper = walk(ROLE_PLAY | {"points": 2})
    assert not any("It's okay" in show(paper, report=0.99, reassure=0.6).text for _ in range(3))


@pytest.mark.parametrize(("idle", "is_credited"), [(0, True), (5, False)])
def test_the_bar_rises_with_each_message_that_shows_nothing(walk, idle, is_credited):
    paper = walk(ROLE_PLAY)
    for _ in range(idle):
        show(paper)
    show(paper, reassure=0.85)
    assert ("reassure" in paper.state.current.progress.covered) == is_credited


def test_bad_conduct_earns_nothing_and_is_named_in_the_feedback(walk):
    paper = walk(ROLE_PLAY | {"max_turns": 2})
    assert show(paper, "you fool", conduct="insults", reassure=0.99).text.startswith("There's no need to speak")
    told = show(paper, "I'll tell IT", report=0.99).preface
    assert "What was missing:\n- Reassures them." in told
    assert "What to leave out:\n- “you fool” Speak about the problem" in told


@pytest.mark.parametrize(("score", "verdict"), [(0.99, "incorrect"), (0.85, "pending")])
def test_a_forbidden_act_ends_with_coaching(walk, score, verdict):
    paper = walk(ROLE_PLAY)
    assert "Report it at once." in show(paper, "bin it", conduct="conceals", hide=score).preface
    assert paper.verdicts == {"talk": verdict}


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


def test_an_insult_gets_no_sympathy(walk):
    reply = walk(DEBRIEF).talk("you fool", conduct={"insults": "you fool"}, signals={"frustration": 0.9})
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
