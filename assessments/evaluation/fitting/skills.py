"""Fitting the spotters of goals, common acts and questions about facts, and measuring them on what was held out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from assessments.engine.library import CONDUCT, SKILLS
from assessments.engine.thresholds import Thresholds
from assessments.evaluation.fitting import regression, talk_lines
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.regression import Recipe, Row
from assessments.evaluation.fitting.remembering import remembering
from assessments.evaluation.fitting.talk_lines import ActLine, FactLine, GoalLine, Line
from assessments.reading.scoring.chances import sigmoid
from assessments.reading.scoring.heads import Evidence, Head, Weights
from assessments.reading.talk import common_acts, facts
from assessments.reading.talk.spotting import ALSO_READ, Said, Sought
from documents import encoders
from documents.encoders import Models

Each = TypeVar("Each", bound=Line)

FOR_GOALS = Recipe(feature_scale=1, state_scale=0.06)
FOR_ACTS = Recipe(feature_scale=1, state_scale=0.1, least_uses=4)
# Fitted together with the reader's state, words get too little weight, and a plain apology can be missed.
BY_WORDS = Recipe(strength=36, state_scale=0.012, least_uses=2)
# What an English line counts for in the multilingual heads.
ENGLISH_SHARE = 0.3
# Someone who practises a skill badly says its near misses far more often than the other lines.
NEAR_MISS_WEIGHT = 4


def fit(english: Models, figures: Figures) -> Weights:
    goal_lines, act_lines = talk_lines.goal_lines(), talk_lines.act_lines()
    fitted, portable, portable_facts = [], [], []
    multilingual = remembering(encoders.multilingual())
    for models in dict.fromkeys([english, multilingual, replace(multilingual, reader_name="")]):
        goals, acts = _read_by(models, goal_lines), _read_by(models, act_lines)
        rows = [Row(_goal_evidence(each, models), each.shows, each.group, _weight(each, models)) for each in goals]
        fitted += [_goal_head("goal", goals, rows, models, figures), *_act_heads(acts, models, figures)]
        if not models.is_multilingual:
            # What is too vague for a beat may be enough for an objective.
            beats = [(line, row) for line, row in zip(goals, rows, strict=True) if line.is_beat]
            fitted.append(_goal_head("beat", [line for line, _ in beats], [row for _, row in beats], models, figures))
        portable += [_portable(row) for row in rows]
        questions = [(line, _fact_rows(line, models)) for line in _read_by(models, talk_lines.fact_lines())]
        fitted.append(_fact_head(questions, models, figures))
        portable_facts += [_portable(row) for _, rows in questions for row in rows.values()]
    for name, rows in (("goal", portable), ("fact", portable_facts)):
        fitted.append(regression.fit(rows, FOR_GOALS, name))
    return regression.named("skills", fitted)


def _portable(row: Row) -> Row:
    """Without the models' states, so that a head on it holds for any models."""
    return replace(row, evidence=Evidence(row.evidence.features))


def _read_by(models: Models, lines: Sequence[Each]) -> list[Each]:
    """The multilingual models learn from every line that their reader can read, the English ones too."""
    readable = ("en", *ALSO_READ) if models.is_multilingual else ("en",)
    return [each for each in lines if each.language in readable or (models.is_multilingual and not models.reader_name)]


def _is_measured(line: Line, models: Models) -> bool:
    """Whether these are the models that would read it."""
    if not models.is_multilingual:
        return line.language == "en"
    return line.language != "en" and (line.language in ALSO_READ) == bool(models.reader_name)


def _weight(line: Line, models: Models) -> float:
    return ENGLISH_SHARE if models.is_multilingual and line.language == "en" else 1.0


def _named(row: str, models: Models) -> str:
    if not models.is_multilingual:
        return row
    return f"{row}, {' '.join(ALSO_READ) if models.reader_name else 'other languages'}"


def _evidence(sought: Sought, line: Line, models: Models) -> Evidence:
    return sought.evidence(Said.line(line.heard, line.text, line.language, models), line.text)


def _goal_evidence(line: GoalLine, models: Models) -> Evidence:
    # A head that must suit any goal can make nothing of the words.
    return replace(_evidence(Sought.of(line.goal, line.language), line, models), words=())


