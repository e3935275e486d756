"""A package's questions in their order, and whatever it refers to but lacks."""

import posixpath
import re
from collections.abc import Callable, Iterator
from functools import partial
from urllib.parse import unquote

from assessments.studio.banks.building import Item, Skip, written
from assessments.studio.banks.qti import archives, trees, v1_items, v2_items
from assessments.studio.banks.qti.archives import Package
from assessments.studio.banks.qti.questions import figure
from assessments.studio.banks.qti.trees import text_in
from assessments.studio.banks.qti.v1_material import words_in
from coaching.core.files.tables import check_elements, elements_in, unreadable
from documents.parsing.office.archive import Element, attribute

# What editors call a question until someone names it.
UNNAMED = re.compile(r"(?:question|item|untitled|new item)?\W*\d*", re.I)
PARTS = ("item", "itemref", "section", "assessmentItemRef", "assessmentSection")
BRIGHTSPACE_FILES = ("d2lquiz", "d2lquestionlibrary")
LACKING = "the package refers to it, but doesn't hold it"
DRAWN = "It was in a group that questions are drawn from. Here it is always asked, unless you put it in a random set."


def read_package(package: Package) -> Iterator[Item]:
    if not package.roots and not package.unread:
        raise unreadable("This ZIP archive holds no QTI. To import a file of another format, unzip it first.")
    return _items_in(package)


def read_file(text: str) -> Iterator[Item]:
    check_elements(elements_in(text.encode()))
    try:
        return _items_in(Package({"": trees.parse(text, "The file")}))
    except trees.Damaged as fault:
        raise unreadable(f"This XML is damaged: {fault}.") from fault


def _items_in(package: Package) -> Iterator[Item]:
    quizzes, earlier = _version_1_files(package), dict[str, tuple[Element, str]]()
    number, points = 0, _points_in_quizzes(quizzes)
    for root in quizzes:
        for element in root.iter("item", "presentation_material"):
            if element.tag != "item":
                yield from _text_of_section(element) if element.xpath("parent::section") else ()
                continue
            fill = partial(v1_items.fill, element=element, points_in_quiz=points.get(element.get("label", ""), ""))
            item = _item(number := number + 1, element, fill)
            if _is_drawn(element):
                item.notes.append(DRAWN)
            # Canvas holds a question once in its quiz and again in its bank.
            holder, place = earlier.setdefault(repr((item.ask, item.field)), (root, item.place))
            if holder is not root and not item.skipped:
                item.skipped = f"it is the same as {place}"
            yield item
    for element, reference in _version_2_items(package):
        item = _item(number := number + 1, element, partial(v2_items.fill, element=element, reference=reference))
        if reference is not None and _is_drawn(reference):
            item.notes.append(DRAWN)
        yield item
    lacking = dict.fromkeys([*_lacking_files(package), *_lacking_in_version_1(package, quizzes)])
    yield from (Item(place, skipped=why) for place, why in lacking)
    yield from (Item(f"the file “{path}”", skipped=why) for path, why in package.unread.items())


def _item(number: int, element: Element, fill: Callable[[Item], None]) -> Item:
    title = " ".join(element.get("title", "").split())
    item = Item(f"question {number}", name="" if UNNAMED.fullmatch(title) else title)
    try:
        fill(item)
    except Skip as skip:
        item.skipped = str(skip)
    except ArithmeticError:
        item.skipped = "its scoring can't be worked out"
    if item.field is None or item.extras.get("points") == "1":
        item.extras.pop("points", None)
    return item


def _points_in_quizzes(quizzes: list[Element]) -> dict[str, str]:
    """By its label, the points that a Brightspace quiz gives to a question from the library."""
    references = (each for root in quizzes for each in root.iterfind(".//itemref[@linkrefid]"))
    given = {each.get("linkrefid", ""): figure(text_in(each.find("points"))) for each in references}
    return {label: written(points) for label, points in given.items() if points is not None and points >= 0}


def _text_of_section(material: Element) -> Iterator[Item]:
    """The questions that follow may rest on it."""
    item = Item(f"the text of the section “{next(material.iterancestors()).get('title', '')}”")
    try:
        item.ask = words_in(material)
    except Skip as skip:
        item.skipped = str(skip)
    if item.ask or item.skipped:
        yield item


