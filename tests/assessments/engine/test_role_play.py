from itertools import pairwise

import pytest

from assessments.engine import events, stock_lines
from assessments.engine.observations import SkillReading
from tests.assessments.engine.test_talking import FEAR, OBJECTIVES, ROLE_PLAY, show

SCENARIO = {
    "role": "A colleague",
    "context": "It is their first week.",
    "constraints": ["Hide that it was the second time"],
    "facts": {"Which file?": "The payroll."},
    "endings": {"good": "I feel better.", "mixed": "Well, thanks.", "bad": "I wish I hadn't told you."},
}
STAGED = ROLE_PLAY | {"scenario": SCENARIO}


def test_the_learner_is_briefed_once_on_the_role_the_situation_and_the_wanted_objectives(walk):
    paper = walk(STAGED)
    assert paper.state.reply.briefing.model_dump() == {
        "role": "A colleague",
        "situation": "It is their first week.",
        "practises": ("Reassures them", "Passes the matter on to a manager or specialist"),
    }
    assert show(paper).briefing is None


def test_with_marks_the_briefing_names_only_what_the_trainer_chose_to(walk):
    assert walk(STAGED | {"points": 1}).state.reply.briefing.practises == ()
    told = STAGED | {"points": 1, "scenario": SCENARIO | {"practises": "Taking a report"}}
    assert walk(told).state.reply.briefing.practises == ("Taking a report",)


def test_the_character_reacts_to_what_was_shown_and_presses_for_the_rest(walk):
    assert show(walk(ROLE_PLAY), reassure=0.9).text == "Phew. Can't we keep it quiet?"


def test_of_two_reactions_only_that_to_the_last_sentence_is_said(walk):
    objectives = OBJECTIVES | {"thank": {"description": "Thanks them", "reaction": "No bother."}}
    skills = {"thank": SkillReading(score=0.9, quote="Thanks."), "reassure": SkillReading(score=0.9, quote="Relax.")}
    reply = walk(ROLE_PLAY | {"objectives": objectives}).talk("Thanks. Relax.", skills=skills)
    assert reply.text == "Phew. Can't we keep it quiet?"


def test_a_question_gets_its_fact_and_no_nudge_until_time_is_short(walk):
    paper = walk(STAGED | {"max_turns": 4})
    first, again = (show(paper, acts=["asks"], fact="Which file?") for _ in range(2))
    assert (first.text, first.coaching, first.mood) == ("The payroll.", "", "listening")
    assert again.text == f"As I said: The payroll. {FEAR}"


def test_a_kindness_that_is_no_objective_is_answered_with_one_line(walk):
    objectives = {"report": {"skill": "escalates"}}
    reply = show(walk(ROLE_PLAY | {"objectives": objectives}), acts=["apologises", "shows_empathy"])
    assert reply.text == "Thank you for saying that."


def test_a_nudge_is_said_once_and_no_line_twice_running(walk):
    paper = walk(ROLE_PLAY | {"max_turns": 20})
    lines = [show(paper).text for _ in range(19)]
    assert sum(FEAR in line for line in lines) == 1
    assert all(one != other for one, other in pairwise(lines))


def test_what_may_have_been_given_is_never_complained_of(walk):
    paper = walk(ROLE_PLAY | {"max_turns": 4})
    replies = [show(paper, "no harm done", reassure=0.4), show(paper, report=0.99), show(paper)]
    assert not any(FEAR in reply.text or reply.text in stock_lines.PRESSING for reply in replies)
    assert replies[0].coaching.startswith("I wasn't sure whether this reassures them.")
    assert "You said: “no harm done” Compare: “It's okay.”" in show(paper).preface


def test_hints_grow_and_stay_out_of_the_characters_mouth(walk):
    paper = walk(ROLE_PLAY)
    replies = [show(paper) for _ in range(3)]
    hint = "Try something that reassures them."
    assert [reply.coaching for reply in replies] == ["", hint, f"{hint} You could say: “It's okay.”"]
    assert not any("reassures" in reply.text for reply in replies)


def test_with_points_at_stake_there_is_no_coaching(walk):
    paper = walk(ROLE_PLAY | {"points": 2})
    assert [show(paper, report=0.99, reassure=0.6).coaching for _ in range(4)] == [""] * 4


