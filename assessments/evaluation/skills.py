"""Fitting the spotting of objectives, beats and the library's skills, and measuring it on what was held out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, StratifiedKFold

from assessments.engine.goals import Goal
from assessments.engine.library import CONDUCT, LIBRARY, SKILLS
from assessments.engine.nodes.blueprint import SPECIFIC_ENOUGH
from assessments.engine.nodes.flexible import bar_after
from assessments.engine.nodes.goal_tracking import POSSIBLY
from assessments.engine.thresholds import Thresholds
from assessments.evaluation.coach import FOLDS, fit_words_and_meaning, labelled_lines
from assessments.reading.explanation.grader import sigmoid
from assessments.reading.talk import few_examples
from assessments.reading.talk.linear import Weights, words_of
from assessments.reading.talk.skills import BAD_CONDUCT, EVERYDAY, read_conduct
from documents.encoders import embedder, second_reader

Array = NDArray[Any]
# A goal's name, the goal, the question that the lines answer, the lines that show it, and others.
Case = tuple[str, Goal, str, Sequence[str], Sequence[str]]

# The reader's inner state has thousands of numbers, so each is scaled down this much against the other features.
STATE_SCALE, OWN_FEATURES = 0.06, 7
STRENGTH, WORDS_STRENGTH = 1.0, 20.0
# The library has many lines for few goals, so each counts for less in what must suit any goal.
LIBRARY_SHARE = 0.3
TURNS = 10


@dataclass
class Lines:
    """Labelled lines with their features. `goals` names the goal that each was labelled for."""

    texts: list[str]
    features: Array
    wanted: Array
    goals: Array

    @classmethod
    def of(cls, cases: Sequence[Case]) -> "Lines":
        rows = [
            (name, goal, ask, text, text in shown)
            for name, goal, ask, shown, others in cases
            for text in (*shown, *others)
        ]
        texts = [text for _, _, _, text, _ in rows]
        judged = second_reader().judge([few_examples.pair_for(goal, text, ask) for _, goal, ask, text, _ in rows])
        features = [
            few_examples.features_of(goal, text, vector, ask, each)
            for (_, goal, ask, text, _), vector, each in zip(rows, embedder().embed(texts), judged, strict=True)
        ]
        return cls(texts, np.array(features), np.array([row[-1] for row in rows]), np.array([row[0] for row in rows]))


def _cases(name: str, has_question: bool) -> list[Case]:
    return [
        (
            key,
            Goal(description=case["description"], examples=case["examples"]),
            case["ask"] * has_question,
            case["shown"],
            case["not_shown"],
        )
        for key, case in labelled_lines(name).items()
    ]


def _plain_lines(cases: Sequence[Case]) -> list[Case]:
    """Each example as a line to be spotted from the others. The labelled lines are all less plain than a learner's."""
    return [
        (name, goal.model_copy(update={"examples": tuple(set(goal.examples) - {example})}), ask, [example], [])
        for name, goal, ask, _, _ in cases
        for example in goal.examples
    ]


def _head(lines: Lines, rows: Array | slice = slice(None)) -> Weights:
    features, shares = lines.features[rows], np.where(np.isin(lines.goals[rows], list(LIBRARY)), LIBRARY_SHARE, 1)
    centre, spread = features.mean(axis=0), features.std(axis=0) + 1e-6
    spread[OWN_FEATURES:] /= STATE_SCALE
    model = LogisticRegression(C=STRENGTH, max_iter=1000).fit((features - centre) / spread, lines.wanted[rows], shares)
    weights = (model.coef_[0] / spread).astype(float).round(5)
    return Weights(bias=round(float(model.intercept_[0] - weights @ centre), 4), dense=weights.tolist())


def _held_out(lines: Lines) -> Array:
    logits = np.zeros(len(lines.texts))
    for seen, unseen in GroupKFold(2 * FOLDS).split(lines.features, lines.wanted, lines.goals):
        head = _head(lines, seen)
        logits[unseen] = [head.logit(row) for row in lines.features[unseen]]
    return logits


def _figures(name: str, chances: Array, wanted: Array, bar: float) -> str:
    shown, others = chances[wanted], chances[~wanted]
    doubted = ((shown >= POSSIBLY) & (shown < bar)).mean()
    return (
        f"{name}: credited {(shown >= bar).mean():.0%} of {len(shown)} good lines (unsure of {doubted:.0%}) "
        f"and {(others >= bar).mean():.1%} of {len(others)} others"
    )


def over_ten_turns(scores: Sequence[Array], wanted: Sequence[Array]) -> str:
    """For each goal's lines: how often ten that lack it are credited, and one that shows it at each point."""
    bars, chance = np.array([bar_after(idle, Thresholds().accept) for idle in range(TURNS)]), np.random.default_rng(0)
    pairs = list(zip(scores, wanted, strict=True))
    false = np.mean(
        [(chance.permutation(each[~shown])[:TURNS] >= bars).any() for each, shown in pairs for _ in range(500)]
    )
    first, third, last = (
        np.mean([(each[shown] >= bars[idle]).mean() for each, shown in pairs]) for idle in (0, 2, TURNS - 1)
    )
    return (
        f"ten turns that lack it are credited {false:.1%} of the time; a line that shows it is credited {first:.0%} "
        f"of the time at once, {third:.0%} after two idle turns and {last:.0%} after nine"
    )


