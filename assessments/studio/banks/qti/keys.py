"""From the answers that earn full marks to a field, if a field can accept just the same ones."""

from decimal import Decimal

from assessments.studio.banks import building
from assessments.studio.banks.building import Answer, Field, Item, Skip
from assessments.studio.banks.instructions import ALL_IN_ORDER, RIGHT_ONES_IN_ORDER
from assessments.studio.banks.qti.questions import Given, Question, Slot
from assessments.studio.banks.qti.trials import Trials, bounds_of

MOST_SLOTS = 50
SEVERAL_KEYS = "several different answers earn full marks, and one right answer can't hold them"


def find(item: Item, question: Question) -> Trials:
    """Gives the item its field, and returns the trials that found it."""
    slots = question.slots
    if len(slots) > MOST_SLOTS:
        raise Skip(f"it has over {MOST_SLOTS} parts")
    if not all(text for slot in slots for text in (*slot.options.values(), *slot.stems.values())):
        raise Skip("one of its options has no text")
    trials = Trials(question)
    _check_for_other_keys(trials)
    if all(slot.stems for slot in slots):
        item.field = _matching(item, trials)
    elif len(slots) > 1 and not all(slot.is_blank for slot in slots):
        raise Skip("it is several questions in one")
    elif len(slots) > 1 or slots[0].gaps:
        item.field = _blanks(item, trials)
    else:
        item.field = FIELDS[slots[0].kind](item, trials, slots[0])
    return trials


def _check_for_other_keys(trials: Trials) -> None:
    """Refuses answers that are right only in combination, and a second right set or order."""
    for other in trials.others:
        for slot in trials.question.slots:
            given, best = other[slot.id], trials.best[slot.id]
            differs = set(given) != set(best) if slot.kind == "many" else slot.kind == "order" and given != best
            if differs or trials.share(slot, given) < 1:
                raise Skip(SEVERAL_KEYS)


def _answers(trials: Trials, slot: Slot) -> list[Answer]:
    # Leaving one blank of several empty still earns the others' marks, which are no part of this one's.
    base = max(trials.share(slot, ()), Decimal(0))
    return [
        Answer(slot.options.get(given[0], given[0]), Decimal(100) if share == 1 else (share - base) / (1 - base) * 100)
        for given, share in trials.shares(slot).items()
    ]


def _one(item: Item, trials: Trials, slot: Slot) -> Field:
    field = building.choice(item, _answers(trials, slot), several=False)
    words = {text.casefold() for text in slot.options.values()}
    is_declared = trials.question.is_true_or_false or words == {id.casefold() for id in slot.options}
    if len(slot.options) != 2 or not is_declared or words not in ({"true", "false"}, {"yes", "no"}):
        return field
    if "true" in words:
        building.ask_true_or_false(item)
    return {"type": "boolean", "expect": "yes" if field["expect"].casefold() in ("true", "yes") else "no"}


def _picked(trials: Trials, slot: Slot) -> Given:
    """The options that full marks need, in the order shown."""
    best, nothing = trials.best[slot.id], trials.share(slot, ())
    for given, share in trials.shares(slot).items():
        if share < 1 or given == best:
            continue
        if slot.kind != "many" or len(given) < len(best):
            raise Skip(SEVERAL_KEYS)
        # An extra pick that costs nothing is still wrong, unless it earns something or can stand in for a right one.
        swapped = ((*best[:place], *given[place + 1 :]) for place in range(len(best)))
        if trials.share(slot, given[-1:]) > nothing or any(trials.share(slot, each) == 1 for each in swapped):
            raise Skip(SEVERAL_KEYS)
    return tuple(option for option in slot.options if option in best)


def _many(item: Item, trials: Trials, slot: Slot) -> Field:
    right = _picked(trials, slot)
    if 1 in trials.shares(slot).values():
        item.notes.append("A wrong pick cost nothing, and here cancels a right one.")
    if len(right) > 1 and trials.share(slot, right[1:]) <= 0:
        item.notes.append("Picking only some of the right options earns a share of the marks here.")
    answers = [Answer(text, Decimal(100 if id in right else 0)) for id, text in slot.options.items()]
    return building.choice(item, answers, several=True)


