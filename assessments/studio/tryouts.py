"""A trainer's conversation with a draft, with what the engine saw and decided at each turn."""

import secrets

from django.contrib.auth.models import User

from assessments import authoring
from assessments.attempts import rehearsal, turns
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.engine.graph import Graph
from assessments.engine.pool import HANDED_DOWN
from assessments.engine.state import State, fold
from assessments.models import graph_of
from assessments.publishing.basis import Basis
from assessments.studio import drafts, moved_sources, releasing
from assessments.studio.models import Draft, Tryout
from coaching.core.errors import Conflict, Invalid, NotFound

# The settings that bear on how one question is asked and marked.
OF_ANY_QUESTION = ("language", "documents", "scenario", "must_not", "thresholds", "feedback", "learn")


def start(draft: Draft, user: User, only: str, ground: releasing.Grounder) -> None:
    """Starts a tryout of the whole draft, or of one node, in place of the user's last one."""
    data = moved_sources.followed(draft.assessment, drafts.data_in(draft.source))
    graph = _only(data, only) if only else authoring.parse(data)
    prepared = releasing.prepare(draft, graph, ground)
    log = decide(graph, State(), events.Started(seed=secrets.randbits(48)))
    frozen = {
        "definition": graph.frozen_json(),
        "citations": prepared.grounds["citations"],
        "edition_ids": prepared.edition_ids,
    }
    fresh = {"revision": draft.revision, "log": [event.model_dump_json() for event in log]}
    Tryout.objects.update_or_create(draft=draft, user=user, defaults=frozen | fresh)


def _only(data: drafts.Data, name: str) -> Graph:
    """One question by itself, whatever is wrong with the others."""
    try:
        graph = authoring.parse(data)
    except Invalid:
        settings = {key: data[key] for key in OF_ANY_QUESTION if key in data}
        graph = authoring.parse(drafts.heading("Draft", []) | settings | {"nodes": [_by_itself(data, name)]})
    if not (name in graph.by_id and graph.by_id[name].takes_an_answer):
        raise _no_such_question()
    return graph.only(graph.by_id[name])


def _by_itself(data: drafts.Data, name: str) -> drafts.Data:
    for owner in (data, *drafts.nodes_in(data)):
        for node in owner["nodes"] if isinstance(owner.get("nodes"), list) else ():
            if isinstance(node, dict) and node.get("id") == name:
                shared = {key: owner[key] for key in HANDED_DOWN if key in owner and owner is not data}
                return shared | {key: value for key, value in node.items() if key != "next"}
    raise _no_such_question()


def _no_such_question() -> NotFound:
    return NotFound("unknown_node", "That question is no longer in the draft. Choose another.")


def log_of(tryout: Tryout) -> list[events.Event]:
    return [events.EVENTS.validate_json(each) for each in tryout.log]


def say(tryout_id: int, text: str) -> None:
    """Adds a message and the engine's reply to a tryout. This needs the models."""
    turns.check_text(text)
    tryout = Tryout.objects.select_related("draft").get(pk=tryout_id)
    if (state := fold(log_of(tryout))).ended:
        raise Conflict("attempt_ended", "This conversation has ended. Start another.")
    basis = Basis(graph_of(tryout.definition), tryout.citations, tryout.edition_ids, tryout.draft.assessment_id)
    new = [event.model_dump_json() for event in rehearsal.answer(basis, state, text, worded=True)]
    Tryout.objects.filter(pk=tryout_id, log=tryout.log).update(log=[*tryout.log, *new])
