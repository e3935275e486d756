"""The feedback texts of a QTI 2 or 3 item."""

from collections.abc import Callable
from functools import partial

from assessments.studio.banks.building import Item, Skip
from assessments.studio.banks.markup import as_feedback
from assessments.studio.banks.qti import feedback
from assessments.studio.banks.qti.feedback import Remark
from assessments.studio.banks.qti.questions import Response
from assessments.studio.banks.qti.trials import Trials
from assessments.studio.banks.qti.v2_body import words_in
from assessments.studio.banks.qti.v2_scoring import Value
from documents.parsing.office.archive import Element

Outcomes = Callable[[Response], dict[str, Value]]
CHOICES = ("simpleChoice", "inlineChoice", "hottext")


def add(item: Item, element: Element, trials: Trials | None = None, outcomes: Outcomes | None = None) -> None:
    """An essay has neither `trials` nor `outcomes`."""
    # Two texts may share an identifier, one to be shown and one to be hidden by it.
    holders = {
        str(place): each for place, each in enumerate(element.iter("modalFeedback", "feedbackBlock", "feedbackInline"))
    }
    options = {each.get("identifier") for each in element.iter(*CHOICES)}
    remarks = []
    for id, holder in holders.items():
        name = holder.get("identifier", "")
        option = name if name in options and holder.get("showHide", "show") == "show" else ""
        if text := as_feedback(item, partial(words_in, holder)):
            remarks.append(Remark(id, text, "general" if not trials and len(holders) == 1 else "", option))

    def shown(response: Response) -> set[str]:
        try:
            values = outcomes(response) if outcomes else {}
        except Skip:
            return set()
        return {id for id, holder in holders.items() if _is_shown(holder, values)}

    feedback.add(item, remarks, trials, shown)


def _is_shown(holder: Element, outcomes: dict[str, Value]) -> bool:
    value = outcomes.get(holder.get("outcomeIdentifier", ""))
    is_named = holder.get("identifier") in (value if isinstance(value, frozenset | tuple) else [value])
    return is_named == (holder.get("showHide", "show") == "show")