def _by_goal(lines: Lines, chances: Array, rows: Array) -> str:
    goals = [rows & (lines.goals == name) for name in dict.fromkeys(lines.goals[rows])]
    return over_ten_turns([chances[each] for each in goals], [lines.wanted[each] for each in goals])


def _first_look(name: str, library: dict[str, Any]) -> tuple[Weights, Array]:
    """The classifier of one skill by words and meaning, and its held-out log-odds for that skill's lines."""
    own = library[name]
    harmless = [text for other in SKILLS for text in library[other]["examples"]] if name in CONDUCT else []
    texts = [*own["examples"], *own["counter_examples"], *EVERYDAY[: 8 if name in CONDUCT else None], *harmless]
    wanted, vectors = np.arange(len(texts)) < len(own["examples"]), embedder().embed(texts)
    logits = np.zeros(len(texts))
    for seen, unseen in StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(texts, wanted):
        weights = fit_words_and_meaning([texts[each] for each in seen], vectors[seen], wanted[seen], WORDS_STRENGTH)[
            True
        ]
        logits[unseen] = [weights.logit(vectors[each], words_of(texts[each])) for each in unseen]
    fitted = fit_words_and_meaning(texts, vectors, wanted, WORDS_STRENGTH)[True]
    return fitted, logits[: len(own["examples"]) + len(own["counter_examples"])]


def _library(own: Sequence[Case]) -> dict[str, Any]:
    """The library's lines. Bad conduct is rare, so it gets plenty of ordinary lines as well as its near misses."""
    library = {name: labelled_lines(f"library/{name}") for name in LIBRARY}
    ordinary = [goal.examples[0] for name, goal, *_ in own if "forbidden" not in name]
    ordinary += [text for *_, others in own for text in others[-2:]]
    for name in CONDUCT:
        library[name]["counter_examples"] += ordinary
    return library


def fit() -> Iterator[str]:
    """Fits and stores the coefficients, and yields figures for goals and lines that were held out."""
    own, accept = _cases("objectives", False), Thresholds().accept
    library = _library(own)
    common = [
        (name, few_examples.library_goal(name), "", each["examples"], each["counter_examples"])
        for name, each in library.items()
    ]
    # A beat can be covered before it is asked about, though not by the shortest answers or the barest waffle.
    unasked = [(name, goal, "", shown[3:], others[2:]) for name, goal, _, shown, others in _cases("beats", False)]
    objectives = Lines.of([*own, *common, *unasked, *_plain_lines([*own, *unasked])])
    beats, logits = Lines.of(_cases("beats", True)), _held_out(objectives)
    yield _figures("beats", sigmoid(_held_out(beats)), beats.wanted, SPECIFIC_ENOUGH)
    first, both, chances = {}, {}, np.zeros(len(logits))
    for name in LIBRARY:
        rows, (first[name], looks) = objectives.goals == name, _first_look(name, library)
        pairs, wanted = np.column_stack([looks, logits[rows]]), objectives.wanted[rows]
        model = LogisticRegression(C=STRENGTH / 10).fit(pairs, wanted)
        both[name] = Weights(bias=round(float(model.intercept_[0]), 3), dense=model.coef_[0].round(3).tolist())
        chances[rows] = model.predict_proba(pairs)[:, 1] * (looks >= few_examples.NOT_WORTH_ASKING)
        yield _figures(name, chances[rows], wanted, BAD_CONDUCT if name in CONDUCT else accept)
    yield "  " + _by_goal(objectives, chances, np.isin(objectives.goals, list(SKILLS)))
    heads = {"objective": _head(objectives), "beat": _head(beats)}
    fitted = few_examples.Coefficients(
        embedder=embedder().name, reader=second_reader().name, first=first, both=both, **heads
    )
    few_examples.COEFFICIENTS.write_text(fitted.model_dump_json() + "\n", encoding="utf-8")
    few_examples.coefficients.cache_clear()
    yield from _as_played(Lines.of(own), logits)


def _as_played(lines: Lines, logits: Array) -> Iterator[str]:
    """Figures for the objectives, whose lines come first in `logits`. As in a role-play, bad conduct earns nothing."""
    is_wanted = np.array(["forbidden" not in name for name in lines.goals])
    conduct = is_wanted * np.array(
        [max((each.score for each in read_conduct({}, [text], CONDUCT).values()), default=0) for text in lines.texts]
    )
    chances = np.minimum(sigmoid(logits[: len(conduct)] - few_examples.CAUTION), np.where(conduct, 0.5, 1))
    yield _figures("objectives", chances, lines.wanted, Thresholds().accept)
    yield "  " + _by_goal(lines, chances, is_wanted)
    good = conduct[lines.wanted & is_wanted]
    yield f"conduct: suspected in {(good > 0).sum()} of {len(good)} good lines, named in {(good >= BAD_CONDUCT).sum()}"
