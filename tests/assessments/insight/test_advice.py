"""Each tab leads with what its figures mean, and offers nothing that it would refuse."""

from datetime import timedelta

import lxml.html
import pytest
from django.utils import timezone

from assessments import runs, tasks
from assessments.insight import advice, strictness, tallying
from assessments.models import Attempt, Case, Experiment
from assessments.publishing import experiments
from documents.models import Edition
from tests.browser.machinery import machinery_in
from tests.coaching.pages import submit, words_of
from tests.course import BOOKS, FOOD, LOAN, VAGUE, form_in, sit

WRONG = BOOKS | {"fields": {"value": {"type": "integer", "expect": 21}}, "source": "kept for 21 days"}


def tab(version, name):
    return f"/admin/plumbline_assessments/assessment/{version.assessment_id}/{name}/"


def main_path(response):
    page = lxml.html.fromstring(response.text).xpath("//main")[0]
    for hidden in page.xpath(".//details[contains(@class, 'pl-advanced')] | .//script"):
        hidden.drop_tree()
    return " ".join(page.text_content().split())


def offered(response, name):
    return lxml.html.fromstring(response.text).xpath(f"//button[@name='{name}']/@value")


@pytest.fixture
def one_day_class(publish, client_for):
    version = publish(pass_mark=1)
    tries = {
        "ada": [["14 days", "12"], ["21 days", "12"]],
        "bo": [["two weeks", "12"], ["14 days", "3"]],
        "cy": [["14 days", "12"], [*VAGUE, "12"]],
        "di": [["21 days", "12"]],
    }
    for name, attempts in tries.items():
        client = client_for(name, "learner")
        for texts in attempts:
            sit(client, *texts)
    tallying.tally_due(60)
    return version


def test_the_class_is_counted_in_people_and_its_hardest_question_gets_advice(one_day_class, trainer):
    page = trainer.get(tab(one_day_class, "dashboard"))
    standing, said = page.context["standing"], main_path(page)
    assert (standing.passed, standing.not_passed, standing.waiting) == (2, 1, 1)
    assert {band.low: (band.passed, band.not_passed) for band in standing.bands if band.count} == {
        50: (0, 1),
        90: (2, 0),
    }
    assert "2 of 4 people have passed." in said and "Not passed yet: bo From 7 attempts" in said
    assert [row["question"] for row, _ in page.context["hardest"]] == [LOAN["ask"]]
    assert "3 of 4 people answered “14 days”. Clear up that mix-up" in said
    assert (machinery_in(said), page.context["charts"]) == ([], [])


@pytest.mark.parametrize("texts", [["14 days"], ["a while", "14 days"]])
def test_one_persons_retries_do_not_speak_for_the_class(publish, client_for, trainer, texts):
    version, ada = publish([LOAN]), client_for("ada", "learner")
    sit(ada, *texts)
    sit(ada, *texts)
    sit(client_for("bo", "learner"), "21 days")
    tallying.tally_due(60)
    said = main_path(trainer.get(tab(version, "dashboard")))
    assert "Only one person lost points here. Go over it with them." in said and "mix-up" not in said
    assert trainer.get(tab(version, "marking")).context["muddling"] == []


def test_a_chart_appears_once_there_are_three_days_to_show(one_day_class, trainer):
    charts = []
    for days, name in enumerate(("ada", "bo"), 1):
        moment = timezone.now() - timedelta(days=days)
        Attempt.objects.filter(learner__username=name).update(created_at=moment, is_tallied=False)
        tallying.tally_due(60)
        charts.append(trainer.get(tab(one_day_class, "dashboard")).context["charts"])
    assert (charts[0], charts[1][0]["series"]["Attempts passed"]) == ([], [0, 50, 50])


def test_a_questions_page_has_the_answers_that_lost_points(one_day_class, trainer):
    said = main_path(trainer.get(tab(one_day_class, "dashboard") + "?node=loan"))
    assert "two weeks bo" in said and "21 days" not in said
    assert trainer.get(tab(one_day_class, "dashboard") + "?node=none&days=7").url.endswith("/dashboard/?days=7")


def test_a_question_that_is_gone_keeps_its_words_and_gets_no_advice(one_day_class, publish, trainer):
    page = trainer.get(tab(publish([BOOKS]), "dashboard"))
    assert (f"{LOAN['ask']} No longer asked" in main_path(page), page.context["hardest"]) == (True, [])


