"""Rewriting what Canvas and Respondus make of QTI 1.2 as the standard has it. Each function changes its item."""

import re

from lxml import etree

from assessments.studio.banks.building import Skip
from assessments.studio.banks.qti.questions import PATTERN, figure
from assessments.studio.banks.qti.trees import text_in
from assessments.studio.banks.qti.v1_material import words_in
from documents.parsing.office.archive import Element

COUNTER = re.compile(r"(?:\w+_)?(in)?correct", re.I)


def remove(element: Element) -> None:
    next(element.iterancestors()).remove(element)


def add_test(parent: Element, response: str, value: str, minds_case: bool = False) -> None:
    etree.SubElement(parent, "varequal", respident=response, case="yes" if minds_case else "no").text = value


def score_by_counters(item: Element) -> None:
    """Brightspace and Respondus count right and wrong picks, and leave the sum to rules that only they can run."""
    if not any(COUNTER.fullmatch(each.get("varname", "")) for each in item.iter("setvar")):
        return
    etree.strip_elements(item, "outcomes")
    for rule in list(item.iter("respcondition")):
        asked = [each.get("respident", "") for each in rule.iterfind("conditionvar//*[@respident]")]
        if not asked or any(COUNTER.fullmatch(each) or each == "que_score" for each in asked):
            remove(rule)
            continue
        rule.set("continue", "yes")
        for change in rule.findall("setvar"):
            counter = COUNTER.fullmatch(change.get("varname", ""))
            if not counter and not figure(text_in(change)):
                remove(change)
                continue
            is_wrong = counter[1] if counter else text_in(change).startswith("-")
            change.attrib.update({"varname": "SCORE", "action": "Subtract" if is_wrong else "Add"})
            # As a percentage, so that it is not taken for the question's points.
            change.text = "100"


def add_unlisted_blanks(item: Element, presentation: Element) -> bool:
    """Respondus gives a blank no box, and scores it by its `[name]` in the text. Returns whether there are such."""
    names = dict.fromkeys(each.get("respident", "") for each in item.iterfind("resprocessing//varequal"))
    text = words_in(presentation)
    if not names or not all(f"[{name.strip('[]')}]" in text for name in names):
        return False
    for name in names:
        etree.SubElement(presentation, "response_str", ident=name)
    return True


def type_in_blanks(item: Element) -> None:
    """Canvas writes a typed blank as a choice among its right wordings. Only New Quizzes says which are typed."""
    for response in item.iter("response_lid"):
        labels = list(response.iter("response_label"))
        if all(each.get("answer_type", "openEntry").lower() == "openentry" for each in labels):
            if any("regex" in each.get("scoring_algorithm", "").lower() for each in labels):
                raise Skip(PATTERN)
            response.tag = "response_str"
            _score_as_typed(item, response.get("ident", ""), labels)


def _score_as_typed(item: Element, response: str, labels: list[Element]) -> None:
    """Every wording is right, whether the rules score only the first or each in turn."""
    wordings = {each.get("ident", ""): words_in(each) for each in labels}
    minds_case, is_scored = any(each.get("ignore_case") == "false" for each in labels), False
    for rule in item.iter("respcondition"):
        tests = [each for each in rule.iter("varequal") if each.get("respident") == response]
        tests = [each for each in tests if text_in(each) in wordings]
        if tests and is_scored and len(tests) == len(rule.findall(".//varequal")):
            etree.strip_elements(rule, "setvar")
        for test in tests:
            if rule.find("setvar") is None:
                test.text = wordings[text_in(test)]
                continue
            test.clear()
            test.tag, is_scored = "or", True
            for wording in wordings.values():
                add_test(test, response, wording, minds_case)