def _is_drawn(element: Element) -> bool:
    for section in element.iterancestors("section", "assessmentSection"):
        counts = [text_in(each) for each in section.iterfind("selection_ordering/selection/selection_number")]
        counts += [each.get("select", "") for each in section.iterfind("selection")]
        about = map(v1_items.fields_in, section.iterfind("qtimetadata"))
        counts += [each["qmd_numberofitems"] for each in about if "qmd_numberofitems" in each]
        if counts and counts != [str(len(list(section.iterchildren(*PARTS))))]:
            return True
    return False


def _version_1_files(package: Package) -> list[Element]:
    """Quizzes, and then banks. A Canvas course holds each quiz twice, and only its own copy has every question."""
    files = {path: root for path, root in package.roots.items() if root.tag == "questestinterop"}
    own = {path: root for path, root in files.items() if "non_cc_assessments/" in path}
    whole = {each.get("ident") for root in own.values() for each in root if each.find(".//section/*") is not None}
    kept = [root for path, root in files.items() if path in own or not any(each.get("ident") in whole for each in root)]
    return sorted(kept, key=lambda root: root.find("objectbank") is not None)


def _version_2_items(package: Package) -> Iterator[tuple[Element, Element | None]]:
    """Each item with a test's reference to it, in the order of the tests, or else of the manifest."""
    left = {path: root for path, root in package.roots.items() if root.tag == "assessmentItem"}
    references = sorted(_references(package), key=lambda each: each[1].tag != "assessmentItemRef")
    for path, reference in references:
        if path in left:
            yield left.pop(path), reference if reference.tag == "assessmentItemRef" else None
    yield from ((root, None) for root in left.values())


def _references(package: Package) -> Iterator[tuple[str, Element]]:
    """The path of each QTI file that a test or a manifest names, with the element that names it."""
    for path, root in package.roots.items():
        for each in root.iter("assessmentItemRef", "assessmentSectionRef", "resource"):
            is_quiz = "qti" in each.get("type", "") or attribute(each, "material_type") in BRIGHTSPACE_FILES
            if each.tag == "resource" and not is_quiz:
                continue
            files = (file.get("href") for file in each.iterfind("file"))
            if href := each.get("href") or attribute(each, "file") or next(files, None):
                base = attribute(each, "base") if each.get("href") else None
                target = posixpath.join(posixpath.dirname(path), base or "", href.replace("\\", "/"))
                spellings = [posixpath.normpath(spelling) for spelling in (target, unquote(target))]
                yield spellings[spellings[0] not in package.paths], each


def _lacking_files(package: Package) -> Iterator[tuple[str, str]]:
    paths = {path.casefold() for path in package.paths}
    read = {path.casefold() for path in (*package.roots, *package.unread)}
    for path, _ in _references(package):
        if path.casefold() not in paths:
            yield f"the file “{path}”", LACKING
        elif path.casefold() not in read and path.lower().endswith(archives.XML_ENDINGS):
            yield f"the file “{path}”", "the package lists it as QTI, but it holds no question or test"


def _lacking_in_version_1(package: Package, roots: list[Element]) -> Iterator[tuple[str, str]]:
    held = {each.get("ident") for root in roots for each in root.iter("objectbank", "assessment", "section", "item")}
    # Brightspace names a question of its library by its label.
    held |= {each.get("label") for root in roots for each in root.iter("item")}
    # Blackboard names a pool by its file, and a question by an id of its own.
    held |= {posixpath.basename(path).partition(".")[0] for path in package.roots}
    held |= {text_in(each) for root in roots for each in root.iter("bbmd_asi_object_id")}
    for root in roots:
        for bank in root.iter("sourcebank_ref"):
            if text_in(bank) not in held:
                why = "a quiz draws questions from it, but the package doesn't hold it; export the bank too"
                yield f"the question bank “{text_in(bank)}”", why
        for each in root.iter("itemref", "sectionref", "bankentry_item", "selection_metadata"):
            name = text_in(each) if each.get("mdname") == "questionid" else each.get("linkrefid", each.get("item_ref"))
            if name and name not in held:
                yield f"the {'section' if each.tag == 'sectionref' else 'question'} “{name}”", LACKING
