"""Asking about a typed answer by offering what it may have meant, in the same words whether that is right or not."""

from collections.abc import Mapping, Sequence

from assessments.engine import part_names, wording
from assessments.engine.fields.base import BaseField
from coaching.core.text.lines import quoted, say


def questions(
    question: str, fields: Mapping[str, BaseField], name: str, doubt: str, taps: Sequence[str]
) -> tuple[str, str]:
    """The first clarification and the second."""
    asking = _asking(fields[name], doubt, taps)
    if len(fields) > 1:
        asking = say("For “{label}”: {reason}", label=part_names.in_question(question, fields)[name], reason=asking)
    return asking, say("I still need to be sure.") + f" {asking} {wording.again(question)}"


def _asking(field: BaseField, doubt: str, taps: Sequence[str]) -> str:
    if field.type == "boolean":
        return say("Is your answer yes or no?")
    if doubt == "which_days":
        return say("Working days or calendar days?")
    if doubt in ("am_or_pm", "day_or_month"):
        return say("Do you mean {one} or {other}?", one=taps[0], other=taps[1])
    if len(taps) > 1:
        return say("I can see more than one answer there. Which do you mean?")
    if field.type == "choice":
        return say("Do you mean {answer}?", answer=quoted(taps[0]))
    return say("Do you mean {answer}?", answer=taps[0])
