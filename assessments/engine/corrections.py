"""“Sorry, I meant 16”: a learner changes the answer that they have just given."""

from dataclasses import replace

from assessments.engine.cascade import escalation
from assessments.engine.events import Observed, Progress
from assessments.engine.fields import FREE_TEXT
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import Scene, Settle
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Correction
from assessments.engine.state import State, Visit


def is_too_late(graph: Graph, state: State, correction: Correction) -> bool:
    """Whether anything may have told the learner the verdict, so that a correction would be a second guess."""
    visit, node = state.visits[correction.node], graph.questions[correction.node]
    # A note in between may have told the key.
    is_just_before = list(state.visits)[-2] == visit.node and not state.current.turns
    is_told = state.is_practice or state.is_reopened or graph.feedback == "after_each" or correction.is_revealed
    branches = any(edge.condition is not None for edge in graph.edges[visit.node])
    # Being asked for more about free text tells something of its mark.
    was_hinted_at = visit.clarifications > 0 and (
        node.on_wrong == "clarify" or any(field.type in FREE_TEXT for field in node.fields.values())
    )
    is_closed = visit.is_corrected or visit.own_ruling is not None or visit.verdict == "pending"
    return not is_just_before or is_told or branches or was_hinted_at or is_closed


def marked_again(node: StrictNode, scene: Scene, message: Observed) -> tuple[Settle, Progress]:
    """Marks a correction. The fields that it doesn't answer keep their marks, and an unclear one goes to a reviewer."""
    earlier, readings = scene.visit.progress, message.observations.readings
    kept = {name: mark for name, mark in earlier.marks.items() if name not in readings}
    visit = Visit(node.id, earlier.model_copy(update={"marks": kept}), said=[message.text], turns=1)
    step = node.respond(replace(scene, visit=visit), message)
    progress = step.progress or earlier
    if isinstance(step.outcome, Settle):
        return step.outcome, progress
    return escalation("unclear_correction", node.share(progress)), progress