def _goal_head(name: str, lines: Sequence[GoalLine], rows: Sequence[Row], models: Models, figures: Figures) -> Head:
    chances, thresholds = sigmoid(regression.held_out(rows, FOR_GOALS)), Thresholds()
    kinds = np.array(
        [line.kind if _is_measured(line, models) and line.is_beat == (name == "beat") else "" for line in lines]
    )
    shows = np.array([line.shows for line in lines])
    for kind in filter(None, dict.fromkeys(kinds.tolist())):
        shown, others = chances[(kinds == kind) & shows], chances[(kinds == kind) & ~shows]
        columns: dict[str, regression.Array] = {}
        for bar in ("likely", "accept", "forbid"):
            least = getattr(thresholds, bar)
            columns |= {f"shown: {bar}": shown >= least, f"others: {bar}": others >= least}
        figures.add_shares(_named(kind, models), columns)
    return regression.fit(rows, FOR_GOALS, name, *common_acts.fitted_to(models))


def _fact_rows(line: FactLine, models: Models) -> dict[str, Row]:
    return {
        key: Row(each, key == line.fact, line.group, 0 if key in line.maybe else _weight(line, models))
        for key, each in facts.likeliest(Said.line("", line.text, line.language, models), line.facts).items()
    }


def _fact_head(questions: Sequence[tuple[FactLine, dict[str, Row]]], models: Models, figures: Figures) -> Head:
    rows = [row for _, weighed in questions for row in weighed.values()]
    held_out, right, wrong = iter(sigmoid(regression.held_out(rows, FOR_GOALS))), [], []
    for line, weighed in questions:
        chance, key = max((next(held_out), key) for key in weighed)
        if _is_measured(line, models):
            is_told, fits = chance >= facts.least_chance(models), key in (line.fact, *line.maybe)
            right += [is_told and fits] if line.fact else []
            wrong.append(is_told and not fits)
    figures.add_shares(_named("facts", models), {"told, where there is one": right, "a wrong one told": wrong})
    return regression.fit(rows, FOR_GOALS, "fact", *common_acts.fitted_to(models))


def _act_heads(lines: Sequence[ActLine], models: Models, figures: Figures) -> list[Head]:
    evidence = [_evidence(common_acts.SOUGHT, line, models) for line in lines]
    # The other features compare a line with a trainer's examples.
    evidence = [replace(each, features={"log_odds": each.features["log_odds"]}) for each in evidence]
    inputs, fitted_to = regression.Inputs(evidence, FOR_ACTS), common_acts.fitted_to(models)
    width = len(models.vector(common_acts.CLAIM))
    worded = [Evidence(state=each.state[-width:], words=each.words) for each in evidence]
    # A second head was of no help in other languages.
    by_words = None if models.is_multilingual else regression.Inputs(worded, BY_WORDS)
    folds = [unseen for _, unseen in regression.splits([Row(Evidence(), False, line.group) for line in lines])]
    is_measured = np.array([line.is_in_a_scene and _is_measured(line, models) for line in lines])
    fitted, is_accused, is_blameless = [], np.zeros(len(lines), bool), is_measured.copy()
    for act in common_acts.ACTS:
        does = np.array([line.does.get(act, False) for line in lines])
        weights = np.array([_weight_for(act, line, models) for line in lines])
        head, logits = inputs.fit_and_hold_out(act, fitted_to, does, weights, folds)
        if by_words and act in SKILLS and does.any():
            second = by_words.fit_and_hold_out(act, fitted_to, does, weights, folds)
            head, logits = regression.blended([(head, logits), second], does, weights)
        fitted.append(head)
        is_found, is_known = _is_found(act, logits), is_measured & [act in line.does for line in lines]
        figures.add_shares(
            _named(act, models), {"lines with it": is_found[is_known & does], "without": is_found[is_known & ~does]}
        )
        if act in CONDUCT:
            is_accused, is_blameless = is_accused | is_found, is_blameless & is_known & ~does
    is_bad = is_measured & np.array([any(line.does.get(act) for act in CONDUCT) for line in lines])
    figures.add_shares(
        _named("any bad conduct", models), {"lines with it": is_accused[is_bad], "without": is_accused[is_blameless]}
    )
    return fitted


def _weight_for(act: str, line: ActLine, models: Models) -> float:
    # A head that learns from mock kindness accuses those who are kind, above all in broken language.
    if act not in line.does or (act == "insults" and line.mocks_a_skill):
        return 0.0
    return _weight(line, models) * (NEAR_MISS_WEIGHT if act in SKILLS and act in line.near_misses else 1)


def _is_found(act: str, logits: regression.Array) -> regression.Array:
    """As a role-play with no marks finds it, where each skill is an objective."""
    if act in SKILLS:
        return sigmoid(logits + common_acts.PRACTISING) >= Thresholds().likely
    return sigmoid(logits) >= (common_acts.BAD_CONDUCT if act in CONDUCT else common_acts.LIKELY_ACT)
