"""Trying a draft out, and keeping answers as samples."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.attempts import timeline
from assessments.attempts.results import in_points
from assessments.engine import tapping
from assessments.engine.graph import Graph
from assessments.engine.scoring import score
from assessments.engine.state import State, fold
from assessments.models import graph_of
from assessments.studio import drafts, form_wording, samples, tryouts
from assessments.studio.models import Draft, Tryout
from assessments.studio.naming import Names
from assessments.studio.tasks import ask_studio, ground_for_trying
from coaching.core.errors import Conflict, Invalid, Problem
from coaching.core.text.plain import storable
from coaching.core.web.pages import ids_in, user_of


def page(request: HttpRequest, draft: Draft) -> HttpResponse | dict[str, Any]:
    tryout, data = draft.tryouts.filter(user=user_of(request)).first(), drafts.data_in(draft.source)
    refused: dict[str, Any] = {}
    if request.method == "POST":
        try:
            _act(request, draft, tryout)
            return redirect(f"{request.path}#latest")
        except Problem as problem:
            if problem.code == "invalid_assessment":
                refused = {"faults": form_wording.findings(problem.causes, data), "only": request.POST.get("only", "")}
            else:
                messages.error(request, problem.detail)
    names = Names(drafts.nodes_in(data))
    context = {
        "questions": [(name, names.title(name)) for name in names.numbers],
        "is_empty": not names.nodes,
        "samples": [(each, names.title(each.node), samples.VERDICTS[each.verdict]) for each in draft.samples.all()],
        "verdicts": samples.VERDICTS,
        "typed": request.POST.get("text", ""),
    }
    return context | (_conversation(tryout) if tryout else {}) | refused


def _conversation(tryout: Tryout) -> dict[str, Any]:
    graph, log = graph_of(tryout.definition), tryouts.log_of(tryout)
    state = fold(log)
    scored = score(graph, state)
    return {
        "tryout": tryout,
        "steps": [
            (step, samples.AS_A_SAMPLE.get(step.verdict, step.verdict)) for step in timeline.steps_of(graph, log)
        ],
        "ended": state.ended,
        "offer": _offer_in(graph, state),
        "suggestions": state.reply.suggestions if state.reply else (),
        "only": graph.steps[0].id if len(graph.steps) == 1 else "",
        "points": f"{in_points(scored.points)} of {in_points(scored.max_points)}" if scored.max_points else "",
    }


def _offer_in(graph: Graph, state: State) -> tapping.Offer | None:
    with graph.voice(state.language):
        return tapping.offer_at(graph.by_id[state.current.node], state)


def _message_in(request: HttpRequest, tryout: Tryout) -> str:
    """What was tapped, ticked and typed, as a learner's page would send it."""
    post = request.POST
    if "say" in post:
        return post["say"].replace("\r\n", "\n")
    offer = _offer_in(graph_of(tryout.definition), fold(tryouts.log_of(tryout)))
    places = ids_in(post.getlist("pick"))
    picked = [words for place, words in enumerate(offer.words if offer else ()) if place in places]
    typed = post.get("text", "")
    if not (picked or typed.strip()):
        raise Invalid("blank_text", "Choose or type an answer first.")
    return offer.message(picked, typed) if offer else typed


def _act(request: HttpRequest, draft: Draft, tryout: Tryout | None) -> None:
    post = request.POST
    if "start" in post:
        tryouts.start(draft, user_of(request), post.get("only", ""), ground_for_trying)
    elif "remove" in post:
        samples.remove(draft.samples.filter(pk__in=ids_in(post.getlist("remove"))))
    elif "sample" in post:
        texts = [text.replace("\r\n", "\n") for text in post.getlist("said")]
        samples.save(draft, storable(post.get("node", "")), texts, post.get("verdict", ""))
        messages.success(request, "The sample was saved. It is marked again before each publishing.")
    elif tryout:
        ask_studio("say", tryout.pk, _message_in(request, tryout))
    else:
        raise Conflict("no_tryout", "Start a conversation first.")
