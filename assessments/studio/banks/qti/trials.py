"""Finding which answers earn full marks, by scoring those that the file mentions and their neighbours."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice, pairwise, product
from math import ceil, floor

from assessments.studio.banks import building
from assessments.studio.banks.building import Skip
from assessments.studio.banks.qti.questions import Given, Question, Response, Slot

MOST_STARTS = 64
MOST_WORK = 500_000
# Three pairs of 33.33 are full marks.
NEARLY = Decimal("0.99")
# No key is this, so if it earns full marks then anything does.
NONSENSE = "\x00"


class Trials:
    """Holds one response that earns full marks, and tells what changing a part of it does."""

    def __init__(self, question: Question) -> None:
        self.question, self.work = question, 0
        starts = {start: self.score(dict(start)) for start in dict.fromkeys(_starts(question))}
        first = max(starts, key=starts.__getitem__)
        self.best, self.top = dict(first), starts[first]
        while self._improve():
            pass
        self._check()
        self.others = [dict(start) for start, score in starts.items() if score == self.top]

    def score(self, response: Response) -> Decimal:
        self.work += self.question.size + len(response)
        if self.work > MOST_WORK:
            raise Skip("its scoring is too large to be checked")
        return self.question.score(response)

    def share(self, slot: Slot, given: Given) -> Decimal:
        """The share of full marks for giving this in one slot, and the right answer in the others."""
        return self.score(self.best | {slot.id: given}) / self.top

    def shares(self, slot: Slot) -> dict[Given, Decimal]:
        return {given: self.share(slot, given) for given in neighbours(slot, self.best[slot.id])}

    def _improve(self) -> bool:
        before = self.top
        for slot in self.question.slots:
            for given in list(neighbours(slot, self.best[slot.id])):
                if (score := self.score(changed := self.best | {slot.id: given})) > self.top:
                    self.best, self.top = changed, score
        return self.top > before

    def _check(self) -> None:
        question = self.question
        if self.top <= 0:
            raise Skip("no answer is marked as right")
        if question.full and self.top < question.full * NEARLY:
            raise Skip("no answer earns full marks")
        if question.declared and self.score({**self.best, **question.declared}) < self.top:
            raise Skip("the answer that it calls right doesn't earn full marks")
        for slot in question.slots:
            if self.share(slot, ()) == 1 or (slot.kind == "text" and self.share(slot, (NONSENSE,)) == 1):
                raise Skip("it gives full marks for a blank, or whatever is answered")


def _starts(question: Question) -> Iterator[tuple[tuple[str, Given], ...]]:
    clues = [
        [(slot.id, given) for given in dict.fromkeys(slot.clues or [()]) if _can_be_given(slot, given)]
        or [(slot.id, ())]
        for slot in question.slots
    ]
    yield from islice(product(*clues), MOST_STARTS)
    # Answers that are right only together are usually listed in step.
    yield from zip(*clues, strict=False)


def _can_be_given(slot: Slot, given: Given) -> bool:
    if slot.kind in ("one", "many", "order") and (strays := set(given) - slot.options.keys()):
        raise Skip(f"its right answer names “{min(strays)}”, which is not among its options")
    if slot.kind == "integer":
        return all(building.amount(each) % 1 == 0 for each in given)
    return slot.kind in ("many", "order") or len(given) == 1


def neighbours(slot: Slot, given: Given) -> Iterator[Given]:
    match slot.kind:
        case "one":
            yield from ((option,) for option in slot.options)
        case "many":
            for option in slot.options:
                yield tuple(each for each in given if each != option) if option in given else (*given, option)
        case "order":
            for place in range(len(given) - 1):
                yield (*given[:place], given[place + 1], given[place], *given[place + 2 :])
        case "text":
            yield from slot.clues
        case _:
            yield from ((f"{number:f}",) for number in _numbers_to_try(slot))


def bounds_of(slot: Slot) -> list[Decimal]:
    return sorted({building.amount(text) for clue in slot.clues for text in clue})


def _numbers_to_try(slot: Slot) -> list[Decimal]:
    """In rising order. A score can change only at a number that the scoring mentions, so these cover every case."""
    if not (bounds := bounds_of(slot)):
        return []
    if slot.kind == "integer":
        return sorted({Decimal(whole) for each in bounds for whole in range(floor(each) - 1, ceil(each) + 2)})
    between = [(low + high) / 2 for low, high in pairwise(bounds)]
    return sorted({bounds[0] - 1, *bounds, *between, bounds[-1] + 1})
