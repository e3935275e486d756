"""Gathering what the readers need for a message, and comparing it with the documents in pgvector."""

from datetime import date
from zoneinfo import ZoneInfo

from django.utils import timezone

from assessments.attempts.examples import examples_for, explanations_of, read_again
from assessments.coach.guard import Guard
from assessments.engine.graph import Graph
from assessments.engine.nodes.coaching import CoachingNode
from assessments.engine.nodes.intake import IntakeNode
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Observations
from assessments.engine.placeholders import PLACEHOLDER, fill
from assessments.engine.state import State
from assessments.llm.runner import Runner
from assessments.publishing.basis import Basis
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.languages import is_covered
from assessments.reading.explanation.reader import sample_examples
from assessments.reading.message import Message
from assessments.reading.strict import Aids, read_strict
from assessments.reading.talk import skills
from assessments.reading.talk.nodes import Talk, read_coaching, read_intake
from assessments.reading.talk.signals import read_signals
from coaching.core.remote import release_connection
from coaching.core.text import sentences
from documents.encoders import embedder
from documents.services.search import nearest


def observe(basis: Basis, state: State, text: str, llm: Runner | None) -> Observations:
    graph, visit = basis.graph, state.current
    node, vector = graph.by_id[visit.node], embedder().embed([text])[0]
    found = nearest(vector, basis.edition_ids) if basis.edition_ids else None
    aids = Aids(graph.thresholds_at(node.id), examples_for(basis, node), llm, graph.rules, visit.said)
    if llm:
        release_connection()
    if isinstance(node, CoachingNode):
        seen = read_coaching(node, visit.progress, text, _talk_so_far(graph, state), aids)
    elif isinstance(node, IntakeNode):
        seen = read_intake(node, visit.progress, text, _talk_so_far(graph, state), aids)
    else:
        assert isinstance(node, StrictNode)
        seen = read_strict(node, visit.progress, text, _context_of(basis, node), aids)
        seen = seen.model_copy(update={"signals": read_signals(Message.of(text, graph.language), vector)})
    facts, withheld = Guard(basis, state).facts_for(sentences(text)[-1]) if seen.asks_for_facts else ("", False)
    grounding = {"nearest_chunk": found[0], "similarity": round(found[1], 4)} if found else {}
    return seen.model_copy(update={**grounding, "facts": facts, "facts_withheld": withheld})


def warm_up(basis: Basis) -> None:
    """Prepares a version's classifiers and examples, so that its first learner doesn't wait for them."""
    for node in basis.graph.steps:
        skills.warm_up(node.goals.values())
    for node in basis.graph.questions.values() if is_covered(basis.graph.language) else ():
        read_again(basis, node, _context_of(basis, node))
        for field in explanations_of(node).values():
            sample_examples(field, _context_of(basis, node), basis.graph.rules)


def _context_of(basis: Basis, node: StrictNode) -> QuestionContext:
    passage = "\n".join(citation["text"] for citation in basis.citations[node.id])
    # Placeholders are left out, so that an attempt's `context` can never move a mark.
    return QuestionContext(PLACEHOLDER.sub("", node.ask), basis.graph.language, passage)


def _talk_so_far(graph: Graph, state: State) -> Talk:
    visit = state.current
    scenario = graph.scenario_at(visit.node)
    has_role = bool(scenario.role) and graph.by_id[visit.node].plays_a_role
    return Talk(visit.heard, [fill(line, state) for line in scenario.lines()], has_role, graph.language, _today(state))


def _today(state: State) -> date:
    """The date where the learner is, if the attempt's context says where, and otherwise where the service is."""
    try:
        return timezone.localdate(timezone=ZoneInfo(str(state.context["time_zone"])))
    except (KeyError, ValueError, OSError):
        return timezone.localdate()
