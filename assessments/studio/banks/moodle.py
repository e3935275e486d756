"""Moodle XML."""

import re
from collections.abc import Callable, Iterator

from lxml import etree

from assessments.studio.banks import building, cloze, marking_notes
from assessments.studio.banks.building import BLANK, Answer, Field, Item, Skip
from assessments.studio.banks.markup import as_text
from coaching.core.files.tables import check_elements, elements_in, unreadable
from documents.parsing.office.archive import Element, xml

REASONS = {
    "calculated": "its numbers are drawn anew for each learner",
    "random": "it only stands for a draw from a category",
}


def read(text: str) -> Iterator[Item]:
    check_elements(elements_in(text.encode()))
    try:
        # The text is decoded already, whatever its declaration says.
        root = xml(re.sub(r"^\s*<\?xml[^>]*\?>", "", text).encode())
    except etree.XMLSyntaxError as fault:
        raise unreadable(f"This XML is damaged: {fault.msg}.") from fault
    questions = [each for each in root.iter("question") if each.get("type") != "category"]
    for number, question in enumerate(questions, 1):
        item, kind = (
            Item(f"question {number}", name=" ".join((question.findtext("name/text") or "").split())),
            question.get("type", ""),
        )
        try:
            item.ask = _words(question.find("questiontext"), "html")
            if kind not in READERS:
                raise Skip(
                    next(
                        (why for start, why in REASONS.items() if kind.startswith(start)),
                        f"the type “{kind}” has no equal here",
                    )
                )
            item.field = READERS[kind](item, question)
            if item.field is not None and (points := building.amount(question.findtext("defaultgrade") or "1")) != 1:
                item.extras["points"] = building.written(points)
        except Skip as skip:
            item.skipped = str(skip)
        yield item


def _words(element: Element | None, default_format: str = "") -> str:
    holder = None if element is None else element.find("text")
    if element is None or holder is None:
        return "" if element is None else (element.text or "").strip()
    text = (holder.text or "") + "".join(etree.tostring(child, encoding="unicode") for child in holder)
    return as_text(text, element.get("format", default_format))


def _answers(question: Element, default_format: str = "") -> list[Answer]:
    return [
        Answer(_words(each, default_format), building.amount(each.get("fraction") or "0"))
        for each in question.findall("answer")
    ]


def _multichoice(item: Item, question: Element) -> Field:
    several = (question.findtext("single") or "true").strip().lower() in ("false", "0") or question.get(
        "type"
    ) != "multichoice"
    return building.choice(item, _answers(question, "html"), several)


def _short_answer(item: Item, question: Element) -> Field:
    # Moodle compares these with what is typed, so they are never HTML.
    answers = [
        Answer(" ".join((each.findtext("text") or "").split()), building.amount(each.get("fraction") or "0"))
        for each in question.findall("answer")
    ]
    return building.short_answer(item, answers, _minds_case(question))


def _minds_case(question: Element) -> bool:
    return (question.findtext("usecase") or "").strip().lower() in ("1", "true")


def _truefalse(item: Item, question: Element) -> Field:
    given = _answers(question)
    right = [answer for answer in given if answer.weight >= 100]
    if len(right) != 1:
        raise Skip("neither true nor false is marked as right")
    item.ask = building.as_true_or_false(item.ask)
    # In old files the answers are in the site's language, and true comes first.
    is_true = {"true": True, "false": False}.get(right[0].text.lower(), right[0] is given[0])
    return {"type": "boolean", "expect": "yes" if is_true else "no"}


def _numerical(item: Item, question: Element) -> Field:
    tolerances = [each.findtext("tolerance") or "" for each in question.findall("answer")]
    pairs = zip(_answers(question), tolerances, strict=True)
    field = building.number(
        item, [Answer(f"{each.text}:{allowed}", each.weight) for each, allowed in pairs if each.text != "*"]
    )
    is_graded = (question.findtext("unitgradingtype") or "0").strip() != "0"
    unit = (question.findtext("units/unit/unit_name") or "").strip()
    return field | ({"unit": unit} if unit else {}) | ({"require_unit": True} if unit and is_graded else {})


def _pmatch(item: Item, question: Element) -> Field:
    patterns = [
        re.fullmatch(r"match\w* ?\(([^()|*?_\[\]]+)\)", text) for text in building.in_full(item, _answers(question))
    ]
    if not (plain := [pattern[1].strip() for pattern in patterns if pattern]):
        raise Skip("its answer is a pattern with operators")
    item.notes.append("Its pattern is taken as a wording, without its options or synonyms.")
    return {"type": "term", "expect": plain} | ({"match_case": True} if _minds_case(question) else {})


def _essay(item: Item, question: Element) -> Field:
    return marking_notes.field_in(item, _words(question.find("graderinfo"), "html"))


def _matching(item: Item, question: Element) -> Field:
    return building.matching(
        item, [(_words(each, "html"), _words(each.find("answer"))) for each in question.findall("subquestion")]
    )


def _ordering(item: Item, question: Element) -> Field:
    return building.in_order(item, [[answer.text] for answer in _answers(question)], [], "Give them all, in order.")


def _missing_words(item: Item, question: Element) -> Field:
    options = [_words(each) for each in question if each.tag in ("selectoption", "dragbox")]
    places = [int(place) for place in re.findall(r"\[\[(\d{1,4})\]\]", item.ask)]
    if not places or not all(0 < place <= len(options) for place in places):
        raise Skip("its gaps don't match its options")
    item.ask, right = re.sub(r"\[\[\d+\]\]", BLANK, item.ask), [options[place - 1] for place in places]
    if len(right) == 1:
        return {"type": "choice", "options": sorted(set(options)), "expect": right[0]}
    return building.in_order(item, [[each] for each in right], options, "Fill in the blanks, in order.")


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
