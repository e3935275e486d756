"""Canvas New Quizzes puts a number's margin or precision on the test for its exact value."""

from decimal import Decimal

from assessments.studio.banks import building
from assessments.studio.banks.qti.questions import unknown_scoring
from assessments.studio.banks.qti.trees import text_in
from documents.parsing.office.archive import Element

MOST_DIGITS = 20


def has_one(test: Element) -> bool:
    return test.tag == "varequal" and bool(test.get("margin") or test.get("precision"))


def range_of(test: Element) -> tuple[Decimal, Decimal]:
    """The lowest and the highest number that equals the test's value."""
    value = building.amount(text_in(test))
    allowed = abs(_allowed(test, value)) if has_one(test) and not _is_spelt_out(test) else 0
    return value - allowed, value + allowed


def is_rounded(item: Element) -> bool:
    return any(test.get("precision") and not _is_spelt_out(test) for test in item.iter("varequal"))


def _is_spelt_out(test: Element) -> bool:
    """Canvas mostly gives the range beside it too, which is then the surer of the two."""
    bounds = (
        each
        for around in test.iterancestors("conditionvar")
        for each in around.iter("vargt", "vargte", "varlt", "varlte")
    )
    return (
        len({building.amount(text_in(each)) for each in bounds if each.get("respident") == test.get("respident")}) > 1
    )


def _allowed(test: Element, value: Decimal) -> Decimal:
    if margin := test.get("margin"):
        kind = test.get("margintype", "absolute").lower()
        if kind not in ("absolute", "percent"):
            raise unknown_scoring(f"margin {kind}")
        return building.amount(margin) * (value / 100 if kind == "percent" else 1)
    kind, digits = test.get("precisiontype", "").lower(), building.amount(test.get("precision", ""))
    if kind == "decimals" and digits in range(MOST_DIGITS):
        return Decimal("0.5").scaleb(-int(digits))
    if kind == "significantdigits" and digits in range(1, MOST_DIGITS):
        return Decimal("0.5").scaleb(value.adjusted() + 1 - int(digits))
    raise unknown_scoring(f"precision {kind} {digits}")
