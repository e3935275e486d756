"""An item of QTI 1.2, as the standard, Canvas, Common Cartridge and Blackboard write it."""

import re
from copy import deepcopy

from assessments.studio.banks import building, marking_notes
from assessments.studio.banks.building import BLANK, Item, Skip
from assessments.studio.banks.markup import NEEDS_A_PICTURE
from assessments.studio.banks.qti import keys
from assessments.studio.banks.qti.questions import CALCULATED, UPLOAD, Kind, Question, Slot, figure
from assessments.studio.banks.qti.trees import text_in
from assessments.studio.banks.qti.v1_material import words_in
from assessments.studio.banks.qti.v1_scoring import BOUNDS, Scoring
from documents.parsing.office.archive import Element

RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp", "response_extension")
CARDINALITIES: dict[str, Kind] = {"single": "one", "multiple": "many", "ordered": "order"}
# By a part of the type's name, as Canvas or Blackboard gives it.
REASONS = {
    "calculated": CALCULATED,
    "formula": CALCULATED,
    "upload": UPLOAD,
    "hotspot": NEEDS_A_PICTURE,
    "categorization": "it sorts things into groups, which has no equal here",
    "opinion": "it asks for an opinion",
    "quizbowl": "it is answered with a question",
}
# Blackboard's either/or question gives "yes_no.true" where its page shows "Yes".
EITHER_OR = re.compile(r"(yes|true|right|agree)_(no|false|wrong|disagree)\.(true|false)")


def fill(item: Item, element: Element) -> None:
    about = _metadata(element)
    named = (about.get(each) for each in ("question_type", "bbmd_questiontype", "cc_profile", "qmd_itemtype"))
    kind = re.sub("[^a-z]", "", next(filter(None, named), "").lower())
    if (presentation := element.find("presentation")) is None:
        raise Skip("it has no text")
    responses = list(presentation.iter(*RESPONSES))
    item.ask = _ask(presentation, responses, kind)
    if reason := next((why for part, why in REASONS.items() if part in kind), None):
        raise Skip(reason)
    if points := _points(element, about):
        item.extras["points"] = points
    if "essay" in kind or kind == "shortresponse" or (not kind and _is_open(element, responses)):
        item.field = marking_notes.field_in(item, "\n".join(map(words_in, element.iter("solutionmaterial"))))
    elif responses:
        _add_key(item, element, responses, kind, "bbmd_questiontype" in about)
    elif kind and "textonly" not in kind and "presentation" not in kind:
        raise Skip("it has nowhere to answer")


def _metadata(element: Element) -> dict[str, str]:
    about = {str(each.tag): text_in(each) for each in element.iterfind("itemmetadata/*")}
    for each in element.iterfind("itemmetadata//qtimetadatafield"):
        about[text_in(each.find("fieldlabel"))] = text_in(each.find("fieldentry"))
    return about


def _points(element: Element, about: dict[str, str]) -> str:
    # In a Canvas group, the group's points count and the question's own don't.
    given = [text_in(element.find("../selection_ordering//points_per_item"))]
    given += [about.get(name, "") for name in ("points_possible", "cc_weighting")]
    # Blackboard writes 0 or -1 for a question in a pool, which has no points yet.
    given += [text for name in ("qmd_absolutescore_max", "qmd_weighting") if figure(text := about.get(name, ""))]
    return next((building.written(each) for each in map(figure, given) if each is not None and each >= 0), "")


def _ask(presentation: Element, responses: list[Element], kind: str) -> str:
    without: tuple[str, ...] = ("render_choice", "render_extension")
    if presentation.find(".//flow[@class='QUESTION_BLOCK']") is not None:
        without = ("RESPONSE_BLOCK", "RIGHT_MATCH_BLOCK")
    elif len(responses) > 1 or _has_named_blanks(kind):
        # The words within these are a pair's stem or a blank's name.
        without = ("response_lid",)
    ask = words_in(presentation, without)
    is_box_below = len(responses) == 1 and responses[0].find("render_fib") is not None
    return ask.removesuffix(BLANK).rstrip() if is_box_below else ask


def _has_named_blanks(kind: str) -> bool:
    return kind in ("fillinmultipleblanksquestion", "multipledropdownsquestion", "fillintheblankplus")


def _is_open(element: Element, responses: list[Element]) -> bool:
    is_scored = element.find("resprocessing//setvar") is not None
    return [each.tag for each in responses] == ["response_str"] and not is_scored