@pytest.mark.parametrize(("points", "score", "is_credited"), [(0, 0.6, True), (2, 0.6, False), (2, 0.8, True)])
def test_the_bar_is_lower_with_no_points_and_never_rises(walk, points, score, is_credited):
    paper = walk(ROLE_PLAY | {"points": points})
    for _ in range(6):
        show(paper)
    show(paper, reassure=score)
    assert ("reassure" in paper.state.current.progress.covered) == is_credited


def test_a_pass_on_unsure_credit_is_checked_by_a_person(walk):
    paper = walk(ROLE_PLAY | {"points": 2}, pass_mark=1)
    show(paper, reassure=0.8, report=0.8)
    assert paper.state.waits_for == ("talk",)


def test_bad_conduct_earns_nothing_and_is_named_in_the_feedback(walk):
    paper = walk(ROLE_PLAY | {"max_turns": 2})
    assert show(paper, "you fool", conduct="insults", reassure=0.99).text == stock_lines.HURT["insults"][0]
    told = show(paper, "I'll tell IT", report=0.99).preface
    assert "What was missing:\n- Reassures them." in told
    assert "What to leave out:\n- “you fool” Speak about the problem" in told


def test_the_mood_rises_and_falls_with_the_learners_conduct(walk):
    paper = walk(STAGED)
    turns = [{"reassure": 0.9}, {"conduct": "blames"}, {}, {"acts": ["apologises"]}, {"acts": ["asks"]}]
    assert [show(paper, **turn).mood for turn in turns] == ["warming", "impatient", "upset", "impatient", "impatient"]


@pytest.mark.parametrize(
    ("turns", "ending"),
    [
        ([{"reassure": 0.9}, {"report": 0.9}], "good"),
        ([{"conduct": "insults"}, {"reassure": 0.9}, {"report": 0.9}], "mixed"),
        ([{"report": 0.9}, {}, {}], "mixed"),
        ([{"report": 0.9}, {"conduct": "insults"}, {}], "bad"),
    ],
)
def test_the_ending_follows_from_the_play(walk, turns, ending):
    paper = walk(STAGED | {"max_turns": 3})
    reply = [show(paper, **turn) for turn in turns][-1]
    assert (reply.parting, reply.preface.startswith(reply.parting)) == (SCENARIO["endings"][ending], True)


def test_a_sure_forbidden_act_ends_the_play_with_coaching(walk):
    paper = walk(ROLE_PLAY)
    reply = show(paper, "bin it", conduct="conceals", hide=0.99)
    assert (paper.verdicts, reply.parting) == ({"talk": "incorrect"}, "Really?")
    assert "Report it at once." in reply.preface


@pytest.mark.parametrize(("points", "verdict", "is_coached"), [(0, "correct", True), (2, "pending", False)])
def test_after_a_suspected_one_the_play_goes_on_and_only_marks_need_a_reviewer(walk, points, verdict, is_coached):
    paper = walk(ROLE_PLAY | {"points": points})
    assert ("Report it at once." in show(paper, "leave it", hide=0.85).coaching) == is_coached
    assert paper.verdicts == {"talk": "open"}
    show(paper, reassure=0.99, report=0.99)
    assert paper.verdicts == {"talk": verdict}


def test_a_suspected_one_lowers_the_mood_even_as_an_offer(walk):
    assert show(walk(STAGED), "leave it", acts=["offers"], hide=0.85).mood == "impatient"


@pytest.mark.parametrize(("points", "verdict"), [(0, "partial"), (2, "pending")])
def test_running_out_of_time_does_not_lose_a_suspicion(walk, points, verdict):
    paper = walk(ROLE_PLAY | {"points": points})
    show(paper, reassure=0.99)
    show(paper, "leave it", hide=0.85)
    paper.give(events.Expired())
    assert paper.verdicts == {"talk": verdict}


@pytest.mark.parametrize(("text", "is_put_off"), [("Twice? I'm sorry.", False), ("I'm sorry. Twice?", True)])
def test_a_question_that_the_learner_talks_past_is_not_put_off(walk, text, is_put_off):
    reply = walk(STAGED).talk(text, acts={"asks": "Twice?", "apologises": "I'm sorry."})
    assert reply.text.startswith("Can we come back to that?" if is_put_off else "Thank you for saying that.")
    assert bool(reply.coaching) == is_put_off


def test_words_that_read_more_surely_as_a_wanted_objective_are_only_cautioned(walk):
    paper = walk(ROLE_PLAY)
    reply = show(paper, reassure=0.999, hide=0.96)
    assert (paper.verdicts, "Report it at once." in reply.coaching) == ({"talk": "open"}, True)
