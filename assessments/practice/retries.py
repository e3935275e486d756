"""Trying a role-play again from one of its moments. A retry is private practice, and changes no result."""

from django.contrib.auth.models import User
from django.db import transaction

from assessments.attempts import access, disclosure, log
from assessments.attempts.moments import exchanges_at
from assessments.engine import events
from assessments.engine.decide import state_after
from assessments.models import Attempt
from assessments.practice import admission
from coaching.core.errors import Conflict
from coaching.core.text.lines import say


@transaction.atomic
def start(learner: User, original: Attempt, turn: int) -> Attempt:
    """Starts a retry in which the message of this turn is yet to be said. It replaces any retry under way."""
    User.objects.select_for_update(no_key=True).get(pk=learner.pk)
    access.get_assessment(learner, original.assessment.slug)
    node, played = _node_at(original, turn), log.Log.of(original)
    theirs = {"assessment_id": original.assessment_id, "learner": learner, "purpose": Attempt.Purpose.RETRY}
    Attempt.objects.active().filter(**theirs).delete()
    retry = original.version.attempts.create(**theirs, language=original.language)
    carried = played.state.carried | {name: visit.usable_answer for name, visit in played.state.visits.items()}
    started = events.Started(
        only=(node,), is_practice=True, context=played.state.context, carried=carried, language=original.language
    )
    again = log.Log()
    log.advance(retry, started, log=again)
    check_usable(learner, retry)
    for earlier in exchanges_at(node, played.events):
        # With no marks at stake an objective is credited sooner, which could end the play before the moment.
        if earlier.turn >= turn or state_after(retry.version.graph, again.state, earlier.message).ended:
            break
        log.advance(retry, earlier.message, phrased=earlier.phrased, log=again)
    retry.turn = again.state.turn
    retry.save(update_fields=["turn"])
    return retry


def check_usable(learner: User, retry: Attempt) -> None:
    """A retry coaches, so that of a marked role-play is closed during a sitting."""
    if any(retry.version.graph.by_id[name].is_marked for name in log.Log.of(retry, 1).state.only):
        admission.check_not_sitting(learner, retry.version)


def _node_at(original: Attempt, turn: int) -> str:
    for node in disclosure.learner_result(original)["nodes"]:
        if node.get("can_retry") and any(moment["turn"] == turn for moment in node["moments"]):
            return node["node"]
    raise Conflict("cannot_retry", say("You can't try again from there."))
