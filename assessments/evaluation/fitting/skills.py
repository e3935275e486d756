"""Fitting the spotters of goals and of the common acts, and measuring them on what was held out."""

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
from assessments.evaluation.fitting.talk_lines import ActLine, GoalLine, Line
from assessments.reading.scoring.chances import sigmoid
from assessments.reading.scoring.heads import Evidence, Head, Weights
from assessments.reading.talk import common_acts
from assessments.reading.talk.spotting import Said, Sought
from documents import encoders
from documents.encoders import Models

Each = TypeVar("Each", bound=Line)

FOR_GOALS = Recipe(feature_scale=1, state_scale=0.06)
FOR_ACTS = Recipe(feature_scale=1, state_scale=0.1, least_uses=4)
# What an English line counts for in the multilingual heads.
ENGLISH_SHARE = 0.3
# Someone who practises a skill badly says its near misses far more often than the other lines.
NEAR_MISS_WEIGHT = 4


def fit(english: Models, figures: Figures) -> Weights:
    goal_lines, act_lines = talk_lines.goal_lines(), talk_lines.act_lines()
    fitted, portable = [], []
    for models in dict.fromkeys([english, remembering(encoders.multilingual())]):
        goals, acts = _read_by(models, goal_lines), _read_by(models, act_lines)
        rows = [Row(_goal_evidence(each, models), each.shows, each.group, _weight(each, models)) for each in goals]
        fitted += [_goal_head("goal", goals, rows, models, figures), *_act_heads(acts, models, figures)]
        if not models.is_multilingual:
            # What is too vague for a beat may be enough for an objective.
            beats = [(line, row) for line, row in zip(goals, rows, strict=True) if line.is_beat]
            fitted.append(_goal_head("beat", [line for line, _ in beats], [row for _, row in beats], models, figures))
        portable += [replace(row, evidence=Evidence(row.evidence.features)) for row in rows]
    return regression.named("skills", [*fitted, regression.fit(portable, FOR_GOALS, "goal")])


def _read_by(models: Models, lines: Sequence[Each]) -> list[Each]:
    """The multilingual models learn from the English lines too."""
    return [each for each in lines if models.is_multilingual or each.language == "en"]


def _is_measured(line: Line, models: Models) -> bool:
    return (line.language != "en") == models.is_multilingual


def _weight(line: Line, models: Models) -> float:
    return 1.0 if _is_measured(line, models) else ENGLISH_SHARE


def _named(row: str, models: Models) -> str:
    return f"{row}, other languages" if models.is_multilingual else row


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


def _act_heads(lines: Sequence[ActLine], models: Models, figures: Figures) -> list[Head]:
    evidence = [_evidence(common_acts.SOUGHT, line, models) for line in lines]
    # The other features compare a line with a trainer's examples.
    evidence = [replace(each, features={"log_odds": each.features["log_odds"]}) for each in evidence]
    inputs, fitted_to = regression.Inputs(evidence, FOR_ACTS), common_acts.fitted_to(models)
    folds = [unseen for _, unseen in regression.splits([Row(Evidence(), False, line.group) for line in lines])]
    is_measured = np.array([line.is_in_a_scene and _is_measured(line, models) for line in lines])
    fitted, is_accused, is_blameless = [], np.zeros(len(lines), bool), is_measured.copy()
    for act in common_acts.ACTS:
        does = np.array([line.does.get(act, False) for line in lines])
        weights = np.array([_weight(line, models) * (act in line.does) for line in lines])
        weights *= [NEAR_MISS_WEIGHT if act in SKILLS and act in line.near_misses else 1 for line in lines]
        fitted.append(inputs.fit(act, fitted_to, does.tolist(), weights.tolist()))
        logits = np.zeros(len(lines))
        for unseen in folds:
            seen = np.where(np.isin(np.arange(len(lines)), unseen), 0, weights)
            head = inputs.fit(act, fitted_to, does.tolist(), seen.tolist())
            logits[unseen] = [head.logit(evidence[place]) for place in unseen]
        is_found, is_known = _is_found(act, logits), is_measured & (weights > 0)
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


def _is_found(act: str, logits: regression.Array) -> regression.Array:
    """As a role-play with no marks finds it, where each skill is an objective."""
    if act in SKILLS:
        return sigmoid(logits + common_acts.PRACTISING) >= Thresholds().likely
    return sigmoid(logits) >= (common_acts.BAD_CONDUCT if act in CONDUCT else common_acts.LIKELY_ACT)
