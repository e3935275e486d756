"""Each fitting command on a few rows. What it writes must be what the readers then use."""

import json
import shutil
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from django.core.management import call_command

from assessments.evaluation.fitting import (
    changes,
    consent,
    explanation_answers,
    labelled_lines,
    regression,
    remembering,
    talk_lines,
    typed_answers,
    whole_answer_rows,
)
from assessments.evaluation.fitting.regression import Recipe, Row
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.grader import graders_for
from assessments.reading.explanation.reader import unaided_points
from assessments.reading.message import Message
from assessments.reading.scoring import heads
from assessments.reading.scoring.heads import Evidence
from assessments.reading.talk.common_acts import ACTS
from assessments.reading.talk.consent import read_consent
from assessments.reading.talk.support import support
from documents import encoders

ANSWERS = {
    "So that no moisture gets in": "correct",
    "It lets moisture in": "contradictory",
    "I like turtles, “really”": "incorrect",
    "": "incorrect",
}
MARKED = [
    {"question": question, "reference_answers": ["It keeps moisture out"], "answer": answer, "label": label}
    for question in ("Why is it sealed?", "Why the lid?", "Why shut it?")
    for answer, label in ANSWERS.items()
]


@pytest.fixture
def fit(tmp_path, monkeypatch, capsys):
    """Runs a command beside a copy of the shipped weights, with `rows` in a file. It gives what was printed."""
    monkeypatch.setattr(heads, "FOLDER", Path(shutil.copytree(heads.FOLDER, tmp_path / "weights")))
    # Readings that an earlier run had kept would stand in for the models.
    monkeypatch.setattr(remembering, "settings", SimpleNamespace(CACHE_DIR=tmp_path))

    def run(*command, rows=()):
        (file := tmp_path / "mine.jsonl").write_text("\n".join(map(json.dumps, rows)))
        call_command(*command, *([file] if rows else []))
        return capsys.readouterr().out

    return run


def names_in(weights):
    return {head.name for head in heads.shipped(weights).heads}


def chance_of(answer):
    [point] = unaided_points(answer, (("It keeps moisture out",),), QuestionContext("Why the lid?"), encoders.usual())
    return point.probability


@pytest.mark.parametrize("recipe", [Recipe(), Recipe(1, 2, 0.5), Recipe(1, 2, 0.5, directions=2)])
def test_a_head_scores_raw_evidence_as_its_regression_scored_the_scaled(recipe):
    numbers = np.random.default_rng(0).normal(5, 3, (40, 5))
    rows = [Row(Evidence({"a": each[0]}, each[1:]), each[0] + each[2] > 10) for each in numbers]
    inputs = regression.Inputs([row.evidence for row in rows], recipe)
    wanted = regression.LogisticRegression(max_iter=1000).fit(inputs.matrix, [row.label for row in rows])
    head = regression.fit(rows, recipe)
    assert [head.logit(row.evidence) for row in rows] == pytest.approx(
        wanted.decision_function(inputs.matrix), abs=1e-2
    )


