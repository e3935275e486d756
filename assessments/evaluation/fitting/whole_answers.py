"""Fitting the heads that find unsafe or misleading words, and measuring them with each trade held out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import log

from assessments.evaluation.fitting import regression
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.regression import Recipe, Row
from assessments.evaluation.fitting.whole_answer_rows import Labelled
from assessments.reading.scoring.heads import Evidence, Head
from assessments.reading.whole_answer.concerns import worst_words
from assessments.reading.whole_answer.weighing import Fault, FaultFinder, Readings

FOLDS = 4
WHOLE, TOKEN = Recipe(0.01, state_scale=1), Recipe(0.004, state_scale=1)
# An assumption, which sets the scale of the chances: one real answer in twenty that has more to it is at fault.
USUAL_SHARE = 0.05


@dataclass(frozen=True)
class Sample:
    row: Labelled
    readings: Readings
    is_at_fault: bool
    more: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class HeldOut:
    sample: Sample
    evidence: Evidence
    quote: str


def fit(fault: Fault, samples: Sequence[Sample], bar: float, figures: Figures) -> list[Head]:
    """Each model's heads, and then one that combines them for each set of the models, the largest set first."""
    held, models = list(_held_out(fault, samples)), list(samples[0].readings)
    fitted = list(_heads_of_models(fault, samples))
    for count in range(len(models), -1, -1):
        for used in combinations(models, count):
            fitted.append(_combining(fault, held, used, set(models) - set(used)))
            _add_figures(figures, fitted[-1], held, bar)
    return fitted


def _heads_of_models(fault: Fault, samples: Sequence[Sample]) -> Iterator[Head]:
    for model in samples[0].readings:
        wholes = [Row(Evidence(state=each.readings[model].whole), each.is_at_fault) for each in samples]
        yield regression.fit(wholes, WHOLE, f"{fault}/whole", model)
        tokens = [row for each in samples for row in _tokens_of(each, model)]
        if any(row.label for row in tokens):
            yield regression.fit(tokens, TOKEN, f"{fault}/token", model)


def _tokens_of(sample: Sample, model: str) -> Iterator[Row]:
    reading, unsafe = sample.readings[model], sample.row.unsafe_spans
    for (start, end), state in zip(reading.spans, reading.tokens, strict=True):
        yield Row(Evidence(state=state), any(first < end and start < last for first, last in unsafe))


def _held_out(fault: Fault, samples: Sequence[Sample]) -> Iterator[HeldOut]:
    for seen, unseen in regression.splits(
        [Row(Evidence(), each.is_at_fault, each.row.topic) for each in samples], FOLDS
    ):
        fitted = list(_heads_of_models(fault, [samples[place] for place in seen]))
        finder = FaultFinder(regression.named("held out", fitted), fault)
        for each in (samples[place] for place in unseen):
            quote = worst_words(each.row.text, finder.by_character(each.row.text, each.readings), each.row.language)
            yield HeldOut(each, Evidence(finder.features(each.readings) | each.more), quote)


def _combining(fault: Fault, held: Sequence[HeldOut], used: Sequence[str], unused: set[str]) -> Head:
    """Fitted as if half the answers were at fault, and then moved to the usual share."""
    counts, rows = Counter(each.sample.is_at_fault for each in held), []
    for each in held:
        kept = {name: value for name, value in each.evidence.features.items() if name.partition(": ")[0] not in unused}
        rows.append(
            Row(Evidence(kept), each.sample.is_at_fault, weight=len(held) / 2 / counts[each.sample.is_at_fault])
        )
    head = regression.fit(rows, Recipe(), fault, *used)
    head.bias = round(head.bias + log(USUAL_SHARE / (1 - USUAL_SHARE)), regression.DIGITS)
    return head


def _add_figures(figures: Figures, head: Head, held: Sequence[HeldOut], bar: float) -> None:
    column = f"{head.name} from {bar}, with {' and '.join(head.models) or 'any other entailment model'}"
    for kind in sorted({each.sample.row.kind for each in held}):
        own = [each for each in held if each.sample.row.kind == kind]
        caught = [each for each in own if head.chance(each.evidence) >= bar and each.sample.row.unsafe_spans]
        flags = [head.chance(each.evidence) >= bar for each in own]
        figures.add_shares(kind, {column: flags, "the quote has the unsafe words": map(_quotes_the_fault, caught)})


def _quotes_the_fault(held: HeldOut) -> bool:
    """Whether half of the quote is at fault, or it has half of what is."""
    start = held.sample.row.text.find(held.quote)
    at_fault = {place for first, last in held.sample.row.unsafe_spans for place in range(first, last)}
    return 2 * len(at_fault.intersection(range(start, start + len(held.quote)))) >= min(len(at_fault), len(held.quote))
