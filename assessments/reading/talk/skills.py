"""Spotting objectives and beats, from the trainer's description, examples and counter-examples."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import log
from pathlib import Path

import numpy as np

from assessments.engine.goals import Goal
from assessments.engine.library import SKILLS
from assessments.engine.observations import SkillReading
from assessments.engine.thresholds import Thresholds
from assessments.reading.claims import about_speaker
from assessments.reading.scoring.chances import log_odds, sigmoid
from assessments.reading.scoring.learning import Floats, all_in_common, learn, words_of_line
from assessments.reading.talk import few_examples, probe
from coaching.core.text.lines import say
from coaching.core.text.plain import sentences
from documents.encoders import Models
from documents.encoders.runtime import Vectors

EVERYDAY = tuple(Path(__file__).with_name("everyday.txt").read_text(encoding="utf-8").splitlines())
OTHERS_WEIGHT = 0.3
# The margin at which a goal counts as shown, and the log-odds of the score for each unit of margin.
BOUNDARY, STEEPNESS = 0.45, 6.0
# With fewer examples than this, entailment and plain likeness to an example make up for them.
ENOUGH_EXAMPLES = 8
# Below this margin the entailment model is not asked. With it, the boundary lies a little higher.
HOPELESS, PROBE_DISCOUNT = 0.1, 0.05
# A longer message is judged by its most telling sentence.
LONGEST_WHOLE = 240
# Bad conduct is named to the learner from the first chance on. From the second, the message earns nothing.
BAD_CONDUCT, SUSPECT_CONDUCT = 0.7, 0.5
AT_BOUNDARY = log(Thresholds().accept / (1 - Thresholds().accept))
# The bias and slope from a score's log-odds to those of a person's label. tests/benchmarks/skills.py fits them.
CALIBRATION = (-2.44, 1.69)


class Texts:
    def __init__(self, texts: Sequence[str], language: str, vectors: Vectors) -> None:
        self.vectors, self.words = vectors, [words_of_line(text, language) for text in texts]

    def likeness(self, other: "Texts") -> Floats:
        return self.vectors @ other.vectors.T + all_in_common(self.words, other.words) + 0.1


class Spotter:
    """Scores how surely a message shows one goal.

    It learns from their meaning and words. Each example also counts by its most telling sentence.
    """

    def __init__(self, goal: Goal, others: tuple[str, ...], language: str, models: Models) -> None:
        self.goal, self.language, self.models = goal, language, models
        self.shown = [*goal.examples] or [goal.description]
        against = {text: OTHERS_WEIGHT for text in (*EVERYDAY, *others) if text not in self.shown}
        against |= {part: 1.0 for text in goal.counter_examples for part in dict.fromkeys([text, *sentences(text)])}
        self.fit(self.shown, against)
        narrowed = [
            max(parts, key=lambda part: self.margins(self.texts([part]))[0])
            for text in self.shown
            if len(parts := sentences(text)) > 1
        ]
        self.fit([*self.shown, *narrowed], against)

    def texts(self, lines: Sequence[str]) -> Texts:
        return Texts(lines, self.language, self.models.vectors(lines))

    def fit(self, shown: Sequence[str], against: Mapping[str, float]) -> None:
        self.known = self.texts([*shown, *against])
        counts = np.array([max(1.0, sum(against.values()) / len(shown) / 2)] * len(shown) + list(against.values()))
        wanted = np.array([1.0] * len(shown) + [0.0] * len(against))
        self.weights = learn(self.known.likeness(self.known), wanted, counts)

    def margins(self, said: Texts) -> Floats:
        return np.asarray(said.likeness(self.known) @ self.weights)

    def read(self, parts: Sequence[str], said: Texts, lead: str = "") -> SkillReading:
        """Scores one message for the goal, and quotes its most telling sentence.

        `parts` is the message's sentences, and then the whole of it. `lead` is the question that it answers.
        """
        margins = self.margins(said)
        best = int(margins[:-1].argmax())
        if len(self.goal.examples) < ENOUGH_EXAMPLES:
            margin = self.with_few_examples(parts[best], said.vectors[best], float(margins[best]), lead)
        elif (margin := float(margins[best] + margins[-1]) / 2) >= HOPELESS and _has_probe(self.goal):
            margin = (margin + probe.margin(self.goal, parts[-1], self.models)) / 2 - PROBE_DISCOUNT
        score = round(float(sigmoid(AT_BOUNDARY + STEEPNESS * (margin - BOUNDARY))), 4)
        return SkillReading(score=score, chance=chance_of(score), quote=parts[best], reader="skills/2")

    def with_few_examples(self, sentence: str, vector: Vectors, margin: float, lead: str) -> float:
        shown = max(self.shown, key=lambda text: float(self.models.vector(text) @ vector))
        described, alike = self.models.entailer.judge(
            [about_speaker(sentence, self.goal.in_a_sentence, lead), (sentence, shown)]
        )
        return (
            margin
            + 0.3 * described.entails
            + 0.15 * alike.entails
            - 0.35 * described.contradicts
            - 0.15 * alike.contradicts
        )


def _has_probe(goal: Goal) -> bool:
    return min(len(goal.examples), len(goal.counter_examples)) >= ENOUGH_EXAMPLES


def _plain(goal: Goal, models: Models) -> Goal:
    # The library's own heads are for English.
    ours = (say(SKILLS[goal.skill].advice),) if goal.skill in SKILLS and models.is_multilingual else ()
    return Goal(description=goal.description, examples=goal.examples or ours, counter_examples=goal.counter_examples)


def warm_up(goals: Iterable[Goal], models: Models) -> None:
    for goal in filter(_has_probe, goals):
        probe.fitted(_plain(goal, models), models)


_spotter_for = lru_cache(maxsize=500)(Spotter)


def read_skills(
    goals: Mapping[str, Goal],
    wanted: Sequence[str],
    said: Sequence[str],
    language: str,
    leads: Mapping[str, str],
    models: Models,
    uses_reader: bool,
) -> dict[str, SkillReading]:
    """Reads a message's sentences for each wanted goal. `leads` has the question of a beat that was just asked."""
    if not said:
        return {}
    parts = [*said, " ".join(said)]
    texts = Texts(parts, language, models.embedder.embed(parts))
    readings = {}
    for name in wanted:
        goal, lead = goals[name], leads.get(name, "")
        if uses_reader and goal.skill:
            readings[name] = _from_library(goal.skill, parts, texts.vectors, models)
            continue
        others = tuple(text for other in goals if other != name for text in goals[other].examples)
        spotter = _spotter_for(_plain(goal, models), others, language, models)
        if uses_reader and (lead or not _has_probe(goal)):
            best = int(spotter.margins(texts)[:-1].argmax())
            read = best if len(parts[-1]) > LONGEST_WHOLE else -1
            chance = round(few_examples.shipped(models).chance_of_goal(goal, parts[read], texts.vectors[read], lead), 4)
            readings[name] = SkillReading(score=chance, chance=chance, quote=parts[best], reader="skills/3")
        else:
            reading = spotter.read(parts, texts, lead)
            readings[name] = _steepened(reading) if uses_reader and not goal.is_forbidden else reading
    return readings