def _order(item: Item, trials: Trials, slot: Slot) -> Field:
    _picked(trials, slot)
    right = [[slot.options[id]] for id in trials.best[slot.id]]
    request = ALL_IN_ORDER if len(right) == len(slot.options) else RIGHT_ONES_IN_ORDER
    return building.in_order(item, right, list(slot.options.values()), request)


def _text(item: Item, trials: Trials, slot: Slot) -> Field:
    if not (wordings := [text for text in building.in_full(item, _answers(trials, slot)) if text]):
        raise Skip("no answer is marked as right")
    # Each wording is tried in a case in which the file doesn't list it.
    recased = (
        next((each for each in (text.swapcase(), text.upper(), text.lower()) if _is_recased(each, text, wordings)), "")
        for text in wordings
    )
    minds_case = {trials.share(slot, (text,)) < 1 for text in recased if text}
    if len(minds_case) > 1:
        raise Skip("only some of its answers are case-sensitive")
    return building.term(item, wordings, True in minds_case)


def _is_recased(other: str, text: str, wordings: list[str]) -> bool:
    return other not in wordings and other.casefold() == text.casefold()


def _number(item: Item, trials: Trials, slot: Slot) -> Field:
    tried = [(Decimal(given[0]), share) for given, share in trials.shares(slot).items()]
    if not (places := [place for place, (_, share) in enumerate(tried) if share == 1]):
        raise Skip("no number earns full marks")
    first, last = places[0], places[-1]
    if first == 0 or last == len(tried) - 1:
        raise Skip("its range of right numbers has only one end")
    if len(places) <= last - first:
        raise Skip("several separate numbers are right, and a right answer holds one number or range")
    bounds = bounds_of(slot)
    low, high = tried[first][0], tried[last][0]
    if slot.kind == "number" and (low not in bounds or high not in bounds):
        if not trials.question.is_rounded:
            raise Skip("its range leaves out an end, and a tolerance takes in both")
        low, high = max(each for each in bounds if each <= low), min(each for each in bounds if each >= high)
        item.notes.append(f"It asked for a precision, and here takes {low:f} to {high:f} with both ends.")
    if any(0 < answer.weight < 100 for answer in _answers(trials, slot)):
        item.notes.append("Some other numbers earned part of the marks, and here earn none.")
    field = building.number(item, [Answer(f"{low:f}" if low == high else f"{low:f}..{high:f}", Decimal(100))])
    return field | ({"type": "integer"} if slot.kind == "integer" and "." not in field["expect"] else {})


def _matching(item: Item, trials: Trials) -> Field:
    slots = trials.question.slots
    pairs = [(slot.stems[id], slot.options[id]) for slot in slots for id in _picked(trials, slot)]
    return building.matching(item, [*pairs, *(("", text) for slot in slots for text in slot.options.values())])


def _blanks(item: Item, trials: Trials) -> Field:
    slots = trials.question.slots
    right = [wordings for slot in slots for wordings in _wordings_by_blank(item, trials, slot)]
    spare = [text for slot in slots for text in slot.options.values()]
    if len(right) == 1:
        return {"type": "choice", "options": list(dict.fromkeys(spare)), "expect": right[0][0]}
    return building.blanks(item, right, [list(dict.fromkeys(slot.options.values())) for slot in slots])


def _wordings_by_blank(item: Item, trials: Trials, slot: Slot) -> list[list[str]]:
    if slot.gaps:
        picked = sorted(_picked(trials, slot), key=slot.gaps.__getitem__)
        if [slot.gaps[id] for id in picked] != sorted(set(slot.gaps.values())):
            raise Skip("a gap has no right word, or has several")
        return [[slot.options[id]] for id in picked]
    if slot.kind == "one":
        return [[building.choice(item, _answers(trials, slot), several=False)["expect"]]]
    field = FIELDS[slot.kind](item, trials, slot)
    if "match_case" in field:
        raise Skip("a gap is case-sensitive, which an item of a list can't be")
    if "tolerance" in field or slot.options:
        raise Skip("its gaps can't be asked as one list")
    return [field["expect"] if field["type"] == "term" else [field["expect"]]]


FIELDS = {"one": _one, "many": _many, "order": _order, "text": _text, "number": _number, "integer": _number}
