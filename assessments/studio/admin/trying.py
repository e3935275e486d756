"""Trying a draft out, and keeping answers as samples."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.attempts import timeline
from assessments.attempts.results import in_points
from assessments.engine.scoring import score
from assessments.engine.state import fold
from assessments.models import graph_of
from assessments.studio import drafts, samples, tryouts
from assessments.studio.models import Draft, Tryout
from assessments.studio.tasks import ask_studio, ground_for_trying
from coaching.core.errors import Conflict
from coaching.core.text.plain import storable
from coaching.core.web.pages import ids_in, reporting, user_of


def page(request: HttpRequest, draft: Draft) -> HttpResponse | dict[str, Any]:
    tryout = draft.tryouts.filter(user=user_of(request)).first()
    if request.method == "POST":
        with reporting(request):
            _act(request, draft, tryout)
            return redirect(f"{request.path}#latest")
    nodes = [node for node in drafts.nodes_in(drafts.data_in(draft.source)) if node.get("ask")]
    context = {
        "nodes": nodes,
        "samples": draft.samples.all(),
        "verdicts": samples.VERDICTS,
        "typed": request.POST.get("text", ""),
    }
    return context | (_conversation(tryout) if tryout else {})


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
        "only": graph.steps[0].id if len(graph.steps) == 1 else "",
        "points": f"{in_points(scored.points)} of {in_points(scored.max_points)}",
    }


def _act(request: HttpRequest, draft: Draft, tryout: Tryout | None) -> None:
    post = request.POST
    if "start" in post:
        tryouts.start(draft, user_of(request), post.get("only", ""), ground_for_trying)
    elif "remove" in post:
        samples.remove(draft.samples.filter(pk__in=ids_in(post.getlist("remove"))))
    elif "sample" in post:
        texts = [text.replace("\r\n", "\n") for text in post.getlist("said")]
        samples.save(draft, storable(post.get("node", "")), texts, post.get("verdict", ""))
        messages.success(request, "The sample was saved. It is rerun before each publishing.")
    elif tryout:
        ask_studio("say", tryout.pk, post.get("text", ""))
    else:
        raise Conflict("no_tryout", "Start a conversation first.")
