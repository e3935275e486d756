"""From the evidence about a key point to its probabilities, by the heads that `plumbline fit_explanations` writes."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, get_args

from django.conf import settings

from assessments.engine.observations import PointReading, Trouble
from assessments.engine.thresholds import Thresholds
from assessments.reading.explanation.evidence import PointEvidence
from assessments.reading.languages import is_unmeasured
from assessments.reading.scoring import heads
from assessments.reading.scoring.chances import shrunk, sigmoid
from assessments.reading.scoring.heads import Head, Weights
from assessments.reading.scoring.lessons import MOST_IF_WAVERING, THE_KEY
from documents.encoders import Models

RECORDED = ("similarity", "entails", "contradicts", "new_key_words_said", "second_entails")
# Between these, the first reader has left a point in doubt, and the second reads it too.
IN_DOUBT = (0.03, 0.97)
# Passing a contradiction is the worst mistake, so the chance of one counts this many times against a point.
CONTRADICTION_WEIGHT = 2.5
DENIED_LOG_ODDS = 2.2
# Fitted on two languages, the multilingual grader is otherwise unsure even of the key's own words in a third.
RESTATED_LOG_ODDS = 2.0
EVEN = 0.5
FEW_WORDS = 4


class Graded(NamedTuple):
    point: PointReading
    evidence: PointEvidence
    grader: "Grader"

    @property
    def is_in_doubt(self) -> bool:
        return IN_DOUBT[0] < self.point.probability < IN_DOUBT[1]


@dataclass(frozen=True)
class Grader:
    made: Head
    contradicted: Head
    # Among answers that fall short, the log-odds of each trouble.
    troubles: dict[Trouble, Head]
    trusts_restating: bool = False

    @classmethod
    def of(cls, weights: Weights, stage: str, model: str, trusts_restating: bool = False) -> "Grader":
        """`stage` is "first" for the entailment model's evidence alone, and "second" for both readers'."""
        made, contradicted = (weights.head(f"{stage}/{name}", model) for name in ("made", "contradicted"))
        troubles = {each: head for each in get_args(Trouble) if (head := weights.find(f"{stage}/{each}", model))}
        return cls(made, contradicted, troubles, trusts_restating)

    def grade(self, evidence: PointEvidence) -> Graded:
        return Graded(self._reading_of(evidence), evidence, self)

    def _reading_of(self, evidence: PointEvidence) -> PointReading:
        quote, excerpt = evidence.excerpt.closest[0].typed, evidence.excerpt.typed
        if evidence.is_the_key:
            return PointReading(probability=1, quote=quote, excerpt=excerpt, evidence={THE_KEY: 1})
        made, contradicted = self.made.logit(evidence), self.contradicted.logit(evidence)
        if self.trusts_restating and _is_key_restated(evidence.features):
            made, contradicted = max(made, RESTATED_LOG_ODDS), min(contradicted, -2 * RESTATED_LOG_ODDS)
        if _is_key_denied(evidence.features):
            made, contradicted = min(made, -DENIED_LOG_ODDS), max(contradicted, DENIED_LOG_ODDS)
        contradiction = float(sigmoid(contradicted))
        most = MOST_IF_WAVERING if evidence.wavers else max(EVEN, 1 - CONTRADICTION_WEIGHT * contradiction)
        probability = min(float(sigmoid(made)), most)
        recorded = {name: round(evidence.features[name], 4) for name in RECORDED if name in evidence.features}
        return PointReading(
            probability=round(probability, 4),
            contradiction=round(min(contradiction, 1 - probability), 4),
            quote=quote,
            excerpt=excerpt,
            evidence=recorded | ({"wavers": 1.0} if evidence.wavers else {}),
        )

    def trouble(self, evidence: PointEvidence, probability: float) -> Trouble:
        """What an examiner would find wanting, should the point not be accepted."""
        if evidence.wavers and evidence.features["entails"] > EVEN:
            return "several"
        likeliest: Trouble = "on_track"
        if probability < EVEN:
            likeliest = max(self.troubles, key=lambda each: self.troubles[each].logit(evidence), default="other_point")
        is_short = len(evidence.excerpt.text.split()) <= FEW_WORDS
        return "too_short" if is_short and likeliest != "off_subject" else likeliest


@dataclass(frozen=True)
class Graders:
    # It is recorded with their readings.
    name: str
    first: Grader
    second: Grader | None = None


def graders_for(models: Models, language: str) -> Graders:
    weights = heads.load(Path(settings.EXPLANATION_COEFFICIENTS or heads.path_of("explanations")))
    first = Grader.of(weights, "first", settings.ENTAILMENT_MODEL)
    has_second = models.reader_name and weights.find("second/made")
    second = Grader.of(weights, "second", models.reader_name) if has_second else None
    name = _name_of(weights, first, second)
    if not models.is_multilingual:
        return Graders(name, first, second)
    weights = heads.shipped("multilingual")
    first = Grader.of(weights, "first", models.entailer_name, trusts_restating=True)
    # The second reader is English, and is used in another language only where it has been measured to help.
    if second and not is_unmeasured(models, language):
        return Graders(f"{_name_of(weights, first)}+{name}", first, second)
    return Graders(_name_of(weights, first), first)


def _name_of(weights: Weights, *graders: Grader | None) -> str:
    """A portable grader does without the inner state, which means nothing in a model that it was not fitted to."""
    is_fitted = all(each.made.models for each in graders if each)
    return weights.name if is_fitted else f"{weights.name}/portable"


def _is_key_restated(features: dict[str, float]) -> bool:
    """Whether the answer has most of the key's words and leaves the model in no doubt."""
    is_close = features["similarity"] > 0.8 and features["new_key_words_said"] > 0.6
    return is_close and features["entails"] > 0.99 and not features["negation_differs"]


def _is_key_denied(features: dict[str, float]) -> bool:
    """Whether the answer is the key's own words with a "not" added or dropped.

    Their likeness to the key would otherwise leave them in doubt.
    """
    return bool(features["negation_differs"]) and features["contradicts"] > 0.98 and features["similarity"] > 0.8


def less_sure(point: PointReading) -> PointReading:
    """For a language that has not been measured. No answer is wrong at once, and more outcomes go to a person."""
    evidence = point.evidence | {"hedged_chance": hedged(point.probability)}
    return point.model_copy(update={"contradiction": 0.0, "evidence": evidence})


def hedged(chance: float) -> float:
    """Halves the log-odds, except between even and `accept`, where that would make a missed point seem surer."""
    return chance if EVEN <= chance < Thresholds().accept else shrunk(chance, 0.5)


def typical_chances(key_point: str) -> list[float]:
    """Evenly spaced quantiles of the probabilities that answers to a key point of this length have been given."""
    by_length = heads.shipped("explanations").typical
    return by_length[next((most for most in by_length if len(key_point.split()) <= most), max(by_length))]
