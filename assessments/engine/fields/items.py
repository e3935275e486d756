"""The list field: several things to name, each earning an equal share."""

from collections import defaultdict
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from assessments.engine.base import Wordings, as_list
from assessments.engine.chances import Shares, shares_of
from assessments.engine.fields.base import FieldWithFeedback, Mark, is_off_topic
from assessments.engine.observations import Doubt, Reading
from assessments.engine.thresholds import Thresholds
from coaching.core.text.lines import say

Items = Annotated[tuple[Wordings, ...], BeforeValidator(as_list), Field(max_length=50)]

# This many extra items, or as many as are needed if that is more, make a list padded.
PADDING = 3


class ListField(FieldWithFeedback):
    type: Literal["list"]
    expect: Items = ()
    need: Annotated[int, Field(ge=1)] | None = None
    ordered: bool = False
    reject: Items = ()
    exact: bool = False

    @model_validator(mode="after")
    def items_can_be_told_apart(self) -> Self:
        if self.need and self.need > len(self.expect):
            raise ValueError("`need` is more than the number of items")
        wordings = [wording for item in (*self.expect, *self.reject) for wording in {each.casefold() for each in item}]
        if repeated := [wording for wording in wordings if wordings.count(wording) > 1]:
            raise ValueError(f"“{repeated[0]}” names two items")
        return self

    @property
    def needed(self) -> int:
        return self.need or len(self.expect)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "array", "items": {"type": "string"}}

    def mark(self, reading: Reading, earlier: Mark, thresholds: Thresholds) -> Mark:
        said = {item.value: item.quote for item in reading.items if (item.chance or 1) >= thresholds.accept}
        unsure = {item.value for item in reading.items} - said.keys()
        known = [*self.key(), *(item[0] for item in self.reject)]
        if not (said.keys() & known or unsure) and is_off_topic(reading, thresholds):
            return earlier.in_doubt("off_topic" if said else "missing")
        held = earlier.quote if isinstance(earlier.quote, dict) else {}
        named = {name: quote for name, quote in held.items() if name not in said} | said
        if said.keys() & self.key() and len(named.keys() - known) >= max(PADDING, self.needed):
            return earlier.in_doubt("padded")
        if self.ordered and not self.in_order(said):
            return self.holding(named, {}, None)
        right = {name: quote for name, quote in named.items() if name in self.key()}
        if self.ordered and not self.in_order(right):
            return earlier.in_doubt("order_unknown")
        unclear = [item.quote for item in reading.items if item.value in unsure - named.keys()]
        if unclear and (len(right) < self.needed or unsure - set(self.key())):
            return self.holding(named, right, "reworded").model_copy(update={"closest": unclear[0]})
        is_done = len(right) >= self.needed or not said.keys() & self.key()
        return self.holding(named, right, None if is_done else "incomplete")

    def examined(self, mark: Mark, reading: Reading, earlier: Mark, may_ask: bool) -> Mark:
        """Adds each item's chance, where a model had a say in any."""
        found = dict(zip(self.key(), earlier.chances, strict=False))
        for item in reading.items:
            found[item.value] = max(found.get(item.value, 0), round((item.chance or 1) * (reading.sureness or 1), 4))
        chances = tuple(found.get(name, 1.0) if name in mark.parts else 0.0 for name in self.key())
        return mark.model_copy(update={"chances": chances if any(0 < each < 1 for each in chances) else ()})

    def likely_shares(self, mark: Mark) -> Shares:
        # Whatever a `reject` item has cancelled stays cancelled.
        cancelled = Fraction(min(len(mark.parts), self.needed), self.needed) - mark.share
        shares: Shares = defaultdict(float)
        for share, chance in shares_of(mark.chances, self.needed).items():
            shares[max(Fraction(0), share - cancelled)] += chance
        return dict(shares)

    def in_order(self, named: dict[str, str]) -> bool:
        places = [self.key().index(name) for name in named if name in self.key()]
        return places == sorted(places)

    def holding(self, named: dict[str, str], right: dict[str, str], doubt: Doubt | None) -> Mark:
        cancelled = sum(item[0] in named for item in self.reject)
        earned = max(0, min(len(right), self.needed) - cancelled)
        return Mark(doubt=doubt, share=Fraction(earned, self.needed), answer=list(named), quote=named, parts=right)

    def key(self) -> list[str]:
        return [wordings[0] for wordings in self.expect]

    def earning_words(self, mark: Mark) -> str:
        return ", ".join(dict.fromkeys(mark.parts.values()))

    def was_given(self, answer: str, mark: Mark) -> bool:
        # A right item in the wrong order has earned nothing.
        return answer in mark.parts if answer in self.key() else super().was_given(answer, mark)

    def wanted(self) -> str:
        return say("the items, in order") if self.ordered else say("the items you mean")
