"""Running the `responseProcessing` of QTI 2 and 3."""

import operator
import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from math import prod
from typing import Any, cast

from assessments.studio.banks import building
from assessments.studio.banks.building import Skip
from assessments.studio.banks.qti.questions import Given, Response, Slot, figure, unknown_scoring
from assessments.studio.banks.qti.trees import text_in
from documents.parsing.office.archive import Element, xml

# None is the standard's NULL. A frozenset is a multiple container, and a tuple an ordered one.
Value = Decimal | str | bool | frozenset[Any] | tuple[Any, ...] | None
BOUNDS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}
OPERATORS: dict[str, Callable[..., Any]] = {
    **BOUNDS,
    "match": operator.eq,
    "not": operator.not_,
    "sum": lambda *terms: sum(terms, Decimal(0)),
    "product": lambda *factors: prod(factors, start=Decimal(1)),
    "subtract": operator.sub,
    "divide": lambda top, bottom: top / bottom if bottom else None,
    "max": lambda *values: max(values),
    "min": lambda *values: min(values),
    "integerToFloat": lambda value: value,
    "member": lambda value, container: value in frozenset(container),
}
COMPARISONS = ("match", "equal", "stringMatch", "member", *BOUNDS)
LEAVES = ("baseValue", "variable", "correct", "default", "mapResponse", "null")
BRANCHES = ("responseIf", "responseElseIf", "responseElse")
RULES = ("responseCondition", "setOutcomeValue", "exitResponse", *BRANCHES)
KNOWN = {*OPERATORS, *COMPARISONS, *LEAVES, *RULES, "and", "or", "isNull", "multiple", "ordered"}
BY_MAPPING = b'<rules><setOutcomeValue identifier="SCORE"><mapResponse/></setOutcomeValue></rules>'


