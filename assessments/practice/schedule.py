"""A learner's cards, spaced by FSRS.

They are brought up to date from the attempts whenever they are read, and stored before any attempt is deleted. So no
turn waits for them, and reading writes nothing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import fsrs
from django.contrib.auth.models import User

from assessments.attempts.log import Log
from assessments.engine import events
from assessments.engine.nodes.strict import StrictNode
from assessments.models import Outcome
from assessments.practice.models import PracticeCard
from assessments.practice.offers import Offer, key_of, wording_of

# With one set a day, there are no steps of minutes.
SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)
MISSED = ("incorrect", "partial", "skipped")
OUR_FAULTS = ("reading_failed", "unsupported_language")
SHOWS_VERDICTS = ("after_pass", "at_end", "after_each")

# By the ids of the assessment and the question.
Cards = dict[tuple[int, str], PracticeCard]


@dataclass(frozen=True)
class Answer:
    assessment_id: int
    node: StrictNode
    at: datetime
    rating: fsrs.Rating
    is_real: bool = False


def cards_of(learner: User, offers: Sequence[Offer] = ()) -> Cards:
    """The cards as of now, with what was missed in real attempts at these assessments."""
    # Read before the cards, which hold these answers by the time that their attempt is deleted.
    answers = [*_practised(learner), *_missed(learner, offers)]
    cards = {(card.assessment_id, card.node): card for card in learner.practice_cards.all()}
    for answer in sorted(answers, key=lambda answer: answer.at):
        card = cards.get(place := (answer.assessment_id, answer.node.id))
        if card is None or card.met_at < answer.at:
            cards[place] = _after(learner, card, answer)
    return cards


def store(cards: Cards) -> None:
    """The caller holds the learner's lock."""
    PracticeCard.objects.bulk_create(
        [card for card in cards.values() if card.pk is None],
        update_conflicts=True,
        unique_fields=["learner", "assessment", "node"],
        update_fields=["key", "stability", "difficulty", "met_at", "days_to_wait"],
    )


def _after(learner: User, card: PracticeCard | None, answer: Answer) -> PracticeCard:
    key, at = key_of(answer.node), answer.at.astimezone(UTC)
    # Having known the old key says nothing about the new one.
    memory = fsrs.Card(0)
    if card and card.key == key:
        memory = fsrs.Card(0, fsrs.State.Review, None, card.stability, card.difficulty, last_review=card.met_at)
    memory, _ = SCHEDULER.review_card(memory, answer.rating, at)
    assert memory.stability is not None and memory.difficulty is not None
    return PracticeCard(
        learner=learner,
        assessment_id=answer.assessment_id,
        node=answer.node.id,
        key=key,
        stability=memory.stability,
        difficulty=memory.difficulty,
        met_at=at,
        days_to_wait=0 if answer.is_real else (memory.due - at).days,
    )


def _practised(learner: User) -> Iterator[Answer]:
    for attempt in learner.attempts.practice().select_related("version").prefetch_related("events"):
        log = Log.of(attempt)
        for event, at in zip(log.events, log.times, strict=True):
            if isinstance(event, events.Judged):
                rating = _rating_of(event, log.state.visits[event.node].clarifications)
                yield Answer(attempt.assessment_id, attempt.version.graph.questions[event.node], at, rating)


def _rating_of(judged: events.Judged, clarifications: int) -> fsrs.Rating:
    if judged.verdict == "correct":
        return fsrs.Rating.Hard if clarifications else fsrs.Rating.Good
    return fsrs.Rating.Hard if judged.reason_code in OUR_FAULTS else fsrs.Rating.Again


def _missed(learner: User, offers: Sequence[Offer]) -> Iterator[Answer]:
    by_id = {offer.version.assessment_id: offer for offer in offers}
    missed = Outcome.objects.filter(attempt__in=learner.attempts.real(), assessment__in=by_id, verdict__in=MISSED)
    for outcome in missed.prefetch_related("attempt__version"):
        offer, graph = by_id[outcome.assessment_id], outcome.attempt.version.graph
        then, now = graph.questions.get(outcome.node), offer.questions.get(outcome.node)
        # Coming back would tell a verdict that `feedback` withholds.
        if then and now and wording_of(then) == wording_of(now) and graph.feedback in SHOWS_VERDICTS:
            yield Answer(outcome.assessment_id, then, outcome.started_at, fsrs.Rating.Again, is_real=True)
