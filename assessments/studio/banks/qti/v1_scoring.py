"""Running the `resprocessing` of QTI 1.2."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from assessments.studio.banks import building
from assessments.studio.banks.building import Skip
from assessments.studio.banks.qti import v1_margins
from assessments.studio.banks.qti.questions import Given, Response, Slot, figure, unknown_scoring
from assessments.studio.banks.qti.trees import text_in
from documents.parsing.office.archive import Element

BOUNDS = {"vargt": operator.gt, "vargte": operator.ge, "varlt": operator.lt, "varlte": operator.le}
TESTS = ("varequal", "varsubset", *BOUNDS)
ACTIONS = {"set": lambda old, new: new, "add": operator.add, "subtract": operator.sub, "multiply": operator.mul}
KNOWN = {"conditionvar", "and", "or", "not", "other", "unanswered", *TESTS}


@dataclass(frozen=True)
class Rule:
    condition: Element
    changes: list[tuple[str, Decimal]]
    stops: bool
    # The ids of the feedback texts that it shows.
    shows: list[str]

    @property
    def is_only_feedback(self) -> bool:
        return not self.changes and not self.stops

    @property
    def rewards(self) -> bool:
        return any(amount < 0 if action == "subtract" else amount > 0 for action, amount in self.changes)


class Scoring:
    """Scores responses to an item. Making one adds the answers that it mentions to the slots' clues."""

    def __init__(self, item: Element, slots: list[Slot], is_blackboard: bool) -> None:
        self.slots, self.is_blackboard = {slot.id: slot for slot in slots}, is_blackboard
        if len(parts := item.findall("resprocessing")) != 1:
            raise Skip("it can be scored in several ways" if parts else "no answer is marked as right")
        if (extension := next(parts[0].iter("itemproc_extension", "respcond_extension"), None)) is not None:
            raise unknown_scoring(extension.tag)
        self.variable = _score_variable(parts[0])
        declared = next((each.attrib for each in parts[0].iter("decvar") if _name(each) == self.variable), None)
        self.start = figure(declared.get("defaultval", "") if declared else "") or Decimal(0)
        # Blackboard's maximum is the question's points, which its rules don't use.
        self.full = figure(declared.get("maxvalue", "")) if declared and not is_blackboard else None
        self.rules = [rule for each in parts[0].iterfind("respcondition") if (rule := self._rule(each))]
        self.scoring = [rule for rule in self.rules if not rule.is_only_feedback]
        self.size = sum(1 for rule in self.scoring for _ in rule.condition.iter())
        for rule in self.rules:
            self._add_clues(rule)

    def score(self, response: Response) -> Decimal:
        total = self.start
        for rule in self._applying(self.scoring, response):
            for action, amount in rule.changes:
                total = ACTIONS[action](total, amount)
        return min(total, self.full) if self.full else total

    def shown(self, response: Response) -> set[str]:
        return {id for rule in self._applying(self.rules, response) for id in rule.shows}

    def _applying(self, rules: list[Rule], response: Response) -> Iterator[Rule]:
        has_matched = False
        for rule in rules:
            is_fallback = rule.condition.find("other") is not None
            if not (is_fallback and has_matched) and self._holds(rule.condition, response):
                has_matched = has_matched or not rule.is_only_feedback
                yield rule
                if rule.stops:
                    break

    def _rule(self, element: Element) -> Rule | None:
        changes = [_change(each) for each in element.iterfind("setvar") if _name(each) == self.variable]
        # For some types, Blackboard shows which answers are right only by the feedback that they get.
        if self.is_blackboard and not changes and element.find("displayfeedback[@linkrefid='correct']") is not None:
            changes = [("set" if len(self.slots) == 1 else "add", Decimal(100))]
        # The standard stops by default, but Canvas relies on going on after a rule that adds.
        goes_on = element.get("continue", "no" if "set" in dict(changes) else "yes").lower() == "yes"
        shows = [each.get("linkrefid", "") for each in element.iterfind("displayfeedback")]
        if (condition := element.find("conditionvar")) is None or (goes_on and not changes and not shows):
            return None
        rule = Rule(condition, changes, not goes_on, shows)
        try:
            return rule if self._can_be_run(condition) else None
        except Skip:
            if rule.is_only_feedback:
                return None
            raise

    def _can_be_run(self, condition: Element) -> bool:
        if strays := [each.tag for each in condition.iter() if each.tag not in KNOWN]:
            raise unknown_scoring(strays[0])
        if any(each.get("respident") not in self.slots for each in condition.iter("unanswered", *TESTS)):
            if self.is_blackboard:
                return False
            raise Skip("its scoring is about an answer that it doesn't ask for")
        for each in condition.iter(*TESTS):
            kind = self._slot(each).kind
            if each.tag in BOUNDS and kind not in ("number", "integer"):
                raise unknown_scoring(each.tag)
            if kind in ("number", "integer"):
                building.amount(text_in(each))
            if each.tag == "varsubset" and (kind != "many" or each.get("setmatch", "exact").lower() != "exact"):
                raise unknown_scoring(each.tag)
        return True

    def _slot(self, test: Element) -> Slot:
        return self.slots[test.get("respident", "")]

    def _add_clues(self, rule: Rule) -> None:
        for slot in self.slots.values():
            if slot.kind in ("many", "order"):
                slot.clues += [given for given in _sets_in(rule.condition, slot) if given and rule.rewards]
        for test in rule.condition.iter(*TESTS):
            slot = self._slot(test)
            if slot.kind in ("number", "integer"):
                numbers = (building.amount(text_in(test)), *v1_margins.range_of(test))
                slot.clues += [(f"{number:f}",) for number in dict.fromkeys(numbers)]
            elif slot.kind == "text" or (slot.kind == "one" and rule.rewards):
                slot.clues.append((text_in(test),))

    def _holds(self, test: Element, response: Response) -> bool:
        match test.tag:
            case "conditionvar":
                return self._all_hold(test, response)
            case "and":
                return all(self._holds(each, response) for each in test)
            case "or":
                return any(self._holds(each, response) for each in test)
            case "not":
                return not any(self._holds(each, response) for each in test)
            case "other":
                return True
        slot = self._slot(test)
        given = response.get(slot.id, ())
        if test.tag == "unanswered" or not given:
            return test.tag == "unanswered" and not given
        return _passes(test, slot, given)

    def _all_hold(self, condition: Element, response: Response) -> bool:
        """Tests side by side must all hold. But one answer can't equal two values, so there Canvas and Blackboard
        mean any of them, or else the range beside them."""
        either: dict[str, list[list[Element]]] = {}
        for test in condition:
            if test.tag in TESTS and self._slot(test).kind not in ("many", "order"):
                ways = either.setdefault(self._slot(test).id, [[]])
                ways[0].append(test) if test.tag in BOUNDS else ways.append([test])
            elif not self._holds(test, response):
                return False
        return len(condition) > 0 and all(
            any(way and all(self._holds(test, response) for test in way) for way in ways) for ways in either.values()
        )


