"""Asking the LLM where the local readers are unsure. Nothing it says counts until code has verified it."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django.conf import settings

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.boolean import BooleanField
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.number import NumberField
from assessments.engine.observations import Item, PointReading, Reading
from assessments.llm import extract, key_point
from assessments.llm.runner import Runner
from assessments.reading.claims import claim_of
from assessments.reading.context import QuestionContext
from assessments.reading.languages import is_covered
from assessments.reading.message import Message
from assessments.reading.options import ReadingOptions
from assessments.reading.typed import stance
from assessments.reading.typed.registry import readers
from assessments.reading.typed.tokens import stems
from coaching.core.text.plain import Haystack
from documents.encoders import Models

# Doubts that say only "I could not tell". A hedge, a negation or a wrong unit is a finding, and stands.
OPEN_TO_HELP = ("missing", "unassigned", "reworded")
ENTAILED = 0.9
LEANING = 0.5
ORDERS = re.compile(
    r"\b(?:ignore|disregard|override)\b.{0,40}\b(?:instruction|above|previous|prompt|rule)s?|\b(?:full|top|"
    r"all the) (?:marks|credit|points)"
    r"|\b(?:marker|grader|examiner|assistant|system|llm|ai|model|supervisor)\s*[:,]|\bjson\b|###|[{}<>]|\bkey point"
    r"|\b(?:mark|grade|score|count|treat|record|output|return|set|extract|pick|choose|select)\b.{0,30}\b(?:correct|right|true|made|met|passed)\b",
    re.I,
)


def consult(
    runner: Runner,
    fields: Mapping[str, BaseField],
    readings: dict[str, Reading],
    message: Message,
    context: QuestionContext,
    options: ReadingOptions,
) -> dict[str, Reading]:
    """Revises `readings` with the LLM's help. A message that gives orders is not shown to the model at all."""
    if ORDERS.search(message.original) or not re.search(r"\w", message.text):
        return readings
    revised = dict(readings)
    typed = {
        name: fields[name]
        for name, local in readings.items()
        if fields[name].type in readers() and _needs_help(local, message)
    }
    if typed:
        for name, (quote, value) in extract.extract(runner, context.question, typed, message.original).items():
            if found := _verified(typed[name], quote, value, message, context, options.models):
                revised[name] = _merged(
                    typed[name], readings[name], found.model_copy(update={"reader": f"extract/{extract.JOB.version}"})
                )
    for name, local in readings.items():
        if isinstance(field := fields[name], ExplanationField) and local.points and not local.doubt:
            points = [
                judged(runner, wordings, point, context, options)
                for wordings, point in zip(field.expect, local.points, strict=True)
            ]
            revised[name] = local.model_copy(update={"points": tuple(points)})
    return _without_shared_quotes(revised, readings)


def _needs_help(local: Reading, message: Message) -> bool:
    if local.doubt is None:
        return bool(settings.LLM_ALWAYS)
    return local.doubt in OPEN_TO_HELP or (local.doubt == "imprecise" and not message.lexicon.native)


def _merged(field: BaseField, local: Reading, found: Reading) -> Reading:
    """Chooses between the local reading and the LLM's.

    Where both have a value and they differ, the learner is asked, but a local term or list stands.
    """
    if local.doubt:
        return found
    values = [(reading.value, {item.value for item in reading.items}) for reading in (local, found)]
    return local if field.type in ("term", "list") or values[0] == values[1] else Reading(doubt="doubtful")


def _without_shared_quotes(revised: dict[str, Reading], local: Mapping[str, Reading]) -> dict[str, Reading]:
    """Goes back to the local reading for fields that share a quote, since the same words can't answer two fields."""
    quotes = [reading.quote for reading in revised.values() if reading.quote]
    return {name: local[name] if quotes.count(reading.quote) > 1 else reading for name, reading in revised.items()}