class Scoring:
    """Scores responses to an item. Making one adds the answers that it mentions to the slots' clues."""

    def __init__(self, item: Element, slots: list[Slot]) -> None:
        self.slots, self.notes = {slot.id: slot for slot in slots}, list[str]()
        declarations = item.iterchildren("responseDeclaration", "outcomeDeclaration")
        self.declarations = {each.get("identifier", ""): each for each in declarations}
        self.declared = {id: given for id in self.slots if (given := self._listed(id, "correctResponse"))}
        self.rules = self._rules(item.find("responseProcessing"))
        self.every_rule = item.findall("responseProcessing/*")
        outcomes = (each.get("identifier") for rule in self.rules for each in rule.iter("setOutcomeValue"))
        self.changing = {*self.slots, *outcomes}
        self.size = sum(1 for part in (*self.rules, *self.declarations.values()) for _ in part.iter())
        for slot in slots:
            self._add_clues(slot)

    def score(self, response: Response) -> Decimal:
        values = {id: self._typed(id, response.get(id, ())) for id in self.slots}
        if not self.rules:
            return Decimal(all(values[id] == self._typed(id, self.declared.get(id, ())) for id in self.slots))
        self._run(self.rules, values)
        return score if isinstance(score := self._variable("SCORE", values), Decimal) else Decimal(0)

    def outcomes(self, response: Response) -> dict[str, Value]:
        """Every variable after every rule has run, including those that only pick feedback."""
        values = {id: self._typed(id, response.get(id, ())) for id in self.slots}
        if stray := next((each.tag for rule in self.every_rule for each in rule.iter() if each.tag not in KNOWN), None):
            raise unknown_scoring(stray)
        self._run(self.every_rule, values)
        return {id: self._variable(id, values) for id in self.declarations}

    def _rules(self, processing: Element | None) -> list[Element]:
        """The rules that bear on the score. There are none if the right answer is simply the one declared."""
        if processing is not None and len(processing):
            counted = {"SCORE", *(each.get("identifier") for each in processing.iter("variable"))}
            rules = [rule for rule in processing if not _is_only_feedback(rule, counted)]
            if strays := [each.tag for rule in rules for each in rule.iter() if each.tag not in KNOWN]:
                raise unknown_scoring(strays[0])
            if not rules:
                raise Skip("its scoring sets no score")
            return rules
        address = "" if processing is None else processing.get("template") or processing.get("templateLocation", "")
        template = re.sub(r".*/|\.xml$", "", address.strip())
        has_mapping = len(self.slots) == 1 and bool(self._entries(next(iter(self.slots))))
        if has_mapping and template in ("map_response", ""):
            rules = list(xml(BY_MAPPING))
            rules[0][0].set("identifier", next(iter(self.slots)))
            return rules
        if template not in ("match_correct", "map_response", ""):
            raise unknown_scoring(template)
        if template == "map_response" or self.declared.keys() != self.slots.keys():
            raise Skip("no answer is marked as right")
        return []

    def _add_clues(self, slot: Slot) -> None:
        mapped = [(_tidy(each.get("mapKey", "")),) for each in self._entries(slot.id)]
        slot.clues += [self.declared[slot.id]] if slot.id in self.declared else []
        if slot.kind not in ("many", "order"):
            slot.clues += mapped
        for use in (each for rule in self.rules for each in rule.iter("variable")):
            test = next(use.iterancestors())
            if use.get("identifier") != slot.id or test.tag == "isNull" or _is_feedback(test, self.declarations):
                continue
            # Trials would miss answers that are right by way of a sum, or of one another.
            others = [each for each in test if each is not use]
            if test.tag not in COMPARISONS or len(others) != 1 or not self._is_fixed(others[0]):
                raise Skip("its scoring calculates with the answer")
            slot.clues += self._clues_in(test, slot, self._value(others[0], {}))

    def _is_fixed(self, expression: Element) -> bool:
        return not any(each.get("identifier") in self.changing for each in expression.iter("variable", "mapResponse"))

    def _clues_in(self, test: Element, slot: Slot, value: Value) -> list[Given]:
        if test.tag == "equal" and isinstance(value, Decimal):
            if test.get("toleranceMode") == "relative":
                self.notes.append("Its tolerance is taken as a percentage of the right answer.")
            return [(f"{each:f}",) for each in (value, *self._range(test, value))]
        members = sorted(value) if isinstance(value, frozenset) else value if isinstance(value, tuple) else [value]
        texts = tuple(f"{each:f}" if isinstance(each, Decimal) else str(each) for each in members if each is not None)
        if slot.kind in ("many", "order"):
            return [texts] if test.tag == "match" else []
        return [(text,) for text in texts]

    def _run(self, rules: Iterable[Element], values: dict[str, Value]) -> bool:
        """Returns whether to go on."""
        for rule in rules:
            if rule.tag == "exitResponse":
                return False
            if rule.tag == "setOutcomeValue":
                values[rule.get("identifier", "")] = self._value(_first(rule), values)
                continue
            for branch in rule:
                is_else = branch.tag == "responseElse"
                if is_else or self._value(_first(branch), values) is True:
                    if not self._run(branch[0 if is_else else 1 :], values):
                        return False
                    break
        return True

    def _value(self, element: Element, values: dict[str, Value]) -> Value:
        id = element.get("identifier", "")
        match element.tag:
            case "baseValue":
                return _single(element.get("baseType", ""), text_in(element))
            case "variable":
                return self._variable(id, values)
            case "correct" | "default":
                return self._typed(
                    id, self._listed(id, "correctResponse" if element.tag == "correct" else "defaultValue")
                )
            case "mapResponse":
                return self._mapped(id, values.get(id))
            case "null":
                return None
        try:
            return cast(Value, self._applied(element, [self._value(each, values) for each in element]))
        except (TypeError, ValueError, KeyError, AttributeError):
            raise Skip(f"its scoring uses “{element.tag!s}” on the wrong kind of value") from None

    def _applied(self, element: Element, operands: list[Any]) -> Any:
        match element.tag, operands:
            case "isNull", [value]:
                return value is None
            case "and" | "or", _:
                decisive = element.tag == "or"
                return decisive if decisive in operands else None if None in operands else not decisive
            case "multiple" | "ordered", _:
                nested = (each if isinstance(each, frozenset | tuple) else [each] for each in operands)
                members = tuple(each for part in nested for each in part if each is not None)
                return (frozenset(members) if element.tag == "multiple" else members) or None
            case _ if None in operands:
                return None
            case "stringMatch", [one, other]:
                if _is_on(element, "substring"):
                    raise unknown_scoring("substring")
                return one == other if _is_on(element, "caseSensitive") else one.casefold() == other.casefold()
            case "equal", [one, other]:
                given, wanted = (one, other) if self._is_answer(element[0]) else (other, one)
                low, high = self._range(element, wanted)
                return low <= given <= high
        return OPERATORS[str(element.tag)](*operands)

    def _is_answer(self, element: Element) -> bool:
        return element.tag == "variable" and element.get("identifier") in self.slots

    def _range(self, equal: Element, wanted: Decimal) -> tuple[Decimal, Decimal]:
        if (mode := equal.get("toleranceMode", "exact")) == "exact":
            return wanted, wanted
        if not (_is_on(equal, "includeLowerBound", True) and _is_on(equal, "includeUpperBound", True)):
            raise Skip("its range leaves out an end, and a tolerance takes in both")
        allowed = [building.amount(each) for each in equal.get("tolerance", "").split() or [""]]
        # The standard measures from the first operand, so the two sides change places if that is the answer.
        below, above = (allowed[-1], allowed[0]) if self._is_answer(equal[0]) else (allowed[0], allowed[-1])
        scale = abs(wanted) / 100 if mode == "relative" else 1
        return wanted - below * scale, wanted + above * scale

    def _variable(self, id: str, values: dict[str, Value]) -> Value:
        if id in values:
            return values[id]
        if id not in self.declarations and id != "SCORE":
            raise unknown_scoring(id)
        default = self._typed(id, self._listed(id, "defaultValue"))
        if id == "MAXSCORE":
            # A question in a pool has no points yet, and would score nothing when answered rightly.
            return default or Decimal(1)
        is_number = id == "SCORE" or self.declarations[id].get("baseType") in ("float", "integer")
        return Decimal(0) if default is None and is_number else default

    def _mapped(self, id: str, value: Value) -> Decimal:
        if id not in self.declarations or (mapping := self.declarations[id].find("mapping")) is None:
            raise Skip("no answer is marked as right")
        if value is None:
            return Decimal(0)
        members = value if isinstance(value, frozenset | tuple) else [value]
        total = sum((self._worth(id, mapping, each) for each in set(members)), Decimal(0))
        low, high = figure(mapping.get("lowerBound", "")), figure(mapping.get("upperBound", ""))
        total = total if low is None else max(total, low)
        return total if high is None else min(total, high)

    def _worth(self, id: str, mapping: Element, value: Value) -> Decimal:
        base = self.declarations[id].get("baseType", "")
        for entry in mapping.iterfind("mapEntry"):
            key = _single(base, entry.get("mapKey", ""))
            ignores_case = base == "string" and not _is_on(entry, "caseSensitive")
            if key == value or (ignores_case and str(key).casefold() == str(value).casefold()):
                return building.amount(entry.get("mappedValue", ""))
        return figure(mapping.get("defaultValue", "")) or Decimal(0)

    def _entries(self, id: str) -> list[Element]:
        return self.declarations[id].findall("mapping/mapEntry")

    def _listed(self, id: str, part: str) -> Given:
        values = self.declarations[id].findall(f"{part}/value") if id in self.declarations else []
        return tuple(text for each in values if (text := _tidy(text_in(each))))

    def _typed(self, id: str, given: Given) -> Value:
        if not given:
            return None
        declaration = self.declarations[id]
        values = tuple(_single(declaration.get("baseType", ""), text) for text in given)
        cardinality = declaration.get("cardinality", "single")
        if cardinality == "single" and len(values) > 1:
            raise Skip("it declares several right answers where one is given")
        return frozenset(values) if cardinality == "multiple" else values if cardinality == "ordered" else values[0]


