"""Rulings that were made under a key which has since been corrected. A regrade keeps them, and can send them back."""

from dataclasses import dataclass
from decimal import Decimal

from assessments.attempts import log
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.engine.scoring import earned
from assessments.engine.state import State
from assessments.models import Attempt, Case


@dataclass(frozen=True)
class KeptRuling:
    attempt: str
    learner: str
    node: str
    ruled: str
    # What the engine makes of the answer under the corrected key.
    now: str
    is_sent_back: bool = False
    # It is not offered for sending back, since no score is to be lowered.
    is_spared: bool = False

    @property
    def could_fall(self) -> bool:
        """Whether ruling again could cost the learner anything, without the new key promising them more."""
        has_more_to_gain = self.now == "correct" and self.ruled != "correct"
        return self.ruled != "incorrect" and not has_more_to_gain

    @property
    def name(self) -> str:
        return f"{self.attempt}/{self.node}"


def ruled_nodes(attempt: Attempt, state: State) -> set[str]:
    """The nodes that a person has ruled on. An audit that only agreed is not in the log."""
    audited = attempt.cases.ruled().values_list("node", flat=True)
    return {name for name, visit in state.visits.items() if visit.own_ruling} | {
        name for name in audited if not state.visits[name].regraded
    }


def verdict_under(attempt: Attempt, state: State, regraded: events.Regraded) -> str:
    decided = decide(attempt.version.graph, state, regraded)
    return next(event.verdict for event in decided if isinstance(event, events.Rejudged))


def send_back(attempt: Attempt, regraded: events.Regraded) -> None:
    """Puts the answer before a reviewer again, with the corrected key. The caller holds the attempt's lock."""
    state = log.state_of(attempt)
    visit = state.visits[regraded.node]
    if visit.own_ruling is None or visit.own_ruling.met is not None:
        # The mark must stand until the new ruling, so it is logged in points, which the new key can't move.
        points = earned(attempt.version.graph.met_in(state), visit).points
        stated = (
            {"points": round(Decimal(points.numerator) / points.denominator, 4)} if visit.verdict == "partial" else {}
        )
        comment = visit.ruling.comment if visit.ruling else ""
        log.advance(
            attempt,
            events.Ruled.model_validate({"node": visit.node, "verdict": visit.verdict, "comment": comment} | stated),
        )
    log.advance(attempt, regraded)
    if not attempt.cases.open().filter(node=visit.node).exists():
        attempt.cases.create(node=visit.node, reason_code=Case.KEY_CORRECTED)
