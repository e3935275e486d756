"""Following the graph from one input until the learner has to speak again."""

from fractions import Fraction
from functools import partial

from assessments.engine import cascade, corrections, events, precedents, wording
from assessments.engine.base import Verdict
from assessments.engine.edges import END
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import Ask, AskingNode, Scene, Settle, Step, Unclear
from assessments.engine.observations import Correction
from assessments.engine.outcome import weigh
from assessments.engine.placeholders import fill
from assessments.engine.scoring import first_unasked
from assessments.engine.state import State, Visit
from coaching.core.text.lines import say


def scene_at(graph: Graph, state: State, visit: Visit) -> Scene:
    thresholds, scenario = graph.thresholds_at(visit.node), graph.scenario_at(visit.node)
    return Scene(visit, thresholds, partial(fill, state=state), scenario, state.reply, state.known, state.remembered)


class Walk:
    """Follows the graph until the learner has to speak, recording each event as it happens."""

    def __init__(self, graph: Graph, state: State) -> None:
        self.graph, self.state = graph, state
        self.log: list[events.Event] = []
        self.preface: list[str] = []
        self.parting = ""

    def record(self, event: events.Event) -> None:
        self.log.append(event)
        self.state.apply(event)

    def scene(self) -> Scene:
        return scene_at(self.graph, self.state, self.state.current)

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

    def hear(self, node: AskingNode, message: events.Observed) -> None:
        step = cascade.respond(node, self.scene(), message)
        self.go_on(self.take(*precedents.following(node, message, step, self.state.is_practice)))

    def take(self, step: Step, precedent: events.Ruled | None = None) -> Step | None:
        """Act on one step; return the next node's if the conversation moves on."""
        visit, outcome = self.state.current, step.outcome
        if step.progress and step.progress != visit.progress:
            self.record(events.Progressed(node=visit.node, progress=step.progress))
        match outcome:
            case Ask():
                if outcome.kind == "clarification" and not outcome.is_repeat:
                    self.record(events.Clarified(node=visit.node, doubt="missing"))
                self.preface += filter(None, [outcome.preface])
                reply = events.Reply(node=visit.node, kind=outcome.kind, text=outcome.text, options=outcome.options)
                self.prompt(reply.model_copy(update={"suggestions": outcome.suggestions, "coaching": outcome.coaching}))
            case Unclear():
                text = outcome.wordings[(visit.clarifications + visit.excused) % 2]
                self.record(events.Clarified(node=visit.node, doubt=outcome.doubt, excused=outcome.excused))
                reply = events.Reply(node=visit.node, kind="clarification", text=text, options=outcome.options)
                self.prompt(reply.model_copy(update={"suggestions": outcome.suggestions}))
            case Settle():
                return self.leave(outcome, precedent)
        return None

    def leave(self, settled: Settle, precedent: events.Ruled | None) -> Step | None:
        visit = self.state.current
        if self.state.is_practice and settled.verdict == "pending":
            settled = cascade.without_reviewer(self.graph.by_id[visit.node], settled)
        is_unconfirmed = self.graph.is_unconfirmed(visit, settled.verdict)
        self.judge(visit, settled, is_unconfirmed)
        if precedent:
            self.record(events.Followed(node=visit.node, ruling=precedent))
        if precedent and precedent.verdict != settled.verdict:
            settled = Settle(precedent.verdict, settled.share, "precedent", say(precedents.SAME_WORDS))
        self.parting = settled.parting
        self.preface.append(settled.say or self.acknowledgement(settled))
        is_cut_short = is_unconfirmed and self.graph.provided_for(visit, settled.verdict) is None
        if not is_cut_short and (following := self.following(visit)) != END:
            return self.enter(following)
        self.record(events.Finished(is_cut_short=is_cut_short))
        self.weigh()
        self.prompt(events.Reply(node=None, kind="closing", text=wording.closing(self.state)))
        return None

    def judge(self, visit: Visit, settled: Settle, is_unconfirmed: bool = False) -> None:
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

    def following(self, visit: Visit) -> str:
        """The next node. Nothing is asked twice, and a changed verdict may have left something to come back to."""
        name = self.graph.leads_to(visit)
        return first_unasked(self.graph, self.state) if name == END or name in self.state.visits else name

    def correct(self, message: events.Observed, correction: Correction) -> None:
        """Takes a correction if it is in time. Either way the current question is asked again, at no cost."""
        if corrections.is_too_late(self.graph, self.state, correction):
            self.preface.append(say(wording.TOO_LATE))
        elif correction.is_ambiguous:
            self.preface.append(say(wording.HOW_TO_CORRECT))
        else:
            visit = self.state.visits[correction.node]
            scene = scene_at(self.graph, self.state, visit)
            settled, progress = corrections.marked_again(self.graph.questions[visit.node], scene, message)
            self.record(events.Corrected(node=visit.node, text=message.text))
            self.record(events.Progressed(node=visit.node, progress=progress))
            self.judge(visit, settled)
            self.preface.append(say(wording.ESCALATED) if settled.verdict == "pending" else say(wording.CORRECTED))
        if isinstance(node := self.graph.by_id[message.node], AskingNode):
            self.go_on(cascade.ask_again(node, self.scene()))

    def follow_new_verdict(self, before: Visit) -> None:
        """After a change of verdict in an attempt that has ended, asks what it leads to, or weighs the outcome."""
        if self.state.ended not in ("finished", "expired"):
            return
        graph, visit = self.graph.met_in(self.state), self.state.visits[before.node]
        is_new = before.verdict == "pending" or graph.leads_to(visit) != graph.leads_to(before)
        # Nothing goes ahead on an intake that the learner never confirmed, whatever is ruled.
        is_barred = self.state.is_cut_short or graph.by_id[visit.node].gathers_intent or visit.verdict == "pending"
        if is_new and not is_barred:
            unasked = first_unasked(graph, self.state)
            if self.state.ended == "expired":
                self.record(events.Rerouted(to=unasked))
            elif unasked != END:
                self.record(events.Reopened())
                self.preface.append(say(wording.REOPENED))
                self.go_on(self.enter(unasked))
                return
        self.weigh()

    def run_out(self) -> None:
        """Ends an attempt whose time is up. What was clearly given at the current node keeps its share."""
        visit = self.state.current
        node = self.graph.by_id[visit.node]
        share = node.share(visit.progress) if isinstance(node, AskingNode) and visit.turns else Fraction(0)
        verdict: Verdict = "correct" if share == 1 else "partial" if share else "skipped"
        doubt = node.for_a_reviewer(visit.progress) if isinstance(node, AskingNode) else None
        self.judge(visit, doubt or Settle(verdict, share, "expired", say(wording.OUT_OF_TIME)))
        self.weigh()
        self.prompt(events.Reply(node=None, kind="closing", text=wording.closing(self.state)))

    def acknowledgement(self, settled: Settle) -> str:
        if settled.verdict == "pending":
            return say(wording.ESCALATED)
        verdict = say(wording.VERDICTS.get(settled.verdict, wording.SKIPPED))
        if self.state.is_practice:
            return f"{verdict} {settled.reason}"
        if self.graph.feedback != "after_each":
            return say(wording.SKIPPED) if settled.reason_code == "gave_up" else say(wording.NOTED)
        visit = self.state.current
        told = verdict if settled.verdict == "correct" else f"{verdict} {settled.reason}"
        return "\n".join([told, *self.graph.by_id[visit.node].feedback_on(visit)])

    def prompt(self, reply: events.Reply) -> None:
        preface = ("\n" if any("\n" in part for part in self.preface) else " ").join(self.preface)
        if self.parting:
            preface = f"{self.parting}\n{preface}"
        reply = reply.model_copy(update={"preface": preface, "parting": self.parting})
        if reply.node:
            reply = self.graph.by_id[reply.node].staged(self.scene(), reply)
        self.record(events.Prompted(reply=reply))