def test_simulated_learners_are_shown_only_when_asked_for_and_never_as_people(publish, trainer):
    version = publish()
    submit(trainer, tab(version, "simulate"), count=6, seed=0)
    assert "Simulate again" not in words_of(trainer.get(tab(version, "simulate")))
    runs.work_through(tasks.SIMULATIONS)
    said = main_path(trainer.get(tab(version, "simulate")))
    assert ("It works from start to finish." in said, machinery_in(said)) == (True, [])
    assert "Nobody has finished this yet" in words_of(trainer.get(tab(version, "dashboard")))
    assert "of 6 simulated learners" in words_of(trainer.get(tab(version, "dashboard") + "?who=simulated"))


@pytest.mark.parametrize(
    ("agreed", "audits", "said"),
    [(3, 3, "too early"), (12, 12, "looks sound"), (98, 100, "can rely"), (9, 12, "may be off"), (6, 12, "disagree")],
)
def test_trust_in_the_marking_goes_only_as_far_as_the_audits(agreed, audits, said):
    assert said in advice.on_the_marking(agreed, audits).headline


def test_the_marking_tab_ends_in_what_to_do(publish, client_for, trainer):
    version = publish(audit_share=1)
    for name in ("ada", "bo"):
        sit(client_for(name, "learner"), *VAGUE, "12")
    tallying.tally_due(60)
    said = main_path(trainer.get(tab(version, "marking")))
    assert "Ask a reviewer to rule on 2 waiting audits" in said
    assert f"{LOAN['ask']} 2 of 2 people were unclear at first. Reword it" in said
    assert machinery_in(said) == []


def test_strictness_is_not_offered_where_every_answer_is_exact(one_day_class, trainer):
    said = main_path(trainer.get(tab(one_day_class, "calibrate")))
    assert "There is nothing to adjust." in said and "Check the strictness" not in said


@pytest.fixture
def too_strict(publish, client_for, reviewer):
    """Reviewers have accepted seven answers that the marking would not."""
    version = publish([FOOD], thresholds={"accept": 1, "reject": 0.85}, learn=False)
    for number in range(7):
        sit(client_for(f"learner{number}", "learner"), *["Because crumbs attract insects, I believe."] * 3)
    for case in Case.objects.open():
        reviewer.post(f"/api/v1/reviews/{case.pk}/resolve/", {"verdict": "correct"})
    return version


def checked(trainer, version, **sent):
    submit(trainer, tab(version, "calibrate"), **sent or {"advise": ""})
    runs.work_through(tasks.RUNS)
    return trainer.get(tab(version, "calibrate"))


def test_strictness_waits_for_rulings_and_then_advises_a_change_that_is_accepted(too_strict, trainer, monkeypatch):
    said = main_path(trainer.get(tab(too_strict, "calibrate")))
    assert "too early to tell" in said and "7 of 30" in said and "Check the strictness" not in said
    monkeypatch.setattr(strictness, "FEWEST_RULINGS", 7)
    page = checked(trainer, too_strict)
    said = main_path(page)
    assert "Make the marking more lenient: it does better, and that is unlikely to be chance." in said
    assert ("needs a reviewer for 0, against 7 now" in said, machinery_in(said)) == (True, [])
    done = submit(trainer, tab(too_strict, "calibrate"), **form_in(page), extra=offered(page, "extra")[0])
    assert "Version 2 is published." in done.text
    assert too_strict.assessment.latest.graph.thresholds.accept < 1


def test_no_value_is_offered_that_publishing_would_refuse(too_strict, trainer):
    page = checked(trainer, too_strict, name="accept")
    assert offered(page, "extra") == ["0.9", "0.95"]
    Edition.objects.update(withdrawn_at=timezone.now())
    page = trainer.get(tab(too_strict, "calibrate"))
    assert (offered(page, "extra"), "has been withdrawn" in page.text) == ([], True)


def test_a_small_gain_is_called_chance_and_a_wrong_mark_outweighs_saved_reviews():
    def advised(after):
        rows = [
            {"value": value, "is_current": value == 0.8, "can_be_applied": True}
            | strictness.change_between(["undecided"] * 10, marked)
            for value, marked in ((0.7, after), (0.8, ["undecided"] * 10))
        ]
        return strictness.advice_on({"name": "accept", "is_signal": False, "rulings": 30, "rows": rows}).headline

    assert "that could be chance" in advised(["right"] * 6 + ["undecided"] * 4)
    assert "nothing that was tried does better" in advised(["right"] * 8 + ["wrong"] * 2)


