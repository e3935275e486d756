"""Finding what each feedback text of an item is for, by trying answers and seeing which of them it is shown with."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal

from assessments.engine.fields.choice import PAIRED
from assessments.studio.banks import building
from assessments.studio.banks.building import NO_PLACE, Answer, Item
from assessments.studio.banks.qti.questions import Response, Slot
from assessments.studio.banks.qti.trials import NONSENSE, Trials, bounds_of, neighbours

# A slot's id, and one option or text that is given in it.
Pick = tuple[str, str]


@dataclass(frozen=True)
class Remark:
    """One feedback text."""

    id: str
    text: str
    # Where the file says so outright: the verdict that it is for, by its key in the format, or else the option.
    verdict: str = ""
    option: str = ""


@dataclass(frozen=True)
class Tried:
    picks: frozenset[Pick]
    share: Decimal
    shown: set[str]


def add(item: Item, remarks: list[Remark], trials: Trials | None, shown: Callable[[Response], set[str]]) -> None:
    """`shown` gives the ids of the remarks that a response is shown. There are no `trials` for an essay."""
    tried = list(_tried(trials, shown)) if trials and remarks else []
    on_picks: dict[Pick, str] = {}
    for remark in remarks:
        if verdict := remark.verdict or (not remark.option and _verdict_of(remark, tried)):
            _append(item.feedback, verdict, remark.text)
        elif picks := _picks_of(remark, tried):
            on_picks |= {pick: "\n".join(filter(None, [on_picks.get(pick), remark.text])) for pick in picks}
        else:
            item.notes.append(NO_PLACE)
    if trials and on_picks:
        _add_to_field(item, trials, on_picks)


def _append(texts: dict[str, str], key: str, text: str) -> None:
    texts[key] = "\n".join(dict.fromkeys(filter(None, [texts.get(key), text])))


def _tried(trials: Trials, shown: Callable[[Response], set[str]]) -> Iterator[Tried]:
    question = trials.question
    responses: list[Response] = [trials.best, {slot.id: _wrong_in(slot, trials) for slot in question.slots}]
    for slot in question.slots:
        others = [*neighbours(slot, trials.best[slot.id]), _wrong_in(slot, trials)]
        others += [(option,) for option in slot.options] if slot.kind == "many" else []
        responses += [trials.best | {slot.id: given} for given in others]
    for response in responses:
        if picks := frozenset((id, each) for id, given in response.items() for each in given):
            yield Tried(picks, question.score(response) / trials.top, shown(response))


def _wrong_in(slot: Slot, trials: Trials) -> tuple[str, ...]:
    best = trials.best[slot.id]
    if slot.kind in ("text", "order"):
        return (NONSENSE,) if slot.kind == "text" else best[::-1]
    if slot.kind in ("number", "integer"):
        return next(neighbours(slot, best))
    others = tuple(option for option in slot.options if option not in best)
    return others if slot.kind == "many" else others[:1]


def _verdict_of(remark: Remark, tried: list[Tried]) -> str:
    fits: dict[str, list[Callable[[Decimal], bool]]] = {
        "general": [lambda share: True],
        "right": [lambda share: share >= 1],
        "wrong": [lambda share: share < 1, lambda share: share <= 0],
        "partial": [lambda share: 0 < share < 1],
    }
    shown = [remark.id in each.shown for each in tried]
    fitting = (when for when, tests in fits.items() for test in tests if shown == [test(each.share) for each in tried])
    return next(fitting, "") if any(shown) else ""


def _picks_of(remark: Remark, tried: list[Tried]) -> list[Pick]:
    """The answers that always bring it, if nothing else does."""
    every = sorted({pick for each in tried for pick in each.picks})
    if remark.option:
        return [pick for pick in every if pick[1] == remark.option]
    without = {pick for each in tried if remark.id not in each.shown for pick in each.picks}
    picks = [pick for pick in every if pick not in without]
    is_explained = all(each.picks.intersection(picks) for each in tried if remark.id in each.shown)
    return picks if is_explained and all(given != NONSENSE for _, given in picks) else []


def _add_to_field(item: Item, trials: Trials, on_picks: Mapping[Pick, str]) -> None:
    field, slots, answers = item.field or {}, {slot.id: slot for slot in trials.question.slots}, []
    for (id, given), text in on_picks.items():
        slot = slots[id]
        is_right = given in trials.best[id] or (slot.kind != "many" and _earns_all(trials, id, given))
        if slot.kind == "order" or (slot.kind in ("number", "integer") and Decimal(given) not in bounds_of(slot)):
            item.notes.append(NO_PLACE)
            return
        words = slot.options.get(given, given)
        answers.append(
            Answer(f"{slot.stems[given]}{PAIRED}{words}" if slot.stems else words, Decimal(is_right * 100), text)
        )
    if field["type"] == "list":
        item.field = building.with_feedback_on_blanks(item, field, answers)
    elif field["type"] in ("boolean", "date", "time"):
        for answer in answers:
            _append(item.feedback, "right" if answer.weight else "wrong", answer.feedback)
    else:
        # Not every wrong pair of a matching question is on offer.
        offered = [answer for answer in answers if answer.text in field.get("options", [answer.text])]
        item.field = building.with_feedback(field, {answer.text: answer.feedback for answer in offered})


def _earns_all(trials: Trials, slot: str, given: str) -> bool:
    return trials.question.score(trials.best | {slot: (given,)}) >= trials.top
