"""Whether pass or fail can be given yet, and if not, which marks a person should look at."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from assessments.engine.chances import Shares
from assessments.engine.edges import END
from assessments.engine.events import Ruled, RuledVerdict, Weighed
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import AskingNode, BaseNode
from assessments.engine.risk import Paper, Prospect
from assessments.engine.scoring import final_path, first_unasked
from assessments.engine.state import State, Visit

ANY_MARK: Shares = {Fraction(0): 0.25, Fraction(1, 2): 0.25, Fraction(1): 0.5}
# Looking ahead costs a sum over the whole paper for each way that a mark may go, so only the likeliest are tried.
MARKS_TO_TRY = 6
DIGITS = 4

Marks = dict[str, list[Prospect]]


def shares_at(node: BaseNode, visit: Visit) -> Shares:
    """The chance of each share that a person might give a visit. Empty where one has ruled, or no model had a say."""
    if visit.ruling or visit.finding is None or not isinstance(node, AskingNode):
        return {}
    return node.likely_shares(visit.progress)


def confidence(node: BaseNode, visit: Visit) -> float | None:
    """The chance that a person would give the same mark, for one that rests on a model."""
    shares = shares_at(node, visit)
    return round(shares.get(visit.share, 0.0), DIGITS) if shares and visit.verdict != "pending" else None


def weigh(graph: Graph, state: State) -> Weighed | None:
    """Decides whether an ended attempt's outcome can be given or must wait.

    None where there is nothing new to record.
    """
    pending = [name for name, visit in state.visits.items() if visit.verdict == "pending"]
    shares = {
        name: found
        for name, visit in state.visits.items()
        if name not in pending and len(found := shares_at(graph.by_id[name], visit)) > 1
    }
    if pending and graph.wait_for == "all":
        # Their rulings may settle the outcome, and so spare a check.
        weighed = Weighed(waits_for=tuple(pending)) if state.weighed else None
    elif gates := tuple(name for name in pending if _may_lead_to_more(graph, state, name)):
        weighed = Weighed(waits_for=gates)
    elif pending or shares or state.weighed:
        weighed = Scales(graph, state, pending, shares).weigh()
    else:
        weighed = None
    return None if weighed == state.weighed else weighed


def _may_lead_to_more(graph: Graph, state: State, node: str) -> bool:
    """Whether a ruling could bring questions that were never asked, so that no outcome can be told yet."""

    def unasked_if(verdict: RuledVerdict) -> str:
        ruled = state.copy(node)
        ruled.apply(Ruled(node=node, verdict=verdict))
        return first_unasked(graph, ruled)

    is_whole = state.ended == "finished" and not state.is_cut_short
    return is_whole and any(unasked_if(verdict) != END for verdict in ("correct", "partial", "incorrect"))


class Scales:
    """Works out the risk that an attempt's outcome is wrong, and which rulings to wait for.

    An answer that is with a reviewer is taken to go against the outcome, so that its ruling can't undo one.
    """

    def __init__(self, graph: Graph, state: State, pending: list[str], shares: dict[str, Shares]) -> None:
        self.graph, self.state, self.paper = graph, state, Paper(graph, state)
        self.on_path, self.passes = final_path(graph, state), self.paper.chance_of(True, {}) > 0
        self.modelled = {name: self.paper.prospects(name, each) for name, each in shares.items()}
        self.pending = {name: self.paper.prospects(name, ANY_MARK) for name in pending}
        # A ruling that changes the path changes what counts, so it has no one way of going against the outcome.
        self.forks = {name: ways for name, ways in self.pending.items() if len({way.leads_to for way in ways}) > 1}
        self.against = self.ruled(self.pending, right=not self.passes) | self.forks

    def ruled(self, names: Iterable[str], right: bool) -> Marks:
        return {name: [replace(self.pending[name][-1 if right else 0], chance=1.0)] for name in names}

    def risk(self, marks: Marks) -> float:
        """An upper bound on the chance that the outcome is wrong, if these marks may go any of their ways.

        The worst way that the forks could go is no worse than the average way, over its share in that average.
        """
        average = 1 - self.paper.chance_of(self.passes, self.against | marks)
        return round(min(1.0, average / min(ANY_MARK.values()) ** len(self.forks)), DIGITS) + 0.0

    def weigh(self) -> Weighed:
        if (risk := self.risk(self.modelled)) <= self.graph.outcome_risk:
            return Weighed(risk=risk)
        if decisive := self.decisive():
            return Weighed(waits_for=decisive)
        earlier = self.state.weighed.check if self.state.weighed else None
        # A reviewer may have the earlier one in hand.
        check = earlier if earlier in self.modelled and earlier in self.on_path else self.best_check()
        return Weighed(risk=risk, waits_for=(check,) if check else tuple(self.pending), check=check)

    def decisive(self) -> tuple[str, ...]:
        """The unclear answers whose rulings could change the outcome: those that must pass, the others, or both."""
        waiting = [name for name in self.pending if name in self.on_path and self.is_at_stake(self.pending[name])]
        if self.forks:
            return tuple(waiting)
        at_best = self.modelled | self.ruled(self.pending, right=True)
        # Where a check is needed however they go, they are waited for only if they weigh more than is allowed.
        least = self.risk(self.modelled | self.ruled(self.pending, right=self.passes))
        allowed = self.graph.outcome_risk if least > self.graph.outcome_risk else 0
        found: list[str] = []
        for must_pass in (True, False):
            group = [name for name in waiting if self.graph.by_id[name].must_pass == must_pass]
            if abs(self.risk(at_best) - self.risk(at_best | self.ruled(group, right=False))) > allowed:
                found += group
        return tuple(found)

    def is_at_stake(self, ways: list[Prospect]) -> bool:
        return len({(way.margin, way.fails, way.leads_to) for way in ways}) > 1

    def best_check(self) -> str | None:
        """The mark whose ruling is likeliest to make the outcome safe, and then the one that leaves least doubt."""
        marks = [name for name, ways in self.modelled.items() if name in self.on_path and self.is_at_stake(ways)]
        return min(sorted(marks, key=self.threat, reverse=True)[:MARKS_TO_TRY], key=self.left_after, default=None)

    def threat(self, name: str) -> float:
        """Roughly, how far this mark may be expected to move against the outcome."""
        now, whole = self.paper.as_marked[name], sum(node.points for node in self.graph.steps) + 1

        def moved(way: Prospect) -> float:
            if (way.fails, way.leads_to) != (now.fails, now.leads_to):
                return float(whole)
            return max(0.0, float(now.margin - way.margin if self.passes else way.margin - now.margin))

        return sum(way.chance * moved(way) for way in self.modelled[name])

    def left_after(self, name: str) -> tuple[float, float]:
        unsettled = doubt = 0.0
        for way in self.modelled[name]:
            ruled = {name: [replace(way, chance=1.0)]}
            risk = self.risk(self.modelled | ruled)
            risk = 1 - risk if self.risk(ruled) else risk
            if risk > self.graph.outcome_risk:
                unsettled += way.chance
            doubt += way.chance * risk
        return round(unsettled, DIGITS), round(doubt, DIGITS)
