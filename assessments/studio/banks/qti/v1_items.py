"""An item of QTI 1.2, as the standard, Canvas, Common Cartridge, Blackboard, Brightspace and Respondus write it."""

import re
from copy import deepcopy
from dataclasses import replace

from assessments.studio.banks import building, marking_notes
from assessments.studio.banks.building import BLANK, Item, Skip
from assessments.studio.banks.markup import NEEDS_A_PICTURE
from assessments.studio.banks.qti import brightspace, feedback, keys, v1_dialects, v1_margins
from assessments.studio.banks.qti.questions import CALCULATED, NOWHERE, UPLOAD, Kind, Question, Slot, figure
from assessments.studio.banks.qti.trees import text_in
from assessments.studio.banks.qti.v1_feedback import remarks_in
from assessments.studio.banks.qti.v1_material import words_in
from assessments.studio.banks.qti.v1_scoring import BOUNDS, Scoring
from documents.parsing.office.archive import Element

RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp", "response_extension")
CARDINALITIES: dict[str, Kind] = {"single": "one", "multiple": "many", "ordered": "order"}
# By a part of the type's name, as one of those systems gives it.
REASONS = {
    "calculated": CALCULATED,
    "formula": CALCULATED,
    "arithmetic": CALCULATED,
    "significantfigures": CALCULATED,
    "algorithm": CALCULATED,
    "upload": UPLOAD,
    "hotspot": NEEDS_A_PICTURE,
    "categorization": "it sorts things into groups, which has no equal here",
    "opinion": "it asks for an opinion",
    "likert": "it asks for an opinion",
    "quizbowl": "it is answered with a question",
}
TYPE_FIELDS = ("question_type", "bbmd_questiontype", "qmd_questiontype", "cc_profile", "qmd_itemtype")
NOTES = ("textonly", "presentation", "textinformation")
NAMED_BLANKS = ("fillinmultipleblanksquestion", "multipledropdownsquestion", "fillintheblankplus", "namedblanks")
# Blackboard's either/or question gives "yes_no.true" where its page shows "Yes".
EITHER_OR = re.compile(r"(yes|true|right|agree)_(no|false|wrong|disagree)\.(true|false)")


def fill(item: Item, element: Element, points_in_quiz: str = "") -> None:
    about, points = _metadata(element), points_in_quiz or _points(element)
    kind = re.sub("[^a-z]", "", next(filter(None, map(about.get, TYPE_FIELDS)), "").lower())
    element = deepcopy(element)
    if (presentation := element.find("presentation")) is None:
        raise Skip("it has no text")
    if is_brightspace := "qmd_questiontype" in about:
        brightspace.tidy_responses(element)
    if next(presentation.iter(*RESPONSES), None) is None and v1_dialects.add_unlisted_blanks(element, presentation):
        kind = "namedblanks"
    responses = list(presentation.iter(*RESPONSES))
    item.ask = _ask(presentation, responses, kind)
    named = kind + about.get("respondusapi_qtype", "").lower()
    if reason := next((why for part, why in REASONS.items() if part in named), None):
        raise Skip(reason)
    if points:
        item.extras["points"] = points
    if "essay" in kind or kind in ("shortresponse", "longanswer") or (not kind and _is_open(element, responses)):
        notes = map(words_in, element.iter("solutionmaterial", "answer_key"))
        item.field = marking_notes.field_in(item, "\n".join(notes))
        feedback.add(item, remarks_in(item, element, is_essay=True), None, lambda response: set())
    elif not responses:
        _check_is_a_note(element, kind)
    elif is_brightspace and brightspace.is_a_list(element, kind):
        item.field = brightspace.list_in(item, element)
        feedback.add(item, remarks_in(item, element, is_essay=False), None, lambda response: set())
    else:
        if is_brightspace:
            brightspace.standardise_scoring(item, element)
        _add_key(item, element, responses, kind, "bbmd_questiontype" in about)


def _check_is_a_note(element: Element, kind: str) -> None:
    if element.xpath("resprocessing//*[@respident]") or next(element.iter(*RESPONSES), None) is not None:
        raise Skip(NOWHERE)
    if not any(each in kind for each in NOTES) and (kind or element.find("resprocessing//setvar") is not None):
        raise Skip("it has nowhere to answer")
    if not kind and _metadata(element).get("respondusapi_qtype"):
        raise Skip("it has nowhere to answer")


def fields_in(metadata: Element) -> dict[str, str]:
    """Brightspace and Respondus spell a field with an underscore."""
    fields = metadata.iter("qtimetadatafield", "qti_metadatafield")
    return {text_in(each.find("fieldlabel")): text_in(each.find("fieldentry")) for each in fields}


