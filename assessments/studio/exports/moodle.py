"""Moodle XML."""

from decimal import Decimal

from lxml import etree

from assessments.engine.fields.boolean import BooleanField
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import NumberField
from assessments.engine.fields.term import TermField
from assessments.engine.graph import Graph
from assessments.studio.banks import marking_notes
from assessments.studio.banks.building import TRUE_OR_FALSE, written
from assessments.studio.exports.elements import add, as_file, as_html
from assessments.studio.exports.questions import Losses, Question
from documents.parsing.office.archive import Element

# Moodle has a fixed list of grades, with equal shares for only these numbers of options.
EVEN_SHARES = (*range(1, 11), 20)


def note(question: Question, losses: Losses) -> None:
    id, field = question.id, question.field
    if isinstance(field, BooleanField):
        losses.add("Yes and no become True and False", id, not question.ask.startswith(TRUE_OR_FALSE))
    if isinstance(field, ChoiceField) and len(field.key()) not in EVEN_SHARES:
        losses.add("Moodle has no grade for so many right options, so let it match the nearest grade", id)
    if question.blanks and question.points != len(question.blanks):
        losses.add("Moodle gives a point for each blank, whatever the question's points", id)


def write(graph: Graph, questions: list[Question]) -> bytes:
    quiz = etree.Element("quiz")
    # One slash would start a subcategory.
    category = add(add(quiz, "question", type="category"), "category")
    add(category, "text", f"$course$/top/{graph.title.replace('/', '//')}")
    for question in questions:
        element = add(quiz, "question")
        add(add(element, "name"), "text", question.id)
        _add_html(element, "questiontext", _ask(question))
        add(element, "defaultgrade", written(question.points))
        element.set("type", _add_key(element, question))
    return as_file(quiz)


def _ask(question: Question) -> str:
    gaps = ("~".join(f"={text}" for text in wordings) for wordings in question.blanks)
    lines = [question.ask, *(f"{number}. {{1:SHORTANSWER:{gap}}}" for number, gap in enumerate(gaps, 1))]
    if isinstance(field := question.field, NumberField) and field.unit and not field.require_unit:
        lines.append(question.unit_line)
    return "\n".join(filter(None, lines))


def _add_html(parent: Element, tag: str, text: str, **attributes: str) -> None:
    add(add(parent, tag, None, format="html", **attributes), "text", as_html(text))


def _add_answer(element: Element, text: str, is_right: bool = True) -> Element:
    add(answer := add(element, "answer", fraction="100" if is_right else "0", format="plain_text"), "text", text)
    return answer


def _add_key(element: Element, question: Question) -> str:
    """Returns Moodle's name for the question's type."""
    match field := question.field:
        case None:
            return "description"
        case ChoiceField():
            _add_options(element, field)
            return "multichoice"
        case BooleanField():
            _add_answer(element, "true", field.expect is True)
            _add_answer(element, "false", field.expect is False)
            return "truefalse"
        case NumberField():
            _add_number(element, field)
            return "numerical"
        case ListField() if question.blanks:
            return "cloze"
        case ListField() | ExplanationField():
            add(element, "responseformat", "plain")
            _add_html(element, "graderinfo", marking_notes.written(field))
            return "essay"
    add(element, "usecase", "1" if isinstance(field, TermField) and field.match_case else "0")
    for text in question.wordings:
        _add_answer(element, text.replace("*", r"\*"))
    return "shortanswer"


def _add_options(element: Element, field: ChoiceField) -> None:
    add(element, "single", "false" if field.several else "true")
    # An option may speak of those above it.
    add(element, "shuffleanswers", "false")
    share = round(Decimal(100) / len(field.key()), 5)
    for option in field.options:
        fraction = share if option in field.key() else -share if field.several else Decimal(0)
        _add_html(element, "answer", option, fraction=written(fraction))


def _add_number(element: Element, field: NumberField) -> None:
    add(_add_answer(element, f"{field.expect:f}"), "tolerance", f"{field.tolerance:f}")
    if field.unit:
        add(unit := add(add(element, "units"), "unit"), "multiplier", "1")
        add(unit, "unit_name", field.unit)
        add(element, "unitgradingtype", "1" if field.require_unit else "0")
        add(element, "unitpenalty", "1")
        add(element, "showunits", "0")
