"""Bringing together what two people did to one draft."""

from typing import Any

ABSENT = object()
# The keys that lead to a value. A node's place begins with NODE and its id, wherever it stands.
Place = tuple[str, ...]
NODE, ORDER = "node", "order"


class Merge:
    """A three-way merge of a draft's data.

    Changes to different keys or nodes are both kept. Where both changed one thing, `side` says which stands.
    """

    def __init__(self, side: str = "mine") -> None:
        self.side = side
        self.clashes: list[Place] = []

    def of(self, base: Any, mine: Any, theirs: Any, place: Place = ()) -> Any:
        if mine in (base, theirs):
            return theirs
        if theirs == base:
            return mine
        if all(isinstance(each, dict) for each in (base, mine, theirs)):
            return self.mappings(base, mine, theirs, place)
        if all(map(_is_list_of_nodes, (base, mine, theirs))):
            return self.nodes(*({node["id"]: node for node in each} for each in (base, mine, theirs)))
        self.clashes.append(place)
        return mine if self.side == "mine" else theirs

    def mappings(
        self, base: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any], place: Place
    ) -> dict[str, Any]:
        merged = {
            key: self.of(base.get(key, ABSENT), mine.get(key, ABSENT), theirs.get(key, ABSENT), (*place, key))
            for key in theirs | mine
        }
        return {key: value for key, value in merged.items() if value is not ABSENT}

    def nodes(self, base: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any]) -> list[Any]:
        merged = self.mappings(base, mine, theirs, (NODE,))
        shared = base.keys() & mine.keys() & theirs.keys()
        was, my_order, their_order = (tuple(id for id in each if id in shared) for each in (base, mine, theirs))
        is_my_order = self.of(was, my_order, their_order, (ORDER,)) == my_order
        first, second = (mine, theirs) if is_my_order else (theirs, mine)
        order, before = [id for id in first if id in merged], None
        # What only the other side has goes after the node that it followed there.
        for id in (id for id in second if id in merged):
            if id not in order:
                order.insert(order.index(before) + 1 if before else 0, id)
            before = id
        return [merged[id] for id in order]


def _is_list_of_nodes(value: Any) -> bool:
    if not isinstance(value, list) or not all(
        isinstance(node, dict) and isinstance(node.get("id"), str) for node in value
    ):
        return False
    return len({node["id"] for node in value}) == len(value)
