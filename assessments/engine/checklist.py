"""The parts of a node that a reviewer can tick, and what the ticks earn."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from assessments.engine.events import Progress, Ruled, RuledVerdict
from assessments.engine.nodes.base import BaseNode
from assessments.engine.nodes.goal_tracking import GoalTrackingNode
from assessments.engine.nodes.strict import StrictNode


@dataclass(frozen=True)
class Part:
    id: str
    text: str
    # The words with which the engine found it met.
    quote: str | None
    forbidden: bool = False


def parts(node: BaseNode, progress: Progress) -> list[Part]:
    """The node's checklist.

    Objectives, beats and fields have their names as ids; key points and items, `field.1` etc.
    """
    if isinstance(node, GoalTrackingNode):
        return [
            Part(name, goal.description, progress.covered.get(name), getattr(goal, "forbidden", False))
            for name, goal in node.goals.items()
        ]
    found = []
    for name, field in node.fields.items() if isinstance(node, StrictNode) else ():
        mark = progress.marks.get(name)
        if hasattr(field, "needed"):
            made = mark.parts if mark else {}
            found += [Part(f"{name}.{place}", line, made.get(line)) for place, line in enumerate(field.key(), 1)]
        else:
            found.append(
                Part(name, "; ".join(field.key()), ", ".join(mark.quotes) if mark and mark.share == 1 else None)
            )
    return found


def share(node: BaseNode, met: Collection[str]) -> Fraction:
    if isinstance(node, GoalTrackingNode):
        is_failed = any(part.forbidden and part.id in met for part in parts(node, Progress()))
        return Fraction(0) if is_failed else node.share(Progress(covered=dict.fromkeys(met, "")))
    shares = [
        min(Fraction(1), Fraction(sum(id.partition(".")[0] == name for id in set(met)), getattr(field, "needed", 1)))
        for name, field in node.captures.items()
    ]
    return sum(shares, Fraction(0)) / max(1, len(shares))


def verdict(node: BaseNode, met: Collection[str]) -> RuledVerdict:
    earned = share(node, met)
    return "correct" if earned == 1 else "partial" if earned else "incorrect"


def fault(node: BaseNode, ruling: Ruled) -> str | None:
    met, known = ruling.met or (), [part.id for part in parts(node, Progress())]
    if not known:
        return "This node has nothing to tick."
    if strays := [id for id in met if id not in known]:
        return f"“{strays[0]}” is not on this node's checklist, which has {', '.join(known)}."
    if ruling.points is not None:
        return "Give ticks or points, and not both."
    if (due := verdict(node, met)) != ruling.verdict:
        return f"What is ticked makes the answer {due}, and not {ruling.verdict}."
    return None
