"""Weighs the evidence about one key point into its recorded probabilities, and decides when to read it again."""

from collections.abc import Callable

from assessments.engine.observations import PointReading, Trouble
from assessments.engine.thresholds import Thresholds
from assessments.reading.explanation.evidence import Evidence
from assessments.reading.explanation.grader import Grader, Graders, sigmoid
from assessments.reading.explanation.lessons import Lesson

RECORDED = ("similarity", "entails", "contradicts", "new_key_words_said", "second_entails")
# An answer that wavers is at most in doubt, whatever else speaks for it.
WAVERING = 0.5
# Passing a contradiction is the worst mistake, so the chance of one counts this many times against a point.
CONTRADICTION_WEIGHT = 2.5
DENIED_LOG_ODDS = 2.2
# Between these, the first reader has left a point in doubt, and the second reads it too.
IN_DOUBT = (0.03, 0.97)
# Between these, the second has left it in doubt as well, and tries the document's wording of the point.
STILL_IN_DOUBT = (0.3, 0.78)
FEW_WORDS = 4
# In the evidence of an answer that is one of the key's own wordings, which no model or example can put in doubt.
THE_KEY = "is_the_key"
# In the evidence, the highest probability to which examples may raise it.
RAISED_TO = "raised_at_most_to"

Look = tuple[Evidence, Grader]


def weigh(evidence: Evidence, grader: Grader) -> PointReading:
    if evidence.is_the_key:
        return PointReading(probability=1, quote=evidence.quote, excerpt=evidence.excerpt, evidence={THE_KEY: 1})
    made, contradicted = grader.made.logit(evidence), grader.contradicted.logit(evidence)
    if grader.restated and _is_key_restated(evidence):
        made, contradicted = max(made, grader.restated), min(contradicted, -2 * grader.restated)
    if _is_key_denied(evidence):
        made, contradicted = min(made, -DENIED_LOG_ODDS), max(contradicted, DENIED_LOG_ODDS)
    recorded = {name: evidence.features[name] for name in RECORDED if name in evidence.features}
    recorded |= {"wavers": 1.0} if evidence.wavers else {}
    wary = max(WAVERING, 1 - CONTRADICTION_WEIGHT * float(sigmoid(contradicted)))
    probability = min(float(sigmoid(made)), WAVERING - 1e-4 if evidence.wavers else wary)
    return PointReading(
        probability=round(probability, 4),
        contradiction=round(min(float(sigmoid(contradicted)), 1 - probability), 4),
        quote=evidence.quote,
        excerpt=evidence.excerpt,
        evidence={name: round(value, 4) for name, value in recorded.items()},
    )


def unaided(point: PointReading) -> float:
    """The probability that the grader gave a point before any example or LLM."""
    return point.evidence.get("before_examples", point.evidence.get("before_llm", point.probability))


def taught(point: PointReading, lesson: Lesson | None) -> PointReading:
    """The reading as these examples move it, in place of any that moved it before."""
    if THE_KEY in point.evidence or (lesson is None and "before_examples" not in point.evidence):
        return point
    before = unaided(point)
    chance = lesson.revise(before, point.excerpt) if lesson else before
    chance = min(chance, max(before, point.evidence.get(RAISED_TO, 1)))
    probability = round(min(chance, WAVERING - 1e-4 if point.evidence.get("wavers") else 1), 4)
    moved = {
        "probability": probability,
        "contradiction": round(min(point.contradiction, 1 - probability), 4),
        "evidence": point.evidence | {"before_examples": before},
        "examples": lesson.ids if lesson else (),
    }
    return point.model_copy(update=moved)


def less_sure(point: PointReading) -> PointReading:
    """For a language that has not been measured. No answer is wrong at once, and more outcomes go to a person."""
    evidence = point.evidence | {"hedged_chance": hedged(point.probability)}
    return point.model_copy(update={"contradiction": 0.0, "evidence": evidence})


def hedged(chance: float) -> float:
    """Halves the log-odds, except between even and `accept`, where that would make a missed point seem surer."""
    if WAVERING <= chance < Thresholds().accept:
        return chance
    return shrunk(chance, 0.5)


def shrunk(chance: float, by: float) -> float:
    """The chance with its log-odds multiplied by `by`."""
    return round(float(chance**by / (chance**by + (1 - chance) ** by)), 4)


def _is_key_restated(evidence: Evidence) -> bool:
    """Whether the answer has most of the key's words and leaves the model in no doubt."""
    features = evidence.features
    is_close = features["similarity"] > 0.8 and features["new_key_words_said"] > 0.6
    return is_close and features["entails"] > 0.99 and not features["negation_differs"]


def _is_key_denied(evidence: Evidence) -> bool:
    """Whether the answer is the key's own words with a "not" added or dropped.

    Their likeness to the key would otherwise leave them in doubt.
    """
    features = evidence.features
    return bool(features["negation_differs"]) and features["contradicts"] > 0.98 and features["similarity"] > 0.8


def last_look(
    first: Evidence, graders: Graders, again: Callable[[], Evidence], by_passage: Callable[[], Evidence | None]
) -> Look:
    """Reads a point again while it is in doubt, and returns the evidence to use with the grader that weighs it."""
    if graders.second is None or not IN_DOUBT[0] < weigh(first, graders.first).probability < IN_DOUBT[1]:
        return first, graders.first
    second = again()
    is_in_doubt = STILL_IN_DOUBT[0] < weigh(second, graders.second).probability < STILL_IN_DOUBT[1]
    if is_in_doubt and (third := by_passage()) and weigh(third, graders.second).probability >= STILL_IN_DOUBT[1]:
        return third, graders.second
    return second, graders.second


def trouble_with(evidence: Evidence, grader: Grader, point: PointReading) -> Trouble:
    """What an examiner would find wanting, should the point not be accepted."""
    if evidence.wavers and evidence.features["entails"] > WAVERING:
        return "several"
    troubles = {name: each.logit(evidence) for name, each in grader.troubles.items()}
    likeliest: Trouble = max(troubles, key=troubles.__getitem__) if troubles else "other_point"
    likeliest = "on_track" if point.probability >= WAVERING else likeliest
    return "too_short" if likeliest != "off_subject" and len(evidence.weighed.split()) <= FEW_WORDS else likeliest
