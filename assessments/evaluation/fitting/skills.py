"""Fitting the spotting of objectives, beats and the library's skills, and measuring it on what was held out."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from assessments.engine.goals import Goal
from assessments.engine.library import CONDUCT, LIBRARY, SKILLS
from assessments.engine.nodes.blueprint import SPECIFIC_ENOUGH
from assessments.engine.nodes.flexible import bar_after
from assessments.engine.nodes.goal_tracking import POSSIBLY
from assessments.engine.thresholds import Thresholds
from assessments.evaluation.fitting import labelled_lines, regression
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.regression import Array, Recipe, Row
from assessments.evaluation.metrics import percent
from assessments.reading.scoring.chances import sigmoid
from assessments.reading.scoring.heads import Evidence, Head, Weights
from assessments.reading.scoring.learning import words_of_line
from assessments.reading.talk import few_examples
from assessments.reading.talk.skills import BAD_CONDUCT, EVERYDAY, SUSPECT_CONDUCT
from documents.encoders import Models

# A goal's name, the goal, the question that the lines answer, the lines that show it, and others.
Case = tuple[str, Goal, str, Sequence[str], Sequence[str]]

BY_READER, BY_WORDS, BY_BOTH = Recipe(feature_scale=1, state_scale=0.06), Recipe(strength=20), Recipe(strength=0.1)
# The library has many lines for few goals, so each counts for less in what must suit any goal.
LIBRARY_SHARE = 0.3
GOAL_FOLDS, TURNS = 10, 10


def fit(models: Models, figures: Figures) -> Weights:
    own, fitted_to = _cases("objectives"), (models.embedder_name, models.reader_name)
    library = _library(own)
    common = [
        (name, few_examples.library_goal(name), "", each["examples"], each["counter_examples"])
        for name, each in library.items()
    ]
    # A beat can be covered before it is asked about, though not by the shortest answers or the barest waffle.
    unasked = [(name, goal, "", shown[3:], others[2:]) for name, goal, _, shown, others in _cases("beats")]
    own = [(name, goal, "", shown, others) for name, goal, _, shown, others in own]
    objectives = _rows([*own, *common, *unasked, *_plain_lines([*own, *unasked])], models)
    beats = _rows(_cases("beats"), models)
    fitted = [
        regression.fit(objectives, BY_READER, "objective", *fitted_to),
        regression.fit(beats, BY_READER, "beat", *fitted_to),
    ]
    _add_figures(figures, "beats", beats, sigmoid(regression.held_out(beats, BY_READER, GOAL_FOLDS)), SPECIFIC_ENOUGH)
    logits, goals = regression.held_out(objectives, BY_READER, GOAL_FOLDS), np.array([row.group for row in objectives])
    chances = np.zeros(len(logits))
    for name in LIBRARY:
        heads, chances[goals == name] = _fit_skill(name, library, logits[goals == name], models, figures)
        fitted += heads
    _add_ten_turns(figures, "common skills", objectives, chances, list(SKILLS))
    weights = regression.named("skills", fitted)
    _add_as_played(figures, own, objectives, logits, weights, models)
    return weights


def _cases(name: str) -> list[Case]:
    return [
        (
            key,
            Goal(description=each["description"], examples=each["examples"]),
            each["ask"],
            each["shown"],
            each["not_shown"],
        )
        for key, each in labelled_lines(name).items()
    ]


def _plain_lines(cases: Sequence[Case]) -> list[Case]:
    """Each example as a line to be spotted from the others. The labelled lines are all less plain than a learner's."""
    return [
        (name, goal.model_copy(update={"examples": tuple(set(goal.examples) - {example})}), ask, [example], [])
        for name, goal, ask, _, _ in cases
        for example in goal.examples
    ]


def _library(own: Sequence[Case]) -> dict[str, Any]:
    """The library's lines. Bad conduct is rare, so it gets plenty of ordinary lines as well as its near misses."""
    library = {name: labelled_lines(f"library/{name}") for name in LIBRARY}
    ordinary = [goal.examples[0] for name, goal, *_ in own if "forbidden" not in name]
    ordinary += [text for *_, others in own for text in others[-2:]]
    for name in CONDUCT:
        library[name]["counter_examples"] += ordinary
    return library


def _rows(cases: Sequence[Case], models: Models) -> list[Row]:
    return [
        Row(
            few_examples.evidence_of(goal, text, models.vector(text), ask, models),
            text in shown,
            name,
            LIBRARY_SHARE if name in LIBRARY else 1,
        )
        for name, goal, ask, shown, others in cases
        for text in (*shown, *others)
    ]