def _name(element: Element) -> str:
    return element.get("varname") or element.get("variablename") or "SCORE"


def _score_variable(processing: Element) -> str:
    names = {_name(each) for each in processing.iter("setvar")} or {"SCORE"}
    if len(names) > 1 and "SCORE" not in names:
        raise Skip("it keeps several scores, and doesn't say which one counts")
    return "SCORE" if "SCORE" in names else names.pop()


def _change(setvar: Element) -> tuple[str, Decimal]:
    action, text = setvar.get("action", "set").lower(), text_in(setvar)
    amount = Decimal(100) if text == "SCORE.max" else figure(text)
    if action not in ACTIONS or amount is None:
        raise unknown_scoring(f"{action} {text}")
    return action, amount


def _passes(test: Element, slot: Slot, given: Given) -> bool:
    wanted = text_in(test)
    if slot.kind in ("number", "integer"):
        if test.tag in BOUNDS:
            return bool(BOUNDS[str(test.tag)](Decimal(given[0]), building.amount(wanted)))
        low, high = v1_margins.range_of(test)
        return low <= Decimal(given[0]) <= high
    if test.tag == "varsubset":
        return set(given) == set(_values(test))
    if slot.kind == "order":
        return given[(place := _place(test)) : place + 1] == (wanted,)
    if slot.kind == "text" and test.get("case", "no").lower() not in ("yes", "yescase"):
        return given[0].casefold() == wanted.casefold()
    return wanted in given


def _place(test: Element) -> int:
    """Which place of an ordered answer a test is about, from 0."""
    if (index := figure(test.get("index", ""))) is not None:
        return int(index) - 1
    return sum(1 for _ in test.itersiblings("varequal", preceding=True))


def _values(test: Element) -> list[str]:
    return [each.strip() for each in text_in(test).split(",")] if test.tag == "varsubset" else [text_in(test)]


def _sets_in(condition: Element, slot: Slot) -> Iterator[Given]:
    """The picks that a condition asks for, once for each branch of an `or`."""

    def asked(within: Element) -> list[Element]:
        if within.tag in TESTS:
            return [within] if within.get("respident") == slot.id else []
        return [] if within.tag in ("not", "or") else [test for each in within for test in asked(each)]

    branches = [each for choice in condition.xpath(".//or[not(ancestor::not)]") for each in choice]
    for tests in [asked(condition) + asked(branch) for branch in branches] or [asked(condition)]:
        in_order = sorted(tests, key=_place) if slot.kind == "order" else tests
        yield tuple(dict.fromkeys(value for test in in_order for value in _values(test)))