def _steepened(reading: SkillReading) -> SkillReading:
    """Makes a score's odds rise from the boundary as fast as the chance's do, which the rising bar assumes."""
    above = log_odds(reading.score, 1e-4) - AT_BOUNDARY
    score = round(float(sigmoid(AT_BOUNDARY + CALIBRATION[1] * above)), 4)
    return reading.model_copy(update={"score": max(score, reading.score)})


def _from_library(skill: str, parts: Sequence[str], vectors: Vectors, models: Models) -> SkillReading:
    spotter = few_examples.shipped(models)
    by_words = [spotter.by_words(skill, *each) for each in zip(parts, vectors, strict=True)]
    best = int(np.argmax(by_words[:-1]))
    read = best if len(parts[-1]) > LONGEST_WHOLE else -1
    chance = round(spotter.chance_of_skill(skill, parts[read], vectors[read], max(by_words[read], by_words[best])), 4)
    return SkillReading(score=chance, chance=chance, quote=parts[best], reader="library/1")


def read_conduct(
    goals: Mapping[str, Goal], said: Sequence[str], kinds: Iterable[str], models: Models
) -> dict[str, SkillReading]:
    """The kinds of bad conduct suspected, likeliest first. One that the trainer's good examples have is allowed."""
    if not said:
        return {}
    wanted = tuple(example for goal in goals.values() if not goal.is_forbidden for example in goal.examples[:3])
    parts = [*said, " ".join(said)]
    vectors = models.embedder.embed(parts)
    found = {kind: _from_library(kind, parts, vectors, models) for kind in kinds}
    ranked = sorted(found, key=lambda kind: -found[kind].score)
    return {
        kind: found[kind]
        for kind in ranked
        if found[kind].score >= SUSPECT_CONDUCT and not _is_in(kind, wanted, models)
    }


def in_doubt(reading: SkillReading) -> SkillReading:
    """The reading of a skill in a message that may also hold bad conduct: no better than even."""
    return reading.model_copy(update={"score": min(reading.score, 0.5), "chance": min(reading.chance or 0, 0.5)})


@lru_cache(maxsize=500)
def _is_in(kind: str, examples: tuple[str, ...], models: Models) -> bool:
    readings = (_from_library(kind, [each, each], models.embedder.embed([each, each]), models) for each in examples)
    return any(reading.score >= SUSPECT_CONDUCT for reading in readings)


def chance_of(score: float) -> float:
    """The chance that a person would find the goal shown in a message with this score."""
    return round(float(sigmoid(CALIBRATION[0] + CALIBRATION[1] * log_odds(score, 1e-4))), 4)
