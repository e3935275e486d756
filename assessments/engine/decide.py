"""Turns one input to an attempt into the decision events that follow from it."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial

from assessments.engine import cascade, checklist, events, wording
from assessments.engine.base import RULES, Verdict
from assessments.engine.edges import END
from assessments.engine.graph import Graph, corrected_node
from assessments.engine.nodes.base import Ask, AskingNode, BaseNode, Scene, Settle, Step, Unclear
from assessments.engine.observations import Observations
from assessments.engine.outcome import weigh
from assessments.engine.placeholders import fill
from assessments.engine.state import State, Visit
from assessments.lines import say


class NotAllowed(Exception):
    """The input does not fit where the attempt stands."""


def decide(graph: Graph, state: State, given: events.Input) -> list[events.Event]:
    """The events to append, `given` first. `state` is left as it was."""
    if isinstance(given, events.Started):
        given = given.model_copy(update={"rules": RULES})
    with graph.voice(given.language if isinstance(given, events.Started) else state.language):
        return _decide(graph, state, given)


def _decide(graph: Graph, state: State, given: events.Input) -> list[events.Event]:
    graph = graph.begun(given) if isinstance(given, events.Started) else graph.met_in(state)
    if fault := _refusal(graph, state, given):
        raise NotAllowed(fault)
    walk = Walk(graph, state.copy(getattr(given, "node", "")))
    walk.record(given)
    match given:
        case events.Started():
            walk.go_on(walk.enter(graph.steps[0].id))
        case events.Observed() if isinstance(node := graph.by_id[given.node], AskingNode):
            walk.go_on(cascade.respond(node, walk.scene(), given))
        case events.Cancelled():
            walk.prompt(events.Reply(node=None, kind="closing", text=wording.closing(walk.state)))
        case events.Expired():
            walk.run_out()
        case events.Regraded():
            walk.record(_rejudge(graph, state, given))
            walk.weigh()
        case events.Ruled() if state.ended in ("finished", "expired"):
            walk.weigh()
    return walk.log


def play_alone(
    graph: Graph,
    node: BaseNode,
    messages: Iterable[tuple[str, Observations]],
    then_expire: bool = False,
    language: str = "",
) -> Visit:
    """Plays these messages through one node by itself, and returns the resulting visit."""
    alone, state = graph.only(node), State()
    heard = (events.Observed(node=node.id, text=text, observations=seen) for text, seen in messages)
    inputs: list[events.Input] = [events.Started(language=language), *heard, *[events.Expired()] * then_expire]
    for given in inputs:
        for event in () if state.ended else decide(alone, state, given):
            state.apply(event)
    return state.current


def _rejudge(graph: Graph, state: State, given: events.Regraded) -> events.Rejudged:
    """Judges a visit's messages again under a corrected key.

    What is unclear under the corrected key goes to a reviewer, since it is too late to ask the learner.
    """
    visit = state.visits[given.node]
    ran_out = bool(visit.judged and visit.judged.reason_code == "expired")
    again = play_alone(
        graph,
        node := corrected_node(given.definition),
        zip(visit.said, given.seen, strict=False),
        ran_out,
        state.language,
    )
    found = again.judged or cascade.escalation("unclear_after_regrade", node.share(again.progress))
    return events.Rejudged(
        node=visit.node,
        verdict=found.verdict,
        share=found.share,
        reason_code=found.reason_code,
        reason=found.reason,
        progress=again.progress,
    )


def _refusal(graph: Graph, state: State, given: events.Input) -> str | None:
    match given:
        case events.Started() if state.visits:
            return "The attempt has already started."
        case events.Observed() | events.Cancelled() | events.Expired() if state.ended:
            return "The attempt has ended."
        case events.Observed() if given.node != state.current.node:
            return "The message was read for another question."
        case events.Regraded() if state.ended not in ("finished", "expired") or given.node not in state.visits:
            return "Only a question of an attempt that has run to its end can be regraded."
        case events.Ruled():
            return _ruling_refusal(graph, state, given)
    return None


def _ruling_refusal(graph: Graph, state: State, ruling: events.Ruled) -> str | None:
    if ruling.node not in state.visits or state.visits[ruling.node].judged is None:
        return "That question has not been answered."
    if ruling.met is not None:
        return checklist.fault(graph.by_id[ruling.node], ruling)
    if ruling.points is None:
        return None
    most = graph.by_id[ruling.node].points
    fits = {"correct": ruling.points == most, "partial": 0 <= ruling.points <= most}
    if not fits.get(ruling.verdict, ruling.points == 0):
        return (
            f"{ruling.points.normalize():f} points don't fit the verdict “{ruling.verdict}” on a question worth {most}."
        )
    return None


class Walk:
    """Follows the graph until the learner has to speak, recording each event as it happens."""

    def __init__(self, graph: Graph, state: State) -> None:
        self.graph, self.state = graph, state
        self.log: list[events.Event] = []
        self.preface: list[str] = []

    def record(self, event: events.Event) -> None:
        self.log.append(event)
        self.state.apply(event)

    def scene(self) -> Scene:
        visit = self.state.current
        state, graph = self.state, self.graph
        thresholds, scenario = graph.thresholds_at(visit.node), graph.scenario_at(visit.node)
        filled = partial(fill, state=state)
        return Scene(visit, thresholds, filled, scenario, state.reply, state.known, state.remembered)

    def weigh(self) -> None:
        if self.state.is_practice:
            return
        if weighed := weigh(self.graph.met_in(self.state), self.state):
            self.record(weighed)

    def enter(self, node: str) -> Step:
        self.record(events.Entered(node=node))
        return self.graph.by_id[node].open(self.scene())

    def go_on(self, step: Step | None) -> None:
        while step:
            step = self.take(step)

    def take(self, step: Step) -> Step | None:
        """Act on one step; return the next node's if the conversation moves on."""
        visit, outcome = self.state.current, step.outcome
        if step.progress and step.progress != visit.progress:
            self.record(events.Progressed(node=visit.node, progress=step.progress))
        match outcome:
            case Ask():
                if outcome.kind == "clarification" and not outcome.is_repeat:
                    self.record(events.Clarified(node=visit.node, doubt="missing"))
                self.preface += filter(None, [outcome.preface])
                self.prompt(
                    events.Reply(node=visit.node, kind=outcome.kind, text=outcome.text, options=outcome.options)
                )
            case Unclear():
                text = outcome.wordings[(visit.clarifications + visit.excused) % 2]
                self.record(events.Clarified(node=visit.node, doubt=outcome.doubt, excused=outcome.excused))
                self.prompt(events.Reply(node=visit.node, kind="clarification", text=text, options=outcome.options))
            case Settle():
                return self.leave(outcome)
        return None

    def leave(self, settled: Settle) -> Step | None:
        visit = self.state.current
        if self.state.is_practice and settled.verdict == "pending":
            settled = cascade.without_reviewer(self.graph.by_id[visit.node], settled)
        is_unconfirmed = self.graph.is_unconfirmed(visit, settled.verdict)
        self.record(
            events.Judged(
                node=visit.node,
                verdict=settled.verdict,
                share=settled.share,
                reason_code=settled.reason_code,
                reason=settled.reason,
                is_unconfirmed=is_unconfirmed,
            )
        )
        self.preface.append(settled.say or self.acknowledgement(settled))
        is_cut_short = is_unconfirmed and self.graph.provided_for(visit, settled.verdict) is None
        if not is_cut_short and (following := self.graph.after(visit, settled.verdict)) != END:
            return self.enter(following)
        self.record(events.Finished(is_cut_short=is_cut_short))
        self.weigh()
        self.prompt(events.Reply(node=None, kind="closing", text=wording.closing(self.state)))
        return None

    def run_out(self) -> None:
        """Ends an attempt whose time is up. What was clearly given at the current node keeps its share."""
        visit = self.state.current
        node = self.graph.by_id[visit.node]
        share = node.share(visit.progress) if isinstance(node, AskingNode) and visit.turns else Fraction(0)
        verdict: Verdict = "correct" if share == 1 else "partial" if share else "skipped"
        self.record(
            events.Judged(
                node=visit.node, verdict=verdict, share=share, reason_code="expired", reason=say(wording.OUT_OF_TIME)
            )
        )
        self.weigh()
        self.prompt(events.Reply(node=None, kind="closing", text=wording.closing(self.state)))

    def acknowledgement(self, settled: Settle) -> str:
        if settled.verdict == "pending":
            return say(wording.ESCALATED)
        verdict = say(wording.VERDICTS.get(settled.verdict, wording.SKIPPED))
        if self.state.is_practice:
            return f"{verdict} {settled.reason}"
        if self.graph.feedback != "after_each":
            return say(wording.SKIPPED if settled.reason_code == "gave_up" else wording.NOTED)
        return verdict if settled.verdict == "correct" else f"{verdict} {settled.reason}"

    def prompt(self, reply: events.Reply) -> None:
        self.record(
            events.Prompted(
                reply=reply.model_copy(
                    update={"preface": ("\n" if any("\n" in part for part in self.preface) else " ").join(self.preface)}
                )
            )
        )
