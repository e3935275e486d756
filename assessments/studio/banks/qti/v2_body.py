"""The words of a QTI 2 or 3 item."""

from copy import deepcopy

from lxml import etree

from assessments.studio.banks.building import BLANK
from assessments.studio.banks.markup import as_text
from documents.parsing.office.archive import Element

OPTIONS = ("simpleChoice", "simpleMatchSet", "gapText", "inlineChoice")
# Feedback and notes for markers would give the key away.
UNSEEN = ("feedbackInline", "feedbackBlock", "stylesheet", "catalogInfo", *OPTIONS)
BLANKS = ("textEntryInteraction", "inlineChoiceInteraction", "gap")


def words_in(element: Element) -> str:
    """What a learner reads within an element, less the options, and with a blank for each gap."""
    copy = deepcopy(element)
    for each in list(copy.iterdescendants()):
        if each.tag in BLANKS:
            each.clear(keep_tail=True)
            each.tag, each.text = "span", BLANK
        elif each.tag in UNSEEN or (each.tag == "rubricBlock" and not is_for(each, "candidate")):
            each.clear(keep_tail=True)
            each.tag = "span"
        elif each.tag == "hottext":
            each.tag = "span"
    copy.tag = "div"
    return as_text(etree.tostring(copy, encoding="unicode", method="html", with_tail=False), "html")


def is_for(rubric: Element, reader: str) -> bool:
    return reader in rubric.get("view", "").split()
