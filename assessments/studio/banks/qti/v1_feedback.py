"""The feedback texts of a QTI 1.2 item."""

from functools import partial

from assessments.studio.banks.building import NO_HINTS, Item
from assessments.studio.banks.markup import as_feedback
from assessments.studio.banks.qti.feedback import Remark
from assessments.studio.banks.qti.v1_material import words_in
from documents.parsing.office.archive import Element

# Canvas and Blackboard go by these ids, and don't always write a rule that shows them.
VERDICTS = {
    "general_fb": "general",
    "correct_fb": "right",
    "general_incorrect_fb": "wrong",
    "correct": "right",
    "incorrect": "wrong",
}


def remarks_in(item: Item, element: Element, is_essay: bool) -> list[Remark]:
    if any(each.findtext(".//mattext", "").strip() for each in element.iter("hint")):
        item.notes.append(NO_HINTS)
    options = {each.get("ident") for each in element.iterfind(".//render_choice//response_label")}
    linked = {each.get("linkrefid") for each in element.iter("displayfeedback")}
    remarks = []
    for each in element.iterfind("itemfeedback"):
        id = each.get("ident", "")
        option = next((name for name in (id, id.removesuffix("_fb")) if name in options), "")
        # Brightspace gives the question's own label to its general feedback.
        is_general = id not in linked and (id in (element.get("label"), element.get("ident")) or _is_a_solution(each))
        verdict = VERDICTS.get(id) or ("general" if not option and (is_general or is_essay) else "")
        # An essay's solution is its key.
        without = ("hint", "solution") if is_essay else ("hint",)
        if text := as_feedback(item, partial(words_in, each, without)):
            remarks.append(Remark(id, text, verdict, "" if verdict else option))
    return remarks


def _is_a_solution(feedback: Element) -> bool:
    return feedback.find("solution") is not None
