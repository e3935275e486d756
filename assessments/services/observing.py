"""Gathering what the readers need for a message, and comparing it with the documents in pgvector."""

from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Observations
from assessments.engine.placeholders import PLACEHOLDER
from assessments.engine.state import State
from assessments.llm.runner import Runner
from assessments.models import Attempt
from assessments.reading.strict import Aids, read_strict
from assessments.reading.typed.setting import Setting
from assessments.services.examples import lessons_for
from documents.encoders import embedder
from documents.remote import release_connection
from documents.services.search import nearest


def observe(attempt: Attempt, state: State, text: str, llm: Runner | None) -> Observations:
    version, visit = attempt.version, state.current
    node = version.graph.by_id[visit.node]
    assert isinstance(node, StrictNode)
    passage = "\n".join(citation["text"] for citation in version.citations[node.id])
    # Placeholders are left out, so that an attempt's `context` can never move a mark.
    setting = Setting(PLACEHOLDER.sub("", node.ask), version.graph.language, passage)
    found = nearest(embedder().embed([text])[0], list(version.pins.values_list("edition_id", flat=True)))
    aids = Aids(version.graph.thresholds_at(node.id), lessons_for(version, node), llm)
    if llm:
        release_connection()
    observations = read_strict(node, visit.progress, text, setting, aids)
    return observations.model_copy(
        update={"nearest_chunk": found[0], "similarity": round(found[1], 4)} if found else {}
    )
