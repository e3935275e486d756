"""The worker's half of a turn: read the message outside any transaction, then decide under the attempt's lock."""

import logging
import threading
from collections.abc import Callable
from contextlib import nullcontext
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from assessments.attempts import conversation, counters, log, precedents, recent_logs, turns
from assessments.attempts.observing import observe
from assessments.coach.improvising import improvise
from assessments.coach.phrasing import phrase
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.engine.observations import Observations
from assessments.engine.state import State
from assessments.llm.runner import Runner
from assessments.models import Attempt, Turn
from assessments.publishing.basis import Basis
from assessments.reading.context import QuestionContext
from assessments.reading.languages import models_for
from assessments.reading.whole_answer.extra_words import words_left_over
from coaching.core.background import leases, worker_threads
from coaching.core.background.queueing import enqueue
from coaching.core.background.remote import release_connection
from documents.encoders import model_queue

logger = logging.getLogger(__name__)

MAX_TRIES = 3
# A message that no worker has taken by now may have lost its task.
OVERDUE = timedelta(seconds=5)
LONGEST_QUICK, FEW_WORDS = 500, 2
NAMING = {"term", "list", "choice"}
# Each has a thread, which mostly waits.
SLOW_TURNS = threading.Semaphore(64)
# A shorter wait is the ordinary cost of a message, and is not given back.
NOTICEABLE = timedelta(seconds=1)


def take_up(turn_id: int) -> None:
    """The task. It judges a message that rules can mark, and starts a thread for any that may take a while."""
    if (lease := claim(turn_id)) is None:
        return
    read_so_far = recent_logs.take(lease.work.attempt)
    needs_models = _needs_models(lease.work, read_so_far.state)
    if not (needs_models or settings.LLM_MODEL):
        with model_queue.quick():
            _judge(lease, read_so_far)
    elif SLOW_TURNS.acquire(blocking=False):
        worker_threads.start(_judge_slowly, lease, read_so_far, needs_models)
    else:
        # The sweep offers it again, perhaps to another worker.
        lease.release(tries=lease.work.tries - 1)


def _needs_models(turn: Turn, state: State) -> bool:
    graph = turn.attempt.version.graph
    node = graph.questions.get(state.current.node)
    kinds = {field.type for field in node.fields.values()} if node else set()
    models = models_for(state.language or graph.language)
    is_downloading = models.is_multilingual and not models.is_prepared("entailer" if kinds & NAMING else "embedder")
    if node is None or "explanation" in kinds or len(turn.text) > LONGEST_QUICK or is_downloading:
        return True
    # Words around a typed answer are read by the models too, and so are other words than the key's.
    context = QuestionContext(node.ask, state.language or graph.language)
    return len(words_left_over(turn.text, context, node.key_lines())) > (
        0 if kinds & {*NAMING, "boolean"} else FEW_WORDS
    )


def _judge_slowly(lease: leases.Lease[Turn], read_so_far: log.Log, needs_models: bool) -> None:
    try:
        _judge(lease, read_so_far, needs_models)
    finally:
        SLOW_TURNS.release()


def judge(turn_id: int) -> None:
    """Reads a stored message and stores the engine's decision and reply.

    Safe to call any number of times, at once too: a message is judged once.
    """
    if lease := claim(turn_id):
        _judge(lease, recent_logs.take(lease.work.attempt))


def _judge(lease: leases.Lease[Turn], read_so_far: log.Log, needs_models: bool = False) -> None:
    turn = lease.work
    try:
        with lease.kept_alive():
            with model_queue.shared(turn.attempt.learner_id) if needs_models else nullcontext():
                heard = _read(turn, read_so_far.state)
            attempt, new = _commit(turn, read_so_far, *heard)
    except Exception:
        logger.exception("Try %d at turn %d failed", turn.tries, turn.pk)
        if turn.tries > MAX_TRIES:
            raise
        lease.release()
        if again := claim(turn.pk):
            _judge(again, recent_logs.take(again.work.attempt), needs_models)
        return
    turns.announce(turn, conversation.answer_to_turn(attempt, read_so_far) if new else None)
    if new:
        recent_logs.put_back(attempt.pk, read_so_far)
    if new and attempt.is_real:
        counters.record(turn, new)


def claim(turn_id: int) -> leases.Lease[Turn] | None:
    turn = Turn.objects.unanswered().filter(pk=turn_id).select_related("attempt").first()
    if turn is None:
        return None
    log.with_version(turn.attempt)
    return leases.take_one(Turn.objects.unanswered(), turn, settings.TURN_LEASE_SECONDS)


def _read(turn: Turn, state: State) -> tuple[events.Observed, events.Phrased | None]:
    basis, runner = Basis.of(turn.attempt.version), Runner.if_configured()
    observations = Observations(failed=True) if turn.tries > MAX_TRIES else observe(basis, state, turn.text, runner)
    precedent = precedents.for_message(turn.attempt, state, turn.text, observations)
    observed = events.Observed(node=state.current.node, text=turn.text, observations=observations, precedent=precedent)
    # After a crash the engine's own line is used, in case the wording was what crashed.
    if runner is None or turn.tries > 1:
        return observed, None
    release_connection()
    return observed, word_reply(runner, basis, state, observed, partial(turns.speak, turn.pk))


def word_reply(
    runner: Runner, basis: Basis, state: State, observed: events.Observed, speak: Callable[[str], object]
) -> events.Phrased | None:
    """Has the LLM word the reply to a message.

    Deciding is pure, so the reply can be worded before the lock is taken, and stored with the decision.
    """
    if observed.observations.correction:
        return None
    after = state.copy()
    for event in decide(basis.graph, state, observed):
        after.apply(event)
    with basis.graph.voice(state.language):
        seen = observed.observations
        spoken = None if seen.request == "repeat" else improvise(runner, basis, after, seen, speak)
    return spoken or phrase(runner, basis.graph, state, observed, after.reply)


@transaction.atomic
def _commit(
    turn: Turn, read_so_far: log.Log, observed: events.Observed, phrased: events.Phrased | None
) -> tuple[Attempt, list[events.Event]]:
    """Stores a turn's events under the attempt's lock. It gives none if another worker got there first."""
    attempt = log.lock(turn.attempt_id)
    if turns.answered_length(turn) is not None:
        return attempt, []
    attempt.processing = False
    if attempt.expires_at and (waited := timezone.now() - turn.created_at) > NOTICEABLE:
        attempt.expires_at += waited
    if attempt.time_left is not None:
        attempt.expires_at, attempt.time_left = timezone.now() + attempt.time_left, None
    new = log.advance(attempt, observed, turn.created_at, phrased, read_so_far)
    Turn.objects.filter(pk=turn.pk).update(log_length=len(read_so_far.events))
    return attempt, new


def requeue_unanswered() -> None:
    for turn_id in (
        leases.free(Turn.objects.unanswered())
        .filter(created_at__lt=timezone.now() - OVERDUE)
        .values_list("pk", flat=True)
    ):
        enqueue("assessments.judge", turn_id)
