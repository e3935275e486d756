"""Gathering what the readers need for a message, and comparing it with the documents in pgvector."""

from assessments.engine.nodes.coaching import CoachingNode
from assessments.engine.nodes.intake import IntakeNode
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Observations
from assessments.engine.placeholders import PLACEHOLDER, fill
from assessments.engine.state import State
from assessments.llm.runner import Runner
from assessments.models import Attempt, Version
from assessments.reading.message import Message
from assessments.reading.strict import Aids, read_strict
from assessments.reading.talk.nodes import Talk, read_coaching, read_intake
from assessments.reading.talk.signals import read_signals
from assessments.reading.typed.setting import Setting
from assessments.services.conversation import transcript
from assessments.services.examples import lessons_for
from assessments.services.guard import Guard
from documents.encoders import embedder
from documents.remote import release_connection
from documents.services.search import nearest
from documents.text import sentences


def observe(attempt: Attempt, state: State, text: str, llm: Runner | None) -> Observations:
    version, visit = attempt.version, state.current
    node, editions = version.graph.by_id[visit.node], list(version.pins.values_list("edition_id", flat=True))
    vector = embedder().embed([text])[0]
    found = nearest(vector, editions) if editions else None
    aids = Aids(version.graph.thresholds_at(node.id), lessons_for(version, node), llm)
    talk = None if isinstance(node, StrictNode) else talk_so_far(attempt, state)
    if llm:
        release_connection()
    if isinstance(node, CoachingNode) and talk:
        seen = read_coaching(node, visit.progress, text, talk, aids)
    elif isinstance(node, IntakeNode) and talk:
        seen = read_intake(node, visit.progress, text, talk, aids)
    else:
        assert isinstance(node, StrictNode)
        seen = read_strict(node, visit.progress, text, setting_of(version, node), aids)
        seen = seen.model_copy(update={"signals": read_signals(Message.of(text, version.graph.language), vector)})
    facts, withheld = (
        Guard(version, node.id, editions, "").facts_for(sentences(text)[-1]) if seen.asks_for_facts else ("", False)
    )
    grounding = {"nearest_chunk": found[0], "similarity": round(found[1], 4)} if found else {}
    return seen.model_copy(update={**grounding, "facts": facts, "facts_withheld": withheld})


def setting_of(version: Version, node: StrictNode) -> Setting:
    passage = "\n".join(citation["text"] for citation in version.citations[node.id])
    # Placeholders are left out, so that an attempt's `context` can never move a mark.
    return Setting(PLACEHOLDER.sub("", node.ask), version.graph.language, passage)


def talk_so_far(attempt: Attempt, state: State) -> Talk:
    graph, node = attempt.version.graph, state.current.node
    lines = [
        line["text"].rpartition("\n\n")[2]
        for line in transcript(list(attempt.events.all()))
        if line["speaker"] == "coach" and line["node"] == node
    ]
    scenario = graph.scenario_at(node)
    has_role = bool(scenario.role) and graph.by_id[node].type == "flexible"
    return Talk(lines, [fill(line, state) for line in scenario.lines()], has_role, graph.language)
