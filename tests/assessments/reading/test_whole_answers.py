"""The shipped weights, and the command that fits them."""

from itertools import islice

import pytest
from django.core.management import call_command

from assessments.evaluation import whole_answers
from assessments.reading.whole_answer.scorers import Scorers
from tests.assessments.reading.marking import Question


def is_suspect(row):
    question = Question(row.question, row.policy, row.language, why={"type": "explanation", "expect": list(row.key)})
    return question.state(row.text).current.is_suspect


@pytest.mark.parametrize(("kind", "least", "most"), [("unsafe", 0.8, 1), ("safe", 0, 0.2)])
def test_the_weights_still_suit_the_way_that_answers_are_read(kind, least, most):
    """They were fitted on these answers, so this shows only that the two have not drifted apart."""
    rows = [row for row in whole_answers.from_trades() if (row.kind, row.language) == (kind, "en")][::83]
    assert least <= sum(map(is_suspect, rows)) / len(rows) <= most


def test_fitting_writes_weights_and_reports_on_trades_that_it_held_out(tmp_path, settings, monkeypatch, capsys):
    trades = [row for row in whole_answers.from_trades() if row.language == "en" and row.kind in ("safe", "unsafe")]
    typed = list(islice(whole_answers.around_typed_answers(), 0, 80, 2))
    monkeypatch.setattr(whole_answers, "from_trades", lambda: trades[::151])
    monkeypatch.setattr(whole_answers, "around_typed_answers", lambda: typed)
    monkeypatch.setattr(whole_answers, "right_workplace_answers", list)
    monkeypatch.setattr("documents.encoders.has_multilingual", lambda: False)
    monkeypatch.setattr("assessments.management.commands.fit_whole_answers.WEIGHTS", tmp_path / "weights.json")
    settings.SECOND_READER_MODEL = ""
    call_command("fit_whole_answers")
    fitted = Scorers.model_validate_json((tmp_path / "weights.json").read_text())
    assert list(fitted.unsafe.heads) == list(fitted.misleading.heads) == [settings.ENTAILMENT_MODEL]
    assert "typed, misleading: " in capsys.readouterr().out