def _add_key(item: Item, element: Element, responses: list[Element], kind: str, is_blackboard: bool) -> None:
    if kind == "fillinmultipleblanksquestion":
        element = _with_typed_blanks(element)
        responses = list(element.iter(*RESPONSES))
    slots = [_slot(element, each, kind) for each in responses]
    if _has_named_blanks(kind):
        slots = _as_blanks(item, slots, [words_in(each, ("render_choice", "render_fib")) for each in responses])
    elif len(slots) > 1 and all(slot.kind == "one" for slot in slots) and (not kind or "matching" in kind):
        for slot, response in zip(slots, responses, strict=True):
            _add_stem(element, slot, response)
    scoring = Scoring(element, slots, is_blackboard)
    question = Question(slots, scoring.score, scoring.size, scoring.full)
    question.is_true_or_false = "truefalse" in kind or kind == "eitheror"
    question.is_rounded = kind == "numericalquestion"
    top = keys.find(item, question)
    # A score of 100 is a percentage, and says nothing of the question's weight.
    if not kind and top < 99:
        item.extras.setdefault("points", building.written(top))


def _slot(element: Element, response: Element, kind: str) -> Slot:
    id, box = response.get("ident", ""), response.find(".//render_fib")
    if response.tag == "response_xy" or response.find(".//render_hotspot") is not None:
        raise Skip(NEEDS_A_PICTURE)
    cardinality = CARDINALITIES.get(response.get("rcardinality", "single").lower())
    if response.tag == "response_lid" and cardinality:
        labels = list(response.iter("response_label"))
        options = {each.get("ident", ""): _option(each) for each in labels}
        if len(options) < len(labels):
            raise Skip("two of its options have the same id")
        return Slot(id, cardinality, options)
    if response.tag not in ("response_str", "response_num") or cardinality != "one":
        raise Skip("its way of answering has no equal here")
    written = (response.get("numtype") or ("" if box is None else box.get("fibtype", ""))).lower()
    is_bounded = any(each.get("respident") == id for each in element.iter(*BOUNDS))
    is_number = response.tag == "response_num" or written in ("decimal", "scientific") or "numeric" in kind
    return Slot(
        id, "integer" if written == "integer" else "number" if is_number or is_bounded else "text", is_blank=True
    )


def _option(label: Element) -> str:
    text = words_in(label) or (label.text or "").strip()
    found = EITHER_OR.fullmatch(text)
    return found[1 if found[3] == "true" else 2].capitalize() if found else text


def _add_stem(element: Element, slot: Slot, response: Element) -> None:
    stem = words_in(response, ("render_choice",))
    # Blackboard puts a stem after its options, and the options' words in one list at the end.
    if (right := element.find(".//flow[@class='RIGHT_MATCH_BLOCK']")) is not None:
        if len(right) != len(slot.options):
            raise Skip("its pairs don't match its options")
        slot.options = dict(zip(slot.options, map(words_in, right), strict=True))
        stem = words_in(next(response.iterancestors()), ("response_lid",))
    slot.stems = dict.fromkeys(slot.options, stem) if stem else {}


def _as_blanks(item: Item, slots: list[Slot], names: list[str]) -> list[Slot]:
    """Puts a blank for each `[name]` in the text, and the slots in the text's order."""
    marks = {slot.id: f"[{name or slot.id}]" for slot, name in zip(slots, names, strict=True)}
    if any(item.ask.count(mark) != 1 for mark in marks.values()):
        raise Skip("its blanks don't match its text")
    slots = sorted(slots, key=lambda slot: item.ask.index(marks[slot.id]))
    for slot in slots:
        item.ask, slot.is_blank = item.ask.replace(marks[slot.id], BLANK), True
    return slots


def _with_typed_blanks(element: Element) -> Element:
    """Canvas writes a typed blank as a choice among its right wordings, and scores only the first of them."""
    element = deepcopy(element)
    for response in element.iter("response_lid"):
        response.tag = "response_str"
        wordings = {each.get("ident"): words_in(each) for each in response.iter("response_label")}
        for test in list(element.iter("varequal")):
            if test.get("respident") == response.get("ident") and text_in(test) in wordings:
                test.tag, test.text = "or", None
                for wording in wordings.values():
                    test.append(element.makeelement("varequal", {"respident": response.get("ident", "")}))
                    test[-1].text = wording
    return element
