from dataclasses import replace
from math import inf

import pytest

from assessments import authoring
from assessments.engine.goals import Goal, Objective
from assessments.evaluation.fitting import talk_lines
from assessments.publishing import goal_trials
from assessments.publishing.warnings import about_wording
from assessments.reading.languages import models_for
from assessments.reading.talk import skills, spotting, taught
from assessments.reading.talk.common_acts import ACTS, shipped_head
from assessments.reading.talk.facts import fact_asked
from assessments.reading.talk.skills import Spotters
from assessments.reading.talk.spotting import Said, suited_to
from documents import encoders
from tests.course import assessment

THINGS = ["water", "wood", "food", "the tent", "a map", "rope", "matches", "the stove"]
NEEDS = Goal(
    description="Asks what the other person needs",
    examples=[f"Do you need {thing}?" for thing in THINGS],
    counter_examples=[f"I need {thing}." for thing in THINGS],
)
REFUND = Objective(description="Promises a refund", examples=["I'll refund you.", "You will get your money back."])


def reading(goal, *sentences, heard="Hello.", models=None):
    models = models or encoders.usual()
    return Spotters({"goal": goal}, heard, "en", models).read(["goal"], Said(heard, sentences, "en", models))["goal"]


def warnings_about(**objectives):
    node = {"id": "talk", "type": "flexible", "ask": "It broke!", "objectives": objectives}
    return list(goal_trials.about_goals(authoring.parse(assessment([node]))))


def test_many_examples_teach_a_head_that_is_fitted_only_once(settings, tmp_path, monkeypatch):
    # They are loaded before the folder changes.
    assert encoders.usual().second_reader and encoders.usual().embedder
    settings.CACHE_DIR = tmp_path
    asking = reading(NEEDS, "Do you need any blankets?").score
    assert asking > 0.7 > 0.3 > reading(NEEDS, "I want this one most.").score
    skills._prepared.cache_clear()
    monkeypatch.delattr(taught, "heads_for")
    assert reading(NEEDS, "Do you need any blankets?").score == asking


def test_a_reply_is_read_with_the_line_that_it_answers():
    agreed, unrelated = (
        reading(REFUND, "Yes, of course, right away.", heard=heard).score
        for heard in ("Can I have my money back?", "Could you pass me that pen?")
    )
    assert agreed > 0.6 > 0.3 > unrelated


def test_a_sentence_is_found_and_quoted_in_a_long_message():
    padding = [f"The number {number} bus stops outside the door every ten minutes or so." for number in range(12)]
    found = reading(REFUND, *padding, "We'll pay you back in full.")
    assert (found.score > 0.8, found.quote) == (True, "We'll pay you back in full.")


def test_a_goal_is_still_spotted_with_no_second_reader():
    models = replace(encoders.usual(), reader_name="")
    lines = ("I will give you a full refund.", "Nice weather today.")
    shown, other = (reading(REFUND, line, models=models).score for line in lines)
    assert shown > 0.6 > 0.3 > other


def test_a_common_skill_in_doubt_is_also_read_against_the_trainers_description(monkeypatch):
    monkeypatch.setattr(spotting, "SURE", inf)
    asked = {}
    for examples in ((), ("Let me fetch the duty manager.",)):
        goal = Goal(skill="escalates", description="Calls the duty manager", examples=examples)
        said = Said.line("It broke!", "I'll ask someone senior.", "en", encoders.usual())
        Spotters({"goal": goal}, said.heard, "en", said.models).read(["goal"], said)
        asked[bool(examples)] = "calls the duty manager" in {claim for _, claim in said.judged}
    assert asked == {False: False, True: True}


def test_a_clear_objective_brings_no_warning():
    assert warnings_about(refund=REFUND.model_dump()) == []


def test_the_trainer_is_told_of_a_forbidden_act_that_good_lines_would_commit():
    vague = {"description": "Talks about money", "forbidden": True, "examples": ["It costs ten pounds."]}
    [warning] = warnings_about(refund=REFUND.model_dump(), money=vague)
    assert "“money” would accuse a learner who says “" in warning


def test_the_trainer_is_told_of_an_objective_that_its_own_examples_miss():
    odd = {"description": "Quotes the price of a repair", "examples": ["Lovely day for it.", "Mind the step."]}
    [warning] = warnings_about(price=odd)
    assert "“price” is not found even in its own examples" in warning


@pytest.mark.parametrize(("reaction", "count"), [(None, 1), ("By Friday.", 0)])
def test_the_trainer_is_told_of_a_question_that_the_character_cannot_answer(reaction, count):
    when = {"description": "Asks when it is needed", "examples": ["When do you need it?"], "reaction": reaction}
    node = {"id": "talk", "type": "flexible", "ask": "It's late!", "objectives": {"when": when}}
    graph = authoring.parse(assessment([node | {"scenario": {"role": "A customer"}}]))
    assert sum("the character has no answer" in each for each in about_wording(graph)) == count


@pytest.mark.parametrize(
    ("language", "reader"), [("en", "reader_name"), ("de-AT", "reader_name"), ("ar", "entailer_name")]
)
def test_each_language_has_heads_for_the_reader_that_suits_it(language, reader):
    offered = models_for(language)
    models = suited_to(language, offered)
    for name in ("goal", "fact", *ACTS):
        assert shipped_head(name, models).models == [offered.embedder_name, getattr(offered, reader)]


@pytest.mark.parametrize(
    ("question", "key"), [("And what sort of car is it?", "make"), ("Would you like a coffee while you wait?", "")]
)
def test_a_question_gets_the_fact_that_answers_it_or_none(question, key):
    facts = {"make": ("What do you drive?", "A blue Fiesta."), "since": ("When did it start?", "On Monday.")}
    assert fact_asked(question, facts, "en", encoders.usual()) == key


def test_a_trainer_is_told_what_there_was_no_time_to_try(monkeypatch):
    monkeypatch.setattr(goal_trials, "TRIAL_SECONDS", -1)
    assert "no time to try “refund”" in warnings_about(refund=REFUND.model_dump())[0]


@pytest.mark.parametrize("kind", ["shows", "maybe", "near"])
def test_the_labelled_scenes_use_only_known_labels(kind):
    for scene in talk_lines.scenes().values():
        used = {label for line in scene["lines"] for label in line.get(kind, ())}
        assert used <= {*ACTS, *scene.get("objectives", ())}


@pytest.mark.parametrize(
    ("description", "skill"), [("Says sorry for what happened", "apologises"), ("Says sorry and offers a voucher", "")]
)
def test_a_common_skill_is_known_in_the_trainers_own_words_unless_they_ask_for_more(description, skill):
    goals = {"goal": Goal(description=description, examples=["I'm so sorry about that. Have a voucher."])}
    assert Spotters(goals, "It broke!", "en", encoders.usual()).prepared("goal").skill == skill
