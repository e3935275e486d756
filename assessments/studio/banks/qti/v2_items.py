"""An item of QTI 2.0, 2.1, 2.2 or 3."""

import re
from decimal import Decimal

from assessments.studio.banks import building, marking_notes
from assessments.studio.banks.building import BLANK, Item, Skip
from assessments.studio.banks.markup import NEEDS_A_PICTURE
from assessments.studio.banks.qti import keys, v2_feedback
from assessments.studio.banks.qti.questions import CALCULATED, NOWHERE, UPLOAD, Kind, Question, Slot, figure
from assessments.studio.banks.qti.trees import text_in
from assessments.studio.banks.qti.v2_body import BLANKS, is_for, words_in
from assessments.studio.banks.qti.v2_scoring import Scoring
from documents.parsing.office.archive import Element

CARDINALITIES: dict[str, Kind] = {"single": "one", "multiple": "many", "ordered": "order"}
TYPED: dict[str, Kind] = {"string": "text", "float": "number", "integer": "integer"}
OPTION_TAGS = {
    "choiceInteraction": "simpleChoice",
    "orderInteraction": "simpleChoice",
    "inlineChoiceInteraction": "inlineChoice",
    "hottextInteraction": "hottext",
}
PICTURED = ("hotspot", "selectPoint", "graphicOrder", "graphicAssociate", "graphicGapMatch", "positionObject", "media")
REASONS = {
    **dict.fromkeys(("templateDeclaration", "setCorrectResponse", "templateBlock", "printedVariable"), CALCULATED),
    **dict.fromkeys(("assessmentStimulusRef", "include"), "it rests on a passage that is kept in another file"),
    **dict.fromkeys(("gapImg", *(f"{name}Interaction" for name in PICTURED)), NEEDS_A_PICTURE),
    **dict.fromkeys(("uploadInteraction", "drawingInteraction"), UPLOAD),
}


def fill(item: Item, element: Element, reference: Element | None) -> None:
    """`reference` is a test's reference to the item, which may weigh it."""
    if (body := element.find("itemBody")) is None:
        raise Skip("it has no text")
    item.ask = words_in(body)
    if (stray := next(element.iter(*REASONS), None)) is not None:
        raise Skip(REASONS[str(stray.tag)])
    if element.get("adaptive") in ("true", "1"):
        raise Skip("it changes as it is answered")
    if not (interactions := [each for each in body.iter() if str(each.tag).endswith("Interaction")]):
        if element.xpath(
            "responseDeclaration[correctResponse/value or mapping/mapEntry] | responseProcessing//variable"
        ):
            raise Skip(NOWHERE)
        return
    if [each.tag for each in interactions] == ["extendedTextInteraction"] and not _has_short_key(element):
        notes = [words_in(each) for each in body.iter("rubricBlock") if _is_for_markers(each)]
        model = [text_in(each) for each in element.iterfind("responseDeclaration/correctResponse/value")]
        item.field = marking_notes.field_in(item, "\n".join(notes or model))
        v2_feedback.add(item, element)
        points = _full_marks(element) or Decimal(1)
    else:
        points = _add_key(item, element, interactions)
    weights = [] if reference is None else reference.findall("weight")
    if len(weights) == 1:
        points *= building.amount(weights[0].get("value", ""))
    item.extras["points"] = building.written(points)


def _is_for_markers(rubric: Element) -> bool:
    return is_for(rubric, "scorer") and not is_for(rubric, "candidate")


def _has_short_key(element: Element) -> bool:
    """Whether a box for long answers is scored as one for short answers is."""
    is_scored = bool(element.xpath("responseProcessing[* or @template]"))
    return is_scored and bool(element.xpath("responseDeclaration[correctResponse/value or mapping/mapEntry]"))


def _full_marks(element: Element) -> Decimal | None:
    stated = figure(text_in(element.find("outcomeDeclaration[@identifier='MAXSCORE']/defaultValue/value")))
    score = element.find("outcomeDeclaration[@identifier='SCORE']")
    return stated or (None if score is None else figure(score.get("normalMaximum", "")))


def _add_key(item: Item, element: Element, interactions: list[Element]) -> Decimal:
    """Returns the item's points."""
    slots = [_slot(element, each) for each in interactions]
    if len({slot.id for slot in slots}) < len(slots):
        raise Skip("two of its parts share one answer")
    if len(slots) == 1:
        # A box on a line of its own below the question is no blank in a sentence.
        item.ask = item.ask.removesuffix(f"\n{BLANK}")
    scoring, full = Scoring(element, slots), _full_marks(element)
    question = Question(slots, scoring.score, scoring.size, full if scoring.rules else None, scoring.declared)
    trials = keys.find(item, question)
    v2_feedback.add(item, element, trials, scoring.outcomes)
    item.notes += dict.fromkeys(scoring.notes)
    return trials.top if scoring.rules else full or trials.top


def _slot(element: Element, interaction: Element) -> Slot:
    id, tag = interaction.get("responseIdentifier", ""), str(interaction.tag)
    declaration = next((each for each in element.iterfind("responseDeclaration") if each.get("identifier") == id), None)
    if declaration is None:
        raise Skip("no answer is marked as right")
    base, kind = declaration.get("baseType", ""), CARDINALITIES.get(declaration.get("cardinality", "single"))
    if tag in OPTION_TAGS and kind:
        return Slot(id, kind, _options(interaction, OPTION_TAGS[tag]), is_blank=tag in BLANKS)
    if (
        tag in ("textEntryInteraction", "extendedTextInteraction", "sliderInteraction")
        and kind == "one"
        and base in TYPED
    ):
        return Slot(id, TYPED[base], is_blank=tag in BLANKS)
    if tag == "matchInteraction" and kind == "many" and len(sets := interaction.findall("simpleMatchSet")) == 2:
        stems, answers = (_options(each, "simpleAssociableChoice") for each in sets)
        pairs = _pairs(stems, answers)
        options = {pair: answers[answer] for pair, (_, answer) in pairs.items()}
        return Slot(id, kind, options, stems={pair: stems[stem] for pair, (stem, _) in pairs.items()})
    if tag == "gapMatchInteraction" and kind in ("one", "many"):
        words = _options(interaction, "gapText")
        gaps = {each.get("identifier", ""): str(number) for number, each in enumerate(interaction.iter("gap"))}
        pairs = _pairs(words, gaps)
        options = {pair: words[word] for pair, (word, _) in pairs.items()}
        return Slot(id, kind, options, gaps={pair: int(gaps[gap]) for pair, (_, gap) in pairs.items()}, is_blank=True)
    name = re.sub("(?=[A-Z])", " ", tag).lower()
    raise Skip(f"its {name} has no equal here")


def _pairs(sources: dict[str, str], targets: dict[str, str]) -> dict[str, tuple[str, str]]:
    if max(len(sources), len(targets)) > keys.MOST_SLOTS:
        raise Skip(f"it has over {keys.MOST_SLOTS} parts")
    return {f"{source} {target}": (source, target) for source in sources for target in targets}


def _options(holder: Element, tag: str) -> dict[str, str]:
    found = list(holder.iter(tag))
    options = {each.get("identifier", ""): words_in(each) for each in found}
    if len(options) < len(found):
        raise Skip("two of its options have the same id")
    return options