def _metadata(element: Element) -> dict[str, str]:
    about = {str(each.tag): text_in(each) for each in element.iterfind("itemmetadata/*")}
    return about | {name: text for each in element.iterfind("itemmetadata") for name, text in fields_in(each).items()}


def _points(element: Element) -> str:
    about = _metadata(element)
    # In a Canvas group or a Brightspace pool, the group's points count and the question's own don't.
    given = [text_in(element.find("../selection_ordering//points_per_item"))]
    pools = [pool for pool in map(fields_in, element.iterfind("../qtimetadata")) if "qmd_numberofitems" in pool]
    given += [text for pool in pools if figure(text := pool.get("qmd_weighting", ""))]
    given += [about.get(name, "") for name in ("points_possible", "cc_weighting", "respondusapi_qpoints")]
    given += [about.get("qmd_weighting", "")] if "qmd_questiontype" in about else []
    # Blackboard writes 0 or -1 for a question in a pool, which has no points yet.
    given += [text for name in ("qmd_absolutescore_max", "qmd_weighting") if figure(text := about.get(name, ""))]
    return next((building.written(each) for each in map(figure, given) if each is not None and each >= 0), "")


def _ask(presentation: Element, responses: list[Element], kind: str) -> str:
    without: tuple[str, ...] = ("render_choice", "render_extension")
    if presentation.find(".//flow[@class='QUESTION_BLOCK']") is not None:
        without = ("RESPONSE_BLOCK", "RIGHT_MATCH_BLOCK")
    elif len(responses) > 1 or kind in NAMED_BLANKS:
        # The words within these are a pair's stem or a blank's name.
        without = ("response_lid",)
    ask = words_in(presentation, without)
    is_box_below = len(responses) == 1 and responses[0].find("render_fib") is not None and kind != "fillintheblanks"
    if kind == "multishortanswer":
        return re.sub(rf"(?:\s*{BLANK})+$", "", ask)
    return ask.removesuffix(BLANK).rstrip() if is_box_below else ask


def _is_open(element: Element, responses: list[Element]) -> bool:
    is_scored = element.find("resprocessing//setvar") is not None
    return [each.tag for each in responses] == ["response_str"] and not is_scored


def _add_key(item: Item, element: Element, responses: list[Element], kind: str, is_blackboard: bool) -> None:
    remarks = remarks_in(item, element, is_essay=False)
    v1_dialects.score_by_counters(element)
    if kind == "fillinmultipleblanksquestion":
        v1_dialects.type_in_blanks(element)
        # A typed blank has no options.
        remarks = [replace(each, option="") for each in remarks]
    slots = [_slot(element, each, kind) for each in responses]
    if kind in NAMED_BLANKS:
        slots = _as_blanks(item, slots, responses)
    elif len(slots) > 1 and all(slot.kind == "one" for slot in slots) and (not kind or "matching" in kind):
        for slot, response in zip(slots, responses, strict=True):
            _add_stem(element, slot, response)
    scoring = Scoring(element, slots, is_blackboard)
    question = Question(slots, scoring.score, scoring.size, scoring.full)
    question.is_true_or_false = "truefalse" in kind or kind == "eitheror"
    question.is_rounded = kind == "numericalquestion"
    trials = keys.find(item, question)
    if v1_margins.is_rounded(element):
        item.notes.append("It asked for a precision, and here takes the numbers that round to its answer.")
    feedback.add(item, remarks, trials, scoring.shown)
    # A score of 100 is a percentage, and says nothing of the question's weight.
    if kind in ("", "namedblanks") and trials.top < 99:
        item.extras.setdefault("points", building.written(trials.top))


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
    limits = (*element.iter(*BOUNDS), *filter(v1_margins.has_one, element.iter("varequal")))
    is_bounded = any(each.get("respident") == id for each in limits)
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


def _as_blanks(item: Item, slots: list[Slot], responses: list[Element]) -> list[Slot]:
    """Puts a blank for each `[name]` in the text, and the slots in the text's order."""
    marks = {slot.id: _mark_of(response, item.ask) for slot, response in zip(slots, responses, strict=True)}
    if any(item.ask.count(mark) != 1 for mark in marks.values()) or len({*marks.values()}) < len(slots):
        raise Skip("its blanks don't match its text")
    slots = sorted(slots, key=lambda slot: item.ask.index(marks[slot.id]))
    for slot in slots:
        item.ask, slot.is_blank = item.ask.replace(marks[slot.id], BLANK), True
    return slots


def _mark_of(response: Element, ask: str) -> str:
    """New Quizzes names a blank in the text by its id, and has the right answer where others have the name."""
    id = response.get("ident", "").strip("[]")
    names = (id.removeprefix("response_"), words_in(response, ("render_choice", "render_fib")), id)
    return next((f"[{name}]" for name in names if name and f"[{name}]" in ask), f"[{id}]")