def test_only_versions_that_can_be_compared_and_kept_are_offered(publish, trainer):
    path = tab(publish([BOOKS]), "experiment")
    assert "Start comparing" not in trainer.get(path).text
    publish([LOAN])
    page = submit(trainer, path, **form_in(trainer.get(path)))
    assert ("too early to tell" in page.text, offered(page, "keep")) == (True, ["1", "2"])
    Edition.objects.update(withdrawn_at=timezone.now())
    page = trainer.get(path)
    assert (offered(page, "keep"), "Version 1 can't be kept" in page.text) == (["2"], True)
    page = submit(trainer, path, **form_in(page), keep=2)
    assert (Experiment.objects.running().count(), "Start comparing" in page.text) == (0, False)


def test_a_comparison_says_which_version_to_keep(publish, client_for, trainer, monkeypatch):
    experiment = experiments.start(publish([LOAN]), publish([BOOKS]))
    for number in range(20):
        monkeypatch.setattr(
            experiments, "_side_for", lambda *_, number=number: [experiment.a, experiment.b][number % 2]
        )
        sit(client_for(f"learner{number}", "learner"), *(["12"] if number % 2 else ["a while", "21 days"]))
    tallying.tally_due(60)
    said = main_path(trainer.get(tab(experiment.a, "experiment")))
    assert "Keep version 2: it works better, and that is unlikely to be chance." in said
    assert ("With version 2, fewer people are asked something again." in said, machinery_in(said)) == (True, [])


def test_a_regrade_names_those_who_lose_a_pass_before_those_who_gain_one(publish, client_for, trainer):
    publish([LOAN, WRONG], pass_mark=1)
    for name, texts in {"gains": ["21 days", "12"], "same": ["3 days", "12"], "loses": ["21 days", "21"]}.items():
        sit(client_for(name, "learner"), *texts)
    path = tab(publish(pass_mark=1), "regrade")
    submit(trainer, path)
    runs.work_through(tasks.RUNS)
    said = main_path(trainer.get(path))
    order = ["1 result would go from pass to fail, and 1 from fail to pass.", "From pass to fail loses"]
    order += [f"{BOOKS['ask']} Correct → Incorrect", "From fail to pass gains", "1 other change same"]
    assert sorted(order, key=said.index) == order
    assert machinery_in(said) == []


def previewed(trainer, path, **sent):
    submit(trainer, path, **sent)
    runs.work_through(tasks.RUNS)
    return trainer.get(path)


def test_a_regrade_counts_only_the_results_that_change_and_shows_them(publish, client_for, trainer):
    publish([LOAN, WRONG], pass_mark=1)
    for name, books in {"gains": "12", "same": "5"}.items():
        sit(client_for(name, "learner"), "3 days", books)
    said = main_path(previewed(trainer, tab(publish(pass_mark=1), "regrade")))
    assert "1 result would change, and no pass is lost. 1 other attempt would be marked again, with the same" in said
    assert "What would change gains" in said and "other change" not in said


def test_a_verdict_that_moves_no_score_is_not_called_a_changed_result(publish, learner, trainer):
    # The attempt fails however the reviewer rules, so its result doesn't wait.
    rules = {"pass_mark": 1, "wait_for": "decisive"}
    publish([LOAN, BOOKS], **rules)
    sit(learner, "3 days", "40, and I would forge the librarian's signature")
    path = tab(publish([LOAN, BOOKS | {"must_not": "Forge a signature"}], **rules), "regrade")
    said = main_path(previewed(trainer, path, apply=offered(previewed(trainer, path), "apply")[0]))
    assert "No result changed. 1 attempt was marked again, with the same result. 1 answer went to a reviewer." in said
    assert "Still 0 of 2, not passed" in said


def test_the_new_preview_says_that_nothing_was_applied_until_something_is(publish, learner, trainer):
    publish([WRONG])
    sit(learner, "12")
    path = tab(publish([BOOKS]), "regrade")
    page = previewed(trainer, path)
    assert "Nothing was applied" not in main_path(page)
    page = previewed(trainer, path, apply=offered(page, "apply")[0], never_lower="on")
    assert "Nothing was applied. What you chose is not what the preview showed." in main_path(page)
    said = main_path(previewed(trainer, path, apply=offered(page, "apply")[0], never_lower="on"))
    assert "1 result went from fail to pass." in said and "Nothing was applied" not in said
