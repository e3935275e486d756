"""The worker's half of a turn: read the message outside any transaction, then decide under the attempt's lock."""

import logging
from collections.abc import Callable
from copy import deepcopy
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from assessments.attempts import conversation, counters, log, turns
from assessments.attempts.observing import observe
from assessments.coach.improvising import improvise
from assessments.coach.phrasing import phrase
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.engine.observations import Observations
from assessments.engine.state import State
from assessments.llm.runner import Runner
from assessments.models import Turn
from assessments.publishing.basis import Basis
from coaching.core import leases
from coaching.core.queueing import enqueue

logger = logging.getLogger(__name__)

MAX_TRIES = 3
# A message that no worker has taken by now may have lost its task.
OVERDUE = timedelta(seconds=5)


def judge(turn_id: int) -> None:
    """Reads a stored message and stores the engine's decision and reply.

    Safe to call any number of times, at once too: a message is judged once.
    """
    while lease := claim(turn_id):
        turn = lease.work
        try:
            read_so_far = log.Log.of(turn.attempt)
            new = _commit(turn, read_so_far, *_read(turn, read_so_far.state))
        except Exception:
            logger.exception("Try %d at turn %d failed", turn.tries, turn_id)
            if turn.tries > MAX_TRIES:
                raise
            lease.release()
        else:
            turns.announce(turn, conversation.answer_to_turn(turn.attempt, read_so_far) if new else None)
            if new and turn.attempt.is_real:
                counters.record(turn, new)
            return


def claim(turn_id: int) -> leases.Lease[Turn] | None:
    wanted = Turn.objects.unanswered().filter(pk=turn_id).select_related("attempt__version")
    return leases.take(wanted, settings.TURN_LEASE_SECONDS)


def _read(turn: Turn, state: State) -> tuple[events.Observed, events.Phrased | None]:
    basis, runner = Basis.of(turn.attempt.version), Runner.if_configured()
    observations = Observations(failed=True) if turn.tries > MAX_TRIES else observe(basis, state, turn.text, runner)
    observed = events.Observed(node=state.current.node, text=turn.text, observations=observations)
    # After a crash the engine's own line is used, in case the wording was what crashed.
    if runner is None or turn.tries > 1:
        return observed, None
    return observed, word_reply(runner, basis, state, observed, partial(turns.speak, turn.pk))


def word_reply(
    runner: Runner, basis: Basis, state: State, observed: events.Observed, speak: Callable[[str], object]
) -> events.Phrased | None:
    """Has the LLM word the reply to a message.

    Deciding is pure, so the reply can be worded before the lock is taken, and stored with the decision.
    """
    after = deepcopy(state)
    for event in decide(basis.graph, state, observed):
        after.apply(event)
    spoken = None if observed.observations.request == "repeat" else improvise(runner, basis, after, speak)
    return spoken or phrase(runner, basis.graph, state, observed, after.reply)


@transaction.atomic
def _commit(
    turn: Turn, read_so_far: log.Log, observed: events.Observed, phrased: events.Phrased | None
) -> list[events.Event]:
    """Stores a turn's events under the attempt's lock and returns them, or none if another worker got there first."""
    attempt = log.lock(turn.attempt_id)
    if turns.answered_length(turn) is not None:
        return []
    attempt.processing = False
    new = log.advance(attempt, observed, turn.created_at, phrased, read_so_far)
    Turn.objects.filter(pk=turn.pk).update(log_length=len(read_so_far.events))
    return new


def requeue_unanswered() -> None:
    for turn_id in (
        leases.free(Turn.objects.unanswered())
        .filter(created_at__lt=timezone.now() - OVERDUE)
        .values_list("pk", flat=True)
    ):
        enqueue("assessments.judge", turn_id)
