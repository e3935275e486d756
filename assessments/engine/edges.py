"""Branches: which node follows which."""

from collections.abc import Mapping, Sequence
from decimal import Decimal, InvalidOperation
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, JsonValue, field_validator

from assessments.engine.base import Name, Spec, Verdict

END = "end"

BranchVerdict = Literal["correct", "partial", "incorrect", "skipped", "pending"]
BRANCH_VERDICTS: tuple[BranchVerdict, ...] = ("correct", "partial", "incorrect", "skipped", "pending")


class Range(Spec):
    """Limits on a number or an ISO date, both ends included."""

    min: str | None = None
    max: str | None = None

    def holds(self, value: JsonValue) -> bool:
        return (self.min is None or _in_order(self.min, str(value))) and (
            self.max is None or _in_order(str(value), self.max)
        )


def _in_order(low: str, high: str) -> bool:
    try:
        return Decimal(low) <= Decimal(high)
    except InvalidOperation:
        return low.casefold() <= high.casefold()


def is_met(wanted: Range | bool | str, value: JsonValue) -> bool:
    if value is None:
        return False
    if isinstance(value, list):
        return any(is_met(wanted, item) for item in value)
    if isinstance(wanted, Range):
        return wanted.holds(value)
    if isinstance(value, bool):
        return str(wanted).lower() in (("true", "yes") if value else ("false", "no"))
    return Range(min=str(wanted), max=str(wanted)).holds(value)


class Edge(Spec):
    condition: tuple[BranchVerdict, ...] | dict[str, Range | bool | str] | None = Field(None, alias="if")
    go: Name

    @field_validator("condition", mode="before")
    @classmethod
    def verdicts_as_a_list(cls, condition: object) -> object:
        named = [condition] if isinstance(condition, str) else condition
        if isinstance(named, list) and (strays := [name for name in named if name not in BRANCH_VERDICTS]):
            raise ValueError(f"“{strays[0]}” is not a verdict; use {', '.join(BRANCH_VERDICTS)}")
        return named

    @property
    def verdicts(self) -> tuple[BranchVerdict, ...]:
        return self.condition if isinstance(self.condition, tuple) else ()

    @property
    def values(self) -> dict[str, Range | bool | str]:
        return self.condition if isinstance(self.condition, dict) else {}

    def applies(self, verdict: Verdict, answer: Mapping[str, JsonValue]) -> bool:
        if isinstance(self.condition, tuple):
            return verdict in self.condition
        return all(is_met(wanted, answer.get(name)) for name, wanted in self.values.items())


def _as_edges(value: object) -> object:
    if isinstance(value, str):
        return [{"go": value}]
    return [value] if isinstance(value, dict) else value


Edges = Annotated[tuple[Edge, ...], BeforeValidator(_as_edges), Field(max_length=50)]


def follow(edges: Sequence[Edge], verdict: Verdict, answer: Mapping[str, JsonValue]) -> str | None:
    """The target of the first edge that applies.

    Short of `correct`, a verdict that no edge names counts as `incorrect`.
    """
    if verdict in ("pending", "skipped", "partial") and not any(verdict in edge.verdicts for edge in edges):
        verdict = "incorrect"
    return next((edge.go for edge in edges if edge.applies(verdict, answer)), None)