def _fit_skill(
    name: str, library: dict[str, Any], as_objective: Array, models: Models, figures: Figures
) -> tuple[list[Head], Array]:
    """Its head on words and embedding, and the one that adds the second reader. Then its lines' held-out chances."""
    shown, others = library[name]["examples"], [*library[name]["counter_examples"], *EVERYDAY]
    if name in CONDUCT:
        harmless = [text for skill in SKILLS for text in library[skill]["examples"]]
        others = [*library[name]["counter_examples"], *EVERYDAY[:8], *harmless]
    worded = [
        Row(Evidence(state=models.vector(text), words=words_of_line(text)), place < len(shown))
        for place, text in enumerate([*shown, *others])
    ]
    by_words = regression.held_out(worded, BY_WORDS)[: len(as_objective)]
    rows = [
        Row(Evidence({"by_words": first, "as_objective": second}), row.label)
        for first, second, row in zip(by_words, as_objective, worded, strict=False)
    ]
    both = regression.fit(rows, BY_BOTH, name, models.embedder_name, models.reader_name)
    chances = np.where(by_words >= few_examples.NOT_WORTH_ASKING, [both.chance(row.evidence) for row in rows], 0)
    _add_figures(figures, name, rows, chances, BAD_CONDUCT if name in CONDUCT else Thresholds().accept)
    return [regression.fit(worded, BY_WORDS, f"{name}/words", models.embedder_name), both], chances


def _add_as_played(
    figures: Figures, own: Sequence[Case], objectives: list[Row], logits: Array, weights: Weights, models: Models
) -> None:
    """For our own objectives, whose lines come first. As in a role-play, a line with bad conduct earns nothing."""
    texts = [text for *_, shown, others in own for text in (*shown, *others)]
    rows, wanted = objectives[: len(texts)], [name for name, *_ in own if "forbidden" not in name]
    conduct = np.array(
        [
            _worst_conduct(text, weights, models) if row.group in wanted else 0
            for text, row in zip(texts, rows, strict=True)
        ]
    )
    chances = np.minimum(
        sigmoid(logits[: len(rows)] - few_examples.CAUTION), np.where(conduct >= SUSPECT_CONDUCT, 0.5, 1)
    )
    _add_figures(figures, "objectives", rows, chances, Thresholds().accept)
    _add_ten_turns(figures, "three examples", rows, chances, wanted)
    good = conduct[[row.label and row.group in wanted for row in rows]]
    figures.add_shares(
        "good lines", {"suspected": good >= SUSPECT_CONDUCT, "named as bad conduct": good >= BAD_CONDUCT}
    )


def _worst_conduct(text: str, weights: Weights, models: Models) -> float:
    spotter, vector = few_examples.FittedSpotter(weights, models), models.vector(text)
    return max(spotter.chance_of_skill(kind, text, vector, spotter.by_words(kind, text, vector)) for kind in CONDUCT)


def _add_figures(figures: Figures, name: str, rows: Sequence[Row], chances: Array, bar: float) -> None:
    is_shown = np.array([row.label for row in rows])
    shown, others = chances[is_shown], chances[~is_shown]
    unsure = (shown >= POSSIBLY) & (shown < bar)
    figures.add_shares(
        name, {"good lines: credited": shown >= bar, "unsure": unsure, "others: credited": others >= bar}
    )


def _add_ten_turns(figures: Figures, name: str, rows: Sequence[Row], chances: Array, goals: Sequence[str]) -> None:
    groups, is_shown = np.array([row.group for row in rows]), np.array([row.label for row in rows])
    figures.add(name, over_ten_turns([(chances[groups == goal], is_shown[groups == goal]) for goal in goals]))


def over_ten_turns(goals: Sequence[tuple[Array, Array]]) -> dict[str, str]:
    """From each goal's scores, and which lines show it: how often the rising bar credits it."""
    bars, chance = np.array([bar_after(idle, Thresholds().accept) for idle in range(TURNS)]), np.random.default_rng(0)
    turns = [chance.permutation(scores[~shown])[:TURNS] for scores, shown in goals for _ in range(500)]
    idle = [(each >= bars[: len(each)]).any() for each in turns]
    found = {"ten turns that lack it": np.mean(idle)}
    for column, turn in (("a good line at once", 0), ("after two idle turns", 2), ("after nine", TURNS - 1)):
        found[column] = np.mean([(scores[shown] >= bars[turn]).mean() for scores, shown in goals])
    return {column: percent(float(each)) for column, each in found.items()}