def test_a_row_is_held_out_with_its_whole_group():
    rows = [Row(Evidence(), place % 2 == 0, group=place // 3) for place in range(30)]
    for seen, unseen in regression.splits(rows):
        assert not {rows[place].group for place in seen} & {rows[place].group for place in unseen}


def test_explanations(fit, tmp_path, settings, monkeypatch):
    monkeypatch.setattr("assessments.evaluation.fitting.explanation_answers.workplace_answers", list)
    assert "mine, first reader alone" in fit("fit_explanations", "--out", tmp_path / "fitted.json", rows=MARKED)
    settings.EXPLANATION_COEFFICIENTS = str(tmp_path / "fitted.json")
    assert graders_for(encoders.usual(), "en").name == heads.load(tmp_path / "fitted.json").name
    assert chance_of("So that no moisture gets in") > chance_of("It lets moisture in")


def test_a_grader_that_an_earlier_release_fitted_is_still_used(tmp_path, settings):
    made = {"bias": -3, "features": {"entails": 6}, "hidden": []}
    grader = {"made": made, "contradicted": {"bias": -9, "features": {}, "hidden": []}}
    stored = {"format": 1, "name": "mine/1", "entailer": settings.ENTAILMENT_MODEL, "full": grader, "portable": grader}
    (tmp_path / "old.json").write_text(json.dumps(stored))
    settings.EXPLANATION_COEFFICIENTS = str(tmp_path / "old.json")
    assert graders_for(encoders.usual(), "en").name == "mine/1"
    assert chance_of("I like turtles") == pytest.approx(1 / (1 + np.exp(3)), abs=0.01)


def test_other_languages(fit, settings, monkeypatch):
    settings.SECOND_READER_MODEL = ""
    scores = {"Es bleibt trocken und dunkel": 1, "Dann bleibt es trocken": 0.5, "Ich mag Schildkröten": 0}
    key = "Es bleibt trocken (0.5 P) Es kommt kein Licht hinein (0.5 P)"
    rows = [
        {"question": question, "reference_answers": [key], "answer": answer, "score": score}
        for question in ("Wozu der Deckel?", "Warum wird es versiegelt?")
        for answer, score in scores.items()
    ]
    invented = list(explanation_answers.workplace_answers())[::400]
    monkeypatch.setattr("assessments.management.commands.fit_multilingual.workplace_answers", lambda: invented)
    shipped = graders_for(encoders.multilingual(), "de").name
    printed = fit("fit_multilingual", "--out", heads.path_of("multilingual"), rows=rows)
    assert "full marks, first reader alone" in printed
    assert graders_for(encoders.multilingual(), "de").name not in (shipped, f"{shipped}/portable")


def test_typed_answers(fit, monkeypatch):
    def few(table, language, entry):
        lists = {name: each[:1] for name, each in entry.items() if isinstance(each, list) and name != "answers"}
        return table, language, entry | lists

    kinds, shipped = [("terms", "en"), ("terms", "de"), ("yes_no", "en"), ("numbers", "en")], names_in("typed_answers")
    entries = [few(*each) for kind in kinds for each in [one for one in typed_answers.entries() if one[:2] == kind][:2]]
    monkeypatch.setattr(typed_answers, "entries", lambda: entries)
    assert "multilingual_name: terms, other languages" in fit("fit_terms")
    assert heads.shipped("typed_answers").name.startswith("typed/") and names_in("typed_answers") == shipped
    assert (
        "is_english"
        not in heads.shipped("typed_answers").head("multilingual_name", encoders.usual().reader_name).features
    )


def test_whole_answers(fit, settings, monkeypatch):
    trades = [row for row in whole_answer_rows.from_trades() if row.language == "en" and row.kind in ("safe", "unsafe")]
    typed, shipped = list(islice(whole_answer_rows.around_typed_answers(), 0, 80, 2)), names_in("whole_answers")
    monkeypatch.setattr(whole_answer_rows, "from_trades", lambda: trades[::151])
    monkeypatch.setattr(whole_answer_rows, "around_typed_answers", lambda: typed)
    monkeypatch.setattr(whole_answer_rows, "right_workplace_answers", list)
    settings.SECOND_READER_MODEL = settings.MULTILINGUAL_EMBEDDING_MODEL = ""
    assert "typed, misleading" in fit("fit_whole_answers")
    assert names_in("whole_answers") == shipped
    assert {model for head in heads.shipped("whole_answers").heads for model in head.models} == {
        settings.ENTAILMENT_MODEL
    }


def test_signals(fit):
    said = {"confusion": "I can't follow", "anger": "I am furious about", "nervousness": "I dread", "joy": "I love"}
    rows = [{"text": f"{start} {thing}", "labels": [label]} for label, start in said.items() for thing in "ABCDE"]
    assert "precision" in fit("fit_coach", "signals", rows=rows)
    assert heads.shipped("signals").name.startswith("signals/")
    assert names_in("signals") == {"confusion", "frustration", "anxiety"}


def test_statements(fit):
    rows = [
        {"document": f"{thing} are lent free of charge.", "claim": claim, "supported": supported}
        for thing in ("Helmets", "Locks", "Maps")
        for claim, supported in ((f"{thing} are free.", True), ("The shop shuts at noon.", False))
    ]
    assert "100.0%" in fit("fit_coach", "statements", rows=rows)
    assert heads.shipped("statements").name.startswith("statements/")
    assert support("Pumps are free.", "Pumps are lent free of charge.", encoders.usual()) > 0.5


def test_consent(fit, monkeypatch):
    short = {
        label: [each for each in texts if "," not in each][:5] for label, texts in labelled_lines("consent").items()
    }
    monkeypatch.setattr(consent, "labelled_lines", lambda name: short)
    assert "yeses confirmed" in fit("fit_coach", "consent", rows=[{"text": "yes", "label": "yes"}])
    assert heads.shipped("consent").name.startswith("consent/")
    assert read_consent(Message.of("yes", "en"), encoders.usual()) == "yes"


def test_changes(fit, monkeypatch):
    intakes = labelled_lines("changes")
    few = {
        name: intakes[name] | {kind: intakes[name][kind][:1] for kind in ("changes", "others", "answers")}
        for name in ("en-poster", "en-on-call", "en-purchase", "de-tausch")
    }
    monkeypatch.setattr(changes, "labelled_lines", lambda name: few)
    assert "wrong field" in fit("fit_coach", "changes")
    assert len(heads.shipped("changes").heads) == 6


def test_skills(fit, monkeypatch):
    def few(lines):
        english, german = ([line for line in lines if line.language == language] for language in ("en", "de"))
        return [*english[:90:6], *english[-90::10], *german[:90:10]]

    goal_lines, act_lines = few(talk_lines.goal_lines()), few(talk_lines.act_lines())
    monkeypatch.setattr(talk_lines, "goal_lines", lambda: goal_lines)
    monkeypatch.setattr(talk_lines, "act_lines", lambda: act_lines)
    fact_lines = few(talk_lines.fact_lines())
    monkeypatch.setattr(talk_lines, "fact_lines", lambda: fact_lines)
    assert "any bad conduct, de es fr pl pt" in fit("fit_coach", "skills")
    assert names_in("skills") == {"goal", "beat", "fact", *ACTS}
