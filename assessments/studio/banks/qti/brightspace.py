"""Rewriting an item of Brightspace (D2L) as standard QTI 1.2."""

import re
from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass
from decimal import Decimal

from lxml import etree

from assessments.studio.banks import building
from assessments.studio.banks.building import Field, Item, Skip
from assessments.studio.banks.qti.questions import PATTERN, figure
from assessments.studio.banks.qti.trees import text_in
from assessments.studio.banks.qti.v1_dialects import add_test, remove
from assessments.studio.banks.qti.v1_material import words_in
from coaching.core.text.lines import say
from documents.parsing.office.archive import Element, attribute

NO_KEY = "no answer is marked as right"
# A regular expression that only lists wordings, such as `^(safe|strong box)$`.
WORDING = r"(?:[\w ,'’%/-]|\\[^\w\s])+"
ONLY_WORDINGS = re.compile(rf"\^?(?:\((?:\?:)?({WORDING}(?:\|{WORDING})*)\)|({WORDING}(?:\|{WORDING})*))\$?")


@dataclass(frozen=True)
class Typed:
    """One rule's answer for a box."""

    label: str
    wordings: list[str]
    minds_case: bool
    weight: Decimal


def tidy_responses(element: Element) -> None:
    # It holds display settings, and is no place to answer in.
    etree.strip_elements(element, "response_extension", "itemproc_extension")
    for group in element.iter("response_grp"):
        group.tag = "response_lid"
        group.set("ident", group.get("ident") or group.get("respident", ""))


def standardise_scoring(item: Item, element: Element) -> None:
    if (processing := element.find("resprocessing")) is None:
        raise Skip(NO_KEY)
    _drop_unused_options(element)
    if (order := element.find(".//response_lid[@rcardinality='Ordered']")) is not None:
        _score_order(processing, order)
    elif boxes := element.findall(".//response_str"):
        _score_boxes(item, processing, boxes)
    elif len(element.findall(".//response_lid[@rcardinality='Single']")) == 1:
        _note_low_marks(item, _weights_in(processing))


def is_a_list(element: Element, kind: str) -> bool:
    return kind == "multishortanswer" and _boxes_in(element) > 1


def list_in(item: Item, element: Element) -> Field:
    """Any of the right answers may go in any of the boxes."""
    if not (right := [answer for answer in _typed_answers(element) if answer.weight > 0]):
        raise Skip(NO_KEY)
    if any(answer.minds_case and text.lower() != text.upper() for answer in right for text in answer.wordings):
        raise Skip("an answer is case-sensitive, which an item of a list can't be")
    if max(answer.weight for answer in right) - min(answer.weight for answer in right) > 1:
        item.notes.append("Its answers had different weights, and here each earns the same.")
    items, need = (
        list({answer.wordings[0].casefold(): answer.wordings for answer in right}.values()),
        _boxes_in(element),
    )
    if need > len(items):
        raise Skip("it has more boxes than right answers")
    item.ask += "\n" + say("Give {number} answers.", number=need)
    field = {"type": "list", "expect": [each if each[1:] else each[0] for each in items]}
    return field | ({"need": str(need)} if need < len(items) else {})


def _boxes_in(element: Element) -> int:
    stated = sum(int(figure(attribute(box, "input_boxes") or "") or 0) for box in element.iter("render_fib"))
    best = max(_weights_in(element), default=Decimal(0))
    return stated or max(len(element.findall(".//render_fib")), round(100 / best) if best > 0 else 0)


def _weights_in(element: Element) -> list[Decimal]:
    return [weight for each in element.iter("setvar") if (weight := figure(text_in(each))) is not None]


def _note_low_marks(item: Item, weights: list[Decimal]) -> None:
    if 1 < (best := max(weights, default=Decimal(0))) < 99:
        item.notes.append(f"Its best answer earned {building.written(best)}% of the marks, and here earns them all.")