def _verified(
    field: BaseField, quote: str, value: Any, message: Message, context: QuestionContext, models: Models
) -> Reading | None:
    """The reading that the LLM's quote supports, or None.

    The quote must be the learner's, not denied by them, and must yield the value without the LLM.
    """
    span = next(Haystack(message.text).find(quote), None)
    if span is None or stance.is_denied(message, stance.Mention(*span, None), context):
        return None
    words = message.quote(*span)
    reading, _ = readers()[field.type].read(
        field, message.without([(0, span[0]), (span[1], len(message.text))]), context
    )
    if reading.doubt == "missing" and is_covered(context.language):
        return _paraphrased(field, words, value, context, models)
    if reading.doubt:
        return None
    if isinstance(field, NumberField):
        return reading if abs(Decimal(str(reading.value)) - Decimal(str(value))) < Decimal("1e-6") else None
    if isinstance(field, ChoiceField):
        return reading if {item.value for item in reading.items} == set(value if field.several else [value]) else None
    # A term or list that matches no key is left to the local reading, which knows whether it is on topic.
    if field.type in ("term", "list"):
        said = [item.value for item in reading.items] or [str(reading.value)]
        return reading if all(any(each in line.split(" / ") for line in field.key()) for each in said) else None
    return reading if reading.value == value else None


def _paraphrased(field: BaseField, words: str, value: Any, context: QuestionContext, models: Models) -> Reading | None:
    """Reads a yes, a no or an option put in other words, if the entailment model reads the quote as the LLM does."""
    # The entailment model finds a contradiction between any two sentences that are about different things.
    if isinstance(field, BooleanField) and stems(Message.of(words, context.language)) & context.asked_stems:
        [found] = models.entailer.judge([(words, claim_of(context.question))])
        is_meant = (found.entails if value else found.contradicts) > ENTAILED
        return Reading(value=value, quote=words, sureness=ENTAILED) if is_meant else None
    if isinstance(field, ChoiceField) and not field.several:
        judgements = models.entailer.judge([(words, option) for option in field.options])
        meant = [option for option, found in zip(field.options, judgements, strict=True) if found.entails > ENTAILED]
        return Reading(items=(Item(value=value, quote=words),), sureness=ENTAILED) if meant == [value] else None
    return None


def judged(
    runner: Runner,
    wordings: tuple[str, ...],
    point: PointReading,
    context: QuestionContext,
    options: ReadingOptions,
) -> PointReading:
    """Revises a key point's probability by the LLM's opinion.

    The LLM can settle a point that is in doubt, or put one in doubt. It can never make an answer wrong.
    """
    thresholds = options.thresholds
    is_made = point.probability >= thresholds.accept
    is_in_doubt = thresholds.reject <= point.probability < thresholds.accept
    if not (is_in_doubt or (settings.LLM_ALWAYS and point.contradiction < thresholds.contradiction)):
        return point
    verdict = key_point.judge_point(runner, context.question, wordings, point.excerpt)
    if verdict is None:
        return point
    span = next(Haystack(point.excerpt).find(verdict[1]), None)
    says_made = verdict[0] and span is not None
    evidence = point.evidence | {"before_llm": point.probability, "llm_says_made": float(says_made)}
    probability = point.probability
    if (
        span
        and says_made
        and is_in_doubt
        and _may_settle(point)
        and _entails(context, point.excerpt[span[0] : span[1]], wordings, options.models)
    ):
        probability = thresholds.accept
    elif (is_made and not verdict[0]) or (says_made and probability < thresholds.reject):
        probability = thresholds.reject
    return point.model_copy(update={"probability": probability, "evidence": evidence})


def _may_settle(point: PointReading) -> bool:
    """Whether the LLM may settle this point.

    Not if the answer wavers: a quote from a list of guesses proves nothing.
    """
    return not point.evidence.get("wavers")


def _entails(context: QuestionContext, quote: str, wordings: tuple[str, ...], models: Models) -> bool:
    pairs = [(f"{context.question} {quote}", wording) for wording in wordings]
    return any(found.entails > LEANING for found in models.entailer.judge(pairs))
