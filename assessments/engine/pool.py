"""A pool of questions, of which each attempt is asked a few."""

import hashlib
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from assessments.engine.base import Name, Spec
from assessments.engine.edges import Edges
from assessments.engine.nodes import AnyNode
from assessments.engine.nodes.base import AskingNode

HANDED_DOWN = ("points", "must_pass", "thresholds")


class Pool(Spec):
    id: Name
    type: Literal["pool"]
    nodes: Annotated[tuple[AnyNode, ...], Field(min_length=1, max_length=500)]
    draw: Annotated[int, Field(ge=1)]
    must_ask: bool = False
    next: Edges = ()

    @model_validator(mode="before")
    @classmethod
    def hand_down(cls, data: Any) -> Any:
        """Moves the pool's `points`, `must_pass` and `thresholds` to its nodes, as their defaults."""
        if not isinstance(data, dict) or not isinstance(data.get("nodes"), list):
            return data
        shared = {key: data[key] for key in HANDED_DOWN if key in data}
        nodes = [shared | node if isinstance(node, dict) else node for node in data["nodes"]]
        return {key: value for key, value in data.items() if key not in shared} | {"nodes": nodes}

    @model_validator(mode="after")
    def can_be_drawn_from(self) -> Self:
        if self.draw > len(self.nodes):
            raise ValueError(f"`draw` is {self.draw}, and the pool has only {len(self.nodes)}")
        if any(edge.condition is not None for edge in self.next):
            raise ValueError("a pool has no verdict of its own, so its `next` can't have an `if`")
        for node in self.nodes:
            if not isinstance(node, AskingNode) or node.next or node.must_ask:
                raise ValueError(
                    f"“{node.id}” may or may not be drawn, so it can't be info or have `next` or `must_ask`"
                )
        return self

    def drawn(self, seed: int, times_asked: Mapping[str, int]) -> Self:
        """The pool with only the nodes that this seed draws, from among those that have been asked least.

        It uses a hash, as `random` may change between Python releases.
        """
        order = sorted(self.nodes, key=lambda node: hashlib.sha256(f"{seed}/{node.id}".encode()).digest())
        least_asked = sorted(order, key=lambda node: times_asked.get(node.id, 0))
        return self.model_copy(update={"nodes": tuple(least_asked[: self.draw])})
