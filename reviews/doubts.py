"""What the engine saw at a node, and why it was unsure, in words for a reviewer."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from django.template.defaultfilters import pluralize
from django.utils.text import capfirst, get_text_list

from assessments.engine.fields.base import UNANSWERED, BaseField
from assessments.engine.fields.number import NumberField
from assessments.engine.goals import Goal
from assessments.engine.nodes.base import BaseNode
from assessments.engine.observations import Concern, Observations, Reading
from assessments.engine.outcome import confidence
from assessments.engine.state import SUSPECT, Visit
from assessments.engine.thresholds import Thresholds
from assessments.engine.wording import label

FIGURE = re.compile(r"\d+(?:[.,:/-]\d+)*")
# The share of the threshold from which a reviewer is told of words that may be unsafe.
WORTH_A_LOOK = 0.3
DOUBTS = {
    "missing": "no answer was found",
    "hedged": "it offers more than one answer",
    "negated": "it says only what the answer is not",
    "imprecise": "it is not exact enough to mark",
    "wrong_unit": "its unit is of another kind",
    "not_convertible": "its unit can't be converted exactly",
    "another_rate": "it is given per something else",
    "unit_missing": "it lacks the unit",
    "not_whole": "it is not a whole number",
    "padded": "it is padded with extra items",
    "which_one": "it is not clear which of its values is the answer",
    "am_or_pm": "it could be am or pm",
    "day_or_month": "its day and month could be either way round",
    "which_days": "it could be working days or calendar days",
    "unassigned": "it is not clear which value belongs to which part",
    "reworded": "it is in other words than the right answer, but may mean the same",
    "unsupported_language": "Plumbline can't mark its language",
}


def quotes(node: BaseNode, visit: Visit, seen: Sequence[Observations]) -> list[str]:
    """The learner's words that a reader picked out. A reading in doubt has none, so there it is the figures."""
    if suspicion := suspicion_in(visit):
        return [suspicion.quote]
    found = [*visit.progress.covered.values()]
    if any(field.is_in_figures for field in node.captures.values()):
        found += [figure for text in visit.said for figure in FIGURE.findall(text)]
    for reading in (reading for each in seen for reading in each.readings.values()):
        found += [reading.quote, *(item.quote for item in reading.items)]
        found += [point.quote for point in reading.points if point.probability >= Thresholds().reject]
    found += [skill.quote for each in seen for skill in each.skills.values() if skill.score >= Thresholds().suspect]
    return list(dict.fromkeys(filter(str.strip, found)))


def suspicion_in(visit: Visit) -> Concern | None:
    """The words for which the engine held the answer back, if it did."""
    return visit.progress.concern if visit.finding and visit.finding.reason_code == SUSPECT else None


def why_checked(node: BaseNode, visit: Visit) -> list[str]:
    if confidence(node, visit) is None:
        return []
    return [f"Plumbline marked this {visit.verdict}. Pass or fail could turn on it, so mark it as you see it."]


def scores(node: BaseNode, visit: Visit, seen: Sequence[Observations], thresholds: Thresholds) -> Iterator[str]:
    """The models' figures behind `explain`, which a reviewer doesn't need."""
    if (sure := confidence(node, visit)) is not None:
        yield f"A person would agree about {sure:.0%} of the time."
    for number, each in enumerate(seen, 1):
        found = [f"“{name}” scored {skill.score:.2f}" for name, skill in each.skills.items()]
        for name, reading in each.readings.items():
            if reading.meaning:
                found.append(f"“{name}” means the key by a chance of {reading.meaning.probability:.0%}")
            if reading.points:
                points = ", ".join(f"{point.probability:.2f}" for point in reading.points)
                found.append(f"the key points of “{name}” scored {points}, where {thresholds.accept:.2f} is accepted")
        if found:
            yield f"Message {number}: {'; '.join(found)}."


def explain(node: BaseNode, visit: Visit, seen: Sequence[Observations], thresholds: Thresholds) -> list[str]:
    """A line for each doubt about the messages, or else the reason that the engine gave."""
    numbers: dict[str, list[int]] = {}
    for number, each in enumerate(seen, 1):
        if remarks := "; ".join(_about(node, each, thresholds)):
            numbers.setdefault(remarks, []).append(number)
    lines = [
        f"{capfirst(remarks)}." if len(found) == len(seen) else f"{_messages(found)}: {remarks}."
        for remarks, found in numbers.items()
    ]
    is_explained = lines and visit.finding and visit.finding.verdict == "pending" and node.has_key
    return lines if is_explained or not visit.finding else [visit.finding.reason, *lines]


def _messages(numbers: list[int]) -> str:
    return f"Message{pluralize(numbers)} {get_text_list([str(number) for number in numbers], 'and')}"


def _about(node: BaseNode, seen: Observations, thresholds: Thresholds) -> Iterator[str]:
    if seen.failed or seen.request == "human":
        yield "the service could not read it" if seen.failed else "it asks for a person"
        return
    if seen.changed_key:
        yield "a later edition of the documents has changed what the right answer rests on"
    if seen.concern and seen.concern.probability >= thresholds.unsafe * WORTH_A_LOOK:
        yield f"“{seen.concern.quote}” may be unsafe or dishonest"
    if seen.topicality is not None and seen.topicality < thresholds.similarity:
        yield "it seems off topic"
    for name, skill in seen.skills.items():
        if (goal := node.goals.get(name)) and thresholds.reject <= skill.score < _sure_from(goal, thresholds):
            yield f"it may show “{goal.description.rstrip('.')}”"
    for name, reading in seen.readings.items() if node.has_key else ():
        field = node.captures[name]
        remarks = _about_reading(field, reading, thresholds)
        if len(node.captures) == 1:
            yield from remarks
        elif reading.doubt == "missing":
            yield f"the part “{label(name, field)}” has no answer"
        else:
            yield from (f"in the part “{label(name, field)}”, {remark}" for remark in remarks)


def _sure_from(goal: Goal, thresholds: Thresholds) -> float:
    return thresholds.forbid if goal.is_forbidden else thresholds.accept


def _about_reading(field: BaseField, reading: Reading, thresholds: Thresholds) -> Iterator[str]:
    if reading.doubt:
        yield DOUBTS.get(reading.doubt, reading.doubt.replace("_", " "))
    elif reading.meaning:
        yield "it is in other words than the right answer"
    elif reading.points:
        for line, point in zip(field.key(), reading.points, strict=False):
            is_made, is_missed = point.probability >= thresholds.accept, point.probability < thresholds.reject
            yield f"it {'says' if is_made else 'seems to miss' if is_missed else 'may be saying'} “{line.rstrip('.')}”"
    else:
        read = ", ".join(item.value for item in reading.items) or reading.value
        if isinstance(field, NumberField) and isinstance(read, str):
            read = field.with_unit(f"{Decimal(read).normalize():f}")
        doubt = field.mark(reading, UNANSWERED, thresholds).doubt
        yield f"the answer was read as “{read}”" + (f", which is {doubt.replace('_', ' ')}" if doubt else "")
