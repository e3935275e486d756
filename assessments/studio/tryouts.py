"""A trainer's conversation with a draft, with what the engine saw and decided at each turn."""

import secrets

from django.contrib.auth.models import User

from assessments.attempts import rehearsal, turns
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.engine.state import State, fold
from assessments.models import graph_of
from assessments.publishing import versions
from assessments.publishing.basis import Basis
from assessments.studio import drafts
from assessments.studio.models import Draft, Tryout
from coaching.core.errors import Conflict, Invalid


def start(draft: Draft, user: User, only: str, ground: versions.Grounder) -> None:
    """Starts a tryout of the whole draft, or of one node, in place of the user's last one."""
    prepared = versions.prepare(drafts.data_in(draft.source), ground)
    graph = prepared.graph
    if only and not (only in graph.by_id and graph.by_id[only].takes_an_answer):
        raise Invalid("unknown_node", f"The draft has no question “{only}”.")
    graph = graph.only(graph.by_id[only]) if only else graph
    log = decide(graph, State(), events.Started(seed=secrets.randbits(48)))
    frozen = {
        "definition": graph.frozen_json(),
        "citations": prepared.grounds["citations"],
        "edition_ids": prepared.edition_ids,
    }
    fresh = {"revision": draft.revision, "log": [event.model_dump_json() for event in log]}
    Tryout.objects.update_or_create(draft=draft, user=user, defaults=frozen | fresh)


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
