"""One question as an item of QTI 2.1."""

from collections.abc import Sequence
from decimal import Decimal

from lxml import etree

from assessments.engine.fields.boolean import BooleanField
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import NumberField
from assessments.engine.fields.term import TermField
from assessments.studio.banks import marking_notes
from assessments.studio.banks.building import TRUE_OR_FALSE, written
from assessments.studio.exports import qti_feedback
from assessments.studio.exports.elements import add, add_paragraphs
from assessments.studio.exports.questions import Question
from documents.parsing.office.archive import Element

QTI = "http://www.imsglobal.org/xsd/imsqti_v2p1"
MAP_RESPONSE = "http://www.imsglobal.org/question/qti_v2p1/rptemplates/map_response"
RESPONSE = "RESPONSE"


def root_of(tag: str, namespace: str = QTI) -> Element:
    return etree.Element(etree.QName(namespace, tag), nsmap={None: namespace})


def item_of(question: Question, identifier: str) -> Element:
    item = root_of("assessmentItem")
    item.attrib.update({"identifier": identifier, "title": question.id, "adaptive": "false", "timeDependent": "false"})
    # An item that scored nothing would have no right answer. The test gives such a one no weight instead.
    points = question.points or Decimal(1)
    if question.field:
        add(item, "outcomeDeclaration", identifier="SCORE", cardinality="single", baseType="float")
        most = add(item, "outcomeDeclaration", identifier="MAXSCORE", cardinality="single", baseType="float")
        add(add(most, "defaultValue"), "value", written(points))
    add_paragraphs(body := add(item, "itemBody"), question.text)
    match field := question.field:
        case None:
            pass
        case ChoiceField():
            options = {f"option-{number}": text for number, text in enumerate(field.options, 1)}
            right = [id for id, text in options.items() if text in field.key()]
            _add_choice(item, body, options, right, field.several, points)
        case BooleanField():
            words = ("True", "False") if question.ask.startswith(TRUE_OR_FALSE) else ("Yes", "No")
            _add_choice(item, body, {word: word for word in words}, [words[not field.expect]], False, points)
        case NumberField():
            _add_number(item, body, field, points)
        case ListField() if question.blanks:
            _add_blanks(item, body, question.blanks, points)
        case ListField() | ExplanationField():
            _declare(item, RESPONSE, "string", [])
            add(body, "extendedTextInteraction", responseIdentifier=RESPONSE)
            add_paragraphs(add(body, "rubricBlock", view="scorer"), marking_notes.written(field))
        case _:
            minds_case = isinstance(field, TermField) and field.match_case
            _add_box(item, add(body, "p"), RESPONSE, question.wordings, points, minds_case)
            add(item, "responseProcessing", template=MAP_RESPONSE)
    qti_feedback.add_to(item, question, points)
    return item


def _declare(item: Element, id: str, base: str, right: Sequence[str], cardinality: str = "single") -> Element:
    declaration = add(item, "responseDeclaration", identifier=id, cardinality=cardinality, baseType=base)
    # The schema wants responses declared before all else.
    item.insert(len(item.findall("{*}responseDeclaration")) - 1, declaration)
    if right:
        correct = add(declaration, "correctResponse")
        for value in right:
            add(correct, "value", value)
    return declaration


def _shares(points: Decimal, count: int) -> list[Decimal]:
    """Nearly equal shares that add up to exactly the points."""
    share = points / count if count == 1 else Decimal(f"{points / count:.6g}")
    return [*[share] * (count - 1), points - share * (count - 1)]


def _add_choice(
    item: Element, body: Element, options: dict[str, str], right: list[str], several: bool, points: Decimal
) -> None:
    declaration = _declare(item, RESPONSE, "identifier", right, "multiple" if several else "single")
    shares = _shares(points, len(right))
    # As here, a wrong pick cancels a right one.
    mapping = add(declaration, "mapping", lowerBound="0", defaultValue=written(-shares[0]) if several else "0")
    for id, share in zip(right, shares, strict=True):
        add(mapping, "mapEntry", mapKey=id, mappedValue=written(share), caseSensitive="true")
    most = "0" if several else "1"
    interaction = add(body, "choiceInteraction", responseIdentifier=RESPONSE, shuffle="false", maxChoices=most)
    for id, text in options.items():
        add_paragraphs(add(interaction, "simpleChoice", identifier=id), text)
    add(item, "responseProcessing", template=MAP_RESPONSE)


def _add_box(item: Element, line: Element, id: str, wordings: Sequence[str], points: Decimal, minds_case: bool) -> None:
    mapping = add(_declare(item, id, "string", wordings[:1]), "mapping", defaultValue="0")
    for text in dict.fromkeys(wordings):
        add(mapping, "mapEntry", mapKey=text, mappedValue=written(points), caseSensitive=str(minds_case).lower())
    add(line, "textEntryInteraction", responseIdentifier=id)


def _add_blanks(item: Element, body: Element, blanks: Sequence[Sequence[str]], points: Decimal) -> None:
    total = add(add(add(item, "responseProcessing"), "setOutcomeValue", identifier="SCORE"), "sum")
    for number, (wordings, share) in enumerate(zip(blanks, _shares(points, len(blanks)), strict=True), 1):
        _add_box(item, add(body, "p", f"{number}. "), f"{RESPONSE}_{number}", wordings, share, False)
        add(total, "mapResponse", identifier=f"{RESPONSE}_{number}")


def _add_number(item: Element, body: Element, field: NumberField, points: Decimal) -> None:
    assert field.expect is not None
    is_whole = field.type == "integer" and field.tolerance == int(field.tolerance)
    _declare(item, RESPONSE, "integer" if is_whole else "float", [written(field.expect)])
    add(add(body, "p"), "textEntryInteraction", responseIdentifier=RESPONSE)
    branch = add(add(add(item, "responseProcessing"), "responseCondition"), "responseIf")
    equal = add(branch, "equal", toleranceMode="absolute" if field.tolerance else "exact")
    if field.tolerance:
        equal.set("tolerance", written(field.tolerance))
    add(equal, "variable", identifier=RESPONSE)
    add(equal, "correct", identifier=RESPONSE)
    add(add(branch, "setOutcomeValue", identifier="SCORE"), "baseValue", written(points), baseType="float")
