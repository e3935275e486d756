"""Moodle XML."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial

from lxml import etree

from assessments.studio.banks import building, cloze, marking_notes, translations
from assessments.studio.banks.building import ANYTHING, BLANK, Answer, Field, Item, Skip
from assessments.studio.banks.instructions import ALL_IN_ORDER, FILL_IN
from assessments.studio.banks.markup import as_feedback, as_text
from coaching.core.files.tables import check_elements, elements_in, unreadable
from documents.parsing.office.archive import Element, xml

REASONS = {
    "calculated": "its numbers are drawn anew for each learner",
    "random": "it only stands for a draw from a category",
}
FEEDBACK = {
    "general": "generalfeedback",
    "right": "correctfeedback",
    "partial": "partiallycorrectfeedback",
    "wrong": "incorrectfeedback",
}


def read(text: str, language: str) -> Iterator[Item]:
    check_elements(elements_in(text.encode()))
    try:
        # The text is decoded already, whatever its declaration says.
        root = xml(re.sub(r"^\s*<\?xml[^>]*\?>", "", text).encode())
    except etree.XMLSyntaxError as fault:
        raise unreadable(f"This XML is damaged: {fault.msg}.") from fault
    questions = [each for each in root.iter("question") if each.get("type") != "category"]
    for number, question in enumerate(questions, 1):
        texts = map(_markup_in, question.iter("text"))
        yield translations.read_in_each_language(partial(_item_of, number, question), texts, language)


def _item_of(number: int, question: Element, in_language: Callable[[str], str]) -> Item:
    question = deepcopy(question)
    for holder in list(question.iter("text")):
        holder.text, holder[:] = in_language(_markup_in(holder)), []
    item = Item(f"question {number}", name=" ".join((question.findtext("name/text") or "").split()))
    try:
        _fill(item, question)
    except Skip as skip:
        item.skipped = str(skip)
    return item


def _fill(item: Item, question: Element) -> None:
    item.ask, kind = _words(question.find("questiontext"), "html"), question.get("type", "")
    if kind not in READERS:
        reasons = (why for start, why in REASONS.items() if kind.startswith(start))
        raise Skip(next(reasons, f"the type “{kind}” has no equal here"))
    if (question.findtext("hidden") or "").strip() == "1":
        raise Skip("it is hidden in Moodle, which is how a deleted or replaced question is kept")
    item.feedback = {when: _feedback(item, question.find(tag)) for when, tag in FEEDBACK.items()}
    item.field = READERS[kind](item, question)
    if item.field is not None and (points := building.amount(question.findtext("defaultgrade") or "1")) != 1:
        item.extras["points"] = building.written(points)
    if any((hint.findtext("text") or "").strip() for hint in question.findall("hint")):
        item.notes.append(building.NO_HINTS)


def _markup_in(holder: Element) -> str:
    return (holder.text or "") + "".join(etree.tostring(child, encoding="unicode") for child in holder)


def _words(element: Element | None, default_format: str = "") -> str:
    holder = None if element is None else element.find("text")
    if element is None or holder is None:
        return "" if element is None else (element.text or "").strip()
    return as_text(holder.text or "", element.get("format", default_format))


def _feedback(item: Item, element: Element | None) -> str:
    return as_feedback(item, partial(_words, element, "html"))


def _answers(item: Item, question: Element, words: Callable[[Element], str] = _words) -> list[Answer]:
    return [
        Answer(words(each), building.amount(each.get("fraction") or "0"), _feedback(item, each.find("feedback")))
        for each in question.findall("answer")
    ]


def _multichoice(item: Item, question: Element) -> Field:
    is_single = (question.findtext("single") or "true").strip().lower() not in ("false", "0")
    several = not is_single or question.get("type") != "multichoice"
    return building.choice(item, _answers(item, question, partial(_words, default_format="html")), several)


def _short_answer(item: Item, question: Element) -> Field:
    # Moodle compares these with what is typed, so they are never HTML.
    answers = _answers(item, question, lambda answer: " ".join((answer.findtext("text") or "").split()))
    return building.short_answer(item, answers, _minds_case(question))


def _minds_case(question: Element) -> bool:
    return (question.findtext("usecase") or "").strip().lower() in ("1", "true")


def _truefalse(item: Item, question: Element) -> Field:
    given = _answers(item, question)
    right = [answer for answer in given if answer.weight >= 100]
    if len(right) != 1:
        raise Skip("neither true nor false is marked as right")
    building.ask_true_or_false(item)
    item.feedback |= {"right" if each is right[0] else "wrong": each.feedback for each in given if each.feedback}
    # In old files the answers are in the site's language, and true comes first.
    is_true = {"true": True, "false": False}.get(right[0].text.lower(), right[0] is given[0])
    return {"type": "boolean", "expect": "yes" if is_true else "no"}


def _numerical(item: Item, question: Element) -> Field:
    tolerances = [each.findtext("tolerance") or "" for each in question.findall("answer")]
    pairs = zip(_answers(item, question), tolerances, strict=True)
    field = building.number(
        item,
        [each if each.text == ANYTHING else replace(each, text=f"{each.text}:{allowed}") for each, allowed in pairs],
    )
    is_graded = (question.findtext("unitgradingtype") or "0").strip() != "0"
    unit = (question.findtext("units/unit/unit_name") or "").strip()
    return field | ({"unit": unit} if unit else {}) | ({"require_unit": True} if unit and is_graded else {})


def _pmatch(item: Item, question: Element) -> Field:
    answers = _answers(item, question)
    patterns = [re.fullmatch(r"match\w* ?\(([^()|*?_\[\]]+)\)", text) for text in building.in_full(item, answers)]
    if not (plain := [pattern[1].strip() for pattern in patterns if pattern]):
        raise Skip("its answer is a pattern with operators")
    item.notes.append("Its pattern is taken as a wording, without its options or synonyms.")
    if building.with_own_feedback(item, answers):
        item.notes.append(building.NO_PLACE)
    return {"type": "term", "expect": plain} | ({"match_case": True} if _minds_case(question) else {})


def _essay(item: Item, question: Element) -> Field:
    return marking_notes.field_in(item, _words(question.find("graderinfo"), "html"))


def _matching(item: Item, question: Element) -> Field:
    return building.matching(
        item, [(_words(each, "html"), _words(each.find("answer"))) for each in question.findall("subquestion")]
    )


def _ordering(item: Item, question: Element) -> Field:
    answers = _answers(item, question)
    if any(answer.feedback for answer in answers):
        item.notes.append(building.NO_PLACE)
    return building.in_order(item, [[answer.text] for answer in answers], [], ALL_IN_ORDER)


def _missing_words(item: Item, question: Element) -> Field:
    options = [_words(each) for each in question if each.tag in ("selectoption", "dragbox")]
    places = [int(place) for place in re.findall(r"\[\[(\d{1,4})\]\]", item.ask)]
    if not places or not all(0 < place <= len(options) for place in places):
        raise Skip("its gaps don't match its options")
    item.ask, right = re.sub(r"\[\[\d+\]\]", BLANK, item.ask), [options[place - 1] for place in places]
    if len(right) == 1:
        item.unsorted_options = options
        return {"type": "choice", "options": sorted(set(options)), "expect": right[0]}
    return building.in_order(item, [[each] for each in right], options, FILL_IN)


READERS: dict[str, Callable[[Item, Element], Field | None]] = {
    "description": lambda item, question: None,
    "shortanswer": _short_answer,
    **dict.fromkeys(["multichoice", "multichoiceset", "oumultiresponse"], _multichoice),
    **dict.fromkeys(["matching", "match", "ddmatch"], _matching),
    **dict.fromkeys(["gapselect", "ddwtos"], _missing_words),
    **dict.fromkeys(["cloze", "multianswer"], lambda item, question: cloze.field_of(item)),
    "truefalse": _truefalse,
    "numerical": _numerical,
    "ordering": _ordering,
    "pmatch": _pmatch,
    "essay": _essay,
}