def _drop_unused_options(element: Element) -> None:
    """The editor starts with several rows for options, and exports those that were left empty."""
    for label in element.findall(".//render_choice//response_label"):
        if not words_in(label):
            for rule in element.findall(".//respcondition"):
                for test in [each for each in rule.iter("varequal") if text_in(each) == label.get("ident")]:
                    remove(test)
            remove(label)


def _score_order(processing: Element, response: Element) -> None:
    """Each rule is about an option, and gives its place."""
    labels = [each.get("ident", "") for each in response.iter("response_label")]
    tests = processing.xpath("respcondition[not(setvar/@varname='D2L_Incorrect')]/conditionvar/varequal")
    places = {each.get("respident"): place for each in tests if (place := figure(text_in(each))) is not None}
    if len({places[label] for label in labels if label in places}) < len(labels):
        raise Skip("not every one of its items has a place of its own")
    processing.clear()
    condition = _add_rule(processing, Decimal(100))
    for label in sorted(labels, key=places.__getitem__):
        add_test(condition, response.get("ident", ""), label)


def _score_boxes(item: Item, processing: Element, boxes: list[Element]) -> None:
    """Rules name a box by its label. Each "sets" the score, yet the boxes' scores are added up."""
    owners = {
        each.get("ident"): box.get("ident", "") for box in boxes for each in box.iter(str(box.tag), "response_label")
    }
    alike: dict[tuple[str, Decimal], list[tuple[str, bool]]] = defaultdict(list)
    for answer in _typed_answers(processing):
        box = owners.get(answer.label, answer.label)
        alike[box, answer.weight] += [(text, answer.minds_case) for text in answer.wordings]
    if len(boxes) == 1:
        _note_low_marks(item, [weight for _, weight in alike])
    with_feedback = [deepcopy(rule) for rule in processing.xpath("respcondition[displayfeedback]")]
    processing.clear()
    for rule in with_feedback:
        etree.strip_elements(rule, "setvar", "var_extension")
        for test in rule.iter("varequal"):
            test.set("respident", owners.get(test.get("respident"), ""))
        rule.set("continue", "yes")
        processing.append(rule)
    for (box, weight), answers in sorted(alike.items(), key=lambda each: -each[0][1]):
        # One box earns only its best weight.
        either = etree.SubElement(_add_rule(processing, weight, stops=len(boxes) == 1), "or")
        for text, minds_case in answers:
            add_test(either, box, text, minds_case)


def _add_rule(processing: Element, weight: Decimal, stops: bool = True) -> Element:
    """Returns its condition, which is still empty."""
    rule = etree.SubElement(processing, "respcondition", {"continue": "no" if stops else "yes"})
    condition = etree.SubElement(rule, "conditionvar")
    etree.SubElement(rule, "setvar", action="Add").text = f"{weight:f}"
    return condition


def _typed_answers(element: Element) -> list[Typed]:
    variables, answers = {each.get("varname") for each in element.iter("decvar")}, []
    for rule in element.iter("respcondition"):
        weight = max(_weights_in(rule), default=Decimal(0))
        is_pattern = text_in(rule.find(".//answer_is_regexp")).lower() in ("yes", "true", "1")
        alike: dict[tuple[str, bool], list[str]] = defaultdict(list)
        for test in filter(text_in, rule.xpath("conditionvar//varequal[not(ancestor::not)]")):
            wordings = _wordings_in(text_in(test)) if is_pattern else [text_in(test)]
            if weight > 0 and not wordings:
                raise Skip(PATTERN)
            if wordings and test.get("respident") not in variables:
                alike[test.get("respident", ""), test.get("case", "no").lower() == "yes"] += wordings
        answers += [Typed(label, wordings, minds_case, weight) for (label, minds_case), wordings in alike.items()]
    return answers


def _wordings_in(pattern: str) -> list[str]:
    if not (found := ONLY_WORDINGS.fullmatch(pattern)):
        return []
    return [re.sub(r"\\(.)", r"\1", each).strip() for each in re.findall(WORDING, found[1] or found[2])]
