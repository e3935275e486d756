"""A question's feedback texts in a QTI 2.1 item, with the rules that pick them."""

from decimal import Decimal

from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.number import NumberField
from assessments.studio.banks.building import written
from assessments.studio.exports.elements import add, add_paragraphs
from assessments.studio.exports.questions import Question
from documents.parsing.office.archive import Element

FEEDBACK = "FEEDBACK"
# A player adds up the shares of the points in floating point.
NEARLY = Decimal("0.999")


def add_to(item: Element, question: Question, points: Decimal) -> None:
    """The item must be complete but for its feedback."""
    has_shares = bool(question.blanks) or (isinstance(question.field, ChoiceField) and question.field.several)
    wanted = ["general"] if question.is_essay else ["general", "right", "wrong", *["partial"] * has_shares]
    texts = {when: text for when, text in question.feedback if text and when in wanted}
    if not texts and not question.on_answers:
        return
    declaration = add(item, "outcomeDeclaration", identifier=FEEDBACK, cardinality="multiple", baseType="identifier")
    item.findall("{*}itemBody")[0].addprevious(declaration)
    rules = _rules_of(item)
    if "general" in texts:
        _show(rules, "general")
    if texts.keys() - {"general"}:
        _show_by_score(rules, points, "partial" in texts)
    for number, (answer, text) in enumerate(question.on_answers.items(), 1):
        texts[_show_for_answer(rules, question, answer, number)] = text
    for id, text in texts.items():
        add_paragraphs(add(item, "modalFeedback", outcomeIdentifier=FEEDBACK, identifier=id, showHide="show"), text)


def _rules_of(item: Element) -> Element:
    """A template can't be added to, so what it does is written out."""
    if (rules := item.find("{*}responseProcessing")) is None:
        return add(item, "responseProcessing")
    if rules.attrib.pop("template", None):
        add(add(rules, "setOutcomeValue", identifier="SCORE"), "mapResponse", identifier="RESPONSE")
    return rules


def _show(branch: Element, id: str) -> None:
    together = add(add(branch, "setOutcomeValue", identifier=FEEDBACK), "multiple")
    add(together, "variable", identifier=FEEDBACK)
    add(together, "baseValue", id, baseType="identifier")


def _show_by_score(rules: Element, points: Decimal, has_partial: bool) -> None:
    condition = add(rules, "responseCondition")
    branches = [("responseIf", "gte", points * NEARLY, "right"), ("responseElseIf", "gt", Decimal(0), "partial")]
    for tag, comparison, bound, id in branches if has_partial else branches[:1]:
        test = add(branch := add(condition, tag), comparison)
        add(test, "variable", identifier="SCORE")
        add(test, "baseValue", written(bound), baseType="float")
        _show(branch, id)
    _show(add(condition, "responseElse"), "wrong")


def _show_for_answer(rules: Element, question: Question, answer: str, number: int) -> str:
    """Returns the identifier of its text."""
    field, branch, id = question.field, add(add(rules, "responseCondition"), "responseIf"), f"answer-{number}"
    if isinstance(field, ChoiceField):
        id = f"option-{field.options.index(answer) + 1}"
        test = add(branch, "member" if field.several else "match")
        add(test, "baseValue", id, baseType="identifier")
    elif isinstance(field, NumberField):
        add(test := add(branch, "equal", toleranceMode="exact"), "baseValue", answer, baseType="float")
    else:
        add(test := add(branch, "stringMatch", caseSensitive="false"), "baseValue", answer, baseType="string")
    add(test, "variable", identifier="RESPONSE")
    _show(branch, id)
    return id