def _is_only_feedback(rule: Element, counted: set[str | None]) -> bool:
    changes = list(rule.iter("setOutcomeValue", "lookupOutcomeValue", "exitResponse"))
    return bool(changes) and all(
        each.tag != "exitResponse" and each.get("identifier") not in counted for each in changes
    )


def _is_feedback(user: Element, declarations: dict[str, Element]) -> bool:
    """Whether the answer is merely copied to a variable that picks a feedback text."""
    setter = next(user.iterancestors()) if user.tag == "multiple" else user
    id = setter.get("identifier", "")
    if setter.tag != "setOutcomeValue" or id not in declarations or declarations[id].get("baseType") != "identifier":
        return False
    return not setter.xpath("//variable[@identifier=$id][not(ancestor::setOutcomeValue[@identifier=$id])]", id=id)


def _first(rule: Element) -> Element:
    if not len(rule):
        raise Skip(f"its scoring has an empty “{rule.tag!s}”")
    return rule[0]


def _is_on(element: Element, name: str, default: bool = False) -> bool:
    return element.get(name, str(default)).strip().lower() in ("true", "1")


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _single(base: str, text: str) -> Value:
    if base in ("float", "integer"):
        return building.amount(text)
    return text.strip() in ("true", "1") if base == "boolean" else _tidy(text)
