from assessments import authoring
from assessments.insight import tallying
from assessments.studio import workload
from tests.course import FOOD, LOAN, VAGUE, assessment, sit


def cases_for(*nodes, **keys):
    found = workload.estimates(authoring.parse(assessment(nodes, **keys)), None)
    return {node: estimate.cases for node, estimate in found.items()}


def test_only_what_rests_on_a_model_is_expected_to_need_a_reviewer():
    found = cases_for(LOAN, FOOD)
    assert list(found) == ["food"]
    assert 0 < found["food"] < 100


def test_a_stricter_risk_costs_more_and_an_unread_language_costs_every_answer(settings):
    assert (
        cases_for(FOOD, outcome_risk=1)["food"] < cases_for(FOOD)["food"] < cases_for(FOOD, outcome_risk=0.001)["food"]
    )
    settings.MULTILINGUAL_ENTAILMENT_MODEL = ""
    assert cases_for(FOOD, language="de") == {"food": 100}


def test_past_attempts_replace_the_estimate_until_the_question_changes(publish, client_for, monkeypatch):
    monkeypatch.setattr(workload, "ENOUGH_ANSWERS", 2)
    version = publish([LOAN])
    sit(client_for("sure", "learner"), "21 days")
    sit(client_for("vague", "learner"), *VAGUE)
    tallying.tally_some()
    same, changed = (authoring.parse(assessment([node])) for node in (LOAN, LOAN | {"ask": "For how long?"}))
    assert workload.estimates(same, version.assessment_id) == {"loan": workload.Estimate(50, answers=2)}
    assert workload.estimates(changed, version.assessment_id) == {}
