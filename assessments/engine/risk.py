"""The chance that an attempt would pass if a person marked the answers that rest on a model."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from heapq import nlargest
from math import lcm
from operator import itemgetter
from typing import NamedTuple

from assessments.engine.base import Verdict
from assessments.engine.chances import Shares
from assessments.engine.edges import END
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import AskingNode
from assessments.engine.paths import last_to_first, reachable
from assessments.engine.scoring import earned, never_reached
from assessments.engine.state import State, Visit

# Odd weights can give a great many totals. The least likely are then dropped, and counted as going the other way.
MOST_TOTALS = 2000


@dataclass(frozen=True)
class Prospect:
    """One way in which a node may end up being marked."""

    chance: float
    # The points earned, less the pass mark's share of the node's points.
    margin: Fraction
    has_points: bool
    # It is `must_pass`, and is not correct.
    fails: bool
    # The nodes that count after it.
    leads_to: frozenset[str]


class Total(NamedTuple):
    ahead: frozenset[str]
    margin: int
    has_points: bool


class Paper:
    """Computes an ended attempt's chance of passing, counting as `scoring.score` does.

    Marks are taken to err independently of each other.
    """

    def __init__(self, graph: Graph, state: State) -> None:
        self.graph, self.state = graph, state
        unreached = [node.id for node in never_reached(graph, state)]
        asked = {name for name in state.visits if isinstance(graph.by_id[name], AskingNode)}
        self.order = [name for name in reversed(last_to_first(graph)) if name in asked or name in unreached]
        self.first_from = cache(self.find_first_from)
        self.as_marked = {name: self.prospect_as_marked(name) for name in self.order}

    def find_first_from(self, start: str) -> frozenset[str]:
        """The first counted nodes that `start` is or can lead to.

        From a node that was never met, any edge could be taken.
        """
        counted = set(self.order)
        return frozenset(
            reachable(start, lambda name: () if name in counted else self.graph.successors(name)) & counted
        )

    def prospect_as_marked(self, name: str) -> Prospect:
        visit = self.state.visits.get(name)
        if visit is None or visit.judged is None:
            ahead = frozenset().union(*map(self.first_from, self.graph.successors(name)))
            return self.marked(name, "skipped", Fraction(0), 1.0, ahead)
        if visit.verdict == "void":
            return Prospect(1.0, Fraction(0), False, False, self.after(visit, visit.judged.verdict))
        return self.marked(name, visit.verdict, earned(self.graph, visit).points, 1.0, self.after(visit, visit.verdict))

    def prospects(self, name: str, shares: Shares) -> list[Prospect]:
        visit, points = self.state.visits[name], Fraction(self.graph.by_id[name].points)
        found = []
        for share, chance in shares.items():
            verdict: Verdict = "correct" if share == 1 else "partial" if share else "incorrect"
            verdict = visit.verdict if share == visit.share and visit.verdict != "pending" else verdict
            found.append(self.marked(name, verdict, points * share, chance, self.after(visit, verdict)))
        return found

    def marked(self, name: str, verdict: Verdict, points: Fraction, chance: float, ahead: frozenset[str]) -> Prospect:
        node = self.graph.by_id[name]
        margin = points - Fraction(self.graph.pass_mark) * Fraction(node.points)
        return Prospect(chance, margin, bool(node.points), node.must_pass and verdict != "correct", ahead)

    def after(self, visit: Visit, verdict: Verdict) -> frozenset[str]:
        following = self.graph.after(visit, verdict)
        return frozenset() if following == END else self.first_from(following)

    def chance_of(self, passing: bool, open_marks: Mapping[str, list[Prospect]]) -> float:
        """The chance of a pass, or a fail, if `open_marks` may go any of their ways and the rest stay as marked."""
        ways = {name: open_marks.get(name) or [self.as_marked[name]] for name in self.order}
        unit = lcm(*(way.margin.denominator for each in ways.values() for way in each))
        totals, failed = {Total(self.first_from(self.graph.steps[0].id), 0, False): 1.0}, 0.0
        for name in self.order:
            grown: dict[Total, float] = defaultdict(float)
            margins = [int(way.margin * unit) for way in ways[name]]
            for total, chance in totals.items():
                if name not in total.ahead:
                    grown[total] += chance
                    continue
                for way, margin in zip(ways[name], margins, strict=True):
                    if way.fails:
                        failed += chance * way.chance
                    else:
                        ahead, has_points = total.ahead - {name} | way.leads_to, total.has_points or way.has_points
                        grown[Total(ahead, total.margin + margin, has_points)] += chance * way.chance
            totals = (
                dict(nlargest(MOST_TOTALS, grown.items(), key=itemgetter(1))) if len(grown) > MOST_TOTALS else grown
            )
        # With no points at stake it is completing that passes.
        is_finished = self.state.ended == "finished"
        alike = sum(
            chance
            for total, chance in totals.items()
            if (total.margin >= 0 and (total.has_points or is_finished)) == passing
        )
        return alike if passing else alike + failed
