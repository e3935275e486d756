"""Moodle XML."""

from collections.abc import Sequence
from decimal import Decimal

from lxml import etree

from assessments.engine.fields.boolean import BooleanField
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import NumberField
from assessments.engine.fields.term import TermField
from assessments.engine.graph import Graph
from assessments.engine.verdict_feedback import VerdictFeedback
from assessments.studio.banks import marking_notes, own_export
from assessments.studio.banks.building import ANYTHING, TRUE_OR_FALSE, written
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
    losses.add(
        "Numbered blanks keep only their general feedback", id, question.blanks and question.has_verdict_feedback
    )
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
        _add_feedback(element, "generalfeedback", question.feedback.general)
        add(element, "defaultgrade", written(question.points))
        element.set("type", _add_key(element, question))
    return as_file(quiz)


def _ask(question: Question) -> str:
    field = question.field
    if isinstance(field, BooleanField) and not question.ask.startswith(TRUE_OR_FALSE):
        return f"{question.ask}\n{own_export.YES_OR_NO}"
    if isinstance(field, NumberField) and field.require_unit:
        return question.ask
    gaps = ("~".join(f"={text}" for text in wordings) for wordings in question.blanks)
    return "\n".join([question.text, *(f"{number}. {{1:SHORTANSWER:{gap}}}" for number, gap in enumerate(gaps, 1))])


def _add_html(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    add(holder := add(parent, tag, None, format="html", **attributes), "text", as_html(text))
    return holder


def _add_feedback(parent: Element, tag: str, *texts: str | None) -> None:
    if any(texts):
        _add_html(parent, tag, "\n".join(filter(None, texts)))


def _add_answer(element: Element, text: str, is_right: bool, *feedback: str | None) -> Element:
    add(answer := add(element, "answer", fraction="100" if is_right else "0", format="plain_text"), "text", text)
    _add_feedback(answer, "feedback", *feedback)
    return answer


def _add_wrong_answers(element: Element, question: Question, right: Sequence[str]) -> None:
    """They are there only for their feedback."""
    for text, feedback in question.on_answers.items():
        if text not in right:
            _add_answer(element, text.replace("*", r"\*"), False, feedback)
    if question.feedback.wrong:
        _add_answer(element, ANYTHING, False, question.feedback.wrong)


def _add_key(element: Element, question: Question) -> str:
    """Returns Moodle's name for the question's type."""
    match field := question.field:
        case None:
            return "description"
        case ChoiceField():
            _add_options(element, field, question.feedback)
            return "multichoice"
        case BooleanField():
            for text, is_right in (("true", field.expect is True), ("false", field.expect is False)):
                _add_answer(element, text, is_right, question.feedback.right if is_right else question.feedback.wrong)
            return "truefalse"
        case NumberField():
            _add_number(element, field, question)
            return "numerical"
        case ListField() if question.blanks:
            return "cloze"
        case ListField() | ExplanationField():
            add(element, "responseformat", "plain")
            _add_html(element, "graderinfo", marking_notes.written(field))
            return "essay"
    add(element, "usecase", "1" if isinstance(field, TermField) and field.match_case else "0")
    for text in question.wordings:
        _add_answer(element, text.replace("*", r"\*"), True, question.on_answers.get(text), question.feedback.right)
    _add_wrong_answers(element, question, question.wordings)
    return "shortanswer"


def _add_options(element: Element, field: ChoiceField, feedback: VerdictFeedback) -> None:
    add(element, "single", "false" if field.several else "true")
    # An option may speak of those above it.
    add(element, "shuffleanswers", "false")
    _add_feedback(element, "correctfeedback", feedback.right)
    _add_feedback(element, "partiallycorrectfeedback", feedback.partial or (feedback.wrong if field.several else None))
    _add_feedback(element, "incorrectfeedback", feedback.wrong)
    share = round(Decimal(100) / len(field.key()), 5)
    for option in field.options:
        fraction = share if option in field.key() else -share if field.several else Decimal(0)
        answer = _add_html(element, "answer", option, fraction=written(fraction))
        _add_feedback(answer, "feedback", field.feedback.get(option))


def _add_number(element: Element, field: NumberField, question: Question) -> None:
    right = [answer for answer in field.feedback if field.accepts(Decimal(answer))]
    answer = _add_answer(element, f"{field.expect:f}", True, *map(field.feedback.get, right), question.feedback.right)
    add(answer, "tolerance", f"{field.tolerance:f}")
    _add_wrong_answers(element, question, right)
    if field.unit:
        add(unit := add(add(element, "units"), "unit"), "multiplier", "1")
        add(unit, "unit_name", question.unit)
        add(element, "unitgradingtype", "1" if field.require_unit else "0")
        add(element, "unitpenalty", "1")
        add(element, "showunits", "0")
